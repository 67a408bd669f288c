"""Files that travel with a job to machines that do not share our disk."""

import hashlib
import os
import shutil
import tempfile
import zlib
from collections.abc import Iterable
from pathlib import Path


class Bundle:
    """A picklable copy of some files, which keep their places relative to one another."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._contents = {_place(file): zlib.compress(file.read_bytes(), 1) for file in files}
        digest = hashlib.sha256()
        for place, content in sorted(self._contents.items()):
            digest.update(os.fsencode(place) + content)
        self._name = f"phraseme-{digest.hexdigest()[:16]}"

    def locate(self, file: Path) -> Path:
        """Where an absolute path's copy is on this worker, whose processes unpack it only once."""
        home = Path(tempfile.gettempdir(), self._name)
        if not home.is_dir():
            draft = Path(tempfile.mkdtemp())
            for place, content in self._contents.items():
                (draft / place).parent.mkdir(parents=True, exist_ok=True)
                (draft / place).write_bytes(zlib.decompress(content))
            try:
                draft.rename(home)
            except OSError:
                shutil.rmtree(draft)
                if not home.is_dir():
                    raise
        return home / _place(file)


def _place(file: Path) -> Path:
    return Path(*Path(os.path.normpath(file.absolute())).parts[1:])
