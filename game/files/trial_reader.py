"""Reads a trial's file, and checks it."""

import functools
import zlib
from pathlib import Path
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, json
from msgspec.structs import replace

from game.config import STEPS, numbered_level, stage_names
from game.duel.arena import TICK_RATE
from game.duel.rules import LongTicks, Points, Rules, Seed, Setup, Start, X, Y, single_round
from game.files import schema
from game.files.cache import until_changed
from game.files.errors import BadFileError
from game.files.limits import storable
from game.files.names import composed, look_up
from game.files.rule_checks import check_start
from game.files.rulesets import DEFAULT, Reader, choose_ship
from game.files.scripts import WORDS, parse_ticks
from game.files.text import read_toml
from game.files.trial_records import BRONZE
from game.files.trials import BACK, FOLLOW, FORWARD, PLAIN_FIRE, Count, Measure, Medals, Trial

VERSION = 1
MAX_SECONDS = 300
MAX_RINGS = 50

_MOST = 1_000_000
_Threshold = Annotated[float, Meta(ge=0, le=_MOST)]
_TITLE_LENGTH = 32
_OPPONENT_WORDS = WORDS | {"forward": FORWARD, "back": BACK, "follow": FOLLOW}


class MedalsTable(Struct, frozen=True):
    measure: Measure
    gold: _Threshold
    silver: _Threshold
    bronze: _Threshold | None = None


class SolutionTable(Struct, frozen=True):
    script: str = ""
    long_ticks: LongTicks | None = None


class TrialFile(Struct, frozen=True):
    """A trial as it is written, but for `cpu`, which takes a name or a number."""

    ships: tuple[str, str]
    seconds: Annotated[int, Meta(ge=1, le=MAX_SECONDS)]
    medals: MedalsTable
    title: Annotated[str, Meta(min_length=0, max_length=_TITLE_LENGTH)] = ""
    task: Annotated[str, Meta(min_length=0, max_length=90)] = ""
    tip: Annotated[str, Meta(min_length=0, max_length=240)] = ""
    rules: str = DEFAULT
    stage: str | None = None
    seed: Seed = 0
    start: Start | None = None
    start_hp: tuple[Points, Points] | None = None
    opponent: str = ""
    weapons: Annotated[tuple[str, ...], Meta(max_length=7)] | None = None
    rings: Annotated[tuple[tuple[X, Y], ...], Meta(max_length=MAX_RINGS)] = ()
    goal: Annotated[dict[Count, Annotated[int, Meta(ge=1, le=_MOST)]], Meta(max_length=3)] = {}
    limits: Annotated[dict[Count, Annotated[int, Meta(ge=0, le=_MOST)]], Meta(max_length=3)] = {}
    solution: SolutionTable = SolutionTable()


class TrialReader:
    """Reads any number of trials, and each of their rulesets once."""

    def __init__(self, reader: Reader | None = None) -> None:
        self._reader = reader = reader or Reader()
        self._rules = functools.cache(lambda path: reader.with_ships(reader.ruleset(path)))

    def trial(self, path: Path, trial_id: str = "") -> Trial:
        file, cpu = read_trial_file(path)
        rules = self._rules(self._reader.locate(file.rules, path, "rules"))
        check_start(path, "rings", file.rings, rules)
        stages, ticks = list(stage_names()), MAX_SECONDS * TICK_RATE
        return Trial(
            id=trial_id,
            title=file.title or storable(composed(path.stem), _TITLE_LENGTH),
            task=file.task,
            tip=file.tip,
            setup=_setup(path, file, rules),
            stage=schema.choose(path, "stage", file.stage or stages[0], stages, "stage"),
            opponent=tuple(parse_ticks(file.opponent, path, "opponent", _OPPONENT_WORDS, ticks)),
            cpu=cpu,
            weapons=_weapons(path, file.weapons, rules),
            rings=file.rings,
            goal=file.goal,
            limits=file.limits,
            medals=_medals(path, file),
            solution=bytes(parse_ticks(file.solution.script, path, "solution.script", WORDS, ticks)),
            solution_long_ticks=file.solution.long_ticks,
            checksum=_checksum(file, cpu),
        )


def load_trial(path: Path) -> Trial:
    return TrialReader().trial(path)


@until_changed
def read_trial_file(path: Path) -> tuple[TrialFile, str | None]:
    """The file, and its CPU level."""
    raw = read_toml(path)
    schema.take_version(path, raw, VERSION)
    _check_order(path, raw)
    level = schema.take(path, raw, "cpu")
    file = schema.convert(path, raw, TrialFile, taken=("version", "cpu"))
    _check_goal(path, file)
    if level is None:
        return file, None
    if file.opponent:
        raise BadFileError(path, "cpu", "opponent gives that ship a script too. Keep one of them")
    return file, numbered_level(level) or schema.choose(path, "cpu", level, STEPS, "CPU level")


def _check_order(path: Path, raw: dict[str, Any]) -> None:
    """In TOML, a key that is added at the end of a file belongs to its last table."""
    top_level = "cpu", *TrialFile.__struct_fields__
    for name in ("goal", "limits", "medals", "solution"):
        table = raw.get(look_up(name, raw) or name)
        for key, value in table.items() if isinstance(table, dict) else ():
            if (found := look_up(key, top_level)) and (found != "rings" or isinstance(value, list)):
                problem = "it is not a key of this table. Move its line above the first [table]"
                raise BadFileError(path, f"{name}.{found}", problem)


def _setup(path: Path, file: TrialFile, rules: Rules) -> Setup:
    ships = [choose_ship(path, f"ships[{n}]", name, rules) for n, name in enumerate(file.ships)]
    for player, hp in enumerate(file.start_hp or ()):
        if hp > (spec := rules.ships[ships[player]]).hp:
            problem = f"{hp} is more than the HP of {spec.name}. Write 1 to {spec.hp}"
            raise BadFileError(path, f"start_hp[{player}]", problem)
    rules = single_round(rules, file.start)
    check_start(path, "start", rules.arena.start, rules)
    rules = replace(rules, match=replace(rules.match, round_seconds=file.seconds))
    return Setup(rules, (ships[0], ships[1]), file.seed, start_hp=file.start_hp or UNSET)


def _weapons(path: Path, names: tuple[str, ...] | None, rules: Rules) -> tuple[str, ...] | None:
    if names is None:
        return None
    known = [PLAIN_FIRE, *rules.combos]
    chosen = (schema.choose(path, f"weapons[{n}]", name, known, "weapon") for n, name in enumerate(names))
    return tuple(dict.fromkeys(chosen))


def _check_goal(path: Path, file: TrialFile) -> None:
    if file.goal.get("rings", 0) > len(file.rings):
        problem = f"the trial has {len(file.rings)}. Add their centres above the first table"
        raise BadFileError(path, "goal.rings", f"{problem}, as in rings = [[400, 300], [600, 120]]")
    if file.goal.get("knockouts", 0) > 1:
        raise BadFileError(path, "goal.knockouts", "a trial is one round. Write 1")
    for count, most in file.limits.items():
        if most < (needed := file.goal.get(count, 0)):
            raise BadFileError(path, f"limits.{count}", f"the goal needs {needed}. Write at least that")


def _medals(path: Path, file: TrialFile) -> Medals:
    table = file.medals

    def value(medal: str, written: float) -> int:
        if table.measure == "seconds":
            return round(written * TICK_RATE)
        if written != int(written):
            problem = f"{written:g} is not allowed. Write a whole number: only seconds have decimals"
            raise BadFileError(path, f"medals.{medal}", problem)
        return int(written)

    bronze = None if table.bronze is None else value("bronze", table.bronze)
    medals = Medals(table.measure, value("gold", table.gold), value("silver", table.silver), bronze)
    if medals.gold == medals.silver:
        raise BadFileError(path, "medals.silver", "it is the same as gold. Make it easier than gold")
    if medals.measure == "seconds" and medals.more_is_better and not file.goal:
        problem = "a knockout fails the attempt, so a longer time earns nothing. Measure hits_taken instead"
        raise BadFileError(path, "medals.measure", problem)
    if bronze is not None and medals.earned(bronze) != BRONZE:
        side = "less" if medals.more_is_better else "more"
        problem = f"it must be easier than silver. Write {side} than {table.silver:g}, or leave it out"
        raise BadFileError(path, "medals.bronze", problem)
    return medals


def _checksum(file: TrialFile, cpu: str | None) -> int:
    """Records store it, so this list must not change. A new key joins it only where a file gives it."""
    medals = file.medals
    round_ = file.ships, file.seconds, file.rules, file.seed, file.start, file.start_hp, file.opponent.split()
    task = file.weapons, file.rings, file.goal, file.limits
    thresholds = medals.measure, medals.gold, medals.silver, medals.bronze
    return zlib.crc32(json.encode([round_, cpu, task, thresholds], order="sorted"))
