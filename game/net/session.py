"""Two connected players, from their first ship select through any number of matches."""

from game.modes.runner import Source
from game.modes.sets import SetScore
from game.net.channel import Channel
from game.net.connection import Connection
from game.net.errors import NetError
from game.net.lobby import Agreement, Lobby
from game.net.messages import Stop
from game.net.packets import Inputs
from game.net.rollback import OnlineMatch
from game.net.scoring import MatchScoring
from game.net.time_sync import automatic_delay
from game.net.tuning import TUNING

MAX_MESSAGES_PER_UPDATE = 4


class Session:
    """Call `update` in every frame, and then the match's `advance` for each tick that is due.

    When both players are ready in the `lobby`, `match` becomes a new match.
    """

    def __init__(
        self, connection: Connection, name: str, long_ticks: int | None, source: Source, pilot: str = "human"
    ) -> None:
        self.player, self.relayed = connection.player, connection.relayed
        self.source, self.long_ticks = source, long_ticks
        self.input_delay: int | None = None
        """The player's choice. If None, it follows the ping, but never changes during a round."""
        self._channel = Channel(connection)
        self.lobby = Lobby(self.player, self._channel.outbox, name, pilot)
        self.lobby.set_long_ticks(long_ticks)
        self.match: OnlineMatch | None = None
        self._scoring: MatchScoring | None = None
        self.failure: NetError | None = None
        """Why the session has ended."""
        self.delay = automatic_delay(0)
        """The input delay in effect."""
        self._closed = False
        self._answered_at: float | None = None
        """When the lobby last had all the answers that it needs."""

    @property
    def ping_ms(self) -> int | None:
        return None if self._channel.ping_ms is None else round(self._channel.ping_ms)

    @property
    def score(self) -> SetScore:
        """With the last match, once that has finished."""
        return self._scoring.score if self._scoring else SetScore()

    @property
    def settled(self) -> bool:
        """Whether the other side has the whole of the last match, and every message."""
        match = self.match
        return self._channel.outbox.empty and (not match or match.delivered)

    def update(self, now: float) -> None:
        if self._closed:
            return
        try:
            self._receive(now)
            self._check_peer(now)
        except NetError as error:
            self.failure = error
            if self.match:
                self.match.stop(error)
            self.close()
            return
        self._choose_delay()
        self.lobby.set_long_ticks(self.long_ticks)
        if self.match and (reason := self.match.stop_to_send):
            self.match.stop_to_send = None
            self._channel.outbox.add(stop := Stop(self.match.number, reason))
            self._score_stop(self.player, stop)
        self.lobby.send_changes()  # After the stop, so that the next match starts from the same score.
        if self._channel.due:
            self._send()

    def close(self) -> None:
        """Tell the other side, and close the sockets."""
        if not self._closed:
            self._closed = True
            if self.match:
                self.match.forfeit()
            self._channel.close(self._inputs())

    def _receive(self, now: float) -> None:
        arrived = self._channel.receive(now)
        stops = []
        for _ in range(MAX_MESSAGES_PER_UPDATE):
            message = self._channel.inbox.take()
            if isinstance(message, Stop):
                stops.append(message)
                self._score_stop(1 - self.player, message)
            elif message and (agreement := self.lobby.handle(message)):
                self._start(agreement)
        if match := self.match:
            match.receive([inputs for inputs in arrived if inputs.match == match.number], now)
            for stop in stops:  # After the inputs, so that as much as possible is confirmed.
                if stop.match == match.number:
                    match.stop(NetError(stop.reason))

    def _score_stop(self, player: int, stop: Stop) -> None:
        if self.match and self._scoring and stop.match == self.match.number:
            self._scoring.note_stop(player, stop.reason)

    def _check_peer(self, now: float) -> None:
        if self._channel.peer_left:
            raise NetError("left")
        match, limits = self.match, TUNING.silence
        if match and match.awaits_inputs:
            lost = match.silence >= (limits.match_seconds if match.started else limits.loading_seconds)
        else:
            lost = self._channel.silence >= limits.lobby_seconds
        if self._answered_at is None or not self.lobby.awaits_answer:
            self._answered_at = now
        if lost or now - self._answered_at >= limits.loading_seconds:
            raise NetError("lost")

    def _choose_delay(self) -> None:
        match = self.match
        if self.input_delay is not None:
            self.delay = self.input_delay
        elif not (match and match.started and not match.finished and match.state.phase == "fight"):
            self.delay = automatic_delay(self._channel.ping_ms or 0)
        if match:
            match.delay = self.delay

    def _start(self, agreement: Agreement) -> None:
        number = self.match.number + 1 if self.match else 1
        self.match = OnlineMatch(agreement, number, self.player, lambda *at: self.source(*at), self._send)
        self._scoring = MatchScoring(self.match, self.score.for_next_match(agreement.terms.first_to))

    def _inputs(self) -> Inputs | None:
        """They go on after the match, until the next: the other side may still lack its end."""
        return self.match.inputs() if self.match else None

    def _send(self) -> None:
        self._channel.send(self._inputs())
