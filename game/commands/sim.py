"""Play a scenario: without a window to print its trace, or to see it or record it."""

import argparse
import sys
from pathlib import Path

from game.commands import options
from game.files import file_warnings
from game.files.replays.codec import write_replay
from game.files.replays.recorder import Recorder
from game.files.scenarios import Scenario, load_scenario
from game.files.trace import Trace
from game.modes.scenario import ScenarioMode


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the scenario")
    seen = parser.add_mutually_exclusive_group()
    seen.add_argument("--show", action="store_true", help="play it in the game's window")
    seen.add_argument("--screenshot", type=_picture, metavar="OUT.png", help="render its last tick")
    parser.add_argument("--record", type=Path, metavar="OUT", help="also save it as a replay")
    options.add_picture_flags(parser)
    options.add_trace_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    scenario = load_scenario(arguments.file)
    file_warnings.report(file_warnings.about_scenario(arguments.file))
    if arguments.record:
        _record(scenario, arguments.record)
    if arguments.trace and not arguments.show:
        with options.open_trace(arguments.trace) as trace:
            ScenarioMode(scenario).run(trace)
    if not (arguments.show or arguments.screenshot):
        ScenarioMode(scenario).run(Trace(sys.stdout))
        return 0
    from game.commands import graphical

    if arguments.show:
        return graphical.show_scenario(arguments, scenario)
    return graphical.screenshot(arguments, scenario, arguments.screenshot)


def _record(scenario: Scenario, out: Path) -> None:
    mode = ScenarioMode(scenario)
    recorder = Recorder(mode.state, scenario.stage or "", scenario.pilots, journal=False)
    mode.run(recorder)
    write_replay(out, recorder.replay())
    if recorder.stopped_at is not None:
        problem = "the rest has more ticks, or quicker presses, than a replay can hold under these rules"
        print(f"navicelle: {out}: it stops at tick {recorder.stopped_at}: {problem}", file=sys.stderr)


def _picture(text: str) -> Path:
    if Path(text).suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise argparse.ArgumentTypeError(f"'{text}' must end in .png or .jpg")
    return Path(text)
