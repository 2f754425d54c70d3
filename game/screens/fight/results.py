"""The results of a match: the winner, both players' figures, and what to do next."""

from collections.abc import Callable

from game.language import tr
from game.modes.tally import Tally
from game.screens.common.text import paint_subtitle
from game.screens.fight.after_fight import AfterFight
from game.screens.fight.match_screen import MatchScreen
from game.view.exhibit import Exhibit
from game.view.palette import DIM, INK, MUTED, PLAYERS, WHITE, faded
from game.view.scene.weapons import combo_icon
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, RIGHT, Row

NAME_WIDTH = 250


class Results(AfterFight):
    """`rows` are the mode's choices; the first has the focus. `note` is a line under the winner's name."""

    area = Rect(MARGIN, 57, 300, 116)
    figures = Rect(384, 60, 380, 294)
    hull_y = 266

    def __init__(self, match: MatchScreen, rows: Callable[[], list[Row]], note: str = "") -> None:
        super().__init__(match)
        self._rows, self._note = rows, note

    def rows(self) -> list[Row]:
        return self._rows()

    def exhibits(self) -> list[Exhibit]:
        state = self._match.state
        shown = [0, 1] if state.leader is None else [state.leader]
        places = [(215, self.hull_y, 2.7)] if len(shown) == 1 else [(130, 312, 1.5), (255, 244, 1.5)]
        ships = zip(shown, places, strict=True)
        return [Exhibit(state.ships[n].spec, n, *at, turning=False) for n, at in ships]

    def paint_behind(self, brush: Brush) -> None:
        state = self._match.state
        winner = state.leader
        if winner is None:
            brush.headline(tr("DRAW"), MARGIN, 405, 38)
        else:
            name, colour = state.ships[winner].spec.name.upper(), PLAYERS[winner]
            pilot = self._match.name_of(winner)
            width = min(brush.font.width(pilot, "display", 26), NAME_WIDTH)
            plate = Rect(MARGIN, 390, width + 26, 30)
            brush.plate(plate, colour)
            brush.headline(pilot, plate.x - 1, plate.y, 26, INK, align="centre", room=width + 1)
            left = plate.right + 12
            brush.headline(tr("{ship} WINS", ship=name), left, 405, 38, colour, room=RIGHT - left)
        paint_subtitle(brush, self._note, 372)
        self._paint_figures(brush, self.figures)

    def _paint_figures(self, brush: Brush, box: Rect) -> None:
        state, tallies = self._match.state, self._match.mode.tallies.players
        widgets.panel(brush, box)
        columns = box.left + 52, box.right - 52
        for player, x in enumerate(columns):
            colour = PLAYERS[player]
            brush.headline(self._match.tags()[player], x, box.top - 20, 13, colour, align="centre", room=92)
            brush.text(state.ships[player].spec.name, x, box.top - 36, 9.5, MUTED, align="centre", room=96)
        brush.headline("{} – {}".format(*state.wins), box.x, box.top - 21, 22, align="centre")
        brush.text(tr("Rounds"), box.x, box.top - 39, 9.5, MUTED, align="centre")
        lines = _lines(tallies)
        combos = state.rules.combos
        pitch = (box.height - 66) / (len(lines) + len(combos))
        lines += [
            (tr(spec.name), [each.combos[combo] for each in tallies], "×") for combo, spec in combos.items()
        ]
        specs = [None] * (len(lines) - len(combos)) + list(combos.values())
        for number, ((label, values, unit), spec) in enumerate(zip(lines, specs, strict=True)):
            y = box.top - 58 - (number + 0.5) * pitch
            brush.box(Rect(box.left + 14, y + pitch / 2, box.width - 28, 0.7), faded(DIM, 0.7))
            text = brush.text(
                label, box.x, y, 11 if spec else 12.5, MUTED if spec else WHITE, align="centre", room=150
            )
            if spec:
                combo_icon(brush, spec, text.left - 14, y, 14, MUTED)
            for player, x in enumerate(columns):
                value, size = values[player], 13 if spec else 17
                colour = PLAYERS[player] if value > values[1 - player] else WHITE if value else MUTED
                brush.headline(f"{value}{unit}", x, y, size, colour, align="centre")


def _lines(tallies: tuple[Tally, Tally]) -> list[tuple[str, list[int], str]]:
    return [
        (tr("Damage dealt"), [each.damage.total() for each in tallies], ""),
        (tr("Accuracy"), [round(100 * each.accuracy) for each in tallies], "%"),
        (tr("Deflections"), [each.deflections for each in tallies], ""),
        (tr("Combos used"), [each.combos.total() for each in tallies], ""),
    ]
