"""Play a scenario: without a window to print its trace, or to see it or record it."""

import argparse
import sys
from pathlib import Path

from game.commands import options
from game.duel.match import new_match
from game.files.replays import Recorder, write_replay
from game.files.scenarios import Scenario, load_scenario
from game.files.trace import Trace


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
    if arguments.record:
        _record(scenario, arguments.record)
    if arguments.trace and not arguments.show:
        with options.open_trace(arguments.trace) as trace:
            _play(scenario, trace)
    if not (arguments.show or arguments.screenshot):
        _play(scenario, Trace(sys.stdout))
        return 0
    from game.commands import window

    if arguments.show:
        return window.show_scenario(arguments, scenario)
    return window.screenshot(arguments, scenario, arguments.screenshot)


def _play(scenario: Scenario, trace: Trace | None) -> None:
    state = new_match(scenario.setup)
    if trace:
        trace.begin(state)
        for events in scenario.play(state):
            trace.on_tick(state, events)


def _record(scenario: Scenario, out: Path) -> None:
    state = new_match(scenario.setup)
    recorder = Recorder(scenario.setup, scenario.stage or "", ("script", "script"), journal=False)
    for _ in scenario.play(state):
        recorder.record(*scenario.buttons(state.tick - 1), state)
    write_replay(out, recorder.replay())


def _picture(text: str) -> Path:
    if Path(text).suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise argparse.ArgumentTypeError(f"'{text}' must end in .png or .jpg")
    return Path(text)
