"""The list of trials: a page for each group, and then the player's own."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.controls import Menu
from game.files.errors import BadFileError
from game.files.profile import Profile
from game.files.trial_library import add_example, medal_total, stock_trials, trial_folder, user_trials
from game.files.trial_records import GOLD, NO_MEDAL
from game.files.trials import Trial
from game.language import N_, tr
from game.modes.trials.progress import best_result
from game.screens.common.medals import paint_medal
from game.screens.common.menu import BACK, OFFSETS
from game.screens.common.paged_list import paint_page_number, paint_row_plate
from game.screens.common.screen import Screen, Ui
from game.screens.trials.briefing import Briefing, face_to_face
from game.screens.trials.entries import (
    DETAILS,
    paint_broken_row,
    paint_details,
    paint_problem,
    paint_trial_row,
)
from game.view.exhibit import Exhibit
from game.view.palette import ENERGY, MUTED, PLATE, faded
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect, around
from game.view.ui.widgets import MARGIN, RIGHT, Prompt

PAGE = 5
OWN = N_("Your trials")

_ROWS = Rect(MARGIN, 62, 370, 275)
_TABS_Y = 352

Entry = Trial | BadFileError


class Page(NamedTuple):
    group: str
    entries: list[Entry]


class TrialList(Screen):
    """It opens on the first trial that has no medal."""

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self._profile, self._stock = profile, stock_trials()
        self._own: dict[Path, Entry] = {}
        self.page = 0
        trials = [trial for group in self._stock.values() for trial in group]
        self._select(min(trials, key=lambda trial: self._medal(trial) > NO_MEDAL))

    @property
    def pages(self) -> list[Page]:
        groups: list[tuple[str, Sequence[Entry]]] = [*self._stock.items(), (OWN, list(self._own.values()))]
        return [
            Page(name, list(entries[first : first + PAGE]))
            for name, entries in groups
            for first in range(0, len(entries) or 1, PAGE)
        ]

    @property
    def selected(self) -> Entry | None:
        entries = self.pages[self.page].entries
        return entries[self.focus] if entries else None

    def enter(self) -> None:
        """The player's files are read again, so an author need not restart the game."""
        self._own = user_trials()
        self._turn_to(min(self.page, len(self.pages) - 1))
        super().enter()

    def exhibits(self) -> list[Exhibit]:
        trial = self.selected
        return face_to_face(trial, DETAILS.x, 290, 1.25) if isinstance(trial, Trial) else []

    def command(self, menu: Menu) -> None:
        play, count = self.ui.mixer.play, len(self.pages[self.page].entries)
        if menu.command in BACK:
            play("back")
            self.leave()
        elif menu.command in ("left", "right"):
            play("move")
            self._turn_to((self.page + OFFSETS[menu.command]) % len(self.pages))
        elif menu.command in ("up", "down") and count:
            self.point_at((self.focus + OFFSETS[menu.command]) % count)
        elif menu.command == "confirm" and isinstance(trial := self.selected, Trial):
            play("confirm")
            self.ui.screens.push(self._briefing(trial))
        elif menu.command == "confirm":
            play("confirm")
            if not (self._own or add_example()):
                self._profile.report_disk_error()
            self.enter()

    def update(self, dt: float) -> None:
        super().update(dt)
        if isinstance(trial := self.selected, Trial):
            self.stage = trial.stage

    def paint(self, brush: Brush) -> None:
        widgets.dim_left(brush)
        widgets.heading(brush, tr("Trials"))
        won, possible = medal_total(self._profile.records.trials)
        total = brush.headline(f"{won} / {possible}", RIGHT, 415, 18, align="right")
        paint_medal(brush, GOLD, total.left - 17, 415, 10)
        self._paint_tabs(brush)
        page = self.pages[self.page]
        for number, entry in enumerate(page.entries):
            self._paint_row(brush, number, entry)
        if isinstance(selected := self.selected, Trial):
            paint_details(brush, selected, best_result(self._profile.records, selected))
        elif selected:
            paint_problem(brush, selected)
        if page.group == OWN:
            self._paint_own_page(brush)
        group = Prompt(self.ui.prompter.keys("left", "right"), tr("Group"), partial(self.press, "right"))
        reread = tr("Read the folder again") if self._own else tr("Add an example")
        confirm = self.prompt("confirm", tr("Select") if isinstance(selected, Trial) else reread)
        widgets.prompts(brush, [confirm, group, self.prompt("back", tr("Back"))])

    def _paint_tabs(self, brush: Brush) -> None:
        groups = [page.group for page in self.pages]
        names = list(dict.fromkeys(groups))
        pitch = (RIGHT - MARGIN + 4) / len(names)
        for number, name in enumerate(names):
            tab, current = Rect(MARGIN + number * pitch, _TABS_Y, pitch - 4, 38), name == groups[self.page]
            brush.plate(tab, faded(PLATE, 0.95 if current else 0.86))
            if current:
                brush.plate(Rect(tab.left - 4.5, tab.bottom - 2, tab.width, 2.5), ENERGY)
            brush.hotspot(tab, partial(self._turn_to, groups.index(name)))
            trials, colour = self._stock.get(name, []), ENERGY if current else MUTED
            y = tab.top - 12 if trials else tab.y
            brush.headline(tr(name).upper(), tab.x, y, 12, colour, align="centre", room=tab.width - 14)
            for place, trial in enumerate(trials):
                x = tab.x - 2 + 14 * (place - (len(trials) - 1) / 2)
                paint_medal(brush, self._medal(trial), x, tab.bottom + 11, 5.5)

    def _paint_row(self, brush: Brush, number: int, entry: Entry) -> None:
        pitch = _ROWS.height / PAGE
        row = Rect(_ROWS.left + 4, _ROWS.top - (number + 1) * pitch + 4, _ROWS.width - 4, pitch - 4)
        paint_row_plate(brush, self, number, row, focused=number == self.focus)
        if isinstance(entry, Trial):
            paint_trial_row(brush, entry, best_result(self._profile.records, entry), row)
        else:
            paint_broken_row(brush, next(path for path, each in self._own.items() if each is entry), row)

    def _paint_own_page(self, brush: Brush) -> None:
        folder = tr("Folder: {folder}", folder=trial_folder())
        brush.paragraph(folder, Rect(MARGIN, 33, RIGHT - MARGIN - 110, 27), 10)
        if not self._own:
            box = around(400, 215, 480, 110)
            widgets.panel(brush, box, ENERGY)
            brush.headline(tr("Make your own"), box.left + 20, box.top - 24, 17, room=440)
            text = tr(
                "A trial is a short text file. Put yours, or a friend's, in the folder below and it appears"
                " here. Add an example to start from."
            )
            brush.paragraph(text, Rect(box.left + 20, box.bottom + 12, 440, 54), 13)
        first = [page.group for page in self.pages].index(OWN)
        paint_page_number(brush, self, self.page - first, len(self.pages) - first, 718, 48)

    def _medal(self, trial: Trial) -> int:
        best = best_result(self._profile.records, trial)
        return best.medal if best else NO_MEDAL

    def _turn_to(self, page: int) -> None:
        self.page = page
        self.focus = max(0, min(self.focus, len(self.pages[page].entries) - 1))

    def _select(self, trial: Trial) -> None:
        for number, page in enumerate(self.pages):
            if trial in page.entries:
                self.focus = page.entries.index(trial)
                self._turn_to(number)

    def _briefing(self, trial: Trial) -> Briefing:
        """After a stock trial comes the next stock one, and after one of the player's the next of those."""
        stock = [each for group in self._stock.values() for each in group]
        series = stock if trial in stock else [each for each in self._own.values() if isinstance(each, Trial)]
        later = series[series.index(trial) + 1 :]
        return Briefing(
            self.ui, self._profile, trial, partial(self._open_briefing, later[0]) if later else None
        )

    def _open_briefing(self, trial: Trial) -> None:
        self._select(trial)
        self.ui.screens.return_to(self, self._briefing(trial))
