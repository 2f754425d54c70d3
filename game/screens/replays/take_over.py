"""Taking over either ship from a moment of a replay, and playing on."""

from dataclasses import dataclass
from functools import partial

from game.duel.buttons import Buttons
from game.duel.state import State
from game.files.replays import Playback
from game.screens.game import Game
from game.screens.match import Match
from game.screens.menu import MenuScreen, choice
from game.screens.pilots import LEVEL_NAMES, Seat, tag
from game.screens.plans import Plan
from game.screens.results import Results
from game.screens.screen import Screen
from game.view.language import tr
from game.view.palette import PLAYERS
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row

RECORDING, PERSON = "recording", "human"
AFTER_RECORDING = "normal"
"""The CPU level that flies on when a person's recorded buttons run out."""
READY_SECONDS = 1.0


@dataclass
class Handover:
    player: int = 0
    opponent: str = RECORDING
    """`RECORDING`, `PERSON` or a CPU level."""


class TakeOverMenu(MenuScreen):
    area = Rect(MARGIN, 280, 440, 106)

    def __init__(self, game: Game, playback: Playback) -> None:
        super().__init__(game)
        self._playback, self._handover = playback, Handover()

    def title(self) -> str:
        return tr("Take over")

    def rows(self) -> list[Row]:
        handover = self._handover
        ships = {
            player: f"{tag(player)} {ship.spec.name}"
            for player, ship in enumerate(self._playback.state.ships)
        }
        opponents = {
            RECORDING: tr("As recorded"),
            **{level: tag(1, level) for level in LEVEL_NAMES},
            PERSON: tr("Another player"),
        }
        hint = (
            tr("The recorded buttons play out, and then the CPU flies on.")
            if handover.opponent == RECORDING
            else ""
        )
        return [
            Row(
                tr("Play on from here"),
                lambda: self.game.screens.pop(self, TakeOver(self.game, self._playback, handover)),
            ),
            choice(tr("Your ship"), ships, handover.player, partial(setattr, handover, "player")),
            choice(
                tr("Opponent"), opponents, handover.opponent, partial(setattr, handover, "opponent"), hint
            ),
        ]


class TakeOver(Match):
    """It stands on the viewer, so leaving it goes back to the same moment of the replay."""

    def __init__(self, game: Game, playback: Playback, handover: Handover) -> None:
        replay, other = playback.replay, 1 - handover.player
        level = None if handover.opponent == PERSON else handover.opponent
        if level == RECORDING:
            level = replay.pilots[other] if replay.pilots[other] in LEVEL_NAMES else AFTER_RECORDING
        seats = Seat(), Seat()
        seats[other].cpu = level
        resume = playback.state.copy(), replay, playback.position
        super().__init__(game, Plan(replay.setup, replay.stage, seats), resume)
        self._playback, self._handover = playback, handover
        self._position = playback.position
        self._ready = READY_SECONDS
        if handover.opponent == RECORDING:
            self._cpu, self.sources[other] = self.sources[other], self._recorded

    def ending(self) -> Screen:
        return Results(self.game, self, self.pause_rows)

    def pause_rows(self) -> list[Row]:
        return [Row(tr("Try again"), self._again), Row(tr("Back to the replay"), self.leave)]

    def update(self, dt: float) -> None:
        if self._ready <= 0:
            super().update(dt)
            return
        self._ready -= dt
        self.game.hub.flush()
        self.refresh()

    def paint(self, brush: Brush) -> None:
        if self._ready > 0:
            player = self._handover.player
            ship = self.state.ships[player]
            brush.disc(
                ship.x, ship.y, 48 + 60 * (self._ready / READY_SECONDS) ** 2, PLAYERS[player], outline=2.5
            )
            brush.text(tr("GET READY"), 400, 370, 30, PLAYERS[player], face="display", align="centre")

    def _recorded(self, state: State, ticks_left: int) -> Buttons:
        self._position += 1
        if self._position > self._playback.length:
            return self._cpu(state, ticks_left)
        return self._playback.buttons_at(self._position - 1)[1 - self._handover.player]

    def _again(self) -> None:
        self.game.screens.pop(self, TakeOver(self.game, self._playback, self._handover))
