"""What each player did in a match, added up from its events."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.duel.events import ComboUsed, Deflected, Event, Fired, Hit
from game.duel.rules import Rules, strikes


@dataclass
class Tally:
    """One player's figures."""

    damage: Counter[str] = field(default_factory=Counter)
    """Damage dealt, by combo id, or `shot` for plain fire, or `ram`."""
    combos: Counter[str] = field(default_factory=Counter)
    fired: int = 0
    on_target: int = 0
    """Shots, torpedoes and beams that reached the opponent, deflected or not."""
    deflections: int = 0

    @property
    def accuracy(self) -> float:
        return self.on_target / self.fired if self.fired else 0.0


def add_events(tallies: tuple[Tally, Tally], rules: Rules, events: Iterable[Event]) -> None:
    """Count one tick's events into the two players' tallies."""
    for event in events:
        match event:
            case Fired(player):
                tallies[player].fired += 1
            case ComboUsed(player, combo):
                tallies[player].combos[combo] += 1
                tallies[player].fired += strikes(rules.combos[combo])
            case Hit(target, kind, damage, combo=source):
                tallies[1 - target].damage[source or kind] += damage
                tallies[1 - target].on_target += kind != "ram"
            case Deflected(target):
                tallies[1 - target].on_target += 1
                tallies[target].deflections += 1
