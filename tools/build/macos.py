"""Finishes the macOS application: its name and version, and code that both kinds of Mac accept."""

import plistlib
import zipfile
from pathlib import Path

from game import __version__
from tools.build import mach_o, wheels
from tools.build.targets import MACOS, REQUIREMENTS, BuildError

INTEL_PLATFORM = "macosx_11_0_x86_64"


def finish(folder: Path, workshop: Path) -> None:
    """Turn what Panda3D left in `folder` into Navicelle.app."""
    contents = (folder / "navicelle.app").rename(folder / "Navicelle.app") / "Contents"
    _describe(contents / "Info.plist")
    _add_intel_msgspec(contents / "Frameworks" / "msgspec._core.so", workshop)
    executable = folder / MACOS.executable
    # Panda3D writes into its signed launcher, and does not sign it again.
    executable.write_bytes(mach_o.sign_again(executable.read_bytes()))
    for path in sorted(contents.rglob("*")):
        binary = path.read_bytes() if path.is_file() else b""
        if binary.startswith((mach_o.FAT, mach_o.THIN)):
            _check(path.name, binary)


def _describe(path: Path) -> None:
    description = plistlib.loads(path.read_bytes()) | {
        "CFBundleName": "Navicelle",
        "CFBundleDisplayName": "Navicelle",
        "CFBundleIdentifier": "game.navicelle",
        "CFBundleSignature": "????",
        "CFBundleVersion": __version__,
        "CFBundleShortVersionString": __version__,
        "LSApplicationCategoryType": "public.app-category.action-games",
        "LSMinimumSystemVersion": "11.0",
    }
    path.write_bytes(plistlib.dumps(description))


def _add_intel_msgspec(library: Path, workshop: Path) -> None:
    """msgspec is the one dependency with no universal wheel."""
    pinned = [requirement for requirement in REQUIREMENTS if requirement.startswith("msgspec")]
    (wheel,) = wheels.download(pinned, INTEL_PLATFORM, workshop / "intel-wheels")
    with zipfile.ZipFile(wheel) as archive:
        (intel,) = (archive.read(name) for name in archive.namelist() if name.endswith(".so"))
    library.write_bytes(mach_o.join([intel, library.read_bytes()]))


def _check(name: str, binary: bytes) -> None:
    processors = mach_o.slices(binary)
    if mach_o.INTEL not in processors:
        raise BuildError(f"{name} has no code for Intel Macs")
    if name == "libCg.dylib":  # Only the Intel half of Panda3D loads it.
        return
    if mach_o.APPLE_SILICON not in processors or not mach_o.is_signed(binary):
        raise BuildError(f"{name} has no signed code for Apple Silicon")
