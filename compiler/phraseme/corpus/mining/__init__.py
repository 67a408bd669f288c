"""Error mining: which words and phrases make a grammar fail."""

from phraseme.corpus.mining.miner import METHODS, mine
from phraseme.corpus.mining.options import MiningOptions
from phraseme.corpus.mining.results import Mining, Suspect

__all__ = ["METHODS", "Mining", "MiningOptions", "Suspect", "mine"]
