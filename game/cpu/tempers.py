"""What the CPU prefers when it flies a ship. `config/tempers.toml` has the values, and explains each."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict, replace

from game.config import load_config
from game.cpu.levels import Level
from game.duel.rules import Look, ShipSpec, Table, look_of

Factor = Annotated[float, Meta(ge=0.25, le=4)]


class Temper(Table, frozen=True):
    attack_range: Factor = 1.0
    rest_range: Factor = 1.0
    aggression: Factor = 1.0
    leg: Factor = 1.0
    thrift: Factor = 1.0
    fire_rest: Factor = 1.0
    combo_rest: Factor = 1.0
    favourite: str | None = None


def temper_of(ship: ShipSpec, level: Level) -> Temper:
    """As much of the ship's temper as shows at the level."""
    if not level.temper:
        return Temper()
    full = load_config("tempers", dict[Look, Temper])[look_of(ship)]
    factors = {name: value for name, value in asdict(full).items() if isinstance(value, float)}
    return replace(full, **{name: 1 + (value - 1) * level.temper for name, value in factors.items()})


def tempered(level: Level, temper: Temper) -> Level:
    return replace(
        level,
        aggression=level.aggression * temper.aggression,
        leg_ticks=round(level.leg_ticks * temper.leg),
        thrift=level.thrift * temper.thrift,
        fire_rest_ticks=round(level.fire_rest_ticks * temper.fire_rest),
        combo_rest_ticks=round(level.combo_rest_ticks * temper.combo_rest),
    )
