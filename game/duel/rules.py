"""Every number that a match depends on. The values are in `config/rulesets/` and `config/boss.toml`.

`Rules` is a ruleset, and is made of the tables above it. `Setup` adds the ships, the seed and any boss.
Replays store these structs whole, so a new field needs a default that keeps the old behaviour.
"""

from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from game.duel.arena import GROUND, HEIGHT, WIDTH

Direction = Literal["forward", "back", "up", "down"]
PressName = Literal[
    "forward short",
    "forward long",
    "back short",
    "back long",
    "up short",
    "up long",
    "down short",
    "down long",
]
Axis = Literal["+x", "-x", "+y", "-y", "+z", "-z"]
WeaponKind = Literal["shots", "torpedoes", "beam", "satellite", "charge", "guard", "dash", "shell"]
WEAPON_KINDS: tuple[WeaponKind, ...] = get_args(WeaponKind)
Look = Literal["spacex-2099", "tough-thug", "black-fang-v2", "roadster", "hellraiser"]
"""A stock ship, as the source of a ship's shot, beam, sounds, entrance and victory."""
LOOKS: tuple[Look, ...] = get_args(Look)

_STOCK_SIGNATURES: dict[Look, WeaponKind] = {
    "spacex-2099": "satellite",
    "tough-thug": "charge",
    "black-fang-v2": "guard",
    "roadster": "dash",
    "hellraiser": "shell",
}
SIGNATURES = tuple(_STOCK_SIGNATURES.values())
"""The weapons that are the stock ships' signatures. Each has a table of its name in `Rules`."""

BOSS = 1
"""The player that a boss is."""
MAX_POINTS = 99
MAX_ATTACK = 20
MAX_SHIPS = 100

Name = Annotated[str, Meta(min_length=1, max_length=32)]
Description = Annotated[str, Meta(min_length=0, max_length=120)]
Count = Annotated[int, Meta(ge=1, le=24)]
Distance = Annotated[int, Meta(ge=0, le=WIDTH)]
Offset = Annotated[int, Meta(ge=-HEIGHT, le=HEIGHT)]
Points = Annotated[int, Meta(ge=1, le=MAX_POINTS)]
Multiple = Annotated[int, Meta(ge=0, le=20)]
Speed = Annotated[int, Meta(ge=1, le=100)]
Size = Annotated[int, Meta(ge=0, le=HEIGHT)]
Seed = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
Ticks = Annotated[int, Meta(ge=0, le=36_000)]
Period = Annotated[int, Meta(ge=1, le=36_000)]
LongTicks = Annotated[int, Meta(ge=2, le=120)]
X = Annotated[int, Meta(ge=0, le=WIDTH)]
Y = Annotated[int, Meta(ge=GROUND, le=HEIGHT)]
Start = tuple[tuple[X, Y], tuple[X, Y]]


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable TOML table, in which an unknown key is an error."""


class ShipSpec(Table, frozen=True, omit_defaults=True):
    """A ship's five numbers, its name, and the file in `models/` that draws it."""

    name: Name
    hp: Points
    ep: Points
    movement: Annotated[int, Meta(ge=1, le=20)]
    attack: Annotated[int, Meta(ge=1, le=MAX_ATTACK)]
    deflector: Annotated[int, Meta(ge=0, le=6)]
    model: Name = "spacex-2099"
    nose: Axis = "+x"
    """Which way the model's nose points, in glTF's axes. It changes only the picture."""
    look: Look | None = None
    """If None, it is the stock ship whose model it uses, or else the first."""
    signature: WeaponKind | None = None
    """If None, it is that of its look."""
    description: Description = ""


class ComboSpec(Table, frozen=True):
    """A motion and what it fires. `cost` and `damage` are multiples of the user's ATTACK."""

    name: Name
    motion: Annotated[tuple[PressName, ...], Meta(min_length=1, max_length=6)]
    weapon: Literal[WeaponKind, "signature"]
    """`signature` stands for the user's own: see `weapon_of`."""
    cost: Multiple
    damage: Multiple
    cooldown_ticks: Ticks
    deflectable: bool
    angles: Annotated[
        tuple[Annotated[float, Meta(ge=-180, le=180)], ...], Meta(min_length=1, max_length=24)
    ] = (0.0,)
    """One shot for each, in degrees above the facing."""
    count: Annotated[int, Meta(ge=1, le=8)] = 1
    """How many torpedoes."""
    cancelled_by: Direction | Literal["nothing"] = "nothing"
    """Pressing this direction after releasing the motion's last press cancels the motion."""


class MatchRules(Table, frozen=True):
    rounds_to_win: Annotated[int, Meta(ge=1, le=9)]
    max_rounds: Annotated[int, Meta(ge=1, le=19)]
    round_seconds: Annotated[int, Meta(ge=1, le=600)]
    countdown_ticks: Annotated[int, Meta(ge=0, le=600)]
    aftermath_ticks: Annotated[int, Meta(ge=1, le=600)]
    ramming: bool
    ram_interval_ticks: Period


class ArenaRules(Table, frozen=True):
    """How far a ship's centre can go, and where a round starts."""

    left: X
    right: X
    bottom: Y
    top: Y
    start: Start


class HullRules(Table, frozen=True):
    """The hit box, and how far ahead of the centre the nose is."""

    length: Size
    height: Size
    nose: Size


class EnergyRules(Table, frozen=True):
    recharge_ticks: Period
    start_percent: Annotated[int, Meta(ge=0, le=100)]


class MotionRules(Table, frozen=True):
    long_ticks: LongTicks
    gap_ticks: Annotated[int, Meta(ge=1, le=120)]
    special_wait_ticks: Annotated[int, Meta(ge=0, le=30)]


class ShotRules(Table, frozen=True):
    speed: Speed
    radius: Size
    interval_ticks: Period


class TorpedoRules(Table, frozen=True):
    speed: Speed
    radius: Size
    interval_ticks: Period
    altitude: Size
    """How high its centre runs above the ground."""


class BeamRules(Table, frozen=True):
    """The wind-up lasts `escape_distance` / the opponent's MOVEMENT + `reaction_ticks`, or the minimum."""

    height: Size
    live_ticks: Period
    escape_distance: Size
    reaction_ticks: Ticks
    min_wind_up_ticks: Period
    interruptible: bool
    """Whether damage taken during the wind-up ends the beam."""


class FreezeRules(Table, frozen=True):
    """A heavy hit stops the fight for `ticks`. It is heavy from `damage` times ATTACK in one tick."""

    ticks: Annotated[int, Meta(ge=0, le=20)] = 0
    damage: Annotated[int, Meta(ge=1, le=20)] = 1


# The five tables below get their values from the rulesets. Their defaults serve only replays, which
# leave out the table of a weapon that no combo can fire.


class SatelliteRules(Table, frozen=True):
    """It fires every `interval_ticks`, and fixes each shot's direction `aim_ticks` before."""

    shots: Count = 1
    interval_ticks: Period = 1
    aim_ticks: Ticks = 0
    speed: Speed = 1
    radius: Size = 0
    """Of a shot."""
    size: Size = 0
    """The side of the satellite's own hit box."""


class ManoeuvreRules(Table, frozen=True):
    """The stages of a weapon that is the ship itself."""

    wind_up_ticks: Period = 1
    active_ticks: Period = 1
    recovery_ticks: Period = 1


class ChargeRules(ManoeuvreRules, frozen=True):
    speed: Speed = 1
    steering: Annotated[int, Meta(ge=0, le=100)] = 0
    """Units a tick up or down, during the wind-up too."""
    power: Multiple = 0
    """The hit's damage, as a multiple of the combo's."""


class GuardRules(ManoeuvreRules, frozen=True):
    radius: Size = 0
    returns: Count = 1
    """How many shots it can send back. It absorbs any more."""
    speed: Speed = 1
    """Of a returned shot."""


class DashRules(ManoeuvreRules, frozen=True):
    speed: Speed = 1
    overshoot: Distance = 0
    """How far past the opponent it stops, if `active_ticks` allows."""
    power: Multiple = 0
    """The damage of the pass, as a multiple of the combo's."""
    ignition_ticks: Ticks = 0
    burn_ticks: Period = 1
    trail_height: Size = 0


class ShellRules(Table, frozen=True):
    """It stops within `proximity` of the opponent or after `flight_ticks`, and bursts `fuse_ticks` later."""

    speed: Speed = 1
    radius: Size = 0
    """Of the shell and of a fragment."""
    flight_ticks: Period = 1
    proximity: Distance = 0
    fuse_ticks: Period = 1
    fragments: Count = 1
    fragment_speed: Speed = 1


class Rules(Table, frozen=True, omit_defaults=True):
    """A whole ruleset. Ships and combos are keyed by id, in the order in which they are shown."""

    name: Name
    match: MatchRules
    arena: ArenaRules
    hull: HullRules
    energy: EnergyRules
    motions: MotionRules
    shot: ShotRules
    torpedo: TorpedoRules
    beam: BeamRules
    combos: Annotated[dict[Name, ComboSpec], Meta(min_length=1, max_length=6)]
    ships: Annotated[dict[Name, ShipSpec], Meta(min_length=1, max_length=MAX_SHIPS)]
    description: Description = ""
    freeze: FreezeRules = FreezeRules()
    satellite: SatelliteRules = SatelliteRules()
    charge: ChargeRules = ChargeRules()
    guard: GuardRules = GuardRules()
    dash: DashRules = DashRules()
    shell: ShellRules = ShellRules()


# A boss's rules. They are part of the set-up, so no ruleset can supply them.

MAX_BOSS_HP = 99_999
Gun = Literal["bow", "dorsal", "ventral", "keel"]
PatternKind = Literal["aimed", "wall", "torpedoes", "beam"]
PATTERN_WEAPONS: dict[PatternKind, WeaponKind] = {
    "aimed": "shots",
    "wall": "shots",
    "torpedoes": "torpedoes",
    "beam": "beam",
}


class Pattern(Table, frozen=True, omit_defaults=True):
    """One of a boss's attacks. `config/boss.toml` explains each number."""

    kind: PatternKind
    slot: Name | None = None
    volleys: Count = 1
    guns: Annotated[tuple[Gun, ...], Meta(max_length=4)] = ()
    angles: Annotated[
        tuple[Annotated[int, Meta(ge=-180, le=180)], ...], Meta(min_length=1, max_length=24)
    ] = (0,)
    spacing: Annotated[int, Meta(ge=20, le=WIDTH)] = 20
    interval_ticks: Annotated[int, Meta(ge=0, le=120)] = 0
    speed: Speed = 1
    dodge: Size = 0

    def fits_slot(self, rules: Rules) -> bool:
        """Whether its slot is a combo that fires the same weapon."""
        return self.slot in rules.combos and rules.combos[self.slot].weapon == PATTERN_WEAPONS[self.kind]


PatternNames = Annotated[tuple[Name, ...], Meta(min_length=1, max_length=24)]


class BossPhase(Table, frozen=True):
    patterns: PatternNames
    close_patterns: PatternNames
    rest_ticks: Period


class BossDamage(Table, frozen=True):
    """Touching the hull deals the boss's ATTACK."""

    shot: Points
    torpedo: Points
    beam: Points


class BossRules(Table, frozen=True):
    """A boss, fitted to one ship and one level. `config/boss.toml` explains each number."""

    hp: Annotated[int, Meta(ge=1, le=MAX_BOSS_HP)]
    """In place of its ship's, which cannot be as high."""
    hull: HullRules
    guns: dict[Gun, tuple[Offset, Offset]]
    """Each one's distance ahead of the centre, and above it."""
    heights: tuple[Y, Y]
    damage: BossDamage
    reaction_ticks: Period
    clearance: Size
    claim_ticks: Period
    patience_ticks: Ticks
    stagger_ticks: Period
    stagger_damage: Multiple
    break_ticks: Period
    grace_ticks: Ticks
    patterns: Annotated[dict[Name, Pattern], Meta(min_length=1, max_length=32)]
    phases: Annotated[tuple[BossPhase, ...], Meta(min_length=1, max_length=9)]

    def hp_after(self, phase: int) -> int:
        """The HP at which a phase, counted from 0, ends. The phases have equal shares."""
        return self.hp * (len(self.phases) - 1 - phase) // len(self.phases)


class Setup(Table, frozen=True, dict=True):
    """All that decides a match besides the buttons."""

    rules: Rules
    ships: tuple[Name, Name]
    seed: Seed = 0
    long_ticks: tuple[LongTicks, LongTicks] | UnsetType = UNSET
    """Each player's own long-press threshold, in place of the rules'."""
    start_hp: tuple[Points, Points] | UnsetType = UNSET
    """The HP with which each ship starts every round, if that is less than its own."""
    boss: BossRules | UnsetType = UNSET
    """If set, player 2 is a boss: it ignores its buttons and follows these rules."""

    @cached_property
    def hulls(self) -> tuple[HullRules, HullRules]:
        return self.rules.hull, self.boss.hull if self.boss else self.rules.hull

    @cached_property
    def player_rules(self) -> tuple[Rules, ...]:
        """The rules by which each player's motions are read."""
        if self.long_ticks is UNSET:
            return self.rules, self.rules
        return tuple(with_long_ticks(self.rules, ticks) for ticks in self.long_ticks)


def with_long_ticks(rules: Rules, long_ticks: int) -> Rules:
    return replace(rules, motions=replace(rules.motions, long_ticks=long_ticks))


def single_round(rules: Rules, start: Start | None = None) -> Rules:
    """`rules` for one round with no countdown."""
    match = replace(rules.match, rounds_to_win=1, max_rounds=1, countdown_ticks=0)
    return replace(rules, match=match, arena=replace(rules.arena, start=start or rules.arena.start))


def look_of(ship: ShipSpec) -> Look:
    return ship.look or next((look for look in LOOKS if look == ship.model), LOOKS[0])


def signature_of(ship: ShipSpec) -> WeaponKind:
    return ship.signature or _STOCK_SIGNATURES[look_of(ship)]


def weapon_of(combo: ComboSpec, ship: ShipSpec) -> WeaponKind:
    """What the combo fires when this ship uses it."""
    return signature_of(ship) if combo.weapon == "signature" else combo.weapon


def manoeuvre_rules(rules: Rules, kind: WeaponKind) -> ManoeuvreRules:
    """The table of a charge, guard or dash, which has the weapon's name."""
    table: ManoeuvreRules = getattr(rules, kind)
    return table


def cost(combo: ComboSpec, ship: ShipSpec) -> int:
    return combo.cost * ship.attack


def damage(combo: ComboSpec, ship: ShipSpec) -> int:
    """The damage of each of the combo's hits."""
    return combo.damage * ship.attack
