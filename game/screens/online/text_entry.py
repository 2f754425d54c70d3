"""A screen that asks for one line of text."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct

from game.controls import Menu, Signal, Typed
from game.controls.labels import NAMED_KEYS
from game.duel.arena import WIDTH
from game.language import tr
from game.screens.common.menu import BACK, OFFSETS
from game.screens.common.prompts import keys_of
from game.screens.common.screen import Screen, Ui
from game.screens.online.keyboard import DELETE, DONE, LEFT, RIGHT, SHIFT, SPACE, TEXT_PAGES, Keyboard, Page
from game.view.palette import ALERT, ENERGY, MUTED, WHITE
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect, around
from game.view.ui.widgets import Key, Prompt

FIELD = around(WIDTH / 2, 334, 528, 56)
TEXT_SIZE = 22
_KEYS = {"confirm": DONE, "more": DELETE, "left": LEFT, "right": RIGHT}
"""The on-screen keys that the real keyboard's commands stand for."""
_PAD_KEYS = {"pause": DONE, "more": DELETE, "extra": SHIFT}


class Field(Struct, frozen=True):
    title: str
    hint: str
    limit: int
    problem: Callable[[str], str | None] = lambda text: None
    """Says why a text cannot be accepted."""
    placeholder: str = ""
    secret: bool = False

    def shown(self, text: str) -> str:
        return "•" * len(text) if self.secret else text


class TextEntry(Screen):
    """It closes before `accept` is called."""

    pages: Sequence[Page] = TEXT_PAGES

    def __init__(self, ui: Ui, field: Field, text: str, accept: Callable[[str], object]) -> None:
        super().__init__(ui)
        self.field, self.text, self.caret = field, text, len(text)
        self.keyboard = Keyboard(self.pages)
        self._accept, self._problem = accept, ""
        self._shows_focus = ui.inputs.last_used.is_pad

    def enter(self) -> None:
        super().enter()
        self.ui.inputs.set_typing(True)

    def cover(self) -> None:
        super().cover()
        self.ui.inputs.set_typing(False)

    def close(self) -> None:
        self.ui.inputs.set_typing(False)
        super().close()

    def signal(self, signal: Signal) -> None:
        if isinstance(signal, Typed):
            self._shows_focus = False
            self._press(signal.character)
        super().signal(signal)

    def command(self, menu: Menu) -> None:
        command = menu.command
        if not (menu.fixed or menu.device.is_pad):
            return  # A letter that was pressed in the frame in which this opened.
        self._shows_focus = not menu.fixed
        if key := (_KEYS if menu.fixed else _PAD_KEYS).get(command):
            self._press(key)
        elif command in BACK:
            self.ui.mixer.play("back")
            self.leave()
        elif command == "confirm":
            self._press(self.keyboard.key)
        elif command in OFFSETS and not menu.fixed:
            self.keyboard.move(command)
            self.ui.mixer.play("move")

    def insert(self, character: str) -> bool:
        """False if it is refused."""
        if len(self.text) >= self.field.limit:
            return False
        self.text = self.text[: self.caret] + character + self.text[self.caret :]
        self.caret += 1
        return True

    def place_caret(self, caret: int) -> None:
        self.caret = max(0, min(len(self.text), caret))

    def prompts(self) -> list[Prompt]:
        device = self.ui.inputs.last_used
        commands = {"confirm": tr("Type"), "more": tr(DELETE)}
        if device.is_pad:
            commands |= {"extra": tr(SHIFT)} if self.keyboard.has_shift else {}
            commands |= {"pause": tr(DONE)}
            typing = [Prompt(keys_of(device, command), text) for command, text in commands.items()]
            return [*typing, self.prompt("back", tr("Back"))]
        return [
            Prompt((Key(NAMED_KEYS["enter"]),), tr(DONE), partial(self.press, "confirm")),
            Prompt((Key("←"), Key("→")), tr("Cursor")),
            Prompt((Key(NAMED_KEYS["escape"]),), tr("Back"), partial(self.press, "back")),
        ]

    def paint(self, brush: Brush) -> None:
        widgets.dim_screen(brush, 0.45)
        widgets.heading(brush, self.field.title, 700)
        self.paint_field(brush)
        note = Rect(FIELD.left, FIELD.bottom - 50, FIELD.width, 36)
        brush.paragraph(self._problem or self.field.hint, note, 12, ALERT if self._problem else WHITE)
        self.keyboard.paint(brush, self._press, self._point_at_key, focused=self._shows_focus)
        widgets.prompts(brush, self.prompts())

    def paint_field(self, brush: Brush) -> None:
        """A long text scrolls, so that the caret stays in view."""
        widgets.panel(brush, FIELD, ALERT if self._problem else ENERGY, 0.95)
        text = self.field.shown(self.text)
        left, room = FIELD.left + 16, FIELD.width - 32
        widths = [brush.font.width(character, "body", TEXT_SIZE) for character in text]
        first = next(n for n in range(self.caret + 1) if sum(widths[n : self.caret]) <= room)
        last = next(n for n in range(len(text), -1, -1) if sum(widths[first:n]) <= room)
        if text:
            brush.text(text[first:last], left, FIELD.y, TEXT_SIZE)
        else:
            brush.text(self.field.placeholder, left + 4, FIELD.y, TEXT_SIZE, MUTED, room=room)
        brush.box(around(left + sum(widths[first : self.caret]) + 1, FIELD.y, 2, 28), ENERGY)
        for caret in range(first, last + 1):  # Each covers the rest of the field, under the later ones.
            start = left + sum(widths[first:caret]) - TEXT_SIZE / 4
            brush.hotspot(
                FIELD._replace(left=start, width=FIELD.right - start), partial(self.place_caret, caret)
            )

    def _press(self, key: str) -> None:
        self._problem, sound = "", "move"
        if key == DONE:
            self._finish()
            return
        if key == SHIFT:
            self.keyboard.shift()
        elif key in (LEFT, RIGHT):
            self.place_caret(self.caret + OFFSETS[key])
        elif key == DELETE:
            start = max(0, self.caret - 1)
            self.text, self.caret = self.text[:start] + self.text[self.caret :], start
        elif not self.insert(" " if key == SPACE else key):
            sound = "deny"
        self.ui.mixer.play(sound)

    def _finish(self) -> None:
        text = self.text if self.field.secret else self.text.strip()
        self._problem = self.field.problem(text) or ""
        self.ui.mixer.play("deny" if self._problem else "confirm")
        if not self._problem:
            self.leave()
            self._accept(text)

    def _point_at_key(self, row: int, column: int) -> None:
        if not self._shows_focus or (row, column) != (self.keyboard.row, self.keyboard.column):
            self.keyboard.row, self.keyboard.column, self._shows_focus = row, column, True
            self.refresh()
