"""One player's recent presses in the viewer, in a column that moves out of the ships' way."""

from collections.abc import Sequence

from game.duel.arena import GROUND, WIDTH
from game.screens.replays.timeline import PANEL
from game.view.hud.label_layout import overlap
from game.view.hud.press_log import COLUMN_WIDTH, PITCH, PressLog, paint_presses
from game.view.palette import PLAYERS
from game.view.ui.brush import Rect
from game.view.ui.canvas import Layer

ROWS = 8
FADE_IN_SECONDS = 0.2


class InputColumn:
    """It switches between the top and the bottom of its player's edge. No fighter can cover both."""

    def __init__(self, layer: Layer, player: int) -> None:
        self.layer, self._player = layer, player
        self.log = PressLog(ROWS)
        left, height = WIDTH - 6 - COLUMN_WIDTH if player else 6, ROWS * PITCH
        self._place = Rect(left, PANEL.top - height, COLUMN_WIDTH, height)
        self._other_place = self._place._replace(bottom=GROUND)

    def restart(self, earlier: bytes) -> None:
        """`earlier` is the buttons of the steps before the one shown."""
        self.log = PressLog(ROWS)
        for buttons in earlier:
            self.log.record(buttons)

    def draw(self, hulls: Sequence[Rect], long_ticks: int, dt: float) -> None:
        covered, other_covered = (
            any(overlap(place, hull) for hull in hulls) for place in (self._place, self._other_place)
        )
        opacity = min(1, self.layer.node.get_sa() + dt / FADE_IN_SECONDS)
        if covered and not other_covered:
            self._place, self._other_place, opacity = self._other_place, self._place, 0
        self.layer.node.set_alpha_scale(opacity)
        place, colour = self._place, PLAYERS[self._player]
        self.layer.show(paint_presses, self.log.presses, place.left, place.top, long_ticks, colour)
