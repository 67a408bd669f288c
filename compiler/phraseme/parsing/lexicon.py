"""Looking tokens up in a grammar's lexicon, whose entries are expanded on first use."""

from collections import ChainMap, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from phraseme.errors import PhrasemeError
from phraseme.parsing.config import Config
from phraseme.parsing.descriptions import SEPARATOR
from phraseme.parsing.morphology import BOTH, PREFIX, SUFFIX, Morphology, Spelling
from phraseme.parsing.pieces import fold
from phraseme.parsing.sources import Definition
from phraseme.parsing.structures import Structures
from phraseme.parsing.tokens import Lattice, Token

_CACHED_ENTRIES = 8192
_CACHED_TOKENS = 20_000


class Lexeme(NamedTuple):
    """An entry over some tokens, before any lexical rule."""

    name: str
    tokens: Sequence[Token]
    structure: bytes
    spelling: Spelling


class Lexicon:
    def __init__(
        self,
        entries: dict[str, Definition],
        generics: dict[str, Definition],
        morphology: Morphology,
        structures: Structures,
        config: Config,
    ) -> None:
        self._morphology, self._structures = morphology, structures
        self.entries = ChainMap(entries, generics)
        self._orth_path = structures.configured_path(config, "orth-path")
        self._expand = lru_cache(_CACHED_ENTRIES)(structures.expand)
        self._single_entries = lru_cache(_CACHED_TOKENS)(self._find_single_entries)
        self._single: dict[str, list[Definition]] = defaultdict(list)
        self._multiword: dict[str, list[Definition]] = defaultdict(list)
        self._prefixes: set[str] = set()
        """The words that begin multiword entries, as far as each separator."""
        for entry in entries.values():
            spelling = entry.source.piece.spellings[entry.number] or self._inherited_spelling(entry)
            if SEPARATOR in spelling:
                self._multiword[spelling].append(entry)
                while spelling := spelling.rpartition(SEPARATOR)[0]:
                    self._prefixes.add(spelling + SEPARATOR)
            else:
                self._single[spelling].append(entry)
                if "\\" in spelling:  # ACE looks for the string as TDL writes it
                    self._single[spelling.replace("\\", "\\\\")].append(entry)
        self._generics: list[Definition] = []
        if config.enabled("token-mapping"):
            self._generics = list(generics.values())
            self._tokens_path = structures.configured_path(config, "lexicon-tokens-path")
            self._last_token_path = structures.configured_path(config, "lexicon-last-token-path")
            self._null = structures.configured_type(config, "null-type")
            self._overwrite_orth = config.enabled("generics-overwrite-orth")

    def structure(self, name: str) -> bytes:
        return self._expand(self.entries[name])

    def look_up(self, lattice: Lattice) -> tuple[list[Lexeme], list[Token]]:
        """The lexemes of a lattice, and the tokens that the lexicon knows."""
        starting = defaultdict(list)
        for token in lattice.tokens:
            starting[token.start].append(token)
        lexemes: list[Lexeme] = []
        known = []
        for token in lattice.tokens:
            form = fold(token.word.form)
            found = [(entry, [token], spelling) for entry, spelling in self._single_entries(form)]
            found += self._multiword_entries(form, token, starting)
            before = len(lexemes)
            for entry, tokens, spelling in found:
                if structure := self._with_tokens(entry, tokens):
                    lexemes.append(Lexeme(entry.name, tokens, structure, spelling))
            lexemes += self._generic_lexemes(form, token)
            if found or len(lexemes) > before or self._is_inside_an_entry(form):
                known.append(token)
        return lexemes, known

    def _find_single_entries(self, form: str) -> list[tuple[Definition, Spelling]]:
        analysis = self._morphology.analyse(form, BOTH)
        return [
            (entry, spelling)
            for stem in analysis.steps
            if stem in self._single
            for spelling in [Spelling([analysis], [(stem,)])]
            for entry in self._single[stem]
        ]

    def _multiword_entries(
        self, form: str, token: Token, starting: Mapping[int, list[Token]]
    ) -> Iterator[tuple[Definition, list[Token], Spelling]]:
        """As in ACE and PET, only the first word takes prefixes, and only the last suffixes."""
        first = self._morphology.analyse(form, (PREFIX,))
        for stem in first.steps:
            begun = [([token], stem + SEPARATOR)]
            for tokens, prefix in begun:  # grows as it goes
                for token_after in (
                    starting.get(tokens[-1].end, ()) if prefix in self._prefixes else ()
                ):
                    last = self._morphology.analyse(fold(token_after.word.form), (SUFFIX,))
                    longer = [*tokens, token_after]
                    begun.append((longer, prefix + last.token + SEPARATOR))
                    for last_stem in last.steps:
                        for entry in self._multiword.get(prefix + last_stem, ()):
                            yield entry, longer, Spelling([first, last], [(stem, last_stem)])

    def _generic_lexemes(self, form: str, token: Token) -> Iterator[Lexeme]:
        for entry, wanted in self._generic_tokens:
            if self._structures.workspace.unifiable(wanted, token.structure) and (
                structure := self._with_tokens(entry, [token], self._overwrite_orth)
            ):
                analysis = self._morphology.analyse(form, BOTH)
                spelling = Spelling([analysis], [(stem,) for stem in analysis.steps])
                yield Lexeme(entry.name, [token], structure, spelling)

    @cached_property
    def _generic_tokens(self) -> list[tuple[Definition, bytes]]:
        """Each generic entry with the token that it asks for, which is far quicker to test."""
        structures, workspace = self._structures, self._structures.workspace
        found = []
        for entry in self._generics:
            root = workspace.open(self._expand(entry))
            token = structures.enter(root, (*self._tokens_path, structures.first))
            if token >= 0:
                found.append((entry, workspace.frozen(token)))
        return found

    def _with_tokens(
        self, entry: Definition, tokens: Sequence[Token], overwrite_orth: bool = False
    ) -> bytes | None:
        structure = self._expand(entry)
        if not tokens[0].structure:
            return structure
        structures, workspace = self._structures, self._structures.workspace
        root = workspace.open(structure)
        if overwrite_orth and (orth := structures.items(root, self._orth_path)):
            workspace.overwrite(orth[0], structures.hierarchy.string(tokens[0].word.form))
        rest = structures.enter(root, self._tokens_path)
        for token in tokens:
            node = workspace.enter(rest, structures.first) if rest >= 0 else -1
            if node < 0 or not workspace.identify(node, workspace.add(token.structure)):
                return None
            rest = workspace.enter(rest, structures.rest)
        last = structures.enter(root, self._last_token_path)
        if last >= 0 and workspace.identify(last, node) and workspace.constrain(rest, self._null):
            return workspace.frozen(root)
        return None

    def _is_inside_an_entry(self, form: str) -> bool:
        return not self._inner_words.isdisjoint(self._morphology.analyse(form, BOTH).steps)

    @cached_property
    def _inner_words(self) -> set[str]:
        return set(SEPARATOR.join(self._multiword).split(SEPARATOR))

    def _inherited_spelling(self, entry: Definition) -> str:
        root = self._structures.workspace.open(self._structures.expand(entry))
        words = [
            self._structures.text(each) for each in self._structures.items(root, self._orth_path)
        ]
        if not words or None in words:
            raise PhrasemeError([entry.problem("it has no list of strings at the orth-path")])
        return fold(SEPARATOR.join(map(str, words)))
