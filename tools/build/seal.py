"""On a Mac, seal the application in the macOS archive: ``python3 tools/run.py python -m tools.build.seal``.

The signature is ad hoc. macOS calls an unsealed download damaged, but offers to open a sealed one anyway.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from tools.build.targets import MACOS

SIGN = ("codesign", "--force", "--sign", "-")
VERIFY = ("codesign", "--verify", "--deep", "--strict", "--verbose")


def seal(archive: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "navicelle")
        app = folder / "Navicelle.app"
        _run("ditto", "-x", "-k", archive, scratch)
        # Each library first. SDL is in Resources, so it keeps its own signature and is sealed as data.
        _run(*SIGN, *sorted((app / "Contents" / "Frameworks").iterdir()))
        _run(*SIGN, app)
        _run(*VERIFY, app)
        _run("ditto", "-c", "-k", "--norsrc", "--keepParent", folder, archive)


def _run(*words: str | Path) -> None:
    if subprocess.call(words):
        sys.exit(f"{words[0]} failed")


if __name__ == "__main__":
    if sys.platform != "darwin":
        sys.exit("Sealing needs Apple's codesign: run this on a Mac.")
    seal(MACOS.archive)
