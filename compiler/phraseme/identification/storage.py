"""Model files: a zip of one JSON document and NumPy arrays, with nothing in it that can run."""

from __future__ import annotations

import json
import zipfile
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from phraseme.errors import fault
from phraseme.files import atomic_writer

FORMAT = 1
"""Raise it when a feature changes its meaning, and keep reading the old one."""
MAX_BYTES = 1 << 30
DOCUMENT = "model.json"

Arrays = Mapping[str, NDArray[Any]]
Model = TypeVar("Model")


def check_replaceable(path: Path) -> None:
    """A slip of `--out` must not cost a corpus."""
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            if DOCUMENT in archive.namelist():
                return
    raise fault("this is not a model, so it will not be replaced", path, fix="choose another name")


def write_model(file: str | Path, kind: str, document: Mapping[str, Any], arrays: Arrays) -> None:
    path = Path(file)
    check_replaceable(path)
    with atomic_writer(path) as stream, zipfile.ZipFile(stream, "w") as archive:
        text = json.dumps({"format": FORMAT, "kind": kind, **document}, sort_keys=True)
        archive.writestr(_member(DOCUMENT), text)
        for name, values in arrays.items():
            with archive.open(_member(f"{name}.npy"), "w") as member:
                np.save(member, values, allow_pickle=False)


def read_model(path: Path, kinds: Mapping[str, Callable[[Any, Arrays], Model]]) -> Model:
    """`kinds` makes each kind of model from its document and arrays, or raises `ValueError`."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise fault(f"the model is over the limit of {MAX_BYTES >> 20:,} MiB", path)
            document = json.loads(archive.read(DOCUMENT))
            if document["format"] != FORMAT:
                cause = f"this release reads models of format {FORMAT}, not {document['format']}"
                raise fault(cause, path, fix="upgrade Phraseme")
            arrays = {
                name.removesuffix(".npy"): np.load(archive.open(name), allow_pickle=False)
                for name in archive.namelist()
                if name != DOCUMENT
            }
        return kinds[document["kind"]](document, arrays)
    except OSError as error:
        raise fault(f"cannot read the model: {error.strerror or error}", path) from None
    except _DAMAGE:
        fix = "make one with 'phraseme train'"
        raise fault("this is not a Phraseme model, or it is damaged", path, fix=fix) from None


def checked(values: NDArray[Any], kind: type, *shape: int) -> NDArray[Any]:
    """Compiled loops do not check their bounds, so a file's arrays are checked first."""
    if values.dtype != kind or values.shape != shape or not values.size:
        raise ValueError(f"expected an array of {shape}")
    return np.ascontiguousarray(values)


_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, MemoryError, RuntimeError)
_DAMAGE += (LookupError, ValueError, TypeError, AttributeError)  # type: ignore[assignment]


def _member(name: str) -> zipfile.ZipInfo:
    """Without a date, so that the same training gives the same bytes."""
    member = zipfile.ZipInfo(name)
    member.compress_type = zipfile.ZIP_DEFLATED
    return member
