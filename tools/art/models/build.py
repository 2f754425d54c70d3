# /// script
# requires-python = "==3.11.*"
# dependencies = ["bpy==4.5.18"]
# ///
"""Build the models with Blender: `uv run tools/art/models/build.py [NAME ...]`."""

import argparse
from pathlib import Path

import bpy  # noqa: F401  (Blender's other modules exist only once this is imported.)
from kit.export import export
from ships import ammiraglia, black_fang, hellraiser, roadster, satellite, shell, spacex, torpedo, tough_thug

MODELS = {
    "spacex-2099": spacex.build,
    "tough-thug": tough_thug.build,
    "black-fang-v2": black_fang.build,
    "roadster": roadster.build,
    "hellraiser": hellraiser.build,
    "ammiraglia": ammiraglia.build,
    "ammiraglia-bow": ammiraglia.bow,
    "ammiraglia-stern": ammiraglia.stern,
    "torpedo": torpedo.build,
    "satellite": satellite.build,
    "shell": shell.build,
}


def main() -> None:
    """Write the named models, or all of them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(MODELS)}")
    parser.add_argument("--out", type=Path, default=Path(__file__).resolve().parents[3] / "models")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in MODELS]:
        parser.error(f"no model is called {unknown[0]!r}: choose from {', '.join(MODELS)}")
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in arguments.names or MODELS:
        export(MODELS[name](), arguments.out / f"{name}.glb")


if __name__ == "__main__":
    main()
