"""Fits the boss of `config/boss.toml` to a ruleset, a ship and a level."""

from msgspec.structs import replace

from game.config import load_config
from game.duel.arena import TICK_RATE
from game.duel.dice import FACES
from game.duel.rules import (
    MAX_ATTACK,
    MAX_BOSS_HP,
    ArenaRules,
    BossDamage,
    BossPhase,
    BossRules,
    FreezeRules,
    Gun,
    HullRules,
    Pattern,
    Rules,
    Setup,
    ShipSpec,
    Table,
    cost,
    damage,
)
from game.duel.weapons import max_hits

MAX_COUNTED_DEFLECTOR = 3
"""A better deflector does not make the boss's shots any heavier."""


class BossShip(Table, frozen=True):
    name: str
    model: str
    movement: int


class DamageInShots(Table, frozen=True):
    contact: float
    torpedo: float
    beam: float


class BossLevel(Table, frozen=True):
    fire_seconds: int
    shots_to_lose: int
    reaction_ticks: int
    clearance: int
    claim_ticks: int
    speed: float
    rest: float


class BossConfig(Table, frozen=True):
    """`config/boss.toml`."""

    round_seconds: int
    countdown_ticks: int
    aftermath_ticks: int
    heights: tuple[int, int]
    contact_ticks: int
    grace_ticks: int
    patience_ticks: int
    stagger_ticks: int
    stagger_damage: int
    break_ticks: int
    firing_share: float
    rounding_factors: tuple[float, float]
    ship: BossShip
    arena: ArenaRules
    hull: HullRules
    guns: dict[Gun, tuple[int, int]]
    damage: DamageInShots
    levels: dict[str, BossLevel]
    phases: tuple[BossPhase, ...]
    patterns: dict[str, Pattern]


def boss_setup(rules: Rules, ship: str, level: str, seed: int) -> Setup:
    """One round between `ship`, as player 1, and the boss. `level` is one of `LEVELS`."""
    config, player = load_config("boss", BossConfig), rules.ships[ship]
    tuning, own = config.levels[level], config.ship
    contact = min(MAX_ATTACK, _damage(player, tuning, config.damage.contact))
    boss = ShipSpec(own.name, 1, 1, own.movement, contact, deflector=0, model=own.model)
    boss_id = own.model if ship != own.model else f"{own.model}-boss"
    match = replace(
        rules.match,
        rounds_to_win=1,
        max_rounds=1,
        round_seconds=config.round_seconds,
        countdown_ticks=config.countdown_ticks,
        aftermath_ticks=config.aftermath_ticks,
        ramming=True,
        ram_interval_ticks=config.contact_ticks,
    )
    ships = {ship: player, boss_id: boss}
    rules = replace(rules, match=match, arena=config.arena, freeze=FreezeRules(), ships=ships)
    return Setup(rules, (ship, boss_id), seed, boss=_boss_rules(config, tuning, rules, player))


def _boss_rules(config: BossConfig, level: BossLevel, rules: Rules, player: ShipSpec) -> BossRules:
    patterns = _patterns(config, level, rules)
    phases = tuple(
        BossPhase(
            tuple(name for name in phase.patterns if name in patterns),
            tuple(name for name in phase.close_patterns if name in patterns),
            round(phase.rest_ticks * level.rest),
        )
        for phase in config.phases
    )
    shots = 1, config.damage.torpedo, config.damage.beam
    plain = _plain_damage(rules, player, level.fire_seconds, config.firing_share)
    hp = round(plain * _rounding_factor(player, level, config.rounding_factors))
    least_hp = len(phases) * (_heaviest_combo(rules, player) + 1)  # No one combo ends a phase.
    return BossRules(
        hp=min(MAX_BOSS_HP, max(least_hp, hp)),
        hull=config.hull,
        guns=config.guns,
        heights=config.heights,
        damage=BossDamage(*(_damage(player, level, each) for each in shots)),
        reaction_ticks=level.reaction_ticks,
        clearance=level.clearance,
        claim_ticks=level.claim_ticks,
        patience_ticks=config.patience_ticks,
        stagger_ticks=config.stagger_ticks,
        stagger_damage=config.stagger_damage,
        break_ticks=config.break_ticks,
        grace_ticks=config.grace_ticks,
        patterns=patterns,
        phases=phases,
    )


def _patterns(config: BossConfig, level: BossLevel, rules: Rules) -> dict[str, Pattern]:
    """A pattern needs no slot if a mod has changed that combo's weapon. A beam is then left out."""
    arena, patterns = rules.arena, {}
    beam_has_exit = rules.beam.height + rules.hull.height + 2 <= arena.top - arena.bottom
    for name, pattern in config.patterns.items():
        slot = pattern.slot if pattern.fits_slot(rules) else None
        if pattern.kind != "beam" or (slot and beam_has_exit):
            patterns[name] = replace(pattern, slot=slot, speed=max(1, round(pattern.speed * level.speed)))
    return patterns


def _plain_damage(rules: Rules, ship: ShipSpec, seconds: int, firing_share: float) -> int:
    """What a ship deals by plain fire: a point for each EP, as far as its gun can keep up."""
    ticks = seconds * TICK_RATE
    energy = ship.ep * rules.energy.start_percent // 100 + ticks // rules.energy.recharge_ticks
    return min(energy, round(ticks * firing_share / rules.shot.interval_ticks) * ship.attack)


def _heaviest_combo(rules: Rules, ship: ShipSpec) -> int:
    usable = [spec for spec in rules.combos.values() if cost(spec, ship) <= ship.ep]
    return max((max_hits(rules, spec, ship) * damage(spec, ship) for spec in usable), default=0)


def _damage(ship: ShipSpec, level: BossLevel, shots: float) -> int:
    """The damage to `ship` of a hit that is worth this many shots. It is at most half of the ship's HP."""
    return max(1, min(ship.hp // 2, round(shots * _exact_shot_damage(ship, level))))


def _exact_shot_damage(ship: ShipSpec, level: BossLevel) -> float:
    passing = (FACES - min(ship.deflector, MAX_COUNTED_DEFLECTOR)) / FACES
    return ship.hp / (level.shots_to_lose * passing)


def _rounding_factor(ship: ShipSpec, level: BossLevel, limits: tuple[float, float]) -> float:
    """Multiplies the boss's HP, so that the fight is shorter if its shots' damage was rounded up."""
    return max(limits[0], min(limits[1], _exact_shot_damage(ship, level) / _damage(ship, level, 1)))
