"""Lists, keeps and deletes the replays in the player's folder."""

import time
from functools import partial

from game.controls import Menu
from game.files.profile import Profile
from game.files.replays import library
from game.files.replays.library import Entry
from game.files.replays.replay import Outline
from game.language import tr
from game.screens.common.dialog import Dialog, ask
from game.screens.common.labels import tag
from game.screens.common.menu import BACK, OFFSETS
from game.screens.common.screen import Screen, Ui
from game.screens.replays.viewer import Viewer, clock
from game.view.palette import ALERT, ENERGY, INK, MUTED, PLATE, PLAYERS, WHITE, faded
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Align, Brush, Rect, around
from game.view.ui.widgets import MARGIN, RIGHT

PAGE = 9
PITCH = 34


class Browser(Screen):
    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self.profile = profile
        self.entries: list[Entry] = []

    def enter(self) -> None:
        watched = self.entries[self.focus].path if self.entries else None
        self.entries = library.list_replays()
        paths = [entry.path for entry in self.entries]
        self.focus = paths.index(watched) if watched in paths else max(0, min(self.focus, len(paths) - 1))
        super().enter()

    def command(self, menu: Menu) -> None:
        play, count = self.ui.mixer.play, len(self.entries)
        if menu.command in BACK:
            play("back")
            self.leave()
        elif not count:
            return
        elif menu.command in ("up", "down"):
            self.point_at((self.focus + OFFSETS[menu.command]) % count)
        elif menu.command in OFFSETS:
            self.point_at(max(0, min(count - 1, self.focus + PAGE * OFFSETS[menu.command])))
        else:
            play("confirm")
            {"confirm": self._watch, "extra": self._keep, "more": self._ask_to_delete}[menu.command]()

    def paint(self, brush: Brush) -> None:
        widgets.dim_screen(brush, 0.45)
        widgets.heading(brush, tr("Replays"))
        prompts = [self.prompt("back", tr("Back"))]
        if self.entries:
            self._paint_page(brush)
            keep = tr("Stop keeping") if self.entries[self.focus].kept else tr("Keep")
            actions = ("confirm", tr("Watch")), ("extra", keep), ("more", tr("Delete"))
            prompts[:0] = [self.prompt(command, text) for command, text in actions]
        else:
            text = tr("No replays yet. Every match you play is recorded here.")
            brush.text(text, 400, 240, 16, align="centre", room=700)
        note = tr(
            "The latest {count} matches stay, and all that you keep. Folder: {folder}",
            count=library.MAX_UNKEPT,
            folder=library.replay_folder(),
        )
        brush.paragraph(note, Rect(MARGIN, 34, RIGHT - MARGIN, 42), 10, MUTED)
        widgets.prompts(brush, prompts)

    def _paint_page(self, brush: Brush) -> None:
        page, last = self.focus // PAGE, (len(self.entries) - 1) // PAGE
        if last:
            brush.headline(f"{page + 1} / {last + 1}", 722, 415, 14, align="centre")
            for direction, x in (("left", 684), ("right", 760)):
                glyphs.arrow(brush, direction, x, 415, 10, MUTED)
                brush.hotspot(around(x, 415, 26, 26), partial(self.press, direction))
        for index in range(page * PAGE, min(len(self.entries), (page + 1) * PAGE)):
            row = Rect(MARGIN, 388 - (index % PAGE + 1) * PITCH + 3, RIGHT - MARGIN, PITCH - 3)
            brush.plate(row, faded(PLATE, 0.9))
            if index == self.focus:
                brush.plate(row, WHITE, outline=1.5)
                brush.plate(Rect(row.left - 8, row.bottom, 5, row.height), ENERGY)
            brush.hotspot(row, partial(self.press, "confirm"), partial(self.point_at, index))
            _paint_entry(brush, self.entries[index], row)

    def _watch(self) -> None:
        ui, entry = self.ui, self.entries[self.focus]
        if replay := entry.replay:
            ui.screens.push(Viewer(ui, self.profile, replay))
        else:
            text = tr("The file is damaged, too large, or from a newer version of the game.")
            ui.screens.push(Dialog(ui, tr("This replay cannot be played"), text, detail=str(entry.problem)))

    def _keep(self) -> None:
        entry = self.entries[self.focus]
        wanted = not entry.kept
        self.entries[self.focus] = changed = library.set_kept(entry, wanted)
        if not entry.path.exists():  # Another copy of the game has deleted or pruned it.
            self.enter()
        elif not entry.recorded:
            self.ui.notices.say(tr("Files that you add to the folder are always kept."))
        elif changed.kept != wanted:
            self.profile.report_disk_error()

    def _ask_to_delete(self) -> None:
        entry = self.entries[self.focus]
        delete, text = (tr("Delete"), partial(self._delete, entry)), tr("It cannot be brought back.")
        self.ui.screens.push(ask(self.ui, tr("Delete this replay?"), text, delete, entry.path.name))

    def _delete(self, entry: Entry) -> None:
        if not library.delete(entry):
            self.profile.report_disk_error()
        self.enter()


def _paint_entry(brush: Brush, entry: Entry, row: Rect) -> None:
    date = time.strftime("%Y-%m-%d  %H:%M", time.localtime(entry.time))
    brush.text(date, row.left + 14, row.y, 10.5, MUTED, room=100)
    if entry.outline is None:
        brush.text(entry.path.name, row.left + 126, row.y, 11, room=380)
        brush.text(tr("Cannot be played"), row.right - 16, row.y, 11, ALERT, align="right", room=190)
        return
    _paint_match(brush, entry.outline, row)
    if entry.kept:
        mark = around(row.right - 44, row.y, 64, 15)
        brush.plate(mark, ENERGY)
        brush.headline(tr("KEPT"), mark.x, mark.y, 9.5, INK, align="centre", room=58)


def _paint_match(brush: Brush, outline: Outline, row: Rect) -> None:
    header, rules, middle = outline.header, outline.header.setup.rules, row.left + 310
    brush.headline("{} – {}".format(*header.wins), middle, row.y, 16, align="centre")
    for player, ship in enumerate(header.setup.ships):
        x = middle + (32 if player else -32)
        align: Align = "left" if player else "right"
        colour = MUTED if header.winner == 1 - player else PLAYERS[player]
        brush.headline(rules.ships[ship].name.upper(), x, row.y + 5.5, 12, colour, align=align, room=150)
        brush.text(tag(player, header.pilots[player]), x, row.y - 7.5, 9, MUTED, align=align, room=150)
    length = clock(outline.length)
    brush.text(tr(rules.name), row.left + 510, row.y + 5.5, 11, room=130)
    note = length if header.finished else tr("{time}, unfinished", time=length)
    brush.text(note, row.left + 510, row.y - 7.5, 9, MUTED, room=130)
