"""Writes an archive's third-party licences, from what is really in it."""

import email
import re
import sys
import sysconfig
import tomllib
import zipfile
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from tools.build.targets import ROOT, BuildError

FILE_NAME = "THIRD-PARTY-LICENCES.txt"
TEXTS = Path(__file__).with_name("licences")
RULE = "=" * 79
_LIBRARY = re.compile(r"lib.*\.(so[.\d]*|dylib)|.*\.dll")
_PYTHON = re.compile(r"(lib)?python[.\d]+\.(dll|dylib)")
# Only those at the top: the folders below hold the licences of libraries that the game leaves out.
_WHEEL_LICENCE = re.compile(r"[^/]+\.dist-info/(licenses/)?(LICEN[CS]E|COPYING|NOTICE)[^/]*")

Notice = tuple[str, str]
"""A title and its text."""


def third_party_licences(folder: Path, wheels: Sequence[Path]) -> str:
    """The notices for the build in `folder`, which was made from `wheels`."""
    files = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    font = "Exo 2 (the typeface)", _read(ROOT / "assets" / "fonts" / "OFL.txt")
    notices = [_python(), font, *map(_wheel, wheels), *_components(files)]
    contents = "".join(f"  {title}\n" for title, _ in notices)
    sections = "".join(f"\n{RULE}\n{title}\n{RULE}\n\n{text.strip(chr(10))}\n" for title, text in notices)
    return f"Navicelle includes this work by others, each under its own licence:\n\n{contents}{sections}"


def _python() -> Notice:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).is_file():
            return (
                f"Python {sysconfig.get_python_version()}",
                f"{_read(path)}\n{_read(TEXTS / 'python-parts.txt')}",
            )
    raise BuildError(f"{sys.executable} came without its LICENSE.txt: build with a Python that has it")


def _wheel(path: Path) -> Notice:
    with zipfile.ZipFile(path) as wheel:
        names = wheel.namelist()
        texts = [wheel.read(name).decode("utf-8") for name in names if _WHEEL_LICENCE.fullmatch(name)]
        about = email.message_from_bytes(wheel.read(next(n for n in names if n.endswith("-info/METADATA"))))
    if not texts:
        raise BuildError(f"{path.name} holds no licence")
    return f"{about['Name']} {about['Version']}", "\n\n".join(texts).replace("\r\n", "\n")


def _components(files: list[Path]) -> Iterator[Notice]:
    names = (path.name for path in files)
    unclaimed = {name for name in names if _LIBRARY.fullmatch(name) and not _PYTHON.fullmatch(name)}
    for title, entry in tomllib.loads(_read(TEXTS / "components.toml")).items():
        found = [path for path in files if any(fnmatchcase(path.name, each) for each in entry["files"])]
        if "contains" in entry:
            found = [path for path in found if entry["contains"].encode() in path.read_bytes()]
        if found:
            if not entry.get("part"):
                unclaimed -= {path.name for path in found}
            texts = [_read(TEXTS / f"{text}.txt") for text in entry.get("texts", [])]
            yield title, "\n\n".join([entry.get("note", ""), *texts])
    if unclaimed:
        listed = ", ".join(sorted(unclaimed))
        raise BuildError(f"no licence is known for {listed}: add it to tools/build/licences/components.toml")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
