"""Compares this checkout with an earlier commit: `python -m tools.benchmarks.side_by_side [PART ...]`.

A machine's speed drifts, so each part takes its measurements by turns, several times over. A row is the
median of a ratio over those turns. It needs Linux, git, Xvfb and xdotool. A missed goal exits with 1.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tools.benchmarks import idle, latency, launch
from tools.benchmarks.screen import Screen, private_screen
from tools.build.targets import ROOT

RELEASE_1 = "c4cf8a1"
Figures = dict[str, float]


class Ratio(NamedTuple):
    figure: str
    baseline: str
    goal: float | None = None


class Part(NamedTuple):
    measure: Callable[[Screen, Path], Figures]
    """It is given the earlier checkout."""
    turns: int
    ratios: list[Ratio]
    screen_size: tuple[int, int] = (1280, 720)


def bench(screen: Screen, name: str, *flags: str, checkout: Path = ROOT) -> Figures:
    """The median and the worst frame of `navicelle bench`, on low unless `flags` say otherwise."""
    command = [sys.executable, "-m", "game", "bench", "--json", "--quality", "low", *flags]
    done = subprocess.run(
        command, cwd=checkout, env=screen.environment(checkout), capture_output=True, check=True
    )
    report = json.loads(done.stdout)
    figures = {name: report["frame_ms"]["median"], f"{name}, worst": report["frame_ms"]["max"]}
    return figures | ({f"{name}, scene's rows": report["scene_size"][1]} if "auto" in flags else {})


def _classic(screen: Screen, earlier: Path) -> Figures:
    return bench(screen, "Classic before", checkout=earlier) | bench(screen, "Classic")


def _fights(screen: Screen, earlier: Path) -> Figures:
    overdrive = bench(screen, "Overdrive", "--rules", "overdrive")
    return overdrive | bench(screen, "Classic") | bench(screen, "boss", "--boss")


def _auto(screen: Screen, earlier: Path) -> Figures:
    return bench(screen, "1080p on auto", "--quality", "auto", "--size", "1920x1080") | bench(screen, "720p")


def _presets(screen: Screen, earlier: Path) -> Figures:
    return bench(screen, "medium", "--quality", "medium") | bench(screen, "high", "--quality", "high")


def _press(screen: Screen, earlier: Path) -> Figures:
    return {
        "press before": latency.in_a_fight(screen, earlier),
        "press": latency.in_a_fight(screen, ROOT),
        "empty scene": latency.in_an_empty_scene(screen),
    }


def _idle(screen: Screen, earlier: Path) -> Figures:
    return {
        "title before": idle.at_the_title(screen, earlier),
        "title": idle.at_the_title(screen, ROOT),
        "paused before": idle.paused(screen, earlier),
        "paused": idle.paused(screen, ROOT),
    }


def _launch(screen: Screen, earlier: Path) -> Figures:
    return {
        "launch before": launch.to_the_title(screen, earlier),
        "launch": launch.to_the_title(screen, ROOT),
        "bare window": launch.bare_window(screen),
    }


def _loading(screen: Screen, earlier: Path) -> Figures:
    fight = "--rules", "overdrive", "--p1", "hellraiser"
    return {
        "title": launch.longest_standstill(screen),
        "fight": launch.longest_standstill(screen, *fight),
        "fight, no shader cache": launch.longest_standstill(screen, *fight, MESA_SHADER_CACHE_DISABLE="true"),
    }


def _worst(name: str, goal: float | None = 3) -> Ratio:
    return Ratio(f"{name}, worst", name, goal)


PARTS = {
    "classic": Part(
        _classic,
        7,
        [Ratio("Classic", "Classic before", 1), _worst("Classic before", None), _worst("Classic")],
    ),
    "fights": Part(
        _fights,
        5,
        [
            Ratio("Overdrive", "Classic", 1.25),
            Ratio("boss", "Classic", 1.25),
            *map(_worst, ("Overdrive", "boss")),
        ],
    ),
    "auto": Part(_auto, 3, [Ratio("1080p on auto", "720p", 1.3)], (1920, 1080)),
    "presets": Part(_presets, 1, [Ratio("medium", "high", 0.6)]),
    "press": Part(
        _press,
        5,
        [
            Ratio("press before", "empty scene"),
            Ratio("press", "empty scene"),
            Ratio("press", "press before", 1),
        ],
    ),
    "idle": Part(_idle, 1, [Ratio("title", "title before", 1 / 3), Ratio("paused", "paused before", 1 / 3)]),
    "launch": Part(
        _launch,
        21,
        [
            Ratio("launch before", "bare window"),
            Ratio("launch", "bare window"),
            Ratio("launch", "launch before", 1),
        ],
    ),
    "loading": Part(_loading, 3, []),
}


def run_part(part: Part, earlier: Path) -> bool:
    """Print its figures and ratios. True if it meets its goals."""
    with private_screen(part.screen_size) as screen:
        _launch(screen, earlier)  # It compiles the modules of both.
        turns = [part.measure(screen, earlier) for _ in range(part.turns)]
    for name in turns[0]:
        print(_row(name, [turn[name] for turn in turns]))
    met = True
    for figure, baseline, goal in part.ratios:
        ratios = [turn[figure] / turn[baseline] for turn in turns]
        missed = goal is not None and statistics.median(ratios) > goal
        verdict = "" if goal is None else f"  goal {goal:.2f}{', MISSED' * missed}"
        print(_row(f"{figure} / {baseline}", ratios) + verdict, flush=True)
        met &= not missed
    return met


def _row(name: str, values: list[float]) -> str:
    return f"  {name:<42}{statistics.median(values):8.2f} ({min(values):.2f} to {max(values):.2f})"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default, all")
    parser.add_argument("--against", default=RELEASE_1, metavar="COMMIT", help="by default, release 1")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no part is called {unknown.pop()}. Choose from {', '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as earlier:
        archive = subprocess.run(
            ["git", "archive", options.against], cwd=ROOT, stdout=subprocess.PIPE, check=True
        )
        subprocess.run(["tar", "-x", "-C", earlier], input=archive.stdout, check=True)
        met = []
        for name in options.parts or PARTS:
            print(f"{name}, in {'cores' if name == 'idle' else 'ms'}", flush=True)
            met.append(run_part(PARTS[name], Path(earlier)))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
