"""What is written where the player is looking: damage, deflections, the armed combo and refusals."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.duel.arena import WIDTH
from game.duel.combos import obstacle
from game.duel.events import BeamInterrupted, ComboUsed, Deflected, Event, Hit, Refused
from game.duel.rules import ComboSpec, cost
from game.duel.state import State
from game.view.language import tr
from game.view.palette import ALERT, GOOD, INK, MUTED, PLAYERS, WHITE, Colour, faded
from game.view.ui import glyphs
from game.view.ui.brush import Brush, around
from game.view.ui.canvas import MARKS, Canvas, Layer

FLOAT_SECONDS = 0.9
MERGE_SECONDS = 0.25
"""Hits this close together show as one sum, as a point-blank fan's do."""
REFUSAL_SECONDS = 1.1
HEAVY_DAMAGE = 5


@dataclass
class _Floater:
    """A word or number that rises from a ship and fades."""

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


class Marks:
    def __init__(self, canvas: Canvas) -> None:
        self._tags = [Layer(canvas, MARKS) for _ in range(2)]
        self._damage = [_Floater(Layer(canvas, MARKS + 1)) for _ in range(2)]
        self._words = [_Floater(Layer(canvas, MARKS)) for _ in range(2)]
        self._refusals = [("", 0.0), ("", 0.0)]
        self.layers = self._tags + [floater.layer for floater in self._damage + self._words]

    def on_tick(self, state: State, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case Hit(target, damage=damage):
                    ship, floater = state.ships[target], self._damage[target]
                    floater.total = damage + (floater.total if floater.age < MERGE_SECONDS else 0)
                    size = 26 if floater.total >= HEAVY_DAMAGE else 19
                    floater.layer.show(_shout, f"-{floater.total}", size, WHITE)
                    floater.restart(ship.x - 22 * ship.facing, ship.y + 28)
                case Deflected(target):
                    self._say(state, target, tr("DEFLECTED"), GOOD)
                case BeamInterrupted(player):
                    self._say(state, player, tr("INTERRUPTED"), ALERT)
                case Refused(player):
                    self._refusals[player] = refusal_text(state, event), REFUSAL_SECONDS
                case ComboUsed(player):
                    self._refusals[player] = "", 0

    def reset(self) -> None:
        self._refusals = [("", 0.0), ("", 0.0)]
        for floater in self._damage + self._words:
            floater.age = FLOAT_SECONDS

    def draw(self, state: State, armed: Sequence[str | None], alpha: float, dt: float) -> None:
        for floater in self._damage + self._words:
            floater.draw(dt)
        for player, ship in enumerate(state.ships):
            tag, combo = self._tags[player], armed[player]
            text, seconds = self._refusals[player]
            self._refusals[player] = text, seconds - dt
            if seconds > 0 and state.phase == "fight":
                tag.show(_refusal, text)
            elif combo:
                usable = not obstacle(state, player, combo)
                tag.show(_armed, state.rules.combos[combo], PLAYERS[player], usable)
            else:
                tag.clear()
                continue
            x, y = ship.x - ship.dx * (1 - alpha), ship.y - ship.dy * (1 - alpha)
            reach = tag.labels[0].area.width / 2 + 22
            tag.node.set_pos(min(WIDTH - reach, max(reach, x)), 0, max(54, y - 33))

    def _say(self, state: State, player: int, text: str, colour: Colour) -> None:
        ship, floater = state.ships[player], self._words[player]
        floater.layer.show(_shout, text, 10, colour)
        floater.restart(ship.x + 20 * ship.facing, ship.y + 36)


def refusal_text(state: State, refused: Refused) -> str:
    """Why special did nothing."""
    if refused.combo is None:
        return tr("No combo entered")
    spec, ship = state.rules.combos[refused.combo], state.ships[refused.player]
    name, price = tr(spec.name), cost(spec, ship.spec)
    if price > ship.spec.ep:
        return tr("{combo}: this ship can never pay {cost} EP", combo=name, cost=price)
    if refused.reason == "cooldown":
        return tr("{combo}: slot on cooldown", combo=name)
    return tr("{combo}: needs {cost} EP", combo=name, cost=price)


def _shout(brush: Brush, text: str, size: float, colour: Colour) -> None:
    # An outline keeps it legible inside the beam and the sparks.
    for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        brush.text(text, dx * size / 18, dy * size / 18, size, INK, face="display", align="centre")
    brush.text(text, 0, 0, size, colour, face="display", align="centre")


def _refusal(brush: Brush, text: str) -> None:
    plate = around(0, 0, brush.type.width(text, "body", 9.5) + 14, 15)
    brush.plate(plate, faded(INK, 0.85))
    brush.plate(plate, ALERT, outline=1)
    brush.text(text, 0, 0, 9.5, align="centre")


def _armed(brush: Brush, spec: ComboSpec, colour: Colour, usable: bool) -> None:
    name = tr(spec.name)
    plate = around(0, 0, brush.type.width(name, "body", 9.5) + 28, 15)
    brush.plate(plate, colour if usable else faded(INK, 0.7))
    ink = INK if usable else MUTED
    glyphs.combo_icon(brush, spec, plate.left + 11, 0, 11, ink)
    brush.text(name, plate.left + 21, 0, 9.5, ink)
