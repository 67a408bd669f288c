"""[incr tsdb()] profiles and skeletons: ours, ACE's and PET's."""

from phraseme.testing.profiles.reader import Profile, is_profile
from phraseme.testing.profiles.records import Item, Outcome, Result

__all__ = ["Item", "Outcome", "Profile", "Result", "is_profile"]
