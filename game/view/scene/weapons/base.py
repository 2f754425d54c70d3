"""What the scene and the HUD ask of a weapon."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from msgspec import Struct

from game.duel.events import Event
from game.duel.rules import ComboSpec, Rules, WeaponKind
from game.duel.state import State
from game.view.palette import Colour
from game.view.scene.effects import Effects
from game.view.scene.models import ModelLibrary
from game.view.scene.ship import ShipView
from game.view.ui.brush import Brush, Rect


class Flight(Struct):
    """A projectile as it is drawn. Positions are in units, and velocities in units a tick."""

    kind: WeaponKind
    owner: int
    damage: int
    x: float
    y: float
    yaw: float
    leg: str = ""
    age: int = 0
    vx: float = 0.0
    vy: float = 0.0
    dx: float = 0.0
    dy: float = 0.0
    """How far it moved on the last tick."""
    flown: float = 0.0
    pitch: float = 0.0
    facing: int = 1


class WeaponView(ABC):
    """One lasts as long as the scene. The `flights` that it is given are those of its own kind."""

    label: str
    """Required: its name in training's list of hits."""

    def __init__(self, effects: Effects, models: ModelLibrary) -> None:
        self._effects = effects
        self._ships: Sequence[ShipView] = ()

    @staticmethod
    @abstractmethod
    def paint_icon(brush: Brush, spec: ComboSpec, x: float, y: float, unit: float, colour: Colour) -> None:
        """An icon about 20 `unit`s wide."""

    @staticmethod
    def hit_boxes(state: State) -> list[Rect]:
        return []

    def warm_up(self, at: tuple[float, float]) -> None:
        """Draw at `at` whatever a fight should not draw for the first time, such as a model. `clear` follows.

        Each batch of `Effects.new_sprites` already gets one sprite.
        """

    def start_round(self, ships: Sequence[ShipView], rules: Rules) -> None:
        self._ships = ships

    def follow(self, state: State, flights: Sequence[Flight]) -> None:
        """Read the state after a tick or a rollback."""

    def on_event(self, event: Event, state: State) -> None:
        pass

    def end_round(self, state: State) -> None:
        pass

    def coast(self, flights: Sequence[Flight]) -> None:
        """Called each frame after the round ends, in place of `follow`."""

    def draw(self, alpha: float, flights: Sequence[Flight]) -> None:
        """Called once a frame, before the ships and the projectiles are drawn."""

    def draw_projectile(self, flight: Flight, at: tuple[float, float]) -> None:
        pass

    def clear(self) -> None:
        """Hide any models."""
