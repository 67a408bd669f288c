"""Finding expressions in running text. `models` adds what is trained, and needs NumPy."""

from phraseme.identification.auditing import Finding, audit
from phraseme.identification.marking import identify
from phraseme.identification.matcher import Matcher, Use

__all__ = ["Finding", "Matcher", "Use", "audit", "identify"]
