"""Taking over either ship from a moment of a replay, and playing on."""

from functools import partial

from msgspec import Struct

from game.config import CPU_PILOTS, STEPS
from game.language import tr
from game.modes.playback import RECORDING, Playback
from game.screens.common.labels import pilot_hint, tag
from game.screens.common.menu import MenuScreen, choice
from game.screens.common.screen import Screen
from game.screens.fight.fight_screen import FightScreen
from game.screens.fight.match_screen import MatchScreen
from game.screens.fight.results import Results
from game.screens.fight.seats import Seat
from game.view.palette import PLAYERS
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row

READY_SECONDS = 1.0


class TakeOverChoice(Struct):
    player: int = 0
    opponent: str = RECORDING
    """`RECORDING`, `human` or one of `CPU_PILOTS`."""


class TakeOverMenu(MenuScreen):
    area = Rect(MARGIN, 280, 440, 106)

    def __init__(self, viewer: FightScreen[Playback]) -> None:
        super().__init__(viewer.ui)
        self._viewer, self._choices = viewer, TakeOverChoice()

    def title(self) -> str:
        return tr("Take over")

    def rows(self) -> list[Row]:
        choices = self._choices
        play_on = Row(
            tr("Play on from here"), lambda: self.ui.screens.pop(self, TakeOver(self._viewer, choices))
        )
        if self._viewer.mode.against_boss:
            return [play_on]
        ships = {
            player: f"{tag(player)} {ship.spec.name}" for player, ship in enumerate(self._viewer.state.ships)
        }
        opponents = {
            RECORDING: tr("As recorded"),
            **{level: tag(1, level) for level in CPU_PILOTS},
            "human": tr("Another player"),
        }
        hint = ""
        if choices.opponent == RECORDING:
            hint = tr("The recorded buttons play out, and then the CPU flies on.")
        elif choices.opponent in STEPS:
            hint = pilot_hint(choices.opponent, self._viewer.profile.records.rival)
        return [
            play_on,
            choice(tr("Your ship"), ships, choices.player, partial(setattr, choices, "player")),
            choice(tr("Opponent"), opponents, choices.opponent, partial(setattr, choices, "opponent"), hint),
        ]


class TakeOver(MatchScreen):
    """Pushed above the viewer, so leaving it returns to the same moment of the replay."""

    def __init__(self, viewer: FightScreen[Playback], choices: TakeOverChoice) -> None:
        humans, rival = [self.human(0), self.human(1)], viewer.profile.records.rival
        match = viewer.mode.take_over(choices.player, choices.opponent, humans, rival)
        first, second = (Seat(None if pilot == "human" else pilot) for pilot in match.pilots)
        super().__init__(viewer.ui, viewer.profile, match, (first, second))
        self._viewer, self._choices = viewer, choices
        self._ready = READY_SECONDS

    def results(self) -> Screen:
        return Results(self, self.pause_rows)

    def pause_rows(self) -> list[Row]:
        return [Row(tr("Try again"), self._again), Row(tr("Back to the replay"), self.leave)]

    def update(self, dt: float) -> None:
        if self._ready <= 0:
            super().update(dt)
            return
        self._ready -= dt
        self.ui.inputs.flush(resuming=True)
        self.refresh()

    def paint(self, brush: Brush) -> None:
        if self._ready > 0:
            player = self._choices.player
            ship = self.state.ships[player]
            brush.disc(
                ship.x, ship.y, 48 + 60 * (self._ready / READY_SECONDS) ** 2, PLAYERS[player], outline=2.5
            )
            brush.headline(tr("GET READY"), 400, 370, 30, PLAYERS[player], align="centre")

    def _again(self) -> None:
        self.ui.screens.pop(self, TakeOver(self._viewer, self._choices))
