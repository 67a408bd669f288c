"""Why a sentence has no parse, or none that holds an expression."""

from __future__ import annotations

from typing import TYPE_CHECKING

from phraseme.diagnosis.expressions import ExpressionDoctor
from phraseme.diagnosis.reasons import Explanation, Reason
from phraseme.diagnosis.sentences import sentence_reasons
from phraseme.errors import did_you_mean, fault
from phraseme.parsing.results import ParseOptions, Status

if TYPE_CHECKING:
    from phraseme.project import Project

__all__ = ["Explanation", "Reason", "why"]


def why(
    project: Project,
    sentence: str,
    expression: str | None = None,
    options: ParseOptions | None = None,
) -> Explanation:
    """Explain a sentence's outcome, for one expression or for all whose words it has."""
    if not sentence.strip():
        raise fault("the sentence is empty")
    if project.grammar and expression:
        raise fault("--grammar has no lexicon, so there is no expression to ask about")
    analyser = project.analyser(options)
    analysis = analyser.analyse(" ".join(sentence.split()), derivations=False, mrs=False)
    lexicon = None if project.grammar else project.load_lexicon()
    reasons: list[Reason] = []
    if lexicon is not None:
        wanted = [each for each in lexicon if expression in (each.expression, each.id, each.key)]
        if expression and not wanted:
            fix = did_you_mean(expression, [each.expression for each in lexicon])
            raise fault(f"the lexicon has no entry '{expression}'", project.lexicon, fix=fix)
        if analysis.status in (Status.PARSED, Status.NO_PARSE):
            doctor = ExpressionDoctor(project, lexicon, analyser, analysis)
            reasons += doctor.reasons(wanted if expression else None)
    explained = any(reason.kind in ("parameter", "binding") for reason in reasons)
    if explained and not expression:
        reasons = [reason for reason in reasons if reason.kind != "structure"]
    if analysis.status is not Status.PARSED and not explained:
        language = lexicon.language if lexicon is not None else None
        general = sentence_reasons(project, analyser, analysis, language)
        if not expression and any(reason.kind in ("clash", "fragment") for reason in general):
            reasons = [reason for reason in reasons if reason.kind != "structure"]
        reasons = general + reasons
    return Explanation(analysis, tuple(reasons))
