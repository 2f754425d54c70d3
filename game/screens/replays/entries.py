"""Paints one replay's row in the browser."""

import time

from game.files.replays.library import Entry
from game.files.replays.replay import Header, Outline
from game.language import N_, tr
from game.screens.common.labels import clock
from game.screens.common.medals import paint_failure, paint_medal
from game.screens.replays.replay_screen import pilot_tags
from game.view.palette import ALERT, ENERGY, INK, MUTED, PLAYERS
from game.view.ui.brush import Align, Brush, Rect, around

MODE_NAMES = {
    "versus": N_("Versus"),
    "online": N_("Online"),
    "arcade": N_("Arcade"),
    "survival": N_("Survival"),
    "trial": N_("Trial"),
    "tutorial": N_("Tutorial"),
    "take-over": N_("Taken over"),
}
NAME_ROOM = 178


def printable(text: object) -> str:
    """A file's name, or other text from anyone, with `?` for what could break a line or reorder it."""
    return "".join(each if each.isprintable() else " " if each.isspace() else "?" for each in str(text))


def paint_entry(brush: Brush, entry: Entry, row: Rect) -> None:
    left, date = row.left + 14, time.strftime("%Y-%m-%d  %H:%M", time.localtime(entry.time))
    outline = None if entry.broken else entry.outline
    if outline and entry.recorded:
        brush.text(date, left, row.y, 10.5, MUTED)
    else:
        brush.text(printable(entry.path.stem), left, row.y + 5.5, 11, room=NAME_ROOM if outline else 490)
        brush.text(date, left, row.y - 7.5, 9, MUTED)
    if outline is None:
        brush.text(tr("Cannot be played"), row.left + 510, row.y, 11, ALERT, room=190)
        return
    _paint_ships(brush, outline.header, row.left + 350, row.y)
    _paint_result(brush, outline.header, row.left + 350, row.y)
    _paint_mode(brush, outline, row.left + 510, row.y)
    if entry.recorded and entry.kept:
        mark = around(row.right - 44, row.y, 64, 15)
        brush.plate(mark, ENERGY)
        brush.headline(tr("KEPT"), mark.x, mark.y, 9.5, INK, align="centre", room=58)


def _paint_result(brush: Brush, header: Header, x: float, y: float) -> None:
    """A trial ends at its verdict, usually in the middle of a round, so it has no score."""
    if header.medal is None:
        brush.headline("{} – {}".format(*header.wins), x, y, 16, align="centre")
    elif header.medal:
        paint_medal(brush, header.medal, x, y, 11)
    else:
        paint_failure(brush, x, y, 11)


def _paint_ships(brush: Brush, header: Header, middle: float, y: float) -> None:
    for player, ship in enumerate(header.setup.ships):
        x = middle + (30 if player else -30)
        align: Align = "left" if player else "right"
        colour = MUTED if header.winner == 1 - player else PLAYERS[player]
        name = header.setup.rules.ships[ship].name.upper()
        brush.headline(name, x, y + 5.5, 12, colour, align=align, room=120)
        brush.text(pilot_tags(header)[player], x, y - 7.5, 9, MUTED, align=align, room=120)


def _paint_mode(brush: Brush, outline: Outline, left: float, y: float) -> None:
    """A mode that this game does not know is shown as the file has it."""
    header, length = outline.header, clock(outline.length)
    mode = tr(MODE_NAMES[header.mode]) if header.mode in MODE_NAMES else printable(header.mode).strip()
    name = printable(tr(header.title or header.setup.rules.name))
    brush.text(f"{mode} · {name}" if mode else name, left, y + 5.5, 11, room=136)
    note = length if header.finished or header.medal is not None else tr("{time}, unfinished", time=length)
    brush.text(note, left, y - 7.5, 9, MUTED, room=136)
