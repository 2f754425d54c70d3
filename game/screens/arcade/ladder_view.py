"""What the screens between two arcade fights show: the ladder, the score and the banter."""

from game.language import tr
from game.modes.arcade import BOSS, Ladder
from game.screens.common import lineup
from game.screens.common.labels import LEVEL_NAMES, tag
from game.screens.common.menu import MenuScreen
from game.screens.common.screen import Ui
from game.screens.common.text import paragraph_height
from game.view.exhibit import Exhibit
from game.view.palette import ENERGY, INK, PLAYERS, WHITE, faded
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import RIGHT

BUBBLE_WIDTH, BUBBLE_HEIGHT = 236, 50
BANTER_SIZE = 12.5


class LadderView(MenuScreen):
    area = lineup.MENU
    pitch = 28

    def __init__(self, ui: Ui, ladder: Ladder) -> None:
        super().__init__(ui)
        self.ladder, self.stage = ladder, ladder.stage

    def title(self) -> str:
        ladder = self.ladder
        return tr("Fight {number} of {total}", number=ladder.run.fights_won + 1, total=len(ladder.opponents))

    def exhibits(self) -> list[Exhibit]:
        return lineup.exhibits(self.ladder.spec, self._rungs(), self.ladder.run.fights_won)

    def paint_behind(self, brush: Brush) -> None:
        ladder = self.ladder
        score = brush.headline(
            tr("Score {score}", score=ladder.run.score), RIGHT, 415, 20, ENERGY, align="right"
        )
        brush.text(run_label(ladder), score.left - 16, 413, 12, align="right", room=220)
        rungs, now = self._rungs(), ladder.run.fights_won
        lineup.paint_rungs(brush, rungs, now)
        lineup.paint_name(brush, 0, ladder.spec)
        lineup.paint_name(brush, 1, ladder.opponent.spec)
        middle = lineup.face_off(rungs[now]).middle
        paint_bubble(brush, 1, tr(ladder.banter.taunt), middle, 226)
        paint_bubble(brush, 0, tr(ladder.banter.reply), middle, 166)

    def _rungs(self) -> list[lineup.Rung]:
        return [
            lineup.Rung(number, each.spec, tag(1, each.pilot), each.id == BOSS)
            for number, each in enumerate(self.ladder.opponents, 1)
        ]


def run_label(ladder: Ladder) -> str:
    return f"{tr(LEVEL_NAMES[ladder.run.difficulty])} · {tr(ladder.rules.name)}"


def paint_bubble(brush: Brush, player: int, text: str, middle: float, bottom: float) -> None:
    """It points at the ship that speaks."""
    side = 1 if player else -1
    box = Rect(middle - BUBBLE_WIDTH / 2 + 10 * side, bottom, BUBBLE_WIDTH, BUBBLE_HEIGHT)
    edge = box.right if player else box.left
    brush.box(box, faded(INK, 0.88), radius=6)
    brush.box(box, PLAYERS[player], radius=6, outline=1.2)
    brush.wedge(edge - side / 2, box.y, edge + 12 * side, box.y, 12, PLAYERS[player])
    width = box.width - 24
    height = paragraph_height(brush, text, BANTER_SIZE, width, max_lines=2)
    brush.paragraph(text, Rect(box.left + 12, box.y - height / 2, width, height), BANTER_SIZE, WHITE)
