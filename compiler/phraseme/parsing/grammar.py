"""A loaded grammar: its compiled core, and all that lies over it."""

from collections.abc import Callable
from pathlib import Path

from phraseme.errors import did_you_mean, fault
from phraseme.parsing import cache
from phraseme.parsing.config import Config
from phraseme.parsing.core import each_or_all_faults, load_core
from phraseme.parsing.dependencies import Dependencies
from phraseme.parsing.idioms import IdiomCheck
from phraseme.parsing.lexicon import Lexicon
from phraseme.parsing.mapping import MappingRule
from phraseme.parsing.morphology import Morphology
from phraseme.parsing.patterns import Patterns
from phraseme.parsing.semantics import Semantics
from phraseme.parsing.semi import SemanticInterface
from phraseme.parsing.sources import ENTRIES, Definition, Sources, read_sources
from phraseme.parsing.tokeniser import Tokeniser
from phraseme.parsing.tokens import TokenMapping

_GENERIC_ENTRIES = "generic-lex-entry"
_TOKEN_MAPPING_RULES = "token-mapping-rule"
_LEXICAL_FILTERS = "lexical-filtering-rule"
_INSTANCES = "instance"
_PATTERNS = "pattern"
_MOST_CHECKED_PIECES = 5000


class Grammar:
    def __init__(self, config: Config) -> None:
        self.config = config
        self._sources = sources = read_sources(config)
        self.core = load_core(sources, config)
        self.structures = structures = self.core.structures
        self._idiom_sources = Sources(())
        with structures.lock:
            for status in (ENTRIES, _GENERIC_ENTRIES):
                self._check_once(sources, status, structures.expand)
            self.tokeniser = Tokeniser(config)
            self.morphology = Morphology(self.core.rules, sources.letter_sets, config)
            self.lexicon = Lexicon(
                sources.definitions[ENTRIES],
                sources.definitions[_GENERIC_ENTRIES],
                self.morphology,
                structures,
                config,
            )
            self.dependencies = Dependencies(structures, config)
            self.semantics = Semantics(structures, config)
            self.token_mapping = None
            if config.enabled("token-mapping"):
                rules = sources.definitions[_TOKEN_MAPPING_RULES].values()
                self.token_mapping = TokenMapping(rules, structures, config)
            self.lexical_filters = each_or_all_faults(
                self._lexical_filter, sources.definitions[_LEXICAL_FILTERS].values()
            )
            self._semi = None
            if config.words("semantic-interface-2016"):
                self._semi = SemanticInterface(config.file("semantic-interface-2016"))
            self.idiom_check = self._idiom_check()

        other_files = [
            *config.files,
            *self.tokeniser.files,
            *config.paths("irregular-forms"),
            *config.paths("variable-property-mapping"),
            *(self._semi.files if self._semi else ()),
        ]
        self.files = [*other_files, *sources.files, *self._idiom_sources.files]
        self.fingerprint = cache.digest(
            *(file.read_bytes() for file in other_files),
            *(each.status + each.piece.key for each in sources.used + self._idiom_sources.used),
        )
        """Changes when the grammar's files do, or the parser."""

    def root(self, name: str, setting: str | None = None) -> bytes:
        instances = self._sources.definitions["root"] | self._sources.definitions[_INSTANCES]
        if name.lower() not in instances:
            message, fix = f"there is no root instance {name}", did_you_mean(name, instances)
            if setting:
                raise self.config.error(setting, message, fix)
            raise fault(message, self.config.path, fix=fix)
        with self.structures.lock:
            return self.structures.expand(instances[name.lower()])

    def read_patterns(self, path: Path) -> Patterns:
        """Rules in the shape of idiom rules, for `Reading.matches`."""
        return self._patterns(path, as_ace=False)[0]

    def _patterns(self, path: Path, as_ace: bool) -> tuple[Patterns, Sources]:
        sources = Sources(())
        sources.read(path, _PATTERNS)
        # A status given inside the file makes no difference to ACE.
        rules = [rule for each in sources.definitions.values() for rule in each.values()]
        patterns = Patterns(rules, self.semantics, self._semi if as_ace else None, lenient=as_ace)
        with self.structures.lock:
            for status in list(sources.definitions):
                self._check_once(sources, status, patterns.check)
        return patterns, sources

    def _idiom_check(self) -> IdiomCheck | None:
        if not self.config.words("non-idiom-root"):
            return None
        root = self.root(self.config.name("non-idiom-root"), "non-idiom-root")
        rules = Patterns((), self.semantics)
        if self.config.words("idiom-rules"):
            rules, sources = self._patterns(self.config.file("idiom-rules"), as_ace=True)
            self._idiom_sources = sources
        return IdiomCheck(rules, root, self.semantics)

    def _lexical_filter(self, definition: Definition) -> MappingRule:
        rule = MappingRule(definition, self.structures, self.config)
        if rule.outputs:
            message = f"{definition.name}: a lexical filtering rule with output is not supported"
            raise fault(message, definition.file, definition.line)
        return rule

    def _check_once(
        self, sources: Sources, status: str, check: Callable[[Definition], object]
    ) -> None:
        """Find the faults in instances that are used lazily, skipping pieces known to have none."""
        key = cache.digest("checked", self.core.key, status)
        pieces = {each.piece.key for each in sources.used if each.status == status}
        record = cache.load(key) if pieces else None
        sound = record[0] if record else []
        if new := pieces.difference(sound):
            definitions = sources.definitions[status].values()
            fresh = [each for each in definitions if each.source.piece.key in new]
            each_or_all_faults(lambda each: check(each) and None, fresh)
            cache.store(key, [*new, *sound][:_MOST_CHECKED_PIECES])


def load_grammar(config: Path | str, strict: bool = True) -> Grammar:
    """Load the grammar that an ACE configuration describes, compiling only what is not cached.

    Turn `strict` off only for an `AceParser`, which can honour every setting.
    """
    return Grammar(Config(Path(config), strict))
