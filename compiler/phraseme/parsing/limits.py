"""What the parser refuses, all well above real use."""

MAX_INCLUDE_DEPTH = 32
MAX_FILE_BYTES = 256 << 20
MAX_TYPES = 100_000
MAX_SENTENCE_CHARACTERS = 10_000
MAX_TOKENS = 250
MAX_STEMS = 20_000
MAX_LATTICE_ITEMS = 20_000


class LimitReached(Exception):
    """A sentence needs more than it may have."""
