"""Finishes the macOS application: its name and version, and code that both kinds of Mac accept."""

import plistlib
import zipfile
from pathlib import Path

from game import __version__
from tools.build import mach_o, wheels
from tools.build.targets import MACOS, REQUIREMENTS, BuildError

INTEL_PLATFORM = "macosx_11_0_x86_64"


def finish(folder: Path, build_dir: Path) -> None:
    """Turn what Panda3D left in `folder` into Navicelle.app."""
    contents = (folder / "navicelle.app").rename(folder / "Navicelle.app") / "Contents"
    _describe(contents / "Info.plist")
    _add_intel_msgspec(contents / "Frameworks" / "msgspec._core.so", build_dir)
    executable = folder / MACOS.executable
    executable.write_bytes(finish_launcher(executable.read_bytes()))
    for path in sorted(contents.rglob("*")):
        binary = path.read_bytes() if path.is_file() else b""
        if binary.startswith((mach_o.FAT, mach_o.THIN)):
            _check(path.name, binary)


def finish_launcher(binary: bytes) -> bytes:
    """Panda3D's launcher, with the game appended, as one that keeps its directory and can be sealed."""
    # It changes to Resources before Python starts, so relative paths would point into the application.
    # Its import of `chdir` is renamed to a function that takes the same argument and changes nothing.
    # Each processor's code names it twice: for the dynamic linker, and in its symbols.
    if binary.count(b"_chdir\0") != 4:
        raise BuildError("Panda3D's launcher does not import chdir as it did")
    binary = binary.replace(b"_chdir\0", b"_atoll\0")
    # Panda3D writes into its signed launcher, and does not sign it again.
    return mach_o.sign_again(mach_o.enclose_payload(binary))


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


def _add_intel_msgspec(library: Path, build_dir: Path) -> None:
    """msgspec is the one dependency with no universal wheel."""
    pinned = [requirement for requirement in REQUIREMENTS if requirement.startswith("msgspec")]
    (wheel,) = wheels.download(pinned, INTEL_PLATFORM, build_dir / "intel-wheels")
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
