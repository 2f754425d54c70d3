"""A scenario: one round as a text file, for tests, bug reports, screenshots and tuning."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.config import CPU_PILOTS, numbered_level, stage_names
from game.duel.rules import Seed, Setup, Start, single_round
from game.files import schema
from game.files.errors import BadFileError
from game.files.rule_checks import check_start
from game.files.rulesets import DEFAULT, choose_ship, load_rules
from game.files.scripts import MAX_TICKS, parse_script
from game.files.text import read_toml

VERSION = 1


class ScenarioFile(Struct):
    """A scenario as it is written, but for `cpu1` and `cpu2`, which take a name or a number."""

    ships: tuple[str, str]
    ticks: Annotated[int, Meta(ge=0, le=MAX_TICKS)]
    seed: Seed = 0
    rules: str = DEFAULT
    ramming: bool | None = None
    start: Start | None = None
    stage: str | None = None
    p1: str = ""
    p2: str = ""


class Scenario(Struct, frozen=True):
    """A one-round match with no countdown."""

    setup: Setup
    ticks: int
    scripts: tuple[bytes, bytes]
    pilots: tuple[str, str]
    """Each is `script` or a CPU level."""
    stage: str | None


def load_scenario(path: Path) -> Scenario:
    raw = read_toml(path)
    schema.take_version(path, raw, VERSION)
    levels = schema.take(path, raw, "cpu1"), schema.take(path, raw, "cpu2")
    file = schema.convert(path, raw, ScenarioFile, taken=("version", "cpu1", "cpu2"))
    rules = load_rules(file.rules, named_in=path)
    first, second = (choose_ship(path, f"ships[{n}]", name, rules) for n, name in enumerate(file.ships))
    rules = single_round(rules, file.start)
    check_start(path, "start", rules.arena.start, rules)
    if file.ramming is not None:
        rules = replace(rules, match=replace(rules.match, ramming=file.ramming))
    scripts = parse_script(file.p1, path, "p1"), parse_script(file.p2, path, "p2")
    pilots = _pilot(path, 1, levels[0], scripts[0]), _pilot(path, 2, levels[1], scripts[1])
    stage = file.stage and schema.choose(path, "stage", file.stage, stage_names(), "stage")
    return Scenario(Setup(rules, (first, second), file.seed), file.ticks, scripts, pilots, stage)


def named_rules(path: Path) -> str:
    """A scenario's `rules`, without loading them."""
    return schema.convert(path, schema.take(path, read_toml(path), "rules") or DEFAULT, str, "rules")


def _pilot(path: Path, number: int, level: object, script: bytes) -> str:
    if level is None:
        return "script"
    if script:
        raise BadFileError(
            path, f"cpu{number}", f"p{number} gives this player a script too. Keep one of them"
        )
    return numbered_level(level) or schema.choose(path, f"cpu{number}", level, CPU_PILOTS, "CPU level")
