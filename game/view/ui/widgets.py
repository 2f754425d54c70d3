"""The parts that every menu is made of."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from game.duel.arena import HEIGHT, WIDTH
from game.view.palette import DIM, ENERGY, INK, MUTED, PLATE, WHITE, Colour, faded
from game.view.ui import glyphs
from game.view.ui.brush import Action, Brush, Rect, around

MARGIN = 36
RIGHT = WIDTH - MARGIN
EVERYTHING = Rect(-2, -2, WIDTH + 4, HEIGHT + 4)


class Key(NamedTuple):
    label: str
    pad: bool = False


class Prompt(NamedTuple):
    """Keys, what they do, and what a click on them does."""

    keys: tuple[Key, ...]
    text: str
    click: Action | None = None


class Row(Struct, frozen=True):
    """A line of a menu. Confirm calls `activate`; left and right call `adjust` with -1 and 1."""

    label: str
    activate: Action | None = None
    adjust: Callable[[int], object] | None = None
    value: str = ""
    hint: str = ""
    level: float | None = None
    """Shown as a gauge, from 0 to 1."""
    key: Key | None = None


def dim_screen(brush: Brush, opacity: float = 0.62) -> None:
    brush.box(EVERYTHING, faded(INK, opacity))


def dim_left(brush: Brush) -> None:
    brush.box(EVERYTHING._replace(width=400), faded(INK, 0.65), to_right=faded(INK, 0))


def heading(brush: Brush, title: str, room: float = 480) -> None:
    brush.plate(Rect(MARGIN - 12, 404, 5, 22), ENERGY)
    brush.headline(title.upper(), MARGIN, 415, 26, room=room)


def panel(brush: Brush, area: Rect, accent: Colour = DIM, opacity: float = 0.86) -> None:
    brush.box(area, faded(INK, opacity), radius=3)
    brush.box(Rect(area.left, area.top - 1.5, area.width, 1.5), accent)


def caption(brush: Brush, text: str, x: float, y: float, room: float, colour: Colour = MUTED) -> None:
    brush.headline(text.upper(), x, y, 10, colour, room=room)


def rows(
    brush: Brush,
    entries: Sequence[Row],
    focus: int,
    area: Rect,
    pitch: float,
    point: Callable[[int], None],
    press: Callable[[str], None],
) -> None:
    """Rows from the top of `area` down. The mouse calls `point` with a row, and `press` with a command."""
    for number, row in enumerate(entries):
        line = Rect(area.left, area.top - (number + 1) * pitch + 3, area.width, pitch - 3)
        focused = number == focus
        ink = INK if focused else WHITE
        brush.plate(line, WHITE if focused else faded(PLATE, 0.86))
        if focused:
            brush.plate(Rect(line.left - 8, line.bottom, 5, line.height), ENERGY)
        hover = partial(point, number)
        brush.hotspot(line, partial(press, "confirm"), hover)
        value = Rect(line.left + line.width * 0.54, line.bottom, line.width * 0.46 - 8, line.height)
        room = (value.left - 4 if row.value or row.key else line.right - 8) - line.left - 13
        size = min(15, pitch * 0.5)
        brush.headline(row.label, line.left + 13, line.y, size, ink, room=room)
        _value(brush, row, value, size - 1, ink, focused)
        if row.adjust:
            for command, left in (("left", value.left - 6), ("right", value.right - 16)):
                brush.hotspot(Rect(left, line.bottom, 22, line.height), partial(press, command), hover)


def _value(brush: Brush, row: Row, area: Rect, size: float, ink: Colour, focused: bool) -> None:
    if row.adjust:
        for direction, x in (("left", area.left + 5), ("right", area.right - 5)):
            glyphs.arrow(brush, direction, x, area.y, 8, INK if focused else DIM)
    if row.key:
        left = area.x - glyphs.key_width(brush, row.key.label, 16) / 2
        glyphs.key(brush, row.key.label, left, area.y, 16, ENERGY if focused else WHITE, pad=row.key.pad)
    elif row.level is not None:
        lit = round(row.level * 10)
        colours = [ink] * lit + [MUTED if focused else DIM] * (10 - lit)
        glyphs.segments(brush, Rect(area.left + 17, area.y - 4, area.width - 68, 8), colours, widest=20)
        brush.text(row.value, area.right - 15, area.y, size, ink, align="right", room=34)
    elif row.value:
        brush.text(row.value, area.x, area.y, size, ink, align="centre", room=area.width - 28)


def prompts(
    brush: Brush,
    entries: Sequence[Prompt],
    y: float = 20,
    *,
    size: float = 15,
    centre: float | None = None,
    room: float = RIGHT - MARGIN,
    colour: Colour = WHITE,
) -> None:
    """A line of keys and what they do. It shrinks to fit its room."""
    size *= min(1.0, room / prompts_width(brush, entries, size))
    left = centre - prompts_width(brush, entries, size) / 2 if centre else MARGIN
    for entry in entries:
        left = prompt(brush, entry, left, y, size, colour) + size * 1.2


def prompt(brush: Brush, entry: Prompt, left: float, y: float, size: float, colour: Colour = WHITE) -> float:
    """One prompt. Returns its right edge."""
    x = left
    for key in entry.keys:
        x = glyphs.key(brush, key.label, x, y, size, colour, pad=key.pad) + size * 0.15
    right = brush.text(entry.text, x + size * 0.2, y, size * 0.72, colour).right
    if entry.click:
        brush.hotspot(Rect(left, y - size * 0.7, right - left, size * 1.4), entry.click)
    return right


def prompts_width(brush: Brush, entries: Sequence[Prompt], size: float) -> float:
    keys = sum(
        glyphs.key_width(brush, key.label, size) + size * 0.15 for entry in entries for key in entry.keys
    )
    words = sum(brush.font.width(entry.text, "body", size * 0.72) + size * 1.4 for entry in entries)
    return max(1.0, keys + words - size * 1.2)


def prompt_strip(brush: Brush, entries: Sequence[Prompt], y: float, x: float = WIDTH / 2) -> None:
    brush.plate(around(x, y, prompts_width(brush, entries, 13) + 24, 19), faded(INK, 0.72))
    prompts(brush, entries, y, size=13, centre=x)
