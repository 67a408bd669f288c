"""Profiles with chosen contents, written without a parser."""

from phraseme.analysis import Analysis, Occurrence, Result
from phraseme.parsing.results import Status, Tree
from phraseme.testing.profiles.rows import analysis_rows, item_rows
from phraseme.testing.profiles.writer import writing_profile


def reading(predicate, *expressions, entry="word", rule="clause", event="e2", tense="past"):
    mrs = (
        f"[ TOP: h0 INDEX: {event} [ e TENSE: {tense} ]"
        f" RELS: < [ _{predicate}_v_1 LBL: h1 ARG0: {event} ] > HCONS: < h0 qeq h1 > ]"
    )
    derivation = f'(root (2 {rule} 0 0 1 (1 {entry} 0 0 1 ("{predicate}"))))'
    held = tuple(Occurrence(each, each, (0,)) for each in expressions)
    return Result(Tree(entry, 0, 1), derivation, mrs, held)


def parsed(text, *results, readings=None, seconds=0.0):
    results = results or (reading("sleep"),)
    count = readings or len(results)
    return Analysis(text, Status.PARSED, tuple(text.split()), count, results, seconds=seconds)


def failed(text, status=Status.NO_PARSE, **details):
    return Analysis(text, status, tuple(text.split()), **details)


def make_profile(folder, *analyses, entries=None, first=False, stop_after=None):
    corpus = folder.with_name(f"{folder.name}.txt")
    corpus.write_text("".join(f"{each.input}\n" for each in analyses), encoding="utf-8")
    with writing_profile(folder) as writer:
        writer.begin(
            item_rows(corpus, "utf-8", range(1000)),
            fingerprint="made",
            first=first,
            application="test",
            grammar="none",
            entries=entries or {},
            restart=True,
        )
        for number, analysis in enumerate(analyses[:stop_after], 1):
            held = {each.expression for result in analysis.results for each in result.expressions}
            writer.add(analysis_rows(number, analysis, sorted(held), first))
    return folder
