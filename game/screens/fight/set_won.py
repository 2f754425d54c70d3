"""Names the winner of a set, before the results of its last match."""

from functools import partial

from game.controls import Menu
from game.duel.arena import WIDTH
from game.language import tr
from game.modes.sets import SETS, SetScore
from game.screens.common.labels import tag
from game.screens.common.screen import Screen
from game.screens.fight.match_screen import MatchScreen
from game.view.exhibit import Exhibit
from game.view.palette import DIM, INK, PLAYERS, WHITE, faded
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect, around

MAX_LISTED = 16
"""Draws can make a set any length. Only its last matches are listed."""


class SetWon(Screen):
    hides_fight, shows_cursor = True, False

    def __init__(self, match: MatchScreen, score: SetScore, winner: int) -> None:
        super().__init__(match.ui)
        self._match, self._score, self._winner = match, score, winner

    def enter(self) -> None:
        super().enter()
        self.ui.mixer.play("success")

    def exhibits(self) -> list[Exhibit]:
        spec = self._match.state.ships[self._winner].spec
        return [Exhibit(spec, self._winner, WIDTH / 2, 236, 3.4, height=190)]

    def command(self, menu: Menu) -> None:
        if self._match.guard.skips(menu, self.age):
            self.leave()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.age >= SETS.set_won_seconds:
            self.leave()

    def paint(self, brush: Brush) -> None:
        colour, middle = PLAYERS[self._winner], WIDTH / 2
        band = Rect(-10, 346, WIDTH + 20, 76)
        brush.box(band, faded(INK, 0.86))
        for y in (band.bottom, band.top):
            brush.box(Rect(band.left, y - 1.5, band.width, 3), colour)
        title = tr("{player} WINS THE SET", player=self._match.name_of(self._winner).upper())
        size = min(48, 48 * (WIDTH - 60) / brush.font.width(title, "display", 48))  # A long name is not cut.
        brush.headline(title, middle, band.y, size, colour, align="centre")
        self._paint_score(brush, around(middle, 90, 340, 84))
        widgets.prompts(brush, [self.prompt("confirm", tr("Skip"))], centre=middle)
        brush.hotspot(widgets.EVERYTHING, partial(self.press, "confirm"))

    def _paint_score(self, brush: Brush, box: Rect) -> None:
        """Over a plate for each match, in its winner's colour."""
        widgets.panel(brush, box, PLAYERS[self._winner])
        y = box.top - 29
        brush.headline("{} – {}".format(*self._score.wins), box.x, y, 44, align="centre")
        for player, x in enumerate((box.left + 62, box.right - 62)):
            brush.headline(self._match.name_of(player), x, y, 14, PLAYERS[player], align="centre", room=108)
        winners = self._score.winners[-MAX_LISTED:]
        pitch = min(34, (box.width - 20) / len(winners))
        for number, winner in enumerate(winners):
            plate = around(box.x + pitch * (number - (len(winners) - 1) / 2), box.bottom + 17, pitch - 3, 15)
            brush.plate(plate, DIM if winner is None else PLAYERS[winner])
            text = "–" if winner is None else tag(winner)
            brush.headline(text, plate.x, plate.y, 10, WHITE if winner is None else INK, align="centre")
