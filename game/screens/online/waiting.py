"""The base of the screens that wait for a connection."""

from game.controls import Menu
from game.duel.arena import WIDTH
from game.files.profile import Profile
from game.language import N_, tr
from game.modes.sources import idle_source
from game.net.connection import HOST, Connection
from game.net.errors import NetError
from game.net.session import Session
from game.screens.common.menu import BACK
from game.screens.common.screen import Screen, Ui
from game.screens.online.failure import Failure
from game.screens.online.flags import Flags
from game.screens.online.lobby import OnlineLobby
from game.view.palette import DIM, ENERGY, INK, WHITE, faded
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect, around
from game.view.ui.canvas import SCREEN, Layer
from game.view.ui.widgets import MARGIN, RIGHT

STAGES = {
    "mailbox": N_("Reaching the mailbox…"),
    "waiting": N_("Waiting for the other player…"),
    "direct": N_("Looking for a direct path…"),
    "relay": N_("Trying the relay…"),
    "calling": N_("Calling the host…"),
    "rules": N_("Receiving the host's rules…"),
}
TARGET = Rect(MARGIN, 288, RIGHT - MARGIN, 76)
"""Where the code or the address is shown."""
STAGE_Y = 250
_LIGHTS, _LIGHTS_A_SECOND = 3, 4


class Waiting(Screen):
    """Override `connect`. Ship select takes its place once the session has the host's rules."""

    real_time = True

    def __init__(self, ui: Ui, profile: Profile, flags: Flags) -> None:
        super().__init__(ui)
        self.profile, self.flags = profile, flags
        self._session: Session | None = None
        self._begun = False
        self._stage = Layer(ui.canvas, SCREEN)
        self._stage.node.reparent_to(self.layer.node, 1)

    def connect(self, now: float) -> Connection | None:
        """Called each frame until it gives a connection or raises `NetError`."""
        raise NotImplementedError

    def connecting_stage(self) -> str:
        """One of `STAGES`."""
        raise NotImplementedError

    def failure(self, error: NetError) -> Failure:
        return Failure(self.ui, error)

    def enter(self) -> None:
        super().enter()
        self._begun = True

    def poll(self, now: float) -> None:
        if not self._begun:  # The launch's dialogs are read first.
            return
        try:
            self._session = self._session or self._new_session(self.connect(now))
        except NetError as error:
            self._fail(error)
        if not (session := self._session):
            return
        session.update(now)
        if session.failure:
            self._fail(session.failure)
        elif session.player == HOST or session.lobby.rules:
            self._session = self.flags.failure = None
            self.ui.mixer.play("join")
            self.ui.screens.pop(self, OnlineLobby(self.ui, self.profile, self.flags, session))

    def command(self, menu: Menu) -> None:
        if menu.command in BACK:
            self.ui.mixer.play("back")
            self.cancel()

    def cancel(self) -> None:
        self.leave()

    def close(self) -> None:
        if self._session:
            self._session.close()
        self._stage.destroy()
        super().close()

    def draw(self, dt: float) -> None:
        super().draw(dt)
        if self is self.ui.screens.top:
            stage = STAGES["rules" if self._session else self.connecting_stage()]
            self._stage.show(_paint_stage, stage, int(self.age * _LIGHTS_A_SECOND) % _LIGHTS)
        else:
            self._stage.clear()

    def paint(self, brush: Brush) -> None:
        widgets.dim_screen(brush, 0.2)
        widgets.prompts(brush, [self.prompt("back", tr("Cancel"))])

    def _new_session(self, connection: Connection | None) -> Session | None:
        if not connection:
            return None
        settings = self.profile.settings
        long_ticks, pilot = settings.controls.long_press_ticks, self.flags.cpu or "human"
        session = Session(connection, settings.online.name, long_ticks, idle_source, pilot)
        session.input_delay = settings.online.input_delay
        return session

    def _fail(self, error: NetError) -> None:
        self.flags.failure = error
        self.ui.screens.pop(self, self.failure(error))


def paint_address(brush: Brush, address: str) -> None:
    widgets.panel(brush, TARGET, ENERGY, 0.95)
    brush.text(address, TARGET.x, TARGET.y, 44, WHITE, align="centre", room=TARGET.width - 40)


def _paint_stage(brush: Brush, stage: str, lit: int) -> None:
    text = tr(stage)
    plate = around(WIDTH / 2, STAGE_Y, brush.font.width(text, "display", 15) + 74, 28)
    brush.plate(plate, faded(INK, 0.86))
    for light in range(_LIGHTS):
        brush.plate(around(plate.left + 20 + 10 * light, plate.y, 6, 12), ENERGY if light == lit else DIM)
    brush.headline(text, plate.left + 56, plate.y, 15)
