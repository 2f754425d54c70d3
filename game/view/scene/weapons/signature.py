"""What the views of the five signature weapons share."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import NodePath

from game.duel.events import ComboUsed, Event, Hit
from game.duel.rules import ManoeuvreRules, Rules, WeaponKind, manoeuvre_rules, weapon_of
from game.duel.state import ManoeuvreStage, State
from game.view.scene.effects import PLAYER_COLOURS
from game.view.scene.model_instance import heading_of
from game.view.scene.ship import ShipView
from game.view.scene.sprites import Sprites
from game.view.scene.weapons.base import Flight, WeaponView
from game.view.ui.brush import Rect, around

WARNINGS, BEHIND_HULLS, OVER_HULLS, SHOTS = -28, -8, 34, 50
"""Drawing orders."""
NEAR, FAR = -90, 130
"""The depths of a model in front of both hulls, and of one behind them."""
FADE_SECONDS = 0.09
"""From the end of the round. A knock-out's slow motion stretches it."""


class SignatureView(WeaponView):
    """Its hit is the burst `KIND_hit`. What it shows at the end of a round fades out."""

    kind: WeaponKind

    def start_round(self, ships: Sequence[ShipView], rules: Rules) -> None:
        super().start_round(ships, rules)
        self._rules, self._ended_at = rules, math.inf

    def follow(self, state: State, flights: Sequence[Flight]) -> None:
        self._ended_at = math.inf

    def on_event(self, event: Event, state: State) -> None:
        if isinstance(event, Hit) and event.kind == self.kind:
            self._show_hit(event)

    def end_round(self, state: State) -> None:
        self._ended_at = self._effects.now

    def _new_sprites(self, parent: NodePath, fragment: str, order: int) -> Sprites:
        return self._effects.new_sprites(parent, fragment, order, only_for=self.kind)

    def _show_hit(self, hit: Hit) -> None:
        angle = self._ships[hit.target].angle_to(hit.x, hit.y) + math.pi
        self._effects.burst(f"{self.kind}_hit", (hit.x, hit.y), PLAYER_COLOURS[1 - hit.target], angle=angle)

    @property
    def _scroll(self) -> float:
        """The clock of a warning's moving pattern. Reduced flashes slow it, since fast stripes flicker."""
        return self._effects.now * self._effects.flashes

    def _uses_it(self, event: ComboUsed, state: State) -> bool:
        return weapon_of(state.rules.combos[event.combo], state.ships[event.player].spec) == self.kind

    @property
    def _fade(self) -> float:
        """1 during the round, and falling to 0 after it."""
        return min(max(1 - (self._effects.now - self._ended_at) / FADE_SECONDS, 0.0), 1.0)


class Move(NamedTuple):
    """A manoeuvre, `age` ticks into a stage that lasts `length`."""

    player: int
    stage: ManoeuvreStage
    age: float
    length: int
    facing: int
    end_x: int
    hits: int

    @property
    def progress(self) -> float:
        return self.age / self.length

    @property
    def heading(self) -> float:
        return heading_of(self.facing)


class ManoeuvreView(SignatureView):
    """The view of a weapon that is the ship itself."""

    def start_round(self, ships: Sequence[ShipView], rules: Rules) -> None:
        super().start_round(ships, rules)
        self._moves: list[Move] = []

    def follow(self, state: State, flights: Sequence[Flight]) -> None:
        super().follow(state, flights)
        earlier, self._moves = self._moves, []
        for player, ship in enumerate(state.ships):
            if (now := ship.manoeuvre) and now.kind == self.kind:
                length = _stage_ticks(manoeuvre_rules(state.rules, self.kind), now.stage)
                self._moves.append(
                    Move(player, now.stage, length - now.left, length, ship.facing, now.end_x, now.hits)
                )
        for move in earlier:
            if move.stage == "active" and not state.ships[move.player].is_active(self.kind):
                self._show_end(move)

    def end_round(self, state: State) -> None:
        super().end_round(state)
        for move in self._moves:
            if move.stage == "active":
                self._show_end(move)

    def draw(self, alpha: float, flights: Sequence[Flight]) -> None:
        for move in self._moves:
            if self._fade:
                self._draw_move(move._replace(age=move.age + alpha), self._ships[move.player])

    @abstractmethod
    def _draw_move(self, move: Move, ship: ShipView) -> None:
        pass

    @abstractmethod
    def _show_end(self, move: Move) -> None:
        """The active stage is over."""


def striking_hulls(state: State, kind: WeaponKind) -> list[Rect]:
    """The hit boxes of the ships whose manoeuvre of this kind can still hit."""
    hull = state.rules.hull
    return [
        around(ship.x, ship.y, hull.length, hull.height)
        for ship in state.ships
        if ship.manoeuvre and ship.is_active(kind) and not ship.manoeuvre.hits
    ]


def _stage_ticks(timing: ManoeuvreRules, stage: ManoeuvreStage) -> int:
    return {
        "wind-up": timing.wind_up_ticks,
        "active": timing.active_ticks,
        "recovery": timing.recovery_ticks,
    }[stage]
