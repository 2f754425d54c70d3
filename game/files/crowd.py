"""How crowded a ruleset can make the arena, which is what a tick costs."""

from game.duel.arena import HEIGHT, WIDTH
from game.duel.rules import ComboSpec, Rules, strikes

MAX_PROJECTILES = 1000

_DIAGONAL = 920
_QUICKEST_SPECIAL = 2  # The button must come up between two presses.


def most_projectiles(rules: Rules) -> int:
    """A bound on the projectiles in flight or waiting to leave, whatever the ships and the buttons."""
    plain = _shot_life(rules) // rules.shot.interval_ticks + 1
    combos = rules.combos.values()
    all_in_turn = sum(_in_flight(rules, spec, spec.cooldown_ticks) for spec in combos)
    worst_alone = max(_in_flight(rules, spec, 0) for spec in combos)
    return 2 * (plain + min(all_in_turn, worst_alone + sum(map(strikes, combos))))


def _shot_life(rules: Rules) -> int:
    return _DIAGONAL // rules.shot.speed + 2


def _in_flight(rules: Rules, spec: ComboSpec, cooldown: int) -> int:
    if spec.weapon == "beam":
        return 0
    life = _shot_life(rules)
    if spec.weapon == "torpedoes":
        waiting = (spec.count - 1) * rules.torpedo.interval_ticks
        life = waiting + (HEIGHT + WIDTH + HEIGHT) // rules.torpedo.speed + 4
    return strikes(spec) * (life // max(cooldown, _QUICKEST_SPECIAL) + 1)
