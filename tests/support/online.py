"""Two sessions on a simulated line, brought as far as the lobby or a match."""

from msgspec.structs import replace

from tests.support.duels import tuned
from tools.net.line import Conditions
from tools.net.pair import Pair

SHIPS = "roadster", "hellraiser"
FAR = Conditions(150, 10, 0.05)


def short_rules(seconds=2, **match):
    """One round, which ends on time."""
    values = {"rounds_to_win": 1, "max_rounds": 1, "countdown_ticks": 0, "aftermath_ticks": 10}
    rules = tuned(match=values | {"round_seconds": seconds} | match)
    return replace(rules, ships={ship: replace(spec, hp=99) for ship, spec in rules.ships.items()})


def in_lobby(conditions=FAR, rules=None, seed=0):
    pair = Pair(conditions, seed)
    pair.connect(rules or short_rules())
    return pair


def in_match(conditions=FAR, rules=None, seed=0):
    pair = in_lobby(conditions, rules, seed)
    pair.start(SHIPS)
    pair.until(lambda: all(match.started for match in matches(pair)))
    return pair


def matches(pair):
    return [session.match for session in pair.sessions]


def reasons(things):
    """Why each session or match failed."""
    return [each.failure and each.failure.reason for each in things]


def cut(pair, seconds, sides=(0, 1)):
    """Lose all that these sides send, from now on."""
    outages = tuple((side, pair.line.now, pair.line.now + seconds) for side in sides)
    pair.line.conditions = replace(pair.line.conditions, outages=outages)
