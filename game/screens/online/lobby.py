"""The owner of an online session. It stays at the bottom of the session's screens."""

from game.files.profile import Profile
from game.language import tr
from game.net.errors import NetError
from game.net.session import Session
from game.screens.common.screen import Screen, Ui
from game.screens.online.failure import Failure
from game.screens.online.fight import OnlineFight
from game.screens.online.flags import Flags
from game.screens.online.results import OnlineResults
from game.screens.online.select import OnlineSelect


class OnlineLobby(OnlineSelect):
    """It updates the session in every frame. A new match or a lost connection closes what is open above."""

    real_time = True

    def __init__(self, ui: Ui, profile: Profile, flags: Flags, session: Session) -> None:
        super().__init__(ui, profile, flags, session)
        self._flags = flags
        self._fight: OnlineFight | None = None

    def poll(self, now: float) -> None:
        session = self.session
        session.long_ticks = self.profile.settings.controls.long_press_ticks
        session.update(now)
        if session.failure:
            self._report(session.failure)
            return
        self.follow_lobby()
        self._flags.failure = session.match.failure if session.match else None
        if session.match and not (self._fight and self._fight.mode is session.match):
            self._fight = OnlineFight(self.ui, self.profile, session, session.match, self._results)
            self.ui.screens.return_to(self, self._fight)

    def close(self) -> None:
        self.session.close()
        super().close()

    def _results(self, fight: OnlineFight) -> Screen:
        return OnlineResults(fight, self)

    def _report(self, error: NetError) -> None:
        screens, fight = self.ui.screens, self._fight
        self._flags.failure = fight.mode.failure if fight and fight.mode.report else error
        if fight and fight in screens.open and fight.real_time:
            if fight.mode.failure:  # Otherwise it is decided, and goes on to its results.
                fight.stop(fight.mode.failure, self.leave)
        elif any(isinstance(each, OnlineResults) for each in screens.open):
            return  # The results say so themselves, and can still be read.
        elif not isinstance(screens.top, Failure):  # An earlier failure is read first.
            screens.return_to(self)
            screens.push(Failure(self.ui, error, [(tr("OK"), self.leave)]))
