"""A screen that is a list of rows, and the usual kinds of row."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from game.controls import Menu
from game.language import tr
from game.screens.common.screen import Screen
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, RIGHT, Prompt, Row

T = TypeVar("T")

OFFSETS = {"left": -1, "right": 1, "up": -1, "down": 1}
BACK = ("back", "pause")
INPUT_DELAY_SECONDS = 0.4
"""A menu that opens over a fight ignores input this long, because fire is also confirm."""


class MenuScreen(Screen):
    """Override `title` and `rows`. The rows are rebuilt for every use, so they hold no state."""

    area = Rect(MARGIN, 60, 350, 326)
    pitch = 30.0

    @property
    def shown_focus(self) -> int:
        """The row that is lit."""
        return self.focus

    def title(self) -> str:
        return ""

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def back(self) -> None:
        self.leave()

    def prompts(self) -> list[Prompt]:
        keys, row = self.ui.prompter.keys, self.focused_row()
        action = (
            Prompt(keys("left", "right"), tr("Change"))
            if row.adjust
            else Prompt(keys("confirm"), tr("Select"))
        )
        return [action, self.prompt("back", tr("Back"))]

    def focused_row(self) -> Row:
        rows = self.rows()
        self.focus = min(self.focus, len(rows) - 1)
        return rows[self.focus]

    def command(self, menu: Menu) -> None:
        row, play = self.focused_row(), self.ui.mixer.play
        if menu.command in ("up", "down"):
            self.point_at((self.focus + OFFSETS[menu.command]) % len(self.rows()))
        elif menu.command in BACK:
            play("back")
            self.back()
        elif menu.command == "confirm" and row.activate:
            play("confirm")
            row.activate()
        elif menu.command in ("left", "right", "confirm") and row.adjust:
            row.adjust(OFFSETS.get(menu.command, 1))
            play("move")

    def paint(self, brush: Brush) -> None:
        self.paint_behind(brush)
        if title := self.title():
            widgets.heading(brush, title)
        self.paint_rows(brush)
        if hint := self.focused_row().hint:
            brush.text(hint, MARGIN, 47, 11, room=RIGHT - MARGIN)
        widgets.prompts(brush, self.prompts())

    def paint_behind(self, brush: Brush) -> None:
        widgets.dim_screen(brush, 0.45)

    def paint_rows(self, brush: Brush) -> None:
        rows = self.rows()
        pitch = min(self.pitch, self.area.height / len(rows))
        widgets.rows(brush, rows, self.shown_focus, self.area, pitch, self.point_at, self.press)


def cycled(options: list[T], current: T, offset: int) -> T:
    return options[(options.index(current) + offset) % len(options)] if current in options else options[0]


def choice(
    label: str, options: Mapping[T, str], current: T, choose: Callable[[T], object], hint: str = ""
) -> Row:
    return Row(
        label, None, lambda offset: choose(cycled(list(options), current, offset)), options[current], hint
    )


def toggle(label: str, on: bool, choose: Callable[[bool], object], hint: str = "") -> Row:
    return choice(label, {False: tr("Off"), True: tr("On")}, on, choose, hint)


def slider(
    label: str, values: range, current: int, choose: Callable[[int], object], unit: str = "", hint: str = ""
) -> Row:
    def adjust(offset: int) -> None:
        choose(max(values[0], min(values[-1], current + offset * values.step)))

    return Row(
        label, None, adjust, f"{current}{unit}", hint, (current - values[0]) / (values[-1] - values[0])
    )
