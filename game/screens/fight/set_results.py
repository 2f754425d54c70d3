"""The results of a match in a set: with the set's score, and with who wants to play on."""

from collections.abc import Callable

from game.language import tr
from game.screens.common.labels import tag
from game.screens.common.set_score import paint_score, sets_text
from game.screens.fight.results import Results
from game.screens.fight.set_match import SetMatch
from game.view.palette import INK, MUTED, PLAYERS, faded
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import Row


class SetResults(Results):
    hull_y = 284
    """Above the players' ready plates."""

    def __init__(self, match: SetMatch, rows: Callable[[], list[Row]]) -> None:
        super().__init__(match, rows)
        self._set_match = match

    def rematch_label(self) -> str:
        return tr("Rematch") if self._set_match.score.winner is None else tr("New set")

    def paint_behind(self, brush: Brush) -> None:
        super().paint_behind(brush)
        score, box = self._set_match.score, self.figures
        paint_score(brush, score, box.x, box.top + 17, 15)
        if any(score.sets):
            brush.headline(sets_text(score), box.right, box.bottom - 13, 13, align="right")

    def paint_ready_plate(self, brush: Brush, player: int, agreed: bool, text: str = "") -> Rect:
        """A player's plate over the rows. It is filled if they want to play on, and else says `text`."""
        width, colour = self.area.width / 2 - 2, PLAYERS[player]
        plate = Rect(self.area.left + player * (width + 4), self.area.top + 6, width, 20)
        brush.plate(plate, colour if agreed else faded(INK, 0.86))
        brush.plate(plate, colour, outline=1.2)
        left = brush.headline(tag(player), plate.left + 11, plate.y, 13, INK if agreed else colour).right + 8
        if agreed:
            brush.headline(tr("Ready").upper(), left, plate.y, 13, INK)
        else:
            brush.text(text, left, plate.y, 10, MUTED, room=plate.right - left - 6)
        return plate
