"""The systems that the game is built for, and where each one's archive keeps things."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from game import __version__

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
DIST = ROOT / "dist"
_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
REQUIREMENTS: list[str] = _PROJECT["project"]["dependencies"]
DATA_FOLDERS: list[str] = list(_PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"])
MEGABYTE = 1_000_000


class BuildError(Exception):
    """A build that must not be shipped."""


@dataclass(frozen=True)
class Target:
    """One system. `executable` and `data` are paths inside the archive's folder."""

    name: str
    platform: str
    """The tag of the wheels that it is made from."""
    suffix: str
    most_megabytes: int
    executable: str
    data: str
    sdl: str
    """SDL's own files inside the pysdl2-dll wheel's folder of libraries."""

    @property
    def archive(self) -> Path:
        return DIST / f"navicelle-{__version__}-{self.name}{self.suffix}"


LINUX = Target("linux", "manylinux2014_x86_64", ".tar.gz", 60, "navicelle", ".", "libSDL2-2.0.so")
WINDOWS = Target("windows", "win_amd64", ".zip", 60, "navicelle.exe", ".", "SDL2.dll")
# The result is universal, but only this tag makes Panda3D align the game's code to Apple Silicon's pages.
MACOS = Target(
    "macos",
    "macosx_11_0_arm64",
    ".zip",
    90,
    "Navicelle.app/Contents/MacOS/navicelle",
    "Navicelle.app/Contents/Resources",
    "SDL2.framework/*",
)
TARGETS = {target.name: target for target in (LINUX, WINDOWS, MACOS)}


def data_files() -> list[Path]:
    """Every file of art, sound, text and configuration, relative to the checkout."""
    paths = (path for folder in DATA_FOLDERS for path in (ROOT / folder).rglob("*"))
    return sorted(path.relative_to(ROOT) for path in paths if path.is_file() and path.name[0] != ".")
