"""Fetches another system's wheels."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from tools.build.targets import BuildError


def download(requirements: Sequence[str], platform: str, folder: Path) -> list[Path]:
    """The wheels of `requirements` and of all they need. pip caches them."""
    shutil.rmtree(folder, ignore_errors=True)  # An older version left here would be bundled too.
    options = ["--only-binary", ":all:", "--platform", platform, "--dest", str(folder)]
    command = [sys.executable, "-m", "pip", "download", "--quiet", *options, *requirements]
    fetched = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if fetched.returncode:
        raise BuildError(f"pip could not fetch the wheels for {platform}:\n{fetched.stderr}")
    return sorted(folder.glob("*.whl"))
