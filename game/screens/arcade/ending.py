"""The screen after the arcade's last fight."""

from game.language import N_, tr
from game.modes.arcade import Ladder
from game.screens.common.menu import MenuScreen
from game.screens.common.screen import Ui
from game.view.exhibit import Exhibit
from game.view.palette import ENERGY, GOOD, MUTED, PLAYERS
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row

EPILOGUES = {
    "spacex-2099": N_(
        "They called it the ship with no talent in particular. It turned out to have all of them, and the "
        "academies are rewriting their manuals."
    ),
    "tough-thug": N_(
        "It never dodged a thing, and it never had to. The dents stay where they are: each one is a rival "
        "who ran out of ideas."
    ),
    "black-fang-v2": N_(
        "A thousand small cuts, and not one seen coming. By the time the crowd looks up, the sky is empty "
        "again."
    ),
    "roadster": N_(
        "Nobody could land a shot on it, or even a photograph. The trophy is still waiting: its pilot was "
        "already three moons away."
    ),
    "hellraiser": N_(
        "Someone bolted engines to a gun and called it a ship. Nobody is laughing now. Nobody is left."
    ),
}
OTHER_EPILOGUE = N_("Nobody had heard of this ship before today. Nobody will forget it.")


class Ending(MenuScreen):
    area = Rect(MARGIN, 48, 300, 62)

    def __init__(self, ui: Ui, ladder: Ladder) -> None:
        super().__init__(ui)
        self._ladder = ladder
        self._spec = ladder.rules.ships[ladder.ship]
        ui.mixer.play("success")

    def rows(self) -> list[Row]:
        return [Row(tr("Records"), self.leave), Row(tr("Quit to title"), self.ui.screens.go_home)]

    def exhibits(self) -> list[Exhibit]:
        return [Exhibit(self._spec.model, 0, 580, 210, 4.0)]

    def paint_behind(self, brush: Brush) -> None:
        ladder = self._ladder
        widgets.dim_left(brush)
        brush.text(tr("CHAMPION"), MARGIN, 385, 62, ENERGY, face="display", room=560)
        brush.text(self._spec.name.upper(), MARGIN, 336, 24, PLAYERS[0], face="display", room=400)
        brush.paragraph(tr(EPILOGUES.get(ladder.ship, OTHER_EPILOGUE)), Rect(MARGIN, 218, 340, 92), 13.5)
        widgets.caption(brush, tr("Final score"), MARGIN, 200, 200)
        score = brush.text(str(ladder.score), MARGIN, 170, 42, face="display")
        if ladder.new_record:
            brush.text(tr("NEW RECORD"), score.right + 16, 170, 15, GOOD, face="display")
        brush.text(tr("Continues used: {count}", count=ladder.continues), MARGIN, 138, 12, MUTED)
