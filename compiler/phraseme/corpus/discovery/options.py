from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

DEFAULT_MAX_N = 5
MAX_N = 20


@dataclass(frozen=True)
class DiscoveryOptions:
    pattern: str | None = None
    class_name: str | None = None
    """An equivalence class, which supplies the pattern if there is none."""
    class_folders: Sequence[Path] = ()
    unit: str | None = None
    """What to count: `word`, `lemma` or `tag`. Lemmas with a pattern, and words without."""
    min_count: int = 2
    min_n: int = 2
    max_n: int | None = None
    top: int | None = None
    sort: str = "score"
    match: str = "all"
    """Which matches from one starting place count: `all`, `longest` or `shortest`."""
    overlap: bool = True
    reference: Sequence[Path] = ()
    fixedness: bool = False
    wordnet: Path | None = None
    """A folder of WordNet's database files, for trying synonyms. It implies `fixedness`."""
    compositionality: bool = False
    """Needs the `encoder` extra. Sorting by it implies it."""
    encoder: str | None = None
    tokenised: bool = False
    language: str | Path = "english"
