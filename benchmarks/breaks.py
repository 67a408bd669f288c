"""The ways in which `mutation.py` breaks a target, and the entries that each can reach.

A *parameter* is compiled with another of its values, as if a template ignored it. A class's idiom
*rules* or patterns are removed. A *constraint*, which is a feature's type, string, coreference or
empty list as a template writes it, is dropped. So is each in the target's *support* types.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import permutations, product
from pathlib import Path
from typing import NamedTuple

from phraseme.emit import Compiler
from phraseme.errors import PhrasemeError
from phraseme.lexicon import Entry, make_entry
from phraseme.lexicon.entries import EntryReader
from phraseme.project import Project
from phraseme.testing.probes import find_partners, probe_cases

ORDINARY_WORDS = "vocabulary"
MOST_ENTRIES = 48
PARTNERED = 8
OF_THE_WORDS = ("head", "onset")
# Values that a parameter needs beside it to have all its effects.
WITH = {"modifier-kind": {"modifier": "optional"}, "order": {"passive": "yes"}}
FEATURE = re.compile(
    r"""(?<![\w.+-])(?:[A-Z+][A-Z\d+-]*\.)*(?!ORTH )([A-Z+][A-Z\d+-]+) (?=[^\[<:]|< >)"""
)
TERM = r"""\s*(?:< >|"(?:[^"\\]|\\.)*"|[^\s,&\[\]>]+?(?=\.?(?:[\s,&\]>]|$)))"""
COMMENT = re.compile(r"\{#.*?#\}|^;[^\n]*", re.DOTALL | re.MULTILINE)
MARK = re.compile(r"#\|(\d+)\|#")
BEFORE_VALUE = re.compile(rf"{MARK.pattern}(?={TERM})")
DEFINITION = re.compile(r"^(\S+) :=(.*?)(?=^\S|\Z)", re.DOTALL | re.MULTILINE)
LABEL = re.compile(r"(?:HEAD|KEY) #\S+ ([^\s,]+)")
NAME = re.compile(r"[\w-]+")

Damage = Callable[[str, str], str]
"""Given the name and the text of a compiled file, the broken text."""


class Break(NamedTuple):
    kind: str
    name: str
    probed: Sequence[Entry]
    """Entries that the break reaches, the most varied first."""
    compiled: Sequence[Entry]
    """What the broken grammar has in the place of each."""
    damage: Damage = lambda name, text: text
    pair: Sequence[Entry] = ()
    """Two short entries that it reaches and that are partners, for the probes that swap parts."""


def mark_constraints(target: Path) -> list[str]:
    """Put a numbered TDL comment after each feature, which the compiled grammar then carries."""
    sites: list[str] = []
    files = (path for kind in ("classes", "macros", "static") for path in target.glob(f"{kind}/*"))
    for path in sorted(each for each in files if each.stem != ORDINARY_WORDS):
        text = path.read_text(encoding="utf-8")
        code = COMMENT.sub(lambda comment: re.sub(r"[^\n]", " ", comment[0]), text)
        pieces, done = list[str](), 0
        for found in FEATURE.finditer(code):
            pieces += text[done : found.end()], f"#|{len(sites)}|# "
            done = found.end()
            line, value = text.count("\n", 0, done) + 1, re.split(r"[,\]\n]", text[done:])[0]
            sites.append(f"{path.relative_to(target)}:{line} {found[1]} {value[:24].strip()}")
        path.write_text("".join([*pieces, text[done:]]), encoding="utf-8")
    return sites


def breaks(project: Project, compiler: Compiler, sites: list[str]) -> Iterator[Break]:
    @cache
    def tdl(entry: Entry) -> str:
        return "\n".join(compiler.tdl(entry).values())

    examples = list(class_examples(project, tdl))
    pool = [*project.load_lexicon(), *(each for _, made in examples for each in made.values())]

    twins: dict[str, dict[Entry, Entry]] = defaultdict(dict)
    for name, by_value in examples:
        for right, wrong in permutations(by_value, 2):
            if tdl(by_value[right]) != tdl(by_value[wrong]):
                twins[f"{name}: {right} as {wrong}"][by_value[right]] = by_value[wrong]
    for name, pairs in twins.items():
        probed = variety(tuple(pairs))
        yield Break("parameter", name, probed, [pairs[entry] for entry in probed])

    ruled = defaultdict(list)
    for entry in pool:
        if "INPUT.RELS" in tdl(entry):
            ruled[f"{entry.type} {entry.class_name}"].append(entry)
    for name, entries in ruled.items():
        entries = variety(tuple(entries))
        yield Break("rule", name, entries, entries, remove_rules)

    marks_of, reaching, written = support_marks(project.target), defaultdict(list), set[int]()
    for entry in pool:
        used = (marks_of[name] for name in marks_of.keys() & NAME.findall(tdl(entry)))
        written.update(map(int, MARK.findall(tdl(entry))))
        for number in set(BEFORE_VALUE.findall(tdl(entry))).union(*used):
            reaching[int(number)].append(entry)
    for number, name in enumerate(sites):
        if number in written and not reaching[number]:
            continue  # the template puts other features there, which have their own marks
        kind = "support" if name.startswith("static") else "constraint"
        entries = variety(tuple(reaching[number]))
        pair = shortest_pair(tuple(reaching[number]))
        yield Break(kind, name, entries, entries, partial(drop_value, number), pair)


def remove_rules(name: str, text: str) -> str:
    return DEFINITION.sub("", text) if name.endswith(".mtr") else text


def drop_value(number: int, name: str, text: str) -> str:
    return re.sub(rf"#\|{number}\|#{TERM}", "*top*", text)


def class_examples(
    project: Project, tdl: Callable[[Entry], str]
) -> Iterator[tuple[str, dict[str, Entry]]]:
    """Each class's examples under each type: as they are, and with each value of one parameter."""
    reader = EntryReader(project.load_classes())
    for cls in reader.classes.values():
        for fields in (
            {"expression": expression, "class": cls.name, "type": type}
            for expression in cls.examples
            for type in dict.fromkeys((*cls.types, *cls.rare_types))
        ):
            with suppress(PhrasemeError):
                tdl(made := make_entry(fields, reader))
                yield "", {"": made}
            for name, parameter in cls.parameters.items():
                given = {
                    key: value for key, value in WITH.get(name, {}).items() if key in cls.parameters
                }
                by_value = {}
                for value in parameter.values:
                    with suppress(PhrasemeError):
                        made = make_entry({**fields, "parameters": {**given, name: value}}, reader)
                        tdl(made)
                        by_value[value] = made
                yield name, by_value


@cache
def variety(entries: tuple[Entry, ...]) -> list[Entry]:
    """Entries as unlike each other as can be, the first with partners, and none with one key."""
    partners = find_partners(entries)
    kinds = {traits(entry): entry for entry in sorted(entries, key=partners.__contains__)}
    left = {entry: each for each, entry in kinds.items()}
    chosen: dict[str, Entry] = {}
    unseen = -1
    while left and len(chosen) < MOST_ENTRIES:
        best = max(left, key=lambda entry: ((left[entry] & unseen).bit_count(), entry in partners))
        if not left[best] & unseen:
            break
        unseen &= ~left[best]
        chosen[best.key] = best
        if len(chosen) < PARTNERED and (partner := partners.get(best)):
            chosen.setdefault(partner.key, partner)
        left = {entry: each for entry, each in left.items() if entry.key not in chosen}
    return list(chosen.values())


@cache
def shortest_pair(entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
    pairs = find_partners(entries).items()
    return min(pairs, key=lambda pair: len(pair[0].variants[0].words), default=())


@cache
def bit(trait: Hashable) -> int:
    return 1 << bit.cache_info().currsize


@cache
def traits(entry: Entry) -> int:
    """A bit for each probe that it takes, with each thing that decides its TDL."""
    probes = {(case.probe, case.expected) for case in probe_cases(entry, leads=True)}
    values = [each for each in entry.parameters.items() if each[0] not in OF_THE_WORDS]
    slots = frozenset(word.kind for word in entry.variants[0].words)
    facts: list[Hashable] = [entry.type, slots, *values]
    return sum({bit(each) for each in product(probes, facts)})


def support_marks(target: Path) -> dict[str, set[str]]:
    """For each support type, the marks in it, in the types it uses and in the words it selects."""
    text = "\n".join(path.read_text(encoding="utf-8") for path in target.glob("static/*.tdl"))
    bodies = dict(DEFINITION.findall(COMMENT.sub("", text)))
    marks = {name: set(MARK.findall(body)) for name, body in bodies.items()}
    uses = {name: set(NAME.findall(body)) & marks.keys() for name, body in bodies.items()}
    # No entry names a support word, whose own name has a "_". It is selected by its key or head.
    words = [name for name in bodies if "_" in name]
    labels = {name: set(LABEL.findall(body)) for name, body in bodies.items()}
    for word in words:
        own = set().union(*(labels[parent] for parent in uses[word]))
        for name in bodies.keys() - words:
            if own & labels[name]:
                uses[name].add(word)
    # Words of two sister types can be taken for each other.
    parents = {parent for word in words for parent in uses[word]}
    for one, other in permutations(parents, 2):
        for name in bodies.keys() - words - parents:
            if uses[one] & uses[other] and labels[one] & labels[name]:
                uses[name].add(other)
    for _ in bodies:
        for name in bodies:
            marks[name].update(*(marks[other] for other in uses[name]))
    return marks
