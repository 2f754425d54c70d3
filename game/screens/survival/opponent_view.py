"""What the screens before a survival fight show: the opponents to come, both ships' HP and the record."""

from game.duel.arena import WIDTH
from game.language import tr
from game.modes.survival import Challenger, Survival
from game.screens.common import lineup
from game.screens.common.labels import tag
from game.screens.common.menu import MenuScreen
from game.view.exhibit import Exhibit
from game.view.palette import ENERGY, GOOD, INK, MUTED, PLAYERS, WHITE, faded
from game.view.ui import widgets
from game.view.ui.brush import SLANT, Action, Brush, Rect, around
from game.view.ui.widgets import RIGHT, Row

RUNGS = 5


class OpponentView(MenuScreen):
    area = lineup.MENU
    pitch = 28

    def show(self, run: Survival) -> None:
        """Call it from the constructor. The opponent just beaten, if any, is the first in the row."""
        self.run, self.stage = run, run.stage
        first = max(0, run.fights_won - 1)
        self._now = run.fights_won - first
        self._rungs = [_rung(fight + 1, run.challenger(fight)) for fight in range(first, first + RUNGS)]

    def title(self) -> str:
        return tr("Fight {number}", number=self.run.fights_won + 1)

    def fight_row(self, start: Action) -> Row:
        if self.run.next_challenger.rank:
            hint = tr("Opponents now fly upgraded ships, and your repairs get smaller.")
        else:
            hint = tr("Each win repairs up to {percent}% of your HP.", percent=self.run.config.repair_percent)
        return Row(tr("Fight!"), start, hint=hint)

    def exhibits(self) -> list[Exhibit]:
        return lineup.exhibits(self.run.spec, self._rungs, self._now)

    def paint_behind(self, brush: Brush) -> None:
        run, challenger = self.run, self.run.next_challenger
        brush.text(f"{tr('Survival')} · {tr(run.rules.name)}", RIGHT, 413, 12, align="right", room=300)
        lineup.paint_rungs(brush, self._rungs, self._now)
        _paint_hp(brush, lineup.paint_name(brush, 0, run.spec), 0, run.hp, run.spec.hp, run.repaired)
        _paint_hp(brush, lineup.paint_name(brush, 1, challenger.spec), 1, challenger.hp, challenger.spec.hp)
        box = around(WIDTH / 2, 218, 170, 116)
        widgets.panel(brush, box, ENERGY)
        brush.headline(tr("Fights won").upper(), box.x, box.top - 18, 12, MUTED, align="centre", room=150)
        brush.headline(str(run.fights_won), box.x, box.y + 1, 56, align="centre", room=150)
        record, ink = tr("Record: {score}", score=run.old_record or "–"), ENERGY
        if run.is_record:
            record, ink = tr("NEW RECORD"), GOOD
        brush.headline(record, box.x, box.bottom + 18, 14, ink, align="centre", room=150)


def strength(challenger: Challenger) -> str:
    return tr("Elite {rank}", rank=challenger.rank) if challenger.rank else tag(1, challenger.step)


def _rung(number: int, challenger: Challenger) -> lineup.Rung:
    return lineup.Rung(number, challenger.spec, strength(challenger))


def _paint_hp(brush: Brush, plate: Rect, player: int, hp: int, full: int, repaired: int = 0) -> None:
    """A bar under a ship's name. What was just repaired is green."""
    bar = Rect(plate.left - 4, plate.bottom - 15, plate.width, 10)
    for points, colour in ((full, faded(INK, 0.85)), (hp, GOOD), (hp - repaired, PLAYERS[player])):
        brush.box(bar._replace(width=bar.width * points / full), colour, slant=SLANT)
    brush.headline(f"{tr('HP')} {hp} / {full}", bar.left, bar.bottom - 12, 13, WHITE)
    if repaired:
        text = tr("+{points} repaired", points=repaired)
        brush.headline(text, bar.right, bar.bottom - 12, 13, GOOD, align="right", room=110)
