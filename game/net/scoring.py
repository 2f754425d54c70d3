"""The score of an online set. It follows from what both sides know, so they always come to the same one."""

from game.modes.sets import SetScore
from game.net.messages import StopReason
from game.net.rollback import OnlineMatch


class MatchScoring:
    """What one match does to the score at which it starts.

    A stop can arrive before or after this side has confirmed the deciding round. So if either side sent one,
    only the stops count: who forfeits loses, and a match that was stopped in any other way is not scored.
    """

    def __init__(self, match: OnlineMatch, before: SetScore) -> None:
        self._match, self._before = match, before
        self._stops: set[tuple[int, StopReason]] = set()

    def note_stop(self, player: int, reason: StopReason) -> None:
        """`player` has sent it. No stop takes back a result that both sides have verified."""
        if not self._match.verified:
            self._stops.add((player, reason))

    @property
    def score(self) -> SetScore:
        match = self._match
        for player in (0, 1):
            if self._stops == {(player, "forfeit")}:
                return self._before.after(1 - player)
        if self._stops or match.stopped or not match.finished:
            return self._before
        return self._before.after(match.state.leader)
