"""Drives Panda3D's `build_apps` and `bdist_apps`, which need no setup.py this way."""

import contextlib
import sys
import sysconfig
from pathlib import Path
from typing import Any
from unittest import mock

import setuptools
from direct.dist import commands

from game import __version__
from tools.build import windows
from tools.build.targets import LINUX, ROOT, WINDOWS, Target

ENTRY = str(ROOT / "game" / "frozen.py")
CONSOLE_TWIN = "navicelle-console"
UNUSED = [
    "sdl2dll",  # It would look for SDL inside its own package. game/frozen.py says where it is.
    "websockets.speedups",  # It is compiled for one processor, and a few short messages do not need it.
    *("tkinter", "_tkinter", "direct.tkpanels", "direct.tkwidgets", "panda3d.bullet"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_decimal", "_uuid", "pyexpat", "xml"),
    *("readline", "curses", "_curses", "sqlite3", "unittest", "pydoc", "pdb", "test"),
]
"""Modules that something imports only if they are there. Each would bring a library, and its licence."""


class _BuildApps(commands.build_apps):
    wheels: list[Path]

    def download_wheels(self, platform: str) -> list[str]:
        return [str(wheel) for wheel in self.wheels]

    def update_pe_resources(self, appname: str, runtime: str) -> None:
        windows.finish(runtime, self.icon_objects["*"])


def freeze(target: Target, wheels: list[Path], build_dir: Path) -> Path:
    """Build the executable and its libraries under `build_dir`, and return their folder."""
    command = _distribution(target, build_dir).get_command_obj("build_apps")
    command.wheels = wheels
    command.exclude_dependencies.append("api-ms-win-core-*.dll")  # Part of Windows.
    command.ensure_finalized()
    # Modules may come from the wheels, the game and the standard library, but not from the developer's tools.
    path = [str(ROOT), sysconfig.get_path("stdlib")]
    with (
        contextlib.chdir(build_dir),
        mock.patch.object(sys, "path", path),
        (build_dir / "freeze.log").open("w", encoding="utf-8") as log,
        contextlib.redirect_stdout(log),  # A long list of optional modules that it did not find.
    ):
        command.run()
    folder = build_dir / target.platform
    if target is WINDOWS:
        # A terminal tries .com before .exe: so commands have a console, and a double click opens none.
        (folder / f"{CONSOLE_TWIN}.exe").rename(folder / "navicelle.com")
    return folder


def pack(target: Target, folder: Path) -> None:
    """Write `target.archive`."""
    command = commands.bdist_apps(_distribution(target, folder.parent))
    stem = str(target.archive).removesuffix(target.suffix)
    target.archive.parent.mkdir(exist_ok=True)
    if target is LINUX:
        command.create_tarball(stem, str(folder), "gz")
    else:
        command.create_zip(stem, str(folder))


def _distribution(target: Target, build_dir: Path) -> setuptools.Distribution:
    project = {"name": "navicelle", "version": __version__, "packages": []}
    build = {"cmdclass": {"build_apps": _BuildApps}, "options": {"build_apps": _options(target, build_dir)}}
    return setuptools.Distribution(project | build)


def _options(target: Target, build_dir: Path) -> dict[str, Any]:
    return {
        "build_base": str(build_dir),
        "platforms": [target.platform],
        "requirements_path": str(ROOT / "pyproject.toml"),  # It must exist, though the wheels are given.
        "use_optimized_wheels": False,
        "pypi_extra_indexes": [],
        "gui_apps": {"navicelle": ENTRY},
        "console_apps": {CONSOLE_TWIN: ENTRY} if target is WINDOWS else {},
        "strip_docstrings": False,  # `--help` is made of them.
        "include_modules": {"*": ["wakepy.dbus_adapters.jeepney"]},  # wakepy loads it on first use.
        "exclude_modules": {"*": UNUSED},
        "plugins": ["pandagl", "p3openal_audio", *(["p3headlessgl"] if target is LINUX else [])],
        "package_data_dirs": {"sdl2": [(f"sdl2dll/dll/{target.sdl}", f"sdl/{Path(target.sdl).parent}", {})]},
        "icons": {"*": [str(path) for path in sorted((ROOT / "assets" / "icon").glob("icon-*.png"))]},
    }
