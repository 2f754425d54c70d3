"""A question or a message in a box over another screen."""

from collections.abc import Sequence
from functools import partial

from game.duel.arena import HEIGHT, WIDTH
from game.language import tr
from game.screens.common.menu import MenuScreen
from game.screens.common.screen import Ui
from game.screens.common.text import paragraph_height
from game.view.palette import ENERGY, MUTED
from game.view.ui import widgets
from game.view.ui.brush import Action, Brush, Rect, around
from game.view.ui.widgets import Row

Answer = tuple[str, Action | None]

_TEXT_WIDTH = 440
_MAX_DETAIL_LINES = 9


class Dialog(MenuScreen):
    """It closes before an answer's action runs. Back gives the last answer, which should be the safe one."""

    overlay = True

    def __init__(
        self, ui: Ui, heading: str, text: str, answers: Sequence[Answer] = (), detail: str = ""
    ) -> None:
        super().__init__(ui)
        self._heading, self.text, self._detail = heading, text, detail
        self._answers = answers or [(tr("OK"), None)]

    def rows(self) -> list[Row]:
        return [Row(label, partial(self.answer, action)) for label, action in self._answers]

    def back(self) -> None:
        self.answer(self._answers[-1][1])

    def answer(self, action: Action | None) -> None:
        self.leave()
        if action:
            action()

    def paint(self, brush: Brush) -> None:
        text_height = paragraph_height(brush, self.text, 13, _TEXT_WIDTH)
        detail_height = paragraph_height(brush, self._detail, 10, _TEXT_WIDTH, _MAX_DETAIL_LINES)
        rows_height = len(self.rows()) * self.pitch
        box = around(WIDTH / 2, HEIGHT / 2, _TEXT_WIDTH + 56, 116 + text_height + detail_height + rows_height)
        widgets.dim_screen(brush, 0.7)
        widgets.panel(brush, box, ENERGY, 1)
        left, top = box.left + 28, box.top - 50
        brush.headline(self._heading.upper(), left, box.top - 28, 20, room=_TEXT_WIDTH)
        brush.paragraph(self.text, Rect(left, top - text_height, _TEXT_WIDTH, text_height), 13)
        if self._detail:
            area = Rect(left, top - text_height - detail_height - 6, _TEXT_WIDTH, detail_height)
            brush.paragraph(self._detail, area, 10, MUTED)
        self.area = Rect(left + 6, box.bottom + 42, _TEXT_WIDTH - 12, rows_height)
        self.paint_rows(brush)
        widgets.prompts(brush, self.prompts(), box.bottom + 22, centre=box.x)


def ask(ui: Ui, heading: str, text: str, action: Answer, detail: str = "") -> Dialog:
    """A question before something that cannot be undone. Cancel has the focus."""
    dialog = Dialog(ui, heading, text, [action, (tr("Cancel"), None)], detail)
    dialog.focus = 1
    return dialog
