"""Chooses what to fire, by comparing each attack's expected damage with the value of its energy."""

from collections.abc import Container
from itertools import pairwise

from msgspec import Struct

from game.cpu import aim, boss
from game.cpu.estimate import Estimate
from game.cpu.geometry import Point, clamp
from game.cpu.levels import Level
from game.cpu.weapons import TACTICS
from game.cpu.weapons.base import Attack, WeaponTactics
from game.cpu.weapons.satellite import lined_up_with_satellite
from game.cpu.weapons.shots import expected_hits, forward_slopes
from game.duel.rules import ComboSpec, Rules, ShipSpec, cost, damage, weapon_of
from game.duel.weapons import max_hits

FAIR_CHANCE = 0.3
"""With energy scarce, a shot is fired only if it is this likely to land."""
SCARCITY = 0.2
"""Added to that chance for each reload time, after the first, that one EP takes to recharge."""
MIN_CHANCE = 0.03
"""No shot is fired with a lower chance of landing, however cheap its energy."""
FULL_EP_DISCOUNT = 0.3
"""Multiplies the price of energy at full EP, when waiting wastes the recharge."""
ENDGAME_DISCOUNT = 0.7
"""Multiplies the price when either ship is two shots from a knock-out."""
SAVING = 1.8
"""Multiplies the price of energy that the preferred combo will need."""
SAVE_TICKS = 180
"""Energy is saved for the preferred combo if its slot is ready within this long."""
DENIAL = 0.6
"""The share of the opponent's usual profit from a combo that taking its slot is worth."""
VARIETY = 0.2
"""A bonus, in damage per EP, for a combo that has not been used for `VARIETY_TICKS`."""
VARIETY_TICKS = 2400
LIKING = 0.4
"""A bonus, in damage per EP, for the favourite combo of a temper that shows in full."""
SPREAD_HULLS = 3
"""Shots that are this many hull heights apart cannot both hit."""


class ComboOption(Struct):
    combo: str
    spec: ComboSpec
    tactics: WeaponTactics
    cost: int
    hit_damage: float
    """The mean damage of one hit, after the deflector."""
    profit: float
    """What a use usually gains over spending the same energy on plain shots."""
    foe_cost: int
    foe_profit: float
    least_range: float
    """From any nearer, it could deal more than the level's `mercy` allows."""
    liking: float
    last_used: int = 0


def _profit(rules: Rules, spec: ComboSpec, user: ShipSpec, target: ShipSpec) -> float:
    full = max_hits(rules, spec, user) * damage(spec, user) * aim.pass_chance(target, spec.deflectable)
    if cost(spec, user) > user.ep:
        return 0.0
    usual = full * TACTICS[weapon_of(spec, user)].usual_hit_rate
    return usual - cost(spec, user) * FAIR_CHANCE * aim.pass_chance(target)


def _most_damage(rules: Rules, spec: ComboSpec, user: ShipSpec) -> float:
    return max_hits(rules, spec, user) * damage(spec, user) * TACTICS[weapon_of(spec, user)].best_hit_rate


def _least_range(
    rules: Rules, spec: ComboSpec, user: ShipSpec, target: ShipSpec, mercy: float
) -> float | None:
    """The distance from which the combo leaves the target its `mercy`, or None if there is none.

    A spread of which only one shot can hit may always deal as much as a plain shot.
    """
    if max(0, target.hp - _most_damage(rules, spec, user)) >= mercy * target.hp:
        return 0.0
    if weapon_of(spec, user) != "shots" or damage(spec, user) > max(user.attack, (1 - mercy) * target.hp):
        return None
    slopes = sorted(forward_slopes(spec))
    spread = min((upper - lower for lower, upper in pairwise(slopes)), default=0.0)
    return aim.point_blank(rules) + SPREAD_HULLS * rules.hull.height / spread if spread else None


def _shots_are_stopped(now: Estimate, wait: int) -> bool:
    if not now.foe.manoeuvre:
        return False
    flight = max(0.0, abs(now.foe_x - now.x) - aim.point_blank(now.rules)) / now.rules.shot.speed
    return TACTICS[now.foe.manoeuvre.kind].stops_shot(now, wait + flight)


class AttackChooser:
    def __init__(
        self,
        level: Level,
        rules: Rules,
        me: ShipSpec,
        foe: ShipSpec,
        unused: Container[str] = (),
        favourite: str | None = None,
    ) -> None:
        self._level = level
        # The faster EP recharges, the less it is worth saving.
        sustained = rules.shot.interval_ticks / (rules.energy.recharge_ticks * me.attack)
        premium = SCARCITY * clamp(rules.energy.recharge_ticks / rules.shot.interval_ticks - 1, 0, 2)
        self._fair_price = FAIR_CHANCE * max(FULL_EP_DISCOUNT, 1 - sustained) + premium
        self._variety = VARIETY + premium * aim.pass_chance(foe)
        self.foe_motion = aim.SteadinessEstimator()
        self.flair = 0.0
        """A bonus, in damage per EP, for any combo. Until it is spent, shots leave enough energy for one."""
        self.options = [
            ComboOption(
                combo,
                spec,
                TACTICS[weapon_of(spec, me)],
                cost(spec, me),
                damage(spec, me) * aim.pass_chance(foe, spec.deflectable),
                _profit(rules, spec, me, foe),
                cost(spec, foe),
                max(0.0, _profit(rules, spec, foe, me)) * foe.hp / me.hp,
                least_range,
                LIKING * level.temper if combo == favourite else 0.0,
            )
            for combo, spec in rules.combos.items()
            if combo not in unused
            and cost(spec, me) <= me.ep
            and (least_range := _least_range(rules, spec, me, foe, level.mercy)) is not None
        ]
        profitable = [option for option in self.options if option.profit > 0 and not option.least_range]
        self.preferred = max(profitable, key=lambda option: option.profit, default=None)
        """The most profitable combo, for which energy is saved."""

    @property
    def kept_range(self) -> float:
        """The distance to keep until the round's first combo, if it may use none from nearer."""
        return min((option.least_range for option in self.options), default=0.0) if self.flair else 0.0

    def wants_shot(self, now: Estimate) -> bool:
        attack = now.me.spec.attack
        if boss.holds_fire(now, attack):
            return False
        reserve = min((option.cost for option in self.options), default=0) if self.flair else 0
        if now.ep < max(attack, min(attack + reserve, now.me.spec.ep)):
            return False
        if lined_up_with_satellite(now):
            return True
        if not aim.pass_chance(now.foe.spec) or _shots_are_stopped(now, 0):
            return False
        chance = expected_hits(now, [0.0], self.foe_motion.steadiness, (now.x, now.y))
        return chance > max(MIN_CHANCE, self._price(now, attack, None))

    def wants_combo(self, now: Estimate, option: ComboOption, clock: int) -> bool:
        usable = now.ep >= option.cost and not now.ready_in(option.combo)
        return usable and self.gain(now, option, clock, (now.x, now.y)) > 0

    def gain(self, now: Estimate, option: ComboOption, clock: int, at: Point, wait: int = 0) -> float:
        """The damage that a combo fired from `at` in `wait` ticks is worth, less the price of its energy."""
        if boss.holds_fire(now, option.cost, option.combo):
            return 0.0
        if option.tactics is TACTICS["shots"] and _shots_are_stopped(now, wait):
            return 0.0
        if abs(now.foe_x - at[0]) < option.least_range:
            return 0.0
        attack = Attack(
            option.spec, option.hit_damage, at, wait, self.foe_motion.steadiness, self._level.thrift
        )
        foe, worth = now.foe, option.tactics.value(now, attack)
        worth += boss.race_worth(now, self._level, option.combo, wait)
        if foe.ep + 1 >= option.foe_cost:
            worth += option.foe_profit * DENIAL * self._level.denial
        worth += self.flair * option.cost
        if worth > 0:
            worth += option.liking * option.cost
            worth += self._variety * option.cost * min(1.0, (clock - option.last_used) / VARIETY_TICKS)
        price = self._price(now, option.cost, option) * aim.pass_chance(foe.spec)
        return worth - option.cost * price

    def _price(self, now: Estimate, spend: int, option: ComboOption | None) -> float:
        """The value of keeping `spend` EP, expressed as a plain shot's chance to land."""
        rules, spec = now.rules, now.me.spec
        price = self._fair_price * clamp(
            FULL_EP_DISCOUNT + (1 - FULL_EP_DISCOUNT) * 2 * (1 - now.ep / spec.ep), FULL_EP_DISCOUNT, 1
        )
        saved = self.preferred
        if saved and saved is not option:
            ready_in = now.ready_in(saved.combo)
            if ready_in < SAVE_TICKS and now.ep - spend + ready_in / rules.energy.recharge_ticks < saved.cost:
                price *= SAVING
        # Energy is worthless once the round ends, by time or by knock-out.
        emptying = (now.ep / spec.attack + 2) * rules.shot.interval_ticks * 2
        price *= min(1.0, now.seen.time_left / emptying)
        if min(now.me.hp / now.foe.spec.attack, now.foe.hp / spec.attack) <= 2:
            price *= ENDGAME_DISCOUNT
        return price * self._level.thrift
