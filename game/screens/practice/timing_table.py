"""The table of each move's timings, for training's two ships."""

from functools import partial

from game.controls import Menu
from game.duel.arena import TICK_RATE
from game.duel.rules import ComboSpec, Setup, cost
from game.language import N_, tr
from game.modes.practice.timings import Timing, move_timings
from game.screens.common.menu import BACK
from game.screens.common.screen import Screen, Ui
from game.screens.practice.timing_bar import FIRST_HIT, STAGES, length, paint_bar, stage_ticks
from game.view.hud.weapon_texts import damage_text, own_combo
from game.view.palette import ALERT, DIM, INK, MUTED, PLATE, PLAYERS, WHITE, faded
from game.view.scene.weapons import combo_icon
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, RIGHT, Prompt

_PANEL = Rect(MARGIN, 38, RIGHT - MARGIN, 354)
_ROWS = Rect(_PANEL.left + 14, 112, _PANEL.width - 28, 252)
_COLUMNS = (*STAGES, (FIRST_HIT, WHITE), (N_("Cooldown"), WHITE), (N_("EP"), WHITE), (N_("Damage"), WHITE))
_CENTRES = (202, 256, 310, 364, 418, 636, 680, 724)
_BAR_LEFT, _BAR_WIDTH, _NAME_WIDTH, _CELL_WIDTH = 454, 144, 100, 52
_NOTES = (
    N_("At its quickest, from the first press to special."),
    N_("The warning. The beam's is longer if its target is slow."),
    N_("It hits or guards. A charge or a dash ends once it arrives."),
    N_("The ship still cannot fire."),
    N_("After special, on an opponent that stands where it starts."),
    N_("For both players, if it is a combo."),
)
"""For the first columns."""
_NONE = "–"
_ENDS_EARLY = ("charge", "dash")


class TimingTable(Screen):
    def __init__(self, ui: Ui, setup: Setup) -> None:
        super().__init__(ui)
        self._rules, self._ships = setup.rules, [setup.rules.ships[ship] for ship in setup.ships]
        self._timings = [move_timings(setup, player) for player in (0, 1)]
        self._longest = max(length(each) for timings in self._timings for each in timings)
        self._player = 0

    def command(self, menu: Menu) -> None:
        if menu.command in (*BACK, "confirm"):
            self.ui.mixer.play("back")
            self.leave()
        elif menu.command in ("left", "right"):
            self._show(1 - self._player)

    def paint(self, brush: Brush) -> None:
        widgets.dim_screen(brush, 0.5)
        widgets.heading(brush, tr("Move timings"), 380)
        widgets.panel(brush, _PANEL, PLAYERS[self._player], 0.96)
        self._paint_tabs(brush)
        y, unit = _ROWS.top + 12, tr("{rate} ticks make a second", rate=TICK_RATE)
        brush.text(unit, _ROWS.left, y, 9.5, MUTED, room=120)
        for x, (name, colour) in zip(_CENTRES, _COLUMNS, strict=True):
            brush.headline(tr(name).upper(), x, y, 9, colour, align="centre", room=_CELL_WIDTH)
        timings = self._timings[self._player]
        pitch = _ROWS.height / len(timings)
        for number, timing in enumerate(timings, 1):
            self._paint_move(brush, timing, _ROWS._replace(bottom=_ROWS.top - number * pitch, height=pitch))
        self._paint_notes(brush)
        other = Prompt(self.ui.prompter.keys("left", "right"), tr("Ship"), partial(self.press, "right"))
        widgets.prompts(brush, [other, self.prompt("back", tr("Back"))])

    def _show(self, player: int) -> None:
        self._player = player
        self.ui.mixer.play("move")

    def _paint_tabs(self, brush: Brush) -> None:
        for player, ship in enumerate(self._ships):
            tab, shown = Rect(RIGHT - 304 + 154 * player, 404, 150, 22), player == self._player
            brush.plate(tab, PLAYERS[player] if shown else faded(PLATE, 0.86))
            ink = INK if shown else PLAYERS[player]
            brush.headline(ship.name.upper(), tab.x, tab.y, 13, ink, align="centre", room=tab.width - 12)
            brush.hotspot(tab, partial(self._show, player))

    def _paint_move(self, brush: Brush, timing: Timing, row: Rect) -> None:
        spec, left = self._spec(timing), row.left + 30
        brush.box(Rect(row.left, row.top, row.width, 0.7), DIM)
        combo_icon(brush, spec, row.left + 11, row.y, 22, PLAYERS[self._player])
        brush.headline(tr(spec.name), left, row.y + (7 if spec.motion else 0), 13, room=_NAME_WIDTH)
        if spec.motion:
            size = min(11, _NAME_WIDTH / glyphs.motion_width(spec.motion, 1))
            glyphs.motion(brush, spec.motion, left, row.y - 8, size, MUTED)
        for x, cell, (_, colour) in zip(_CENTRES, self._cells(timing, spec), _COLUMNS, strict=True):
            ink = DIM if cell == _NONE else ALERT if cell == tr("never") else colour
            brush.headline(cell, x, row.y, 14, ink, align="centre", room=_CELL_WIDTH - 6)
        paint_bar(brush, timing, Rect(_BAR_LEFT, row.y - 3.5, _BAR_WIDTH, 7), self._longest)

    def _spec(self, timing: Timing) -> ComboSpec:
        """The combo as the ship fires it. Plain fire is shown as one with no motion."""
        if timing.combo:
            return own_combo(self._rules.combos[timing.combo], self._ships[self._player])
        return ComboSpec(N_("Fire"), (), "shots", 1, 1, self._rules.shot.interval_ticks, deflectable=True)

    def _cells(self, timing: Timing, spec: ComboSpec) -> list[str]:
        ship = self._ships[self._player]
        entry, wind_up, active, recovery = (str(ticks or _NONE) for ticks in stage_ticks(timing))
        return [
            entry,
            wind_up,
            f"≤ {active}" if spec.weapon in _ENDS_EARLY else active,
            recovery,
            _NONE if timing.first_hit is None else str(timing.first_hit),
            str(spec.cooldown_ticks or _NONE),
            str(cost(spec, ship)),
            damage_text(self._rules, spec, ship) if cost(spec, ship) <= ship.ep else tr("never"),
        ]

    def _paint_notes(self, brush: Brush) -> None:
        """In two columns, each as wide as its texts. If they do not fit, all shrink together."""
        brush.box(Rect(_ROWS.left, _ROWS.bottom, _ROWS.width, 0.7), DIM)
        notes = [
            (tr(name).upper(), colour, tr(note))
            for (name, colour), note in zip(_COLUMNS, _NOTES, strict=False)
        ]
        columns = notes[:3], notes[3:]
        name_widths = [
            max(brush.font.width(name, "display", 9) for name, _, _ in each) + 10 for each in columns
        ]
        text_widths = [
            max(brush.font.width(text, "body", 10) for _, _, text in each) + 10 for each in columns
        ]
        width = sum(name_widths + text_widths)
        scale, left = min(1, _ROWS.width / width), _ROWS.left
        for column, name_width, text_width in zip(columns, name_widths, text_widths, strict=True):
            for row, (name, colour, text) in enumerate(column):
                y = _ROWS.bottom - 17 - 20 * row
                brush.headline(name, left, y, 9 * scale, colour)
                brush.text(text, left + name_width * scale, y, 10 * scale, MUTED)
            left += (name_width + text_width) * scale + max(0, _ROWS.width - width) / 2
