"""Reading users' text files, and writing ours atomically."""

import codecs
import gzip
import hashlib
import io
import lzma
import marshal
import os
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import IO, Any

from phraseme.errors import fault

STANDARD_INPUT = Path("-")
_DECOMPRESSORS: dict[str, Callable[..., IO[bytes] | Any]] = {".gz": gzip.open, ".xz": lzma.open}


def format_suffix(path: Path) -> str:
    """The suffix that names the format: `.conllu` for `train.CoNLLU.xz`."""
    return (Path(path.stem) if path.suffix.lower() in _DECOMPRESSORS else path).suffix.lower()


@contextmanager
def open_text(path: Path, encoding: str = "utf-8") -> Iterator[IO[str]]:
    """Open a plain, `.gz` or `.xz` file, or `-` for standard input, dropping a BOM and CRs."""
    try:
        codec = codecs.lookup(encoding).name
    except LookupError:
        raise fault(f"unknown encoding '{encoding}'", fix="try utf-8, cp1252 or utf-16") from None
    try:
        with io.TextIOWrapper(_open_bytes(path), codec.replace("utf-8", "utf-8-sig")) as stream:
            yield stream
    except UnicodeError:
        raise fault(
            f"the file is not {encoding} text",
            path,
            _first_undecodable_line(path, codec),
            "save it as UTF-8, or name its encoding with --encoding",
        ) from None
    except (EOFError, lzma.LZMAError, gzip.BadGzipFile, zlib.error) as error:
        raise fault(f"the compressed file is damaged or cut short ({error})", path) from None


def read_text(path: Path, encoding: str = "utf-8") -> str:
    with open_text(path, encoding) as stream:
        return stream.read()


@contextmanager
def atomic_writer(path: Path) -> Iterator[IO[bytes]]:
    """A stream whose bytes replace `path` only once they are all written."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            yield stream
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except OSError as error:
        error.filename = str(path)  # a failed write names no file, and the draft means nothing
        raise
    finally:
        draft.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with atomic_writer(path) as stream:
        stream.write(text.encode())


def cache_folder() -> Path:
    """Where anything that can be rebuilt is kept: `$PHRASEME_CACHE`, or the user's cache folder."""
    if chosen := os.environ.get("PHRASEME_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("phraseme")


def remembered(kind: str, source: str, make: Callable[[], Any]) -> Any:
    """Plain data made from `source`, which is kept in the cache if that can be written."""
    key = f"{own_code()} {marshal.version} {source}".encode(errors="surrogatepass")
    path = cache_folder() / kind / hashlib.sha1(key).hexdigest()
    with suppress(OSError, EOFError, ValueError, TypeError):
        return marshal.loads(path.read_bytes())
    value = make()
    with suppress(OSError), atomic_writer(path) as stream:
        stream.write(marshal.dumps(value))
    return value


@cache
def own_code() -> str:
    """A hash of the code that turns a lexicon into TDL."""
    digest = hashlib.sha1()
    for part in ("emit", "lexicon", "analysis"):
        for path in sorted(Path(__file__).parent.joinpath(part).iterdir()):
            if path.suffix in (".py", ".lark"):
                digest.update(path.read_bytes())
    return digest.hexdigest()


@cache
def bundled_folder() -> Path:
    """The project that ships with Phraseme: in the wheel, or at the root of a checkout."""
    package = Path(__file__).resolve().parent
    return package / "data" if (package / "data").is_dir() else package.parent.parent


def _open_bytes(path: Path) -> Any:
    if path == STANDARD_INPUT:
        return os.fdopen(sys.stdin.fileno(), "rb", closefd=False)
    try:
        return _DECOMPRESSORS.get(path.suffix.lower(), open)(path, "rb")
    except OSError as error:
        raise fault(f"cannot read the file: {error.strerror}", path) from None


def _first_undecodable_line(path: Path, codec: str) -> int | None:
    if path == STANDARD_INPUT:
        return None
    decode = codecs.getincrementaldecoder(codec)().decode
    with _open_bytes(path) as stream:
        for number, line in enumerate(stream, 1):
            try:
                decode(line)
            except UnicodeError:
                return number
    return None
