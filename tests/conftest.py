import os
import tempfile

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_configure(config):
    if "PHRASEME_CACHE" not in os.environ:
        cache = tempfile.TemporaryDirectory(prefix="phraseme-cache-")
        config.add_cleanup(cache.cleanup)
        os.environ["PHRASEME_CACHE"] = cache.name
