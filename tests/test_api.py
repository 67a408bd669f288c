import subprocess
import sys

import phraseme
from support import ROOT


def test_every_public_name_exists_and_is_documented():
    manual = (ROOT / "docs" / "api.md").read_text()
    assert all(getattr(phraseme, name).__name__ == name for name in phraseme.__all__)
    assert [name for name in phraseme.__all__ if f"`{name}" not in manual] == []


def test_importing_the_package_imports_no_library():
    script = "import sys, phraseme; print(sorted({'numpy', 'yaml', 'delphin'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
