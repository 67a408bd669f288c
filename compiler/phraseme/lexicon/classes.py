"""Parameterised equivalence classes, and the YAML files that define them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from phraseme.errors import PhrasemeError, Problem
from phraseme.files import bundled_folder
from phraseme.lexicon.conditions import Condition, Rule, Scope
from phraseme.lexicon.documents import read_yaml, yaml_files
from phraseme.lexicon.fields import Fields, recognise, suggest
from phraseme.lexicon.frames import Edits, Frame, FrameReader
from phraseme.lexicon.language import Language, load_language
from phraseme.lexicon.model import HEAD, Part, Shape, Type, Variant
from phraseme.lexicon.patterns import Pattern
from phraseme.lexicon.syntax import NotationError

_MERGED = ("parameters", "probes", "words", "parts", "phrases")
_FIELDS = (
    *("format", "name", "language", "abstract", "extends", "description", "example", "examples"),
    *("pattern", "phrases", "parts", "implied", "leading", "types", "parameters", "conflicts"),
    *(
        "words",
        "probes",
        "without",
        "corpus-pattern",
        "likelihood",
        "roles",
        "always",
        "usual-types",
        "rare-types",
        "neighbours",
    ),
)


@dataclass(frozen=True)
class Parameter:
    name: str
    description: str
    values: tuple[str, ...]
    """Empty if the value is a word of the expression."""
    default: tuple[Rule, ...]
    role: str = ""
    """The role that the word named by the value takes."""
    widest: str = ""
    """The value that allows all that the others do."""
    frees: str = ""
    """The part that the widest value lets vary or be absent."""
    guess: tuple[Rule, ...] = ()
    """What a drafted entry sets it to, where the default would be wrong."""
    reflects: tuple[tuple[str, str], ...] = ()
    """The parts and features that a default of it reads, here or in a class that this extends."""


class Conflict(NamedTuple):
    condition: Condition
    message: str
    fix: str


class Probing(NamedTuple):
    """The part of a class that only testing needs."""

    words: dict[str, tuple[Rule, ...]]
    """Pieces of frame that probes share."""
    always: list[tuple[Condition, Edits]]
    """Edits that every probe makes, unless it makes its own in the same place."""
    probes: dict[str, tuple[Frame, ...]]


@dataclass(eq=False)
class EquivalenceClass:
    name: str
    file: Path
    language: Language
    ancestors: tuple[str, ...]
    """The class's own name, and then all that it extends, nearest first."""
    description: str
    examples: tuple[str, ...]
    pattern: Pattern
    types: tuple[Type, ...]
    """The types that its members may have; the first is the default."""
    usual_types: tuple[Type, ...]
    """The types between which the words alone cannot decide, or else just the default."""
    rare_types: tuple[Type, ...]
    """Further types that an entry may state, but that nothing proposes."""
    implied: str
    """A slot word that an expression may leave off its end."""
    leading: Mapping[str, Mapping[str, str]]
    """Words that are dropped from the start of an expression, and the parameters they set."""
    corpus_pattern: str
    neighbours: Mapping[str, Mapping[str, str]]
    """Classes that take an entry which this one's pattern cannot, and the parameters it gets."""
    parameters: dict[str, Parameter] = field(default_factory=dict)
    conflicts: list[Conflict] = field(default_factory=list)
    likelihood: list[tuple[Condition, float]] = field(default_factory=list)
    """What speaks for or against the class when an expression fits several."""
    read_probing: Callable[[list[Problem]], Probing] = field(init=False, repr=False)

    @cached_property
    def probing(self) -> Probing:
        problems: list[Problem] = []
        probing = self.read_probing(problems)
        if problems:
            raise PhrasemeError(dict.fromkeys(problems))
        return probing

    @property
    def words(self) -> dict[str, tuple[Rule, ...]]:
        return self.probing.words

    @property
    def always(self) -> list[tuple[Condition, Edits]]:
        return self.probing.always

    @property
    def probes(self) -> dict[str, tuple[Frame, ...]]:
        return self.probing.probes

    def noun(self, variant: Variant) -> Part | None:
        return variant.get("noun")


Classes = Mapping[str, EquivalenceClass]


def load_classes(
    folders: Iterable[Path] = (), language: Language | None = None, encoding: str = "utf-8"
) -> dict[str, EquivalenceClass]:
    """The bundled classes and those in `folders`. A later class replaces one of the same name.

    A file that names another language is passed over.
    """
    language = language or load_language()
    bundled = bundled_folder() / "equivalence_classes"
    spoken = {"", *(file.stem for file in language.files)}
    problems: list[Problem] = []
    definitions: dict[str, list[Fields]] = {}
    shipped = set(yaml_files(bundled))
    shipped_language = language.file.is_relative_to(bundled_folder() / "grammar")
    for folder in dict.fromkeys(Path(each).resolve() for each in (bundled, *folders)):
        for path in yaml_files(folder) if folder.exists() else ():
            try:
                document = read_yaml(path, "utf-8" if folder == bundled else encoding, problems)
            except PhrasemeError as error:
                problems.extend(error.problems)
                continue
            fields = Fields.of(document, "a class file", path, 1, problems).allow(_FIELDS)
            fields.check_format()
            if fields.text("language") in spoken:
                definitions.setdefault(_name(fields), []).append(fields)
    classes = {}
    for name, (*_, fields) in sorted(definitions.items()):
        if not fields.flag("abstract"):
            lineage = _lineage(fields, definitions, ())
            if built := _ClassReader(lineage, language).read():
                classes[name] = built
                # Probes are half the work, so those that are shipped wait until they are used.
                if not (shipped_language and all(each.file in shipped for each in lineage)):
                    built.probing = built.read_probing(problems)
    if problems:
        raise PhrasemeError(dict.fromkeys(problems))
    return classes


def _name(fields: Fields) -> str:
    return fields.text("name", fields.file.name.split(".")[0])


def _lineage(
    fields: Fields, definitions: Mapping[str, list[Fields]], below: tuple[Fields, ...]
) -> list[Fields]:
    """A class and all that it extends, each before the classes that it extends itself."""
    lineage = [fields]
    for name in fields.texts("extends"):
        known = definitions.get(name, [])
        if name == _name(fields):
            known = known[: known.index(fields)]
        if not known:
            fields.report("extends", f"there is no class '{name}'", suggest(name, definitions))
        elif known[-1] in below:
            fields.report("extends", f"'{name}' and '{_name(fields)}' extend each other")
        else:
            lineage += _lineage(known[-1], definitions, (*below, fields))
    return list(dict.fromkeys(reversed(lineage)))[::-1]


class _ClassReader:
    def __init__(self, lineage: list[Fields], language: Language) -> None:
        self.lineage, self.own, self.language = lineage, lineage[0], language

    def nearest(self, key: str) -> Fields:
        return next((fields for fields in self.lineage if key in fields), self.own)

    def merged(self, key: str) -> dict[str, list[Fields]]:
        """For each name in a mapping, the mappings that define it, nearest first."""
        merged: dict[str, list[Fields]] = {}
        for fields in reversed(self.lineage):
            for name in fields.within("without").allow(_MERGED).texts(key):
                merged.pop(name, None)
            within = fields.within(key)
            for name in within:
                merged.setdefault(name, []).insert(0, within)
        return merged

    def read(self) -> EquivalenceClass | None:
        parts = {name: found[0].within(name) for name, found in self.merged("parts").items()}
        if (pattern := self.pattern(parts)) is None:
            return None
        leading = self.nearest("leading").within("leading")
        neighbours = self.own.within("neighbours")
        result = EquivalenceClass(
            _name(self.own),
            self.own.file,
            self.language,
            tuple(dict.fromkeys(map(_name, self.lineage))),
            " ".join(self.nearest("description").text("description").split()),
            (*self.own.texts("example"), *self.own.texts("examples")),
            pattern,
            self.types("types") or tuple(Type),
            self.types("usual-types") or (self.types("types") or tuple(Type))[:1],
            self.types("rare-types"),
            self.nearest("implied").text("implied"),
            {word: leading.within(word).strings() for word in leading},
            " ".join(self.nearest("corpus-pattern").text("corpus-pattern").split()),
            {name: neighbours.within(name).strings() for name in neighbours},
        )
        self.add_rules(result, {*parts} | pattern.roles)
        return result

    def family_roles(self) -> list[str]:
        """Shared probes may ask about roles and parameters that this class lacks."""
        return [role for fields in self.lineage for role in fields.texts("roles")]

    def pattern(self, parts: Mapping[str, Fields]) -> Pattern | None:
        fields = self.nearest("pattern")
        if not (text := fields.required("pattern", "add one, or write 'abstract: yes'")):
            return None
        own = {name: found[0].text(name) for name, found in self.merged("phrases").items()}
        parts = {name: part.allow(("first-of", "headed-by")) for name, part in parts.items()}
        named = {name: (at.texts("first-of"), at.texts("headed-by")) for name, at in parts.items()}
        try:
            pattern = Pattern(
                text, self.language.phrases | own, lambda root: _name_parts(root, named)
            )
            pattern.match(())
        except NotationError as error:
            fields.report("pattern", error.message, error.fix)
            return None
        for category in sorted(pattern.word_categories - self.language.categories):
            fix = suggest(category, sorted(self.language.categories))
            fields.report("pattern", f"the language has no words of category '{category}'", fix)
        return pattern

    def types(self, key: str) -> tuple[Type, ...]:
        fields = self.nearest(key)
        types = []
        for written in fields.texts(key):
            if found := recognise(written, list(Type)):
                types.append(Type(found))
            else:
                fields.report(key, f"'{written}' is not a type", suggest(written, list(Type)))
        return tuple(types)

    def add_rules(self, result: EquivalenceClass, roles: set[str]) -> None:
        keys = ("description", "values", "default", "role", "widest", "frees", "guess")
        stacks = {
            name: [each.within(name).allow(keys) for each in found]
            for name, found in self.merged("parameters").items()
        }
        declared = {
            name: {key: next((each for each in stack if key in each), stack[0]) for key in keys}
            for name, stack in stacks.items()
        }
        values = {name: at["values"].texts("values") for name, at in declared.items()}
        phrases = {item.category for item in result.pattern.items} - {""}
        shared = set(self.family_roles())
        categories = sorted(self.language.categories | phrases)
        scope = Scope(values, roles | shared, categories, shared - roles)
        for name, at in declared.items():
            rules = (rule for each in stacks[name] for rule in scope.rules(each, "default"))
            reflects = dict.fromkeys((rule.part, rule.feature) for rule in rules if rule.feature)
            result.parameters[name] = replace(_parameter(name, at, scope), reflects=(*reflects,))
        for fields in self.lineage:
            for each in fields.each("conflicts"):
                each = each.allow(("when", "unless", "message", "fix"))
                message, fix = each.required("message"), each.text("fix")
                result.conflicts.append(Conflict(scope.condition(each), message, fix))
            for each in fields.each("likelihood"):
                each = each.allow(("when", "unless", "add"))
                result.likelihood.append((scope.condition(each), each.number("add") or 0))
        result.read_probing = partial(self.probing, scope)

    def probing(self, scope: Scope, problems: list[Problem]) -> Probing:
        self.lineage = [Fields(each.table, each.file, problems) for each in self.lineage]
        words = {name: scope.rules(at[0], name) for name, at in self.merged("words").items()}
        forms = [form for each in self.language.inflections.classes.values() for form in each.forms]
        frames = FrameReader(scope, words, forms)
        for name, (found, *_) in self.merged("words").items():
            for rule in words[name]:
                frames.check(found, name, rule.value)
        always = [frames.always(each) for at in self.lineage for each in at.each("always")]
        probes = {
            name: tuple(map(frames.frame, found[0].each(name)))
            for name, found in self.merged("probes").items()
        }
        return Probing(words, always, probes)


def _parameter(name: str, at: Mapping[str, Fields], scope: Scope) -> Parameter:
    values, role = tuple(scope.parameters[name]), at["role"].text("role")
    default = scope.rules(at["default"], "default")
    if role:
        scope.path(at["role"], "role", role)
        default += (Rule(Condition(), part=role),)
    elif not values:
        at["values"].report(
            "values", f"the parameter '{name}' has no values", "add 'values: [...]'"
        )
    else:
        for rule in default:
            if not rule.part and rule.value not in values:
                message = f"the default '{rule.value}' is not a value of '{name}'"
                at["default"].report("default", message, suggest(rule.value, values))
        default += (Rule(Condition(), values[0]),)
    widest, frees = at["widest"].choice("widest", values), at["frees"].text("frees")
    guess = scope.rules(at["guess"], "guess")
    description = " ".join(at["description"].text("description").split())
    return Parameter(name, description, values, default, role, widest, frees, guess)


def _name_parts(root: Shape, named: Mapping[str, tuple[list[str], list[str]]]) -> None:
    for name, (paths, categories) in named.items():
        for shape in filter(None, map(root.find, paths)):
            head = shape
            while HEAD in head.roles:
                head = head.roles[HEAD]
            if not categories or head.category in categories:
                root.roles[name] = shape
                break
