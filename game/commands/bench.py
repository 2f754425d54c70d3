"""Time a fixed worst-case fight against an empty simplepbr scene of the same size."""

import argparse
import json
from typing import Any

from game.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_picture_flags(parser)
    parser.add_argument("--no-antialiasing", action="store_true", help="turn the preset's anti-aliasing off")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(arguments: argparse.Namespace) -> int:
    from game.commands.frame_timing import measure

    report = measure(arguments.size, arguments.quality, antialiasing=not arguments.no_antialiasing)
    print(json.dumps(report, indent=2) if arguments.json else _table(report))
    return 0


def _table(report: dict[str, Any]) -> str:
    width, height = report["size"]
    lines = [f"{report['quality']} at {width}x{height} on {report['renderer']}, {report['frames']} frames"]
    lines += ["", f"{'ms':<22}{'median':>8}{'p99':>8}{'worst':>8}"]
    rows = {"frame_ms": "frame", "python_ms": "Python, no drawing", "baseline_ms": "empty simplepbr scene"}
    for key, name in rows.items():
        lines.append(f"{name:<22}" + "".join(f"{figure:8.2f}" for figure in report[key].values()))
    lines += [
        "",
        f"median frame / baseline: {report['median_to_baseline']:.2f}",
        f"p99 frame / median: {report['p99_to_median']:.2f}",
    ]
    if report["peak_memory_mb"]:
        lines.append(f"peak memory: {report['peak_memory_mb']} MB")
    return "\n".join(lines)
