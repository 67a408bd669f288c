"""Discovery: which sequences of words in a corpus behave like expressions."""

from phraseme.corpus.discovery.discoverer import discover
from phraseme.corpus.discovery.options import DiscoveryOptions
from phraseme.corpus.discovery.results import Candidate, Discovery

__all__ = ["Candidate", "Discovery", "DiscoveryOptions", "discover"]
