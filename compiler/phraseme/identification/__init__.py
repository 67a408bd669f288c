"""Finding expressions in running text, by the lexicon or by a trained model."""

from phraseme.identification.auditing import Finding, audit
from phraseme.identification.matcher import Matcher, Use

__all__ = ["Finding", "Matcher", "Use", "audit"]
