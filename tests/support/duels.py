"""Sets up fights and plays scripts in them."""

from functools import cache
from itertools import zip_longest

from msgspec.structs import replace

from game.duel.buttons import ALL, FIRE, IDLE, mirrored
from game.duel.listener import Listener
from game.duel.match import new_match, step
from game.duel.rules import (
    ChargeRules,
    ComboSpec,
    DashRules,
    FreezeRules,
    GuardRules,
    SatelliteRules,
    Setup,
    ShellRules,
    ShipSpec,
)
from game.files.rulesets import find_rulesets, read_ruleset
from game.files.scripts import parse_script
from game.modes.runner import MatchRunner
from game.modes.sources import script_source

MOTIONS = {
    "triple": "right:4 idle:4 right:4",
    "torpedoes": "down:18 idle:2 down:18",
    "laser": "left:18",
    "fan": "right:4 up:4 left:4 down:4",
}
"""Each combo's motion, for a ship that faces right."""
WITH_SIGNATURE = MOTIONS | {"signature": "left:2 idle:2 left:2"}
SIGNATURES = ("satellite", "charge", "guard", "dash", "shell")

APART = ((200, 385), (600, 80))
"""Starting places from which straight shots miss."""


@cache
def classic():
    """Classic without the player's own ships, even when it is read before a test's user folder exists."""
    return read_ruleset(find_rulesets()["classic"])


@cache
def signature_rules():
    """Classic with a fifth slot, and numbers that no tuning changes. Each ship is named for its signature."""
    signature = ComboSpec("Signature", ("back short", "back short"), "signature", 2, 1, 240, False)
    stages = {"wind_up_ticks": 10, "active_ticks": 30, "recovery_ticks": 20}
    return replace(
        classic(),
        combos=classic().combos | {"signature": signature},
        ships={kind: ShipSpec(kind, 99, 99, 5, 2, 0, signature=kind) for kind in SIGNATURES},
        freeze=FreezeRules(ticks=0, damage=2),
        satellite=SatelliteRules(shots=3, interval_ticks=40, aim_ticks=12, speed=16, radius=3, size=20),
        charge=ChargeRules(**stages, speed=10, steering=2, power=3),
        guard=GuardRules(**stages, radius=60, returns=2, speed=20),
        dash=DashRules(
            **stages, speed=25, overshoot=100, power=2, ignition_ticks=15, burn_ticks=60, trail_height=16
        ),
        shell=ShellRules(
            speed=5, radius=5, flight_ticks=80, proximity=100, fuse_ticks=16, fragments=8, fragment_speed=6
        ),
    )


def tuned(rules=None, **tables):
    """A ruleset with some values changed, as in `tuned(match={"ramming": True})`."""
    rules = rules or classic()
    return replace(rules, **{name: replace(getattr(rules, name), **new) for name, new in tables.items()})


def duel(first="spacex-2099", second="spacex-2099", *, start=None, seed=0, rules=None):
    """A match with no countdown, so that a script's first step is tick 1."""
    rules = tuned(rules, match={"countdown_ticks": 0}, arena={"start": start} if start else {})
    return new_match(Setup(rules, (first, second), seed))


def combo(name):
    """The script that fires a combo, on its last tick, for a ship that faces right."""
    return f"{WITH_SIGNATURE[name]} special:1"


def mirror(script):
    """The buttons of a script as played from the other side of the screen."""
    return bytes(map(mirrored, _buttons(script)))


def play(state, first="", second=""):
    """Play two scripts, as text or as buttons, to the end of the longer. Returns the events."""
    ticks = zip_longest(_buttons(first), _buttons(second), fillvalue=IDLE)
    return [event for held in ticks for event in step(state, *held)]


def ticks_of(kind, state, first="", second=""):
    """Play two scripts, and return the tick of each event of this kind."""
    ticks = zip_longest(_buttons(first), _buttons(second), fillvalue=IDLE)
    return [state.tick for held in ticks for event in step(state, *held) if isinstance(event, kind)]


class TickLog(Listener):
    """Keeps what a runner tells it."""

    def __init__(self):
        self.shown, self.rollbacks, self.confirmed = [], [], []

    def on_shown(self, tick):
        self.shown.append(tick)

    def on_rollback(self, rollback):
        self.rollbacks.append(rollback)

    def on_confirmed(self, tick):
        self.confirmed.append(tick)

    @property
    def events(self):
        return [event for tick in self.confirmed for event in tick.events]


def scripted_ticks(state, count, first="", second=""):
    """Play `count` steps of two scripts, yielding each tick."""
    runner = MatchRunner(state, [script_source(_buttons(script)) for script in (first, second)])
    runner.listeners.append(log := TickLog())
    for _ in range(count):
        runner.advance()
        yield log.confirmed[-1]


def random_play(rng, ticks, combos=tuple(MOTIONS)):
    """Random buttons, mixed with motions for either facing so that combos do fire."""
    buttons = bytearray()
    while len(buttons) < ticks:
        if rng.random() < 0.3:
            motion = _buttons(combo(rng.choice(combos)))
            fire = rng.choice([IDLE, IDLE, FIRE])
            buttons += bytes(held | fire for held in rng.choice([motion, mirror(motion)]))
        else:
            buttons += bytes([rng.randint(0, ALL) & rng.choice([ALL, ~FIRE])]) * rng.choice([1, 2, 5, 12, 30])
    return bytes(buttons[:ticks])


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def _buttons(script):
    return parse_script(script) if isinstance(script, str) else script
