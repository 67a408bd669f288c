# cython: annotation_typing=False, infer_types=True
"""From the fields of an entry to a checked `Entry`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from hashlib import sha256

from phraseme.lexicon.classes import Classes, EquivalenceClass
from phraseme.lexicon.fields import Fields, recognise, suggest
from phraseme.lexicon.model import AntiCollocation, Entry, Kind, Sentence, Type, Variant, Word
from phraseme.lexicon.notation import expand
from phraseme.lexicon.syntax import NotationError
from phraseme.lexicon.variants import FieldError, Mismatch, VariantMaker

FIELDS = {
    "expression": "The dictionary form, with its slots, (optional words) and alternatives a/b.",
    "type": "The default flexibility.",
    "class": "The equivalence class, which gives the structure.",
    "id": "Tells homonyms of one class apart.",
    "components": "A lemma for each word, with tags where the pattern needs help.",
    "meaning": "A short gloss.",
    "parameters": "Values that override the defaults of the class and the type.",
    "forms": "Irregular inflections of the head, or of the words named.",
    "examples": "Sentences that must have a reading with the expression.",
    "counterexamples": "Sentences that must have no reading with the expression.",
    "anti-collocations": "Near-synonyms that speakers avoid. They parse, but rank lower.",
    "frequency": "How often the expression occurs.",
    "targets": "Choices made by hand for one target, such as a lexical type or a predicate.",
    "source": "Where the entry comes from.",
    "note": "Anything else.",
}
_TYPES = {str(each): each for each in Type}
_PLAIN = re.compile(r"[a-z0-9+-]+")
_KEY_WIDTH = 80


def slug(text: str) -> str:
    """Text as part of a TDL name; a short hash stands for what such a name cannot spell."""
    name = text.lower().replace(" ", "+")
    name = name.replace("/", "-or-").replace("(", "").replace(")", "").replace("'", "")
    if len(name) <= _KEY_WIDTH and _PLAIN.fullmatch(name) and "+" not in text:
        return name
    letters = re.sub("[^a-z0-9+-]", "", unicodedata.normalize("NFKD", name))[:_KEY_WIDTH]
    digest = sha256(text.lower().encode(errors="replace")).hexdigest()[:8]
    return f"{letters.strip('+-') or 'x'}-{digest}"


class EntryReader:
    def __init__(self, classes: Classes) -> None:
        self.classes = classes
        self.makers = {name: VariantMaker(each) for name, each in classes.items()}
        self.suffixes = {name: f"_{slug(name)}" for name in classes}

    def read(self, fields: Fields) -> Entry | None:
        """The entry, or None once its faults have been reported."""
        faults = len(fields.problems)
        written = fields.table
        fields = fields.allow(FIELDS)
        misspelt = len(fields.table) < len(written)
        table = fields.table
        if misspelt and not ("expression" in table and "class" in table):
            return None
        expression = " ".join(fields.required("expression").split())
        if expression[:1] + expression[-1:] == "\u201c\u201d":
            expression = expression[1:-1]
        cls = self._class(fields, expression)
        type = self._type(fields, cls)
        if cls is None or not expression:
            return None
        entry = self._entry(fields, expression, type, cls, {})
        return entry if len(fields.problems) == faults else None

    def _entry(
        self,
        fields: Fields,
        expression: str,
        type: Type,
        cls: EquivalenceClass,
        inherited: Mapping[str, str],
    ) -> Entry:
        table, faults = fields.table, len(fields.problems)
        lines = table.lines
        given: Mapping[str, str] = {}
        if "parameters" in table:
            given, lines = self._parameters(fields, cls)
        if inherited:
            given = {**inherited, **given}
        components = " ".join(fields.texts("components")) if "components" in table else ""
        key = slug(expression) + self.suffixes[cls.name]
        entry = Entry(key, expression, type, cls, (), fields.file, table.line, lines)
        entry.components = components
        try:
            entry.variants = self.makers[cls.name].variants(expression, type, given, components)
        except NotationError as error:
            for name, values in cls.neighbours.items() if len(fields.problems) == faults else ():
                if isinstance(error, Mismatch) and self._takes(name, expression, type):
                    return self._entry(fields, expression, type, self.classes[name], values)
            at = error.at if isinstance(error, FieldError) else "expression"
            fix = self._mend(expression, cls) if isinstance(error, Mismatch) else error.fix
            fields.problems.append(entry.problem(error.message, fix, at))
        for name in table:
            if read := _OPTIONAL.get(name):
                read(self, fields, entry, name)
        return entry

    def _class(self, fields: Fields, expression: str) -> EquivalenceClass | None:
        written = fields.text("class")
        if name := recognise(written, self.classes):
            return self.classes[name]
        if written:
            fields.report("class", f"there is no class '{written}'", suggest(written, self.classes))
        else:
            fitting = self._fitting(expression)
            fields.required("class", f"add 'class: {fitting[0]}'" if fitting else None)
        return None

    def _takes(self, name: str, expression: str, type: Type) -> bool:
        if name not in self.classes or type not in self.classes[name].types:
            return False
        try:
            self.makers[name].fits(expression, {})
        except NotationError:
            return False
        return True

    def _type(self, fields: Fields, cls: EquivalenceClass | None) -> Type:
        default = cls.types[0] if cls else Type.FIXED
        type = _TYPES[fields.choice("type", _TYPES, default)]
        if cls and type not in (*cls.types, *cls.rare_types):
            message = f"an entry of the class {cls.name} cannot be {type}"
            fields.report("type", message, f"use one of: {', '.join(cls.types)}")
            return default
        return type

    def _parameters(
        self, fields: Fields, cls: EquivalenceClass
    ) -> tuple[dict[str, str], dict[str, int]]:
        written = fields.within("parameters")
        given, lines = {}, dict(fields.table.lines)
        for key in written:
            name = recognise(key, cls.parameters)
            if name is None:
                takes = ", ".join(cls.parameters) or "none"
                message = f"the class {cls.name} has no parameter '{key}'; it takes {takes}"
                written.report(key, message, written.mend_key(key, cls.parameters))
            elif name in given:
                written.report(key, f"the key '{name}' is written twice", "keep one of them")
            else:
                values = cls.parameters[name].values
                if value := written.choice(key, values) if values else written.text(key):
                    given[name], lines[f"parameters.{name}"] = value, written.line(key)
                elif written.table[key] == "":
                    written.required(key, f"use one of: {', '.join(values)}" if values else None)
        return given, lines

    def _fitting(self, expression: str) -> list[str]:
        from phraseme.lexicon.inference import rank_classes

        return [each.class_name for each in rank_classes(expression, self.makers)]

    def _mend(self, expression: str, cls: EquivalenceClass) -> str:
        fix = f"its members look like '{cls.examples[0]}'" if cls.examples else "change the class"
        if fitting := self._fitting(expression)[:3]:
            fix += f"; this one fits {', '.join(fitting)}"
        words = expand(expression)[0]
        slots = [word for word in words if word.lower() in cls.language.slots]
        if slots and not {"SLOT", "POSS"} <= cls.pattern.word_categories:
            fix += f"; if '{slots[0]}' is the word itself, write \\{slots[0]}"
        return fix

    def _text(self, fields: Fields, entry: Entry, name: str) -> None:
        value = fields.table[name]
        setattr(entry, name, value.strip() if type(value) is str else "; ".join(fields.texts(name)))

    def _id(self, fields: Fields, entry: Entry, name: str) -> None:
        entry.id = fields.text(name)
        if entry.id:
            entry.key += f"_{slug(entry.id)}"

    def _sentences(self, fields: Fields, entry: Entry, name: str) -> None:
        setattr(entry, name, tuple([Sentence(*each) for each in fields.lined_texts(name)]))

    def _frequency(self, fields: Fields, entry: Entry, name: str) -> None:
        entry.frequency = fields.number(name)
        if (entry.frequency or 0) < 0:
            fields.report(name, "a frequency cannot be negative", "remove the sign")

    def _targets(self, fields: Fields, entry: Entry, name: str) -> None:
        targets = fields.within(name)
        entry.targets = {target: targets.within(target).strings() for target in targets}

    def _anti_collocations(self, fields: Fields, entry: Entry, name: str) -> None:
        maker, found = self.makers[entry.class_name], []
        own = {variant.text.lower() for variant in entry.variants}
        for text in fields.texts(name):
            try:
                variants = self._alike(maker, text, entry)
            except NotationError as error:
                fix = error.fix or "an anti-collocation is built like the expression"
                fields.report(name, error.message, fix)
                continue
            if any(variant.text.lower() in own for variant in variants):
                message = f"'{text}' is both the expression and its anti-collocation"
                fields.report(name, message, "remove it from the anti-collocations")
            found.append(AntiCollocation(text, variants))
        entry.anti_collocations = tuple(found)

    def _alike(self, maker: VariantMaker, text: str, entry: Entry) -> tuple[Variant, ...]:
        """The variants of a phrase whose named words stand where the entry's do."""
        given = {}
        for name, role in maker.naming.items():
            if entry.variants and entry.origins[name] == "entry":
                words, part = expand(text)[0], entry.variants[0].get(role)
                if part and len(words) == len(entry.variants[0].words):
                    given[name] = words[part.shape.start]
        return maker.variants(text, entry.type, given)

    def _forms(self, fields: Fields, entry: Entry, name: str) -> None:
        written = fields.within(name)
        if not entry.variants:
            return
        inflecting = entry.equivalence_class.language.inflections.classes
        words = {
            spelling: word
            for variant in entry.variants
            for word in variant.words
            for spelling in (word.lemma, word.text)
            if word.category in inflecting and word.kind == Kind.WORD
        }
        forms: dict[str, dict[str, tuple[str, ...]]] = {}
        for key in written:
            if not isinstance(written.table[key], dict):
                _add_form(forms, written, key, entry.variants[0].head, entry)
            elif key in words:
                for form in (paradigm := written.within(key)):
                    _add_form(forms, paradigm, form, words[key], entry)
            else:
                message = f"'{key}' is not a word of '{entry.expression}' that inflects"
                written.report(key, message, suggest(key, words) if words else "remove it")
        entry.forms = forms


def _add_form(
    forms: dict[str, dict[str, tuple[str, ...]]], fields: Fields, key: str, word: Word, entry: Entry
) -> None:
    open_class = entry.equivalence_class.language.inflections.classes.get(word.category)
    if open_class is None:
        fields.report(key, f"'{word.text}' does not inflect in this class", "remove 'forms'")
        return
    name = recognise(key, [*open_class.forms, *open_class.aliases])
    if name is None:
        fields.report(key, f"'{word.lemma}' has no form '{key}'", suggest(key, open_class.forms))
        return
    words, spellings = entry.variants[0].words, []
    for spelling in (each for text in fields.texts(key) for each in text.split("/")):
        parts = spelling.split()
        if len(parts) == 1:
            spellings += parts
        elif word in words and len(parts) == len(words):
            spellings.append(parts[words.index(word)])
        else:
            fields.report(key, f"'{spelling}' is not one word", f"give the form of '{word.lemma}'")
    forms.setdefault(word.lemma, {})[open_class.aliases.get(name, name)] = tuple(spellings)


_OPTIONAL = {
    "id": EntryReader._id,
    "meaning": EntryReader._text,
    "source": EntryReader._text,
    "note": EntryReader._text,
    "examples": EntryReader._sentences,
    "counterexamples": EntryReader._sentences,
    "anti-collocations": EntryReader._anti_collocations,
    "frequency": EntryReader._frequency,
    "forms": EntryReader._forms,
    "targets": EntryReader._targets,
}
