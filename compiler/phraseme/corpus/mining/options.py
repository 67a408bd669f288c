from dataclasses import dataclass

MAX_GAP = 20


@dataclass(frozen=True)
class MiningOptions:
    method: str = "likelihood"
    unit: str = "word"
    """What to count: `word`, `lemma` or `tag`."""
    min_count: int = 2
    """The fewest occurrences in failed sentences that a listed form has."""
    max_n: int | None = None
    gap: int | None = None
    """The most words between the parts of a pair. By default only `likelihood` looks for pairs."""
    top: int | None = None
    count_gaps: bool = False
    count_limits: bool = False
    tokenised: bool = False
    language: str = "english"
    """Whose shapes rank the suspects, and whose dictionary supplies any missing lemmas and tags."""
    score: str = "suspicion"
    """For `suspicion` and `expanded`: S, `failures` for S·n, or `balanced` for S·(1 + ln n)."""
    alpha: float = 1.0
    smoothing: float = 0.0
    rounds: int | None = None
    """Stop after this many rounds, in place of waiting for suspicions to settle."""
