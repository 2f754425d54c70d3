# /// script
# requires-python = ">=3.11"
# dependencies = ["numpy==2.4.6", "scipy==1.17.1", "soundfile==0.14.0"]
# ///
"""Synthesises the effects and the music into assets/: `uv run tools/sound/make_sounds.py [NAME ...]`."""

import argparse
import json
from collections.abc import Callable
from pathlib import Path

import boss_theme
import fight_theme
import impacts
import menu_theme
import numpy as np
import ships
import signals
import soundfile
import weapons
from studio import finish_effect, loudness, write_ogg
from synth import RATE, Signal

ASSETS = Path(__file__).resolve().parents[2] / "assets"
PEAK_STEP_SECONDS = 0.05

EFFECTS: dict[str, Callable[[], Signal]] = {
    **ships.EFFECTS,
    "combo-torpedoes": weapons.torpedoes,
    "combo-laser": weapons.laser,
    "torpedo-launch": weapons.torpedo_launch,
    "torpedo-ignite": weapons.torpedo_ignite,
    "torpedo-climb": weapons.torpedo_climb,
    "wind-up": weapons.wind_up,
    "beam-burst": weapons.beam_burst,
    "beam-interrupted": weapons.beam_interrupted,
    "hit-light": impacts.hit_light,
    "hit-heavy": impacts.hit_heavy,
    "hit-weight": impacts.hit_weight,
    "deflection": impacts.deflection,
    "torpedo-blast": impacts.torpedo_blast,
    "ram": impacts.ram,
    "flip": impacts.flip,
    "knockout": impacts.knockout,
    "refusal": signals.refusal,
    "denied": signals.denied,
    "slot-ready": signals.slot_ready,
    "countdown": signals.countdown,
    "fight": signals.fight,
    "last-seconds": signals.last_seconds,
    "time-out": signals.time_out,
    "match-won": signals.match_won,
    "match-drawn": signals.match_drawn,
    "move": signals.move,
    "confirm": signals.confirm,
    "back": signals.back,
    "deny": signals.deny,
    "join": signals.join,
    "success": signals.success,
}
MUSIC: dict[str, Callable[[], Signal]] = {
    "menu": menu_theme.render,
    "fight": fight_theme.render,
    "boss": boss_theme.render,
}


def save(path: Path, sound: Signal) -> None:
    """Writes one file and prints its measurements."""
    write_ogg(path, sound)
    print(
        f"{path.relative_to(ASSETS)!s:36} {sound.shape[-1] / RATE:6.2f} s {loudness(sound):6.1f} LUFS"
        f"  peak {20 * np.log10(np.abs(sound).max()):5.1f} dB {path.stat().st_size // 1024:5} KiB"
    )


def peaks(path: Path) -> list[float]:
    """A file's peak in each step of its length, once decoded, rounded up."""
    size = round(PEAK_STEP_SECONDS * RATE)
    return [float(np.ceil(100 * np.abs(block).max()) / 100) for block in soundfile.blocks(path, size)]


def save_peaks() -> None:
    """Writes the table from which the game's mixer works out how much headroom it has."""
    table = {
        "step_seconds": PEAK_STEP_SECONDS,
        "tracks": {name: max(peaks(ASSETS / "music" / f"{name}.ogg")) for name in MUSIC},
        "effects": {name: peaks(ASSETS / "sounds" / f"{name}.ogg") for name in EFFECTS},
    }
    text = json.dumps(table).replace('], "', '],\n"')
    (ASSETS / "sounds" / "peaks.json").write_text(text + "\n", encoding="utf-8")


def main() -> None:
    """Makes the files named on the command line, or all of them."""
    known = [f"sounds/{name}" for name in EFFECTS] + [f"music/{name}" for name in MUSIC]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="such as music, or sounds/roadster/shot")
    names = parser.parse_args().names or ["sounds", "music"]
    for name in names:
        if not any(Path(each).is_relative_to(name) for each in known):
            parser.error(f"there is no {name}; choose one of these, or its folder: {', '.join(known)}")
    for full_name in known:
        folder, name = full_name.split("/", 1)
        if any(Path(full_name).is_relative_to(each) for each in names):
            sound = MUSIC[name]() if folder == "music" else finish_effect(EFFECTS[name]())
            save(ASSETS / f"{full_name}.ogg", sound)
    save_peaks()


if __name__ == "__main__":
    main()
