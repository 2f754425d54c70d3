"""What is worth firing: every weapon's expected damage, set against the price of its energy."""

from msgspec import Struct

from game.cpu import aim
from game.cpu.course import Point, clamp
from game.cpu.levels import Level
from game.cpu.situation import Situation
from game.duel.rules import ComboSpec, Rules, ShipSpec, cost, damage, strikes, wind_up_ticks

FAIR_CHANCE = 0.3
"""With energy scarce, a shot is fired only if it is this likely to land."""
SCARCITY = 0.2
"""What that chance gains for each reload, past the first, that a point of EP takes to come back."""
HOPELESS = 0.03
"""However cheap its energy, it fires no shot that is less likely to land than this."""
GLUT = 0.3
"""The share of energy's price that is left at full EP, when waiting wastes the recharge."""
FINISH = 0.7
"""The share of the price that is left when either ship is two shots from a knock-out."""
SAVING = 1.8
"""How much dearer the energy is that a coming combo needs."""
SAVE_TICKS = 180
"""It saves for a combo whose slot is ready within this long."""
USUAL_CHANCE = {"shots": 0.35, "torpedoes": 0.15, "beam": 0.15}
"""The share of a combo's full damage that usually lands."""
DENIAL = 0.6
"""The share of the opponent's usual profit from a combo that is won by taking its slot."""
EXPOSURE = 0.55
"""The share of the opponent's energy that lands on a ship while its own beam holds it."""
DIVE_EXPOSURE = 0.2
"""The same, while it enters the torpedoes' motion."""
SURPRISE = 0.2
"""The damage per EP that a combo gains by lying unused for `SURPRISE_TICKS`."""
SURPRISE_TICKS = 2400
STRAIGHT = [0.0]


class Weapon(Struct):
    """A combo as this ship would use it against this opponent."""

    combo: str
    spec: ComboSpec
    cost: int
    blow: float
    """The damage of one strike, after the deflector."""
    slopes: list[float]
    profit: float
    """What a use usually gains over spending the same energy on plain shots."""
    foe_cost: int
    foe_profit: float
    last_used: int


def _profit(spec: ComboSpec, user: ShipSpec, target: ShipSpec) -> float:
    full = strikes(spec) * damage(spec, user) * aim.getting_through(target, spec.deflectable)
    if cost(spec, user) > user.ep:
        return 0.0
    return full * USUAL_CHANCE[spec.weapon] - cost(spec, user) * FAIR_CHANCE * aim.getting_through(target)


class Gunner:
    """Weighs plain fire and the combos of one ship against one opponent."""

    def __init__(self, level: Level, rules: Rules, me: ShipSpec, foe: ShipSpec) -> None:
        self._level = level
        # The more of its rate of fire the recharge can keep up with, the less a ship gains by waiting.
        sustained = rules.shot.interval_ticks / (rules.energy.recharge_ticks * me.attack)
        premium = SCARCITY * clamp(rules.energy.recharge_ticks / rules.shot.interval_ticks - 1, 0, 2)
        self._fair_price = FAIR_CHANCE * max(GLUT, 1 - sustained) + premium
        self._surprise = SURPRISE + premium * aim.getting_through(foe)
        self.habits = aim.Habits()
        self.weapons = [
            Weapon(
                combo,
                spec,
                cost(spec, me),
                damage(spec, me) * aim.getting_through(foe, spec.deflectable),
                [climb for degrees in spec.angles if (climb := aim.slope(degrees)) is not None],
                _profit(spec, me, foe),
                cost(spec, foe),
                max(0.0, _profit(spec, foe, me)) * foe.hp / me.hp,
                0,
            )
            for combo, spec in rules.combos.items()
            if cost(spec, me) <= me.ep
            and max(0, foe.hp - strikes(spec) * damage(spec, me)) >= level.mercy * foe.hp
        ]
        self.favourite = max(
            (weapon for weapon in self.weapons if weapon.profit > 0),
            key=lambda each: each.profit,
            default=None,
        )
        """The combo that it saves for."""

    def wants_shot(self, now: Situation) -> bool:
        attack = now.me.spec.attack
        if now.ep < attack or not aim.getting_through(now.foe.spec):
            return False
        chance = aim.expected_hits(now, STRAIGHT, self.habits.steadiness, (now.x, now.y))
        return chance > max(HOPELESS, self._price(now, attack, None))

    def wants_combo(self, now: Situation, weapon: Weapon, clock: int) -> bool:
        """Whether to press special for a combo whose motion is armed."""
        usable = now.ep >= weapon.cost and not now.ready_in(weapon.combo)
        return usable and self.gain(now, weapon, clock, (now.x, now.y)) > 0

    def gain(self, now: Situation, weapon: Weapon, clock: int, at: Point, wait: int = 0) -> float:
        """The damage that a combo fired from `at` in `wait` ticks is worth, less the price of its energy."""
        spec, foe = weapon.spec, now.foe
        if spec.weapon == "shots":
            worth = weapon.blow * aim.expected_hits(now, weapon.slopes, self.habits.steadiness, at, wait)
        elif spec.weapon == "torpedoes":
            worth = weapon.blow * spec.count * aim.torpedo_chance(now, wait) - self._diving_risk(now, wait)
        else:
            worth = self._beam_worth(now, weapon, wait)
        if foe.ep + 1 >= weapon.foe_cost:
            worth += weapon.foe_profit * DENIAL * self._level.denial
        if worth > 0:
            worth += self._surprise * weapon.cost * min(1.0, (clock - weapon.last_used) / SURPRISE_TICKS)
        price = self._price(now, weapon.cost, weapon) * aim.getting_through(foe.spec)
        return worth - weapon.cost * price

    def _diving_risk(self, now: Situation, ticks: int) -> float:
        """The damage invited by a long, straight motion within the opponent's reach."""
        foe = now.foe
        if now.foe_held or abs(now.foe_x - now.x) > aim.undodgeable_range(now.rules, now.me.spec):
            return 0.0
        reply = min(foe.ep, foe.spec.attack * ticks / now.rules.shot.interval_ticks)
        return DIVE_EXPOSURE * reply * aim.getting_through(now.me.spec)

    def _beam_worth(self, now: Situation, weapon: Weapon, wait: int) -> float:
        rules, foe = now.rules, now.foe
        chance = aim.beam_chance(now, wait)
        held = wind_up_ticks(rules.beam, foe.spec)
        lining_up = aim.FOE_REACTION + abs(now.foe_y - now.y) / foe.spec.movement + now.foe_held
        if lining_up > held + rules.beam.live_ticks:
            return weapon.blow * chance
        volley = (1 + max(0.0, held - lining_up) / rules.shot.interval_ticks) * foe.spec.attack
        reply = min(volley, foe.ep + held / rules.energy.recharge_ticks)
        if rules.beam.interruptible and reply >= foe.spec.attack and lining_up < held:
            chance *= 1 - aim.getting_through(now.me.spec)
        return weapon.blow * chance - EXPOSURE * self._level.thrift * reply * aim.getting_through(now.me.spec)

    def _price(self, now: Situation, spend: int, weapon: Weapon | None) -> float:
        """What `spend` EP could do later, as a plain shot's chance to land."""
        rules, spec = now.rules, now.me.spec
        price = self._fair_price * clamp(GLUT + (1 - GLUT) * 2 * (1 - now.ep / spec.ep), GLUT, 1)
        saved = self.favourite
        if saved and saved is not weapon:
            ready_in = now.ready_in(saved.combo)
            if ready_in < SAVE_TICKS and now.ep - spend + ready_in / rules.energy.recharge_ticks < saved.cost:
                price *= SAVING
        # Energy that is left when the round ends, by time or by knock-out, has bought nothing.
        emptying = (now.ep / spec.attack + 2) * rules.shot.interval_ticks * 2
        price *= min(1.0, now.sight.time_left / emptying)
        if min(now.me.hp / now.foe.spec.attack, now.foe.hp / spec.attack) <= 2:
            price *= FINISH
        return price * self._level.thrift
