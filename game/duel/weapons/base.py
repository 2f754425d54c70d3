"""What the duel asks of a weapon."""

from abc import ABC, abstractmethod

from game.duel.buttons import Buttons
from game.duel.events import Event
from game.duel.rules import ComboSpec, Rules
from game.duel.state import Projectile, State


class Weapon(ABC):
    """A weapon has no fields: all that changes belongs in `State`, so that it can be rolled back."""

    starts_at_nose = False

    @abstractmethod
    def max_hits(self, rules: Rules, combo: ComboSpec) -> int:
        """How many times one use can hit. A hit of several times the combo's damage counts as several."""

    @abstractmethod
    def fire(self, state: State, player: int, combo: str) -> None:
        """Start a combo that has been paid for."""

    @abstractmethod
    def projectile_ticks(self, rules: Rules, combo: ComboSpec) -> int:
        """An upper bound on the ticks from a use until its last projectile is gone; 0 if it has none."""

    def radius(self, rules: Rules) -> int:
        """Half the side of a projectile's hit box."""
        return 0

    def is_shot(self, projectile: Projectile) -> bool:
        """Whether armour stops it and a guard sends it back."""
        return True

    def move(self, state: State, projectile: Projectile, events: list[Event]) -> bool:
        """Move a projectile by one tick. Returning False removes it."""
        projectile.x += projectile.vx
        projectile.y += projectile.vy
        return True

    def destroyed_with(self, state: State, projectile: Projectile) -> set[int]:
        """The ids of the projectiles that go when this one reaches its target."""
        return set()

    def move_ship(self, state: State, player: int, held: Buttons) -> None:
        """Move a ship that is in this weapon's manoeuvre."""

    def stops(self, state: State, shot: Projectile, touching: bool, events: list[Event]) -> bool:
        """Whether the target's manoeuvre, which is this weapon's, removes a shot before it can hit."""
        return False

    def before_movement(self, state: State, events: list[Event]) -> None:
        """This and the hooks below run in this order, on every tick of a round from the first `fire`."""

    def before_plain_fire(self, state: State, player: int, events: list[Event]) -> None:
        pass

    def after_projectiles(self, state: State, events: list[Event]) -> None:
        pass

    def after_hits(self, state: State, events: list[Event]) -> None:
        """`events` holds all of the tick's hits by now."""
