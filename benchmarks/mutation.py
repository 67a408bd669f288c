"""Whether probes have teeth: break a target in one place at a time, and see if one fails.

There are four kinds of break. A *parameter* is compiled with another of its values, as if a
template ignored it. A class's idiom *rules* or patterns are removed. A *constraint*, which is a
feature and value written in a template, is dropped. So is each in the target's *support* types.
"""

import argparse
import os
import re
import shutil
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from phraseme.analysis import Recipe
from phraseme.errors import PhrasemeError
from phraseme.files import bundled_folder, cache_folder
from phraseme.lexicon import Entry, make_entry
from phraseme.lexicon.entries import EntryReader
from phraseme.project import Project
from phraseme.testing.probes import find_partners, probe_cases
from phraseme.testing.verdicts import Outcome, judge

ENTRIES_PER_BREAK = 80
ORDINARY_WORDS = "vocabulary"
# These build the MRS or save the parser time. They say nothing of how an expression varies.
PLUMBING = re.compile(
    r"ORTH|RELS|HCONS|KEYREL|PRED|C?ARG\d?|[HL]ARG|RSTR|LBL|LTOP|INDEX|XARG|HOOK|KEY\d|SF|PT|DIV"
    r"|ALTS|LOCAL|HEAD|SYNSEM|OBJECT|SUBJ|COMPS|MOD|YIELDS"
)
FEATURE = re.compile(r"""(?<![\w"'.+-])(?:[A-Z+][A-Z\d+-]*\.)*([A-Z+][A-Z\d+-]+) (?=[^\[<:])""")
TERM = r"""\s*(?:"(?:[^"\\]|\\.)*"|[^\s,&\]>]+?(?=\.?(?:[\s,&\]>]|$)))"""
COMMENT = re.compile(r"\{#.*?#\}|^;[^\n]*", re.DOTALL | re.MULTILINE)
MARK = re.compile(r"#\|(\d+)\|#")
DEFINITION = re.compile(r"^(\S+) :=(.*?)(?=^\S|\Z)", re.DOTALL | re.MULTILINE)


class Break(NamedTuple):
    kind: str
    name: str
    probed: Sequence[Entry]
    compiled: Sequence[Entry]
    damage: Callable[[Path, str], str] = lambda path, text: text


def mark_constraints(target: Path) -> list[str]:
    """Put a numbered TDL comment after each feature, which the compiled grammar then carries."""
    sites: list[str] = []
    files = (path for kind in ("classes", "macros", "static") for path in target.glob(f"{kind}/*"))
    for path in sorted(each for each in files if each.stem != ORDINARY_WORDS):
        text = path.read_text(encoding="utf-8")
        code = COMMENT.sub(lambda comment: re.sub(r"[^\n]", " ", comment[0]), text)
        for found in reversed(list(FEATURE.finditer(code))):
            if not PLUMBING.fullmatch(found[1]):
                line = text.count("\n", 0, found.end()) + 1
                value = re.match(r"[^\s,]*", text[found.end() :])[0]
                text = f"{text[: found.end()]}#|{len(sites)}|# {text[found.end() :]}"
                sites.append(f"{path.relative_to(target)}:{line} {found[1]} {value}")
        path.write_text(text, encoding="utf-8")
    return sites


def class_examples(project: Project) -> Iterator[tuple[str, dict[str, Entry]]]:
    """Each class's examples under each type, with each value of one parameter."""
    reader, compiler = EntryReader(project.load_classes()), project.compiler()
    for cls in reader.classes.values():
        for fields in (
            {"expression": expression, "class": cls.name, "type": type}
            for expression in cls.examples
            for type in cls.types
        ):
            for name, parameter in cls.parameters.items():
                given = {"modifier": "optional"} if name == "modifier-kind" else {}
                by_value = {}
                for value in parameter.values:
                    with suppress(PhrasemeError):
                        made = make_entry({**fields, "parameters": {**given, name: value}}, reader)
                        compiler.tdl(made)
                        by_value[value] = made
                yield name, by_value


def variety(entries: Sequence[Entry]) -> list[Entry]:
    """Entries as unlike each other as can be, each beside a partner, and no two with one key."""
    partners, chosen, seen = find_partners(entries), {}, set()
    traits = {
        entry: {(entry.type, entry.variants[0].shape)}
        | {(entry.type, entry.class_name, *each) for each in entry.parameters.items()}
        for entry in entries
    }
    for least in (8, 4, 2, 1):
        for entry in sorted(entries, key=lambda each: each not in partners):
            if len(traits[entry] - seen) >= least and entry.key not in chosen:
                seen |= traits[entry]
                chosen[entry.key] = entry
                if least > 4 and entry in partners:
                    chosen.setdefault(partners[entry].key, partners[entry])
    return list(chosen.values())[:ENTRIES_PER_BREAK]


def breaks(project: Project, sites: list[str], wanted: Callable[[str], object]) -> Iterator[Break]:
    compiler, examples = project.compiler(), list(class_examples(project))
    pool = [entry for _, by_value in examples for entry in by_value.values()]
    pool = [*project.load_lexicon(), *pool]
    tdl = {entry: compiler.tdl(entry) for entry in pool}

    twins = defaultdict(dict)
    for name, by_value in examples:
        for right, wrong in permutations(by_value, 2):
            if tdl[by_value[right]] != tdl[by_value[wrong]]:
                twins[f"{name}: {right} as {wrong}"][by_value[right]] = by_value[wrong]
    for name, pairs in twins.items():
        probed = variety(list(pairs))
        yield Break("parameter", name, probed, [pairs[entry] for entry in probed])

    ruled = defaultdict(list)
    for entry in pool:
        if "INPUT.RELS" in "".join(tdl[entry].values()):
            ruled[f"{entry.type} {entry.class_name}"].append(entry)
    for name, entries in ruled.items():
        entries = variety(entries)[:2]
        yield Break("rule", name, entries, entries, remove_rules)

    marks_of = support_marks(project.target)
    reaching = defaultdict(list)
    for entry in pool:
        text = "".join(tdl[entry].values())
        used = (marks_of.get(word, ()) for word in set(re.findall(r"[\w-]+", text)))
        for number in set(MARK.findall(text)).union(*used):
            reaching[int(number)].append(entry)
    for number, name in sorted(enumerate(sites), key=lambda each: each[1]):
        kind = "support" if name.startswith("static") else "constraint"
        entries = variety(reaching[number]) if wanted(f"{kind} {name}") else []
        value = re.compile(rf"#\|{number}\|#{TERM}")
        yield Break(kind, name, entries, entries, lambda _, s, at=value: at.sub("*top*", s))


def remove_rules(path: Path, text: str) -> str:
    return DEFINITION.sub("", text) if path.suffix == ".mtr" else text


def support_marks(target: Path) -> dict[str, set[str]]:
    """For each support type, the marks in it, in the types it uses and in the words it selects."""
    text = "\n".join(path.read_text(encoding="utf-8") for path in target.glob("static/*.tdl"))
    bodies = dict(DEFINITION.findall(COMMENT.sub("", text)))
    marks = {name: set(MARK.findall(body)) for name, body in bodies.items()}
    uses = {name: set(re.findall(r"[\w-]+", body)) & marks.keys() for name, body in bodies.items()}
    keys = {name: set(re.findall(r'KEY \S+ ("[^"]+")', body)) for name, body in bodies.items()}
    for name, other in permutations(bodies, 2):
        if keys[name] & keys[other] or (keys[other] and "_" in name):
            uses[name].add(other)
    for name, other in permutations(bodies, 2):
        if "_" in name and other in re.findall(r"[\w-]+", bodies[name]):
            uses[other].add(name)
    for _ in bodies:
        for name in bodies:
            marks[name].update(*(marks[other] for other in uses[name]))
    return marks


def catcher(project: Project, broken: Break, folder: Path) -> str:
    """The first probe that passes on the sound grammar and fails on the broken one."""
    sound, recipe = project.recipe(entries=broken.probed), project.recipe(entries=broken.compiled)
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(recipe.config.parent, folder, copy_function=os.link)
    for path in [*folder.glob("*.tdl"), *folder.glob("*.mtr")]:
        text = path.read_text(encoding="utf-8")
        if (damaged := broken.damage(path, text)) != text:
            path.unlink()
            path.write_text(damaged, encoding="utf-8")
    analyser = replace(
        recipe, config=folder / recipe.config.name, index=folder / recipe.index.name
    ).open()
    partners = find_partners(broken.probed)
    for entry in broken.probed:
        for case in probe_cases(entry, partners.get(entry)):
            if fails(analyser, entry, case) and not fails(opened(sound), entry, case):
                return f"{case.probe}: {'' if case.expected else '*'}{case.sentence}"
    return ""


def fails(analyser, entry: Entry, case) -> bool:
    outcome = Outcome.of(analyser.analyse(case.sentence, derivations=False, mrs=False))
    return bool(judge(case, [entry.key], outcome, None)[1])


opened = lru_cache(maxsize=1)(Recipe.open)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a regular expression that breaks must match")
    options = parser.parse_args()

    tally, wanted = Counter(), re.compile(options.only).search
    cache_folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache_folder()) as scratch:
        bundled = Project.open(jobs=1, folder=scratch)
        grammars = shutil.copytree(bundled_folder() / "grammar", Path(scratch, "grammar"))
        project = replace(bundled, target=grammars / "targets" / bundled.target.name)
        for broken in breaks(project, mark_constraints(project.target), wanted):
            if wanted(f"{broken.kind} {broken.name}"):
                caught = ""
                for size in sorted(
                    {min(at, len(broken.probed)) for at in (8, ENTRIES_PER_BREAK)} - {0}
                ):
                    few = broken._replace(
                        probed=broken.probed[:size], compiled=broken.compiled[:size]
                    )
                    caught = caught or catcher(project, few, Path(scratch, "broken"))
                verdict = "caught" if caught else "SURVIVED" if broken.probed else "unused"
                tally[broken.kind, verdict] += 1
                print(f"{verdict:9}{broken.kind} {broken.name}  {caught}", flush=True)
    for (kind, verdict), number in sorted(tally.items()):
        print(f"{kind} breaks {verdict.lower()}: {number}")


if __name__ == "__main__":
    main()
