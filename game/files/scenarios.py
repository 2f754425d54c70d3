"""A scenario: one round as a text file, for tests, bug reports, screenshots and tuning."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.duel.buttons import Buttons
from game.duel.events import Event
from game.duel.match import step
from game.duel.rules import Setup, Start
from game.duel.state import State
from game.files import schema
from game.files.config import stage_names
from game.files.rulesets import DEFAULT, check_start, choose_ship, load_rules
from game.files.scripts import MAX_TICKS, buttons_at, parse_script
from game.files.text import read_toml

VERSION = 1


class ScenarioFile(Struct):
    """A scenario as it is written."""

    ships: tuple[str, str]
    ticks: Annotated[int, Meta(ge=0, le=MAX_TICKS)]
    seed: Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)] = 0
    rules: str = DEFAULT
    ramming: bool | None = None
    start: Start | None = None
    stage: str | None = None
    p1: str = ""
    p2: str = ""


class Scenario(Struct, frozen=True):
    """A one-round match with no countdown, and each player's buttons, tick by tick."""

    setup: Setup
    ticks: int
    scripts: tuple[bytes, bytes]
    stage: str | None = None

    def buttons(self, index: int) -> tuple[Buttons, Buttons]:
        """Both players' buttons for tick number `index`, from 0."""
        return buttons_at(self.scripts[0], index), buttons_at(self.scripts[1], index)

    def play(self, state: State) -> Iterator[list[Event]]:
        """Step `state`, a new match of this set-up, to the scenario's end, yielding each tick's events."""
        while state.tick < self.ticks and state.phase == "fight":
            yield step(state, *self.buttons(state.tick))


def load_scenario(path: Path) -> Scenario:
    """The scenario in a file."""
    raw = read_toml(path)
    schema.take_version(path, raw, VERSION)
    file = schema.convert(path, raw, ScenarioFile, taken=("version",))
    rules = load_rules(file.rules, named_in=path)
    first, second = (choose_ship(path, f"ships[{n}]", name, rules) for n, name in enumerate(file.ships))
    start = file.start or rules.arena.start
    check_start(path, "start", start, rules)
    ramming = rules.match.ramming if file.ramming is None else file.ramming
    match = replace(rules.match, rounds_to_win=1, max_rounds=1, countdown_ticks=0, ramming=ramming)
    rules = replace(rules, match=match, arena=replace(rules.arena, start=start))
    scripts = parse_script(file.p1, path, "p1"), parse_script(file.p2, path, "p2")
    stage = file.stage and schema.choose(path, "stage", file.stage, stage_names(), "stage")
    return Scenario(Setup(rules, (first, second), file.seed), file.ticks, scripts, stage)
