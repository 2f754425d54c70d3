"""Build the archives in dist/: ``python3 tools/run.py python -m tools.build [linux] [windows] [macos]``."""

import argparse
import shutil
import sys
from pathlib import Path
from string import Template

from game import __version__
from tools.build import freeze, macos, notices, wheels
from tools.build.targets import (
    BUILD,
    MACOS,
    MEGABYTE,
    REQUIREMENTS,
    ROOT,
    TARGETS,
    BuildError,
    Target,
    data_files,
)


def build(target: Target) -> None:
    """Make one system's archive, from nothing."""
    build_dir = BUILD / target.name
    shutil.rmtree(build_dir, ignore_errors=True)
    target.archive.unlink(missing_ok=True)
    bundled = wheels.download(REQUIREMENTS, target.platform, build_dir / "wheels")
    folder = freeze.freeze(target, bundled, build_dir)
    if target is MACOS:
        macos.finish(folder, build_dir)
    for path in data_files():
        copy = folder / target.data / path
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / path, copy)
    readme = Template(Path(__file__).with_name("README.txt").read_text(encoding="utf-8"))
    (folder / "README.txt").write_text(readme.substitute(version=__version__), encoding="utf-8")
    (folder / notices.FILE_NAME).write_text(notices.third_party_licences(folder, bundled), encoding="utf-8")
    freeze.pack(target, folder)
    megabytes = target.archive.stat().st_size / MEGABYTE
    if megabytes > target.most_megabytes:
        target.archive.unlink()
        raise BuildError(f"the archive came to {megabytes:.1f} MB, and may have {target.most_megabytes}")
    print(f"{target.archive.relative_to(ROOT)}: {megabytes:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.build", description=__doc__)
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=f"{', '.join(TARGETS)} (default: all)")
    systems = parser.parse_args().systems or list(TARGETS)
    if unknown := sorted(set(systems) - set(TARGETS)):
        parser.error(f"'{unknown[0]}' is not one of {', '.join(TARGETS)}")
    for name in systems:
        print(f"Building for {name}...", flush=True)
        try:
            build(TARGETS[name])
        except BuildError as error:
            sys.exit(f"The {name} build failed: {error}")


if __name__ == "__main__":
    main()
