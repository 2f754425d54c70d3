"""The screen at the end of a run."""

from game.controls import Menu
from game.duel.rules import ShipSpec
from game.language import tr
from game.modes.arcade import Ladder
from game.screens.arcade.ladder_view import run_label
from game.screens.common.menu import MenuScreen
from game.screens.common.screen import Ui
from game.view.exhibit import Exhibit
from game.view.palette import ENERGY, GOOD, INK, MUTED, PLAYERS, WHITE
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row

MENU = Rect(MARGIN, 48, 300, 62)
READING_SECONDS = 1.0
"""Input is ignored this long, so that the presses that hurried the tally do not skip the ending."""


class Ending(MenuScreen):
    """After the boss, or after giving up. Ship select, with the records, lies below it."""

    area = MENU

    def __init__(self, ui: Ui, ladder: Ladder) -> None:
        super().__init__(ui)
        self._ladder = ladder
        ui.mixer.play("match-won" if ladder.cleared else "match-drawn")

    def rows(self) -> list[Row]:
        return [Row(tr("Records"), self.leave), Row(tr("Quit to title"), self.ui.screens.go_home)]

    def command(self, menu: Menu) -> None:
        if self.age >= READING_SECONDS:
            super().command(menu)

    def exhibits(self) -> list[Exhibit]:
        return [Exhibit(self._ladder.spec, 0, 580, 210, 4.0)]

    def paint_behind(self, brush: Brush) -> None:
        ladder, run = self._ladder, self._ladder.run
        if ladder.cleared:
            story = tr(ladder.epilogue)
        else:
            story = tr("The run ends before {ship}. There is always another.", ship=ladder.opponent.spec.name)
        heading = tr("CHAMPION") if ladder.cleared else tr("GAME OVER")
        paint_ending(brush, heading, ladder.spec, run_label(ladder), story, is_triumph=ladder.cleared)
        paint_result(brush, tr("Final score"), run.score, ladder.old_record)
        won = tr("Fights won: {count} of {total}", count=run.fights_won, total=len(ladder.opponents))
        continues = tr("Continues used: {count}", count=run.continues)
        brush.text(f"{won} · {continues}", MARGIN, 134, 12, MUTED, room=400)


def paint_ending(
    brush: Brush, heading: str, ship: ShipSpec, note: str, story: str, *, is_triumph: bool
) -> None:
    widgets.dim_left(brush)
    brush.headline(heading, MARGIN, 385, 62, ENERGY if is_triumph else WHITE, room=560)
    name = brush.headline(ship.name.upper(), MARGIN, 336, 24, PLAYERS[0], room=300)
    brush.text(note, name.right + 14, 333, 12, room=200)
    brush.paragraph(story, Rect(MARGIN, 218, 340, 92), 13.5)


def paint_result(brush: Brush, caption: str, result: int, old_record: int) -> None:
    widgets.caption(brush, caption, MARGIN, 200, 200)
    left = brush.headline(str(result), MARGIN, 170, 42).right + 18
    if result > old_record:
        text = tr("NEW RECORD")
        brush.plate(Rect(left, 159, brush.font.width(text, "display", 15) + 22, 22), GOOD)
        brush.headline(text, left + 10, 170, 15, INK)
    elif old_record:
        brush.headline(tr("Record: {score}", score=old_record), left, 170, 15, MUTED)
