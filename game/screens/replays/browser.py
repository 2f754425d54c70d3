"""Lists, keeps and deletes the replays in the player's folder, and opens the folder."""

from functools import partial

from game.controls import Menu
from game.files.opener import FolderOpener
from game.files.profile import Profile
from game.files.replays import library
from game.files.replays.library import Entry
from game.language import tr
from game.screens.common.dialog import Dialog, ask
from game.screens.common.menu import BACK, OFFSETS
from game.screens.common.paged_list import paint_page_number, paint_row_plate
from game.screens.common.screen import Screen, Ui
from game.screens.replays.entries import paint_entry, printable
from game.screens.replays.viewer import Viewer
from game.view.ui import widgets
from game.view.ui.brush import Action, Brush, Rect
from game.view.ui.widgets import MARGIN, RIGHT, Row

PAGE = 9
PITCH = 34
CHECK_SECONDS = 1.0
"""How often the folder is checked, so that a file that is dropped into it appears."""

_FOLDER_BUTTON = Rect(RIGHT - 130, 400, 130, 27)


class Browser(Screen):
    """`focus` is an entry. Above the first, and below the last, comes the button that opens the folder."""

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self.profile = profile
        self.entries: list[Entry] = []
        self._on_button = False
        self._opener: FolderOpener | None = None
        self._folder_changed_at, self._next_check = 0, 0.0

    @property
    def entry(self) -> Entry | None:
        """The one that has the focus. None if the button has it."""
        return None if self._on_button or not self.entries else self.entries[self.focus]

    def enter(self) -> None:
        if not (self.entry and self.entry.broken):  # A new list would forget that its steps are bad.
            self._list()
        super().enter()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._opener and self._opener.failed:
            self._opener = None
            folder = printable(library.replay_folder().absolute())
            self.ui.notices.say(tr("The folder could not be opened. It is {folder}", folder=folder))
        self._next_check -= dt
        if self._next_check <= 0:
            self._next_check = CHECK_SECONDS
            if library.folder_changed_at() != self._folder_changed_at:
                self._list()

    def command(self, menu: Menu) -> None:
        command, play, count = menu.command, self.ui.mixer.play, len(self.entries)
        if command in BACK:
            play("back")
            self.leave()
        elif command in (actions := self._actions()):
            play("confirm")
            actions[command][1]()
        elif command in ("up", "down") and count:
            index = ((self.focus if self.entry else count) + OFFSETS[command]) % (count + 1)
            if index == count:
                self._point_at_button()
            else:
                self.point_at(index)
        elif command in OFFSETS and count:
            self.point_at(max(0, min(count - 1, self.focus + PAGE * OFFSETS[command])))

    def point_at(self, row: int) -> None:
        if self._on_button or row != self.focus:
            self.focus, self._on_button = row, False
            self.ui.mixer.play("move")
            self.refresh()

    def paint(self, brush: Brush) -> None:
        widgets.dim_screen(brush, 0.45)
        widgets.heading(brush, tr("Replays"))
        button, focus = [Row(tr("Open the folder"))], -1 if self.entry else 0
        widgets.rows(brush, button, focus, _FOLDER_BUTTON, 27, lambda _: self._point_at_button(), self.press)
        if self.entries:
            self._paint_page(brush)
        else:
            text = tr("No replays yet. Every match you play is recorded here.")
            brush.text(text, 400, 240, 16, align="centre", room=700)
        brush.paragraph(self._note(), Rect(MARGIN, 34, RIGHT - MARGIN, 42), 10)
        prompts = [self.prompt(command, text) for command, (text, _) in self._actions().items()]
        widgets.prompts(brush, [*prompts, self.prompt("back", tr("Back"))])

    def _paint_page(self, brush: Brush) -> None:
        page, last = self.focus // PAGE, (len(self.entries) - 1) // PAGE
        paint_page_number(brush, self, page, last + 1, _FOLDER_BUTTON.left - 76, _FOLDER_BUTTON.y + 1.5)
        for index in range(page * PAGE, min(len(self.entries), (page + 1) * PAGE)):
            row = Rect(MARGIN, 388 - (index % PAGE + 1) * PITCH + 3, RIGHT - MARGIN, PITCH - 3)
            paint_row_plate(brush, self, index, row, focused=self.entries[index] is self.entry)
            paint_entry(brush, self.entries[index], row)

    def _note(self) -> str:
        if not (entry := self.entry):
            folder = printable(library.replay_folder())
            return tr("Put a friend's replay here, or take one of yours to send: {folder}", folder=folder)
        if entry.recorded:
            rule = tr("The latest {count} matches stay, and all that you keep.", count=library.MAX_UNKEPT)
        else:
            rule = tr("Files that you add to the folder are always kept.")
        return f"{rule}\n{tr('File: {name}', name=printable(entry.path.name))}"

    def _actions(self) -> dict[str, tuple[str, Action]]:
        """For each command that does something here: its prompt, and what it does."""
        if not (entry := self.entry):
            return {"confirm": (tr("Open the folder"), self._open_folder)}
        delete = tr("Delete"), partial(self._ask_to_delete, entry)
        if entry.broken:
            return {"confirm": (tr("What is wrong?"), partial(self._explain, entry)), "more": delete}
        keep = tr("Stop keeping") if entry.kept else tr("Keep"), partial(self._keep, entry)
        watch = tr("Watch"), partial(self._watch, entry)
        return {"confirm": watch, **({"extra": keep} if entry.recorded else {}), "more": delete}

    def _list(self) -> None:
        """The focus stays on its file, if that is still there."""
        focused = self.entries[self.focus].path if self.entries else None
        self._folder_changed_at = library.folder_changed_at()
        self.entries = library.list_replays()
        paths = [entry.path for entry in self.entries]
        self.focus = paths.index(focused) if focused in paths else max(0, min(self.focus, len(paths) - 1))
        self.refresh()

    def _point_at_button(self) -> None:
        if self.entry:
            self._on_button = True
            self.ui.mixer.play("move")
            self.refresh()

    def _open_folder(self) -> None:
        self._opener = FolderOpener(library.replay_folder())

    def _watch(self, entry: Entry) -> None:
        if replay := entry.replay:
            self.ui.screens.push(Viewer(self.ui, self.profile, replay))
        else:
            self._explain(entry)

    def _explain(self, entry: Entry) -> None:
        heading = tr("This replay cannot be played")
        text = tr("The file is damaged, too large, or from a newer version of the game.")
        self.ui.screens.push(Dialog(self.ui, heading, text, detail=printable(entry.problem)))

    def _keep(self, entry: Entry) -> None:
        wanted = not entry.kept
        self.entries[self.focus] = changed = library.set_kept(entry, wanted)
        if not entry.path.exists():  # Another copy of the game has deleted or pruned it.
            self._list()
        elif changed.kept != wanted:
            self.profile.report_disk_error()

    def _ask_to_delete(self, entry: Entry) -> None:
        delete, text = (tr("Delete"), partial(self._delete, entry)), tr("It cannot be brought back.")
        self.ui.screens.push(
            ask(self.ui, tr("Delete this replay?"), text, delete, printable(entry.path.name))
        )

    def _delete(self, entry: Entry) -> None:
        if not library.delete(entry):
            self.profile.report_disk_error()
        self._list()
