"""Time a fixed worst-case fight against an empty simplepbr scene of the same size."""

import argparse
import json
from functools import partial
from typing import Any

from game.commands import options
from game.files.rulesets import DEFAULT, load_rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_picture_flags(parser)
    text = f"a ruleset's name or file (default: {DEFAULT}). With signatures, they are played too"
    parser.add_argument("--rules", metavar="NAME", default=argparse.SUPPRESS, help=text)
    parser.add_argument("--boss", action="store_true", help="fight the boss")
    parser.add_argument("--no-antialiasing", action="store_true", help="turn the preset's anti-aliasing off")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(arguments: argparse.Namespace) -> int:
    rules = load_rules(arguments.rules or DEFAULT, key="--rules")
    from game.commands.frame_timing import measure
    from game.modes.benchmark import WorstCase

    fight = partial(WorstCase, rules, boss=arguments.boss)
    report = measure(fight, arguments.size, arguments.quality, antialiasing=not arguments.no_antialiasing)
    report = {"rules": rules.name, "boss": arguments.boss} | report
    print(json.dumps(report, indent=2) if arguments.json else _table(report))
    return 0


def _table(report: dict[str, Any]) -> str:
    size, scene = ("{}x{}".format(*report[key]) for key in ("size", "scene_size"))
    picture = f"{report['quality']} at {size}" + (f", with the scene at {scene}," if scene != size else "")
    fight = report["rules"] + (" against the boss" if report["boss"] else "")
    lines = [f"{picture} on {report['renderer']}: {report['frames']} frames of {fight}"]
    lines += ["", f"{'ms':<22}{'median':>8}{'p99':>8}{'worst':>8}"]
    rows = {"frame_ms": "frame", "python_ms": "Python, no drawing", "baseline_ms": "empty simplepbr scene"}
    for key, name in rows.items():
        lines.append(f"{name:<22}" + "".join(f"{figure:8.2f}" for figure in report[key].values()))
    lines += [
        "",
        f"median frame / baseline: {report['median_to_baseline']:.2f}",
        f"p99 frame / median: {report['p99_to_median']:.2f}",
        f"worst frame / median: {report['max_to_median']:.2f}",
        f"frames a second, at the median: {1000 / report['frame_ms']['median']:.0f}",
    ]
    if report["peak_memory_mb"]:
        lines.append(f"peak memory: {report['peak_memory_mb']} MB")
    return "\n".join(lines)
