"""What the charge, the guard and the dash share: a ship that goes through three timed stages."""

from collections.abc import Iterator

from game.duel.events import Event
from game.duel.rules import ComboSpec, Rules, WeaponKind, manoeuvre_rules
from game.duel.state import Manoeuvre, State
from game.duel.weapons.base import Weapon


class ManoeuvreBegan(Event, frozen=True):
    """The wind-up is over and the manoeuvre is active."""

    player: int
    kind: WeaponKind


class ManoeuvreWeapon(Weapon):
    kind: WeaponKind

    def fire(self, state: State, player: int, combo: str) -> None:
        wind_up = manoeuvre_rules(state.rules, self.kind).wind_up_ticks
        state.ships[player].manoeuvre = Manoeuvre(self.kind, combo, "wind-up", wind_up)

    def projectile_ticks(self, rules: Rules, combo: ComboSpec) -> int:
        return 0

    def before_movement(self, state: State, events: list[Event]) -> None:
        timing = manoeuvre_rules(state.rules, self.kind)
        for player, manoeuvre in self.in_progress(state):
            manoeuvre.left -= 1
            if manoeuvre.left:
                continue
            if manoeuvre.stage == "wind-up":
                manoeuvre.stage, manoeuvre.left = "active", timing.active_ticks
                events.append(ManoeuvreBegan(player, self.kind))
            elif manoeuvre.stage == "active":
                manoeuvre.stage, manoeuvre.left = "recovery", timing.recovery_ticks
            else:
                state.ships[player].manoeuvre = None

    def in_progress(self, state: State) -> Iterator[tuple[int, Manoeuvre]]:
        for player, ship in enumerate(state.ships):
            if ship.manoeuvre and ship.manoeuvre.kind == self.kind:
                yield player, ship.manoeuvre
