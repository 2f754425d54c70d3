"""What each player did in a match, added up from its events."""

from collections import Counter

from msgspec import Struct, field

from game.duel.boss.events import GunFired
from game.duel.events import ComboUsed, Deflected, Fired, Hit, HitKind
from game.duel.listener import Listener, Tick
from game.duel.rules import BOSS, Rules, weapon_of
from game.duel.state import State
from game.duel.weapons import max_hits
from game.duel.weapons.guard import Parried
from game.duel.weapons.satellite import SatelliteDestroyed, SatelliteFired

_ONE_ATTACK = ("charge", "dash", "shell")
"""For accuracy, a use of these is one attack, however often it hits."""
_COUNTED_BY_SHOT = ("satellite", "guard")
"""Each shot is an attack once it is fired or sent back."""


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
    """Attacks that reached the opponent, deflected or not, or their satellite."""
    deflections: int = 0

    @property
    def accuracy(self) -> float:
        return self.on_target / self.fired if self.fired else 0.0


class Tallies(Listener):
    def __init__(self) -> None:
        self.players = Tally(), Tally()
        self._yet_to_hit: set[tuple[int, HitKind]] = set()
        """Each player's latest charge, dash or shell, until it reaches the opponent."""

    def on_confirmed(self, tick: Tick) -> None:
        players = self.players
        for event in tick.events:
            match event:
                case Fired(player) | SatelliteFired(player) | Parried(player, returned=True):
                    players[player].fired += 1
                case GunFired(shots=shots):
                    players[BOSS].fired += shots
                case ComboUsed(player, combo):
                    players[player].combos[combo] += 1
                    self._count_use(tick.state, player, combo)
                case Hit(target, "ram", damage):
                    players[1 - target].damage["ram"] += damage
                case Hit(target, kind, damage, combo=source):
                    key = _combo_key(tick.state.rules, source) if source else "shot"
                    players[1 - target].damage[key] += damage
                    self._count_on_target(1 - target, kind)
                case Deflected(target, kind):
                    self._count_on_target(1 - target, kind)
                    players[target].deflections += 1
                case SatelliteDestroyed(target):
                    self._count_on_target(1 - target, "shots")

    def _count_use(self, state: State, player: int, combo: str) -> None:
        spec, ship = state.rules.combos[combo], state.ships[player].spec
        kind = weapon_of(spec, ship)
        if state.boss and player == BOSS and kind != "beam":
            return  # Its guns' events count these.
        if kind in _ONE_ATTACK:
            self.players[player].fired += 1
            self._yet_to_hit.add((player, kind))
        elif kind not in _COUNTED_BY_SHOT:
            self.players[player].fired += max_hits(state.rules, spec, ship)

    def _count_on_target(self, player: int, kind: HitKind) -> None:
        if kind not in _ONE_ATTACK or (player, kind) in self._yet_to_hit:
            self.players[player].on_target += 1
            self._yet_to_hit.discard((player, kind))
