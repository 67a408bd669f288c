"""Compiles every module that has the `# cython:` header, and ships the bundled project's data."""

import os
import shutil
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_py import build_py

SOURCE = Path("compiler")
DATA_FOLDERS = ("lexicon", "equivalence_classes", "grammar")


class BuildWithData(build_py):
    def run(self) -> None:
        super().run()
        if not self.editable_mode:
            data = Path(self.build_lib, "phraseme", "data")
            shutil.rmtree(data, ignore_errors=True)
            for folder in DATA_FOLDERS:
                shutil.copytree(folder, data / folder)


extensions = [
    Extension(
        ".".join(path.relative_to(SOURCE).with_suffix("").parts),
        [str(path)],
        extra_compile_args=["-O3", "-g0"],
    )
    for path in sorted(SOURCE.rglob("*.py"))
    if path.read_bytes().startswith(b"# cython:")
]

setup(
    ext_modules=cythonize(extensions, build_dir="build/cython", include_path=[str(SOURCE)]),
    cmdclass={"build_py": BuildWithData},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
