"""The screen of an online match."""

from collections.abc import Callable

from game.controls import Device
from game.duel.arena import TICK_RATE, WIDTH
from game.duel.buttons import IDLE
from game.files.profile import Profile
from game.language import tr
from game.modes.round_end_delay import RoundEndDelay
from game.modes.sets import SetScore
from game.modes.sources import cpu_source
from game.net.errors import NetError
from game.net.rollback import OnlineMatch
from game.net.session import Session
from game.screens.common.screen import Screen, Ui
from game.screens.fight.seats import Seat
from game.screens.fight.set_match import SetMatch
from game.screens.online.failure import Failure
from game.screens.online.fight_menu import FightMenu
from game.screens.online.status import Status, player_tag
from game.view.palette import ALERT, INK, MUTED, PLAYERS, WHITE, Colour, faded
from game.view.ui import glyphs
from game.view.ui.brush import Action, Align, Brush, around
from game.view.ui.canvas import BANNER

MARKER_TICKS = 50
"""How long the marker over this player's ship stays after a round's countdown."""
MARKER_HEIGHT = 52


class OnlineFight(SetMatch):
    """Pushed above ship select, which updates the session. Nothing pauses it."""

    real_time = True
    mode: OnlineMatch

    def __init__(
        self,
        ui: Ui,
        profile: Profile,
        session: Session,
        match: OnlineMatch,
        results: Callable[["OnlineFight"], Screen],
    ) -> None:
        self.session, self._results = session, results
        super().__init__(ui, profile, match, (Seat(), Seat()), session.score)
        align: Align = "right" if session.player else "left"
        self._status = Status(self.add_layer(), session, WIDTH - 6 if session.player else 6, 402, 8, align)
        self._marker, self._warning = self.add_layer(), self.add_layer(BANNER + 1)
        player, pilot = session.player, match.pilots[session.player]
        self._cpu = None if pilot == "human" else cpu_source(pilot, player, match.state.setup.seed)
        human = self.human(player)
        session.source = self._cpu or (lambda *given: human(*given) if ui.screens.top is self else IDLE)

    @property
    def alpha(self) -> float:
        """Without new ticks, the picture would move over the last one again and again."""
        return super().alpha if self.mode.started and not self.mode.stalled else 1.0

    @property
    def score(self) -> SetScore:
        return self.session.score

    def shown_match(self) -> RoundEndDelay:
        return RoundEndDelay(self.mode.runner)

    def is_local(self, player: int) -> bool:
        return player == self.session.player

    def tags(self) -> tuple[str, str]:
        pilots = self.mode.pilots
        return player_tag(self.session, 0, pilots[0]), player_tag(self.session, 1, pilots[1])

    def devices(self, player: int) -> list[Device]:
        return self.ui.inputs.devices if self.is_local(player) and not self._cpu else []

    def relies_on(self, pad: Device) -> bool:
        return False

    def lose_focus(self) -> None:
        """The match goes on."""

    def pause(self) -> None:
        self.ui.screens.push(FightMenu(self.ui, self.profile, self.session, self._forfeit))

    def results(self) -> Screen:
        return self._results(self)

    def update(self, dt: float) -> None:
        if self.real_time:
            self.speed = self.mode.speed
            super().update(dt)

    def finish(self) -> None:
        if self.mode.failure:
            self.stop(self.mode.failure, self.leave)
        else:
            self._end()
            super().finish()

    def stop(self, error: NetError, then: Action) -> None:
        """End the match early, and say why."""
        self._end()
        self.save()
        notes = [self._forfeit_note()] if error.reason == "forfeit" else []
        notes += [tr("The replay so far is kept.")] if self.mode.recorder.path else []
        notes += [tr("Your report is in this file:")] if self.mode.report else []
        answers, path = [(tr("OK"), then)], str(self.mode.report or "")
        self.ui.screens.push(Failure(self.ui, error, answers, " ".join(notes), path))

    def draw(self, dt: float) -> None:
        super().draw(dt)
        self._status.draw(dt)
        self._draw_marker()
        match = self.mode
        if self.real_time and not match.started:
            self._warning.show(_paint_warning, tr("Waiting for the other player…"), MUTED)
        elif self.real_time and match.interrupted:
            self._warning.show(_paint_warning, tr("Connection interrupted…"), ALERT)
        else:
            self._warning.clear()

    def _end(self) -> None:
        """Stop the ticks, and close whatever is open over the match."""
        self.real_time = False
        self.ui.screens.return_to(self)

    def _forfeit(self) -> None:
        """A match that is decided goes on to its results."""
        self.mode.forfeit()
        if self.mode.stopped:
            self.leave()
        else:
            self.resume()

    def _forfeit_note(self) -> str:
        if self.score.winner is None:
            return tr("The match counts as your win.")
        return tr("The match counts as your win, and the set is yours.")

    def _draw_marker(self) -> None:
        state, player = self.state, self.session.player
        fought = state.rules.match.round_seconds * TICK_RATE - state.time_left
        if state.phase in ("countdown", "fight") and fought < MARKER_TICKS:
            ship = state.ships[player]
            self._marker.show(_paint_marker, player)
            self._marker.node.set_pos(ship.x, 0, min(ship.y + MARKER_HEIGHT, self.ceiling - 12))
            self._marker.node.set_alpha_scale(min(1, (MARKER_TICKS - fought) / 20))
        else:
            self._marker.clear()


def _paint_marker(brush: Brush, player: int) -> None:
    text = tr("YOU")
    brush.plate(around(0, 0, brush.font.width(text, "display", 17) + 20, 22), PLAYERS[player])
    glyphs.arrow(brush, "down", 0, -16, 13, PLAYERS[player])
    brush.headline(text, -1, 0, 17, INK, align="centre")


def _paint_warning(brush: Brush, text: str, colour: Colour) -> None:
    plate = around(WIDTH / 2, 378, brush.font.width(text, "display", 15) + 36, 26)
    brush.plate(plate, faded(INK, 0.9))
    brush.plate(plate, colour, outline=1.5)
    brush.headline(text, plate.x, plate.y, 15, WHITE, align="centre")
