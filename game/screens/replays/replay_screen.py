"""A replay's fight with its HUD, for the viewer and for videos."""

from game.files.replays.replay import Header
from game.language import tr
from game.modes.playback import Playback
from game.screens.common.labels import tag
from game.screens.fight.fight_screen import FightScreen


class ReplayScreen(FightScreen[Playback]):
    def tags(self) -> tuple[str, str]:
        return pilot_tags(self.mode.replay)


def pilot_tags(header: Header) -> tuple[str, str]:
    """As the match's own HUD had them."""
    scripted = header.mode == "trial" and header.pilots[1] == "script"
    return tag(0, header.pilots[0]), tr("Opponent") if scripted else tag(1, header.pilots[1])
