"""The replay of a match's last hit, between the match and its results."""

from functools import partial

from game.controls import Menu
from game.duel.arena import WIDTH
from game.language import tr
from game.modes.final_blow import BlowPlayback
from game.modes.mode import Mode
from game.screens.fight.fight_screen import FightScreen
from game.screens.fight.mash_guard import MashGuard
from game.view.palette import ALERT, INK, WHITE, faded
from game.view.ui import widgets
from game.view.ui.brush import Brush, around

_LABEL_Y = 394


class FinalBlow(FightScreen[BlowPlayback]):
    """It has a runner of its own, with none of the match's listeners, and no devices to rumble."""

    traced = False
    ceiling = _LABEL_Y - 14

    def __init__(self, match: FightScreen[Mode], playback: BlowPlayback, guard: MashGuard) -> None:
        self._match, self._guard = match, guard
        super().__init__(match.ui, match.profile, playback)

    def tags(self) -> tuple[str, str]:
        return self._match.tags()

    def is_local(self, player: int) -> bool:
        return self._match.is_local(player)

    def command(self, menu: Menu) -> None:
        if self._guard.skips(menu, self.age):
            self.leave()

    def update(self, dt: float) -> None:
        self.speed = self.mode.speed
        super().update(dt)

    def finish(self) -> None:
        self.leave()

    def paint(self, brush: Brush) -> None:
        title = tr("FINAL BLOW") if self.mode.blow.knocks_out else tr("LAST HIT")
        replay, skip = tr("REPLAY"), self.prompt("confirm", tr("Skip"))
        first, second = brush.font.width(replay, "display", 11) + 20, brush.font.width(title, "display", 18)
        plate = around(WIDTH / 2, _LABEL_Y, first + second + 28, 24)
        badge = plate._replace(width=first)
        brush.plate(plate, faded(INK, 0.86))
        brush.plate(badge, ALERT)
        brush.headline(replay, badge.x, badge.y, 11, INK, align="centre")
        brush.headline(title, badge.right + 12, plate.y, 18, WHITE)
        widgets.prompt_strip(brush, [skip], _LABEL_Y, WIDTH - 64)
        brush.hotspot(widgets.EVERYTHING, partial(self.press, "confirm"))
