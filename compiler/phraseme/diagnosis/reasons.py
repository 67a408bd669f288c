from dataclasses import dataclass
from typing import Any

from phraseme.analysis.results import Analysis
from phraseme.errors import Problem


@dataclass(frozen=True)
class Reason:
    kind: str
    """About the sentence: `unknown-word`, `limit`, `fragment`, `clash`, `word` or `phrases`.
    About an expression: `missing-word`, `parameter`, `binding`, `idiom-rule` or `structure`."""
    problem: Problem
    expression: str = ""

    def to_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "expression": self.expression or None,
            "message": self.problem.message,
            "file": self.problem.file and str(self.problem.file),
            "line": self.problem.line,
            "fix": self.problem.fix,
        }


@dataclass(frozen=True)
class Explanation:
    analysis: Analysis
    reasons: tuple[Reason, ...]

    @property
    def expressions(self) -> list[str]:
        """Those that some reading holds."""
        found = (each for result in self.analysis.results for each in result.expressions)
        return list(dict.fromkeys(each.expression for each in found))

    def to_json(self) -> dict[str, Any]:
        return {
            "input": self.analysis.input,
            "status": self.analysis.status.value,
            "readings": self.analysis.readings,
            "expressions": self.expressions,
            "reasons": [reason.to_json() for reason in self.reasons],
        }
