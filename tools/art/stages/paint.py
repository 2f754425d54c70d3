# /// script
# requires-python = ">=3.11"
# dependencies = ["numpy==2.4.6", "pillow==13.0.0", "scipy==1.17.1"]
# ///
"""Paint the stages' layers into assets/textures/stages/.

    uv run tools/art/stages/paint.py                  every stage
    uv run tools/art/stages/paint.py cinder           one stage
    uv run tools/art/stages/paint.py cinder/sky       one layer

Each layer and prop in config/stages.toml is painted by the function of the same name in its stage's module.
"""

import argparse
import importlib
import tomllib
from pathlib import Path

import export

ROOT = Path(__file__).resolve().parents[3]
FINAL_SCALE, DRAFT_SCALE = 4.5, 1.75


def main() -> None:
    """Paint what the command line asks for."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("targets", nargs="*", metavar="STAGE[/LAYER]")
    parser.add_argument("--draft", action="store_true", help="paint quickly, at a low resolution")
    options = parser.parse_args()

    stages = tomllib.loads((ROOT / "config" / "stages.toml").read_text(encoding="utf-8"))
    paintings = {
        stage: dict.fromkeys(each["painting"] for each in (*look["layers"], *look.get("props", ())))
        for stage, look in stages.items()
    }
    known = [f"{stage}/{name}" for stage, names in paintings.items() for name in names]
    targets = set(options.targets or stages)
    if unknown := targets - {*stages, *known}:
        parser.error(
            f"config/stages.toml has no {', '.join(sorted(unknown))}: choose from {', '.join(known)}"
        )

    for stage, look in stages.items():
        wanted = [name for name in paintings[stage] if targets & {stage, f"{stage}/{name}"}]
        folder = ROOT / "assets" / "textures" / "stages" / stage
        for name in wanted:
            print(f"{stage}/{name}", flush=True)
            folder.mkdir(parents=True, exist_ok=True)
            painter = getattr(importlib.import_module(stage), name)
            export.save(painter(DRAFT_SCALE if options.draft else FINAL_SCALE), folder, name)
        if wanted:
            export.trim(folder, look["layers"])


if __name__ == "__main__":
    main()
