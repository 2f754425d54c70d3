"""Text beside the ships: damage, deflections, the armed combo and refusals."""

from collections.abc import Sequence

from msgspec import Struct

from game.duel.arena import WIDTH
from game.duel.combos import refusal_reason
from game.duel.events import ComboUsed, Deflected, Event, Hit, Refused
from game.duel.rules import ComboSpec, cost
from game.duel.state import State
from game.duel.weapons.beam import BeamInterrupted
from game.language import tr
from game.view.palette import ALERT, GOOD, INK, MUTED, PLAYERS, WHITE, Colour, faded
from game.view.scene.weapons import combo_icon
from game.view.ui.brush import Brush, around
from game.view.ui.canvas import SHIP_LABELS, Canvas, Layer

FLOAT_SECONDS = 0.9
MERGE_SECONDS = 0.25
"""Hits this close together show as one sum, as a point-blank fan's do."""
REFUSAL_SECONDS = 1.1
HEAVY_DAMAGE = 5


class _FloatingText(Struct):
    layer: Layer
    age: float = FLOAT_SECONDS
    x: float = 0
    y: float = 0
    total: int = 0

    def restart(self, x: float, y: float) -> None:
        self.age, self.x, self.y = 0, min(WIDTH - 40, max(40, x)), min(378, y)

    def draw(self, dt: float) -> None:
        self.age += dt
        life = self.age / FLOAT_SECONDS
        if life >= 1:
            self.layer.clear()
            return
        self.layer.node.set_pos(self.x, 0, self.y + 20 * (1 - (1 - life) ** 3))
        self.layer.node.set_scale(1 + 0.5 * max(0, 1 - life * 8))
        self.layer.node.set_alpha_scale(min(1, 3.5 * (1 - life)))


class ShipLabels:
    def __init__(self, canvas: Canvas) -> None:
        self._tags = [Layer(canvas, SHIP_LABELS) for _ in range(2)]
        self._damage = [_FloatingText(Layer(canvas, SHIP_LABELS + 1)) for _ in range(2)]
        self._words = [_FloatingText(Layer(canvas, SHIP_LABELS)) for _ in range(2)]
        self._refusals = [("", 0.0), ("", 0.0)]
        self.layers = self._tags + [label.layer for label in self._damage + self._words]

    def on_tick(self, state: State, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case Hit(target, damage=damage):
                    ship, label = state.ships[target], self._damage[target]
                    label.total = damage + (label.total if label.age < MERGE_SECONDS else 0)
                    label.layer.show(_damage, label.total)
                    label.restart(ship.x - 22 * ship.facing, ship.y + 28)
                case Deflected(target):
                    self._show_word(state, target, tr("DEFLECTED"), GOOD)
                case BeamInterrupted(player):
                    self._show_word(state, player, tr("INTERRUPTED"), ALERT)
                case Refused(player):
                    self._refusals[player] = refusal_text(state, event), REFUSAL_SECONDS
                case ComboUsed(player):
                    self._refusals[player] = "", 0

    def withdraw(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case Hit(player, damage=damage):
                    label = self._damage[player]
                    label.total = max(0, label.total - damage)
                    label.layer.show(_damage, label.total)
                case Deflected(player) | BeamInterrupted(player):
                    self._words[player].age = FLOAT_SECONDS
                case Refused(player):
                    self._refusals[player] = "", 0

    def reset(self) -> None:
        self._refusals = [("", 0.0), ("", 0.0)]
        for label in self._damage + self._words:
            label.age = FLOAT_SECONDS

    def draw(self, state: State, armed: Sequence[str | None], alpha: float, dt: float) -> None:
        for label in self._damage + self._words:
            label.draw(dt)
        for player, ship in enumerate(state.ships):
            tag, combo = self._tags[player], armed[player]
            text, seconds = self._refusals[player]
            self._refusals[player] = text, seconds - dt
            if seconds > 0 and state.phase == "fight":
                tag.show(_refusal, text)
            elif combo:
                usable = not refusal_reason(state, player, combo)
                tag.show(_armed, state.rules.combos[combo], PLAYERS[player], usable)
            else:
                tag.clear()
                continue
            x, y = ship.x - ship.dx * (1 - alpha), ship.y - ship.dy * (1 - alpha)
            reach = tag.labels[0].area.width / 2 + 22
            tag.node.set_pos(min(WIDTH - reach, max(reach, x)), 0, max(54, y - 33))

    def _show_word(self, state: State, player: int, text: str, colour: Colour) -> None:
        ship, label = state.ships[player], self._words[player]
        label.layer.show(_outlined_text, text, 10, colour)
        label.restart(ship.x + 20 * ship.facing, ship.y + 36)


def refusal_text(state: State, refused: Refused) -> str:
    if refused.combo is None:
        return tr("No combo entered")
    spec, ship = state.rules.combos[refused.combo], state.ships[refused.player]
    name, price = tr(spec.name), cost(spec, ship.spec)
    if price > ship.spec.ep:
        return tr("{combo}: this ship can never pay {cost} EP", combo=name, cost=price)
    if refused.reason == "cooldown":
        return tr("{combo}: slot on cooldown", combo=name)
    return tr("{combo}: needs {cost} EP", combo=name, cost=price)


def _outlined_text(brush: Brush, text: str, size: float, colour: Colour) -> None:
    # An outline keeps it legible inside the beam and the sparks.
    for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        brush.headline(text, dx * size / 18, dy * size / 18, size, INK, align="centre")
    brush.headline(text, 0, 0, size, colour, align="centre")


def _damage(brush: Brush, total: int) -> None:
    if total:
        _outlined_text(brush, f"-{total}", 26 if total >= HEAVY_DAMAGE else 19, WHITE)


def _refusal(brush: Brush, text: str) -> None:
    plate = around(0, 0, brush.font.width(text, "body", 9.5) + 14, 15)
    brush.plate(plate, faded(INK, 0.85))
    brush.plate(plate, ALERT, outline=1)
    brush.text(text, 0, 0, 9.5, align="centre")


def _armed(brush: Brush, spec: ComboSpec, colour: Colour, usable: bool) -> None:
    name = tr(spec.name)
    plate = around(0, 0, brush.font.width(name, "body", 9.5) + 28, 15)
    brush.plate(plate, colour if usable else faded(INK, 0.7))
    ink = INK if usable else MUTED
    combo_icon(brush, spec, plate.left + 11, 0, 11, ink)
    brush.text(name, plate.left + 21, 0, 9.5, ink)
