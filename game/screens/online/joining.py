"""The guest's screen while it connects."""

from game.files.profile import Profile
from game.language import tr
from game.net.codes import parse_code
from game.net.connection import Connection
from game.net.errors import NetError
from game.net.guest import Guest
from game.screens.common.dialog import Answer
from game.screens.common.screen import Ui
from game.screens.online.code_entry import paint_code
from game.screens.online.failure import Failure
from game.screens.online.flags import Flags
from game.screens.online.waiting import TARGET, Waiting, paint_address
from game.view.exhibit import Exhibit
from game.view.palette import WHITE
from game.view.ui import widgets
from game.view.ui.brush import Action, Brush

_MISTYPED = ("wrong-code", "bad-address", "no-answer")


class Joining(Waiting):
    """`target` is a code or an address. If the player typed it, `edit` lets them correct it."""

    def __init__(
        self, ui: Ui, profile: Profile, flags: Flags, target: str, edit: Action | None = None
    ) -> None:
        super().__init__(ui, profile, flags)
        self._target, self._edit, self._code = target, edit, parse_code(target)
        self._guest = Guest(target, profile.settings.online)

    def connect(self, now: float) -> Connection | None:
        return self._guest.poll(now)

    def connecting_stage(self) -> str:
        return self._guest.stage

    def failure(self, error: NetError) -> Failure:
        answers: list[Answer] = [(tr("Try again"), self._try_again), (tr("Back"), None)]
        if self._edit and error.reason in _MISTYPED:
            answers.insert(
                0, (tr("Correct the code") if self._code else tr("Correct the address"), self._edit)
            )
        return Failure(self.ui, error, answers)

    def cancel(self) -> None:
        super().cancel()
        if self._edit:
            self._edit()

    def close(self) -> None:
        self._guest.close()
        super().close()

    def exhibits(self) -> list[Exhibit]:
        return [Exhibit("hellraiser", 1, 400, 130, 2.3, turning=False, facing=-1)]

    def paint(self, brush: Brush) -> None:
        super().paint(brush)
        widgets.heading(brush, tr("Joining"))
        if self._code:
            paint_code(brush, self._code, TARGET, WHITE)
        else:
            paint_address(brush, self._target)

    def _try_again(self) -> None:
        self.ui.screens.push(Joining(self.ui, self.profile, self.flags, self._target, self._edit))
