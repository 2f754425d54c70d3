"""What each player did in a match, added up from its events."""

from collections import Counter

from msgspec import Struct, field

from game.duel.events import ComboUsed, Deflected, Fired, Hit
from game.duel.listener import Listener, Tick
from game.duel.rules import Rules
from game.duel.weapons import max_hits


def damage_keys(rules: Rules) -> list[str]:
    """The keys of `Tally.damage`: plain fire, each combo, and ramming if it is on."""
    combos = (_combo_key(rules, combo) for combo in rules.combos)
    return ["shot", *combos, *(["ram"] if rules.match.ramming else [])]


def _combo_key(rules: Rules, combo: str) -> str:
    """The combo's id, marked if plain fire or ramming has that key. No id holds a space."""
    taken = combo == "shot" or (combo == "ram" and rules.match.ramming)
    return f"{combo} (combo)" if taken else combo


class Tally(Struct):
    damage: Counter[str] = field(default_factory=Counter)
    """Damage dealt, by each of `damage_keys`."""
    combos: Counter[str] = field(default_factory=Counter)
    fired: int = 0
    on_target: int = 0
    """Attacks that reached the opponent, deflected or not."""
    deflections: int = 0

    @property
    def accuracy(self) -> float:
        return self.on_target / self.fired if self.fired else 0.0


class Tallies(Listener):
    def __init__(self) -> None:
        self.players = Tally(), Tally()

    def on_confirmed(self, tick: Tick) -> None:
        players = self.players
        for event in tick.events:
            match event:
                case Fired(player):
                    players[player].fired += 1
                case ComboUsed(player, combo):
                    players[player].combos[combo] += 1
                    rules, ship = tick.state.rules, tick.state.ships[player].spec
                    players[player].fired += max_hits(rules, rules.combos[combo], ship)
                case Hit(target, "ram", damage):
                    players[1 - target].damage["ram"] += damage
                case Hit(target, _, damage, combo=source):
                    key = _combo_key(tick.state.rules, source) if source else "shot"
                    players[1 - target].damage[key] += damage
                    players[1 - target].on_target += 1
                case Deflected(target):
                    players[1 - target].on_target += 1
                    players[target].deflections += 1
