"""The host's screen while it waits for a guest."""

from game.files.profile import Profile
from game.language import tr
from game.net.connection import Connection
from game.net.discovery import local_addresses
from game.net.errors import NetError
from game.net.host import Host
from game.net.servers import address_text
from game.net.transport import ANY_ADDRESS
from game.screens.common.screen import Screen, Ui
from game.screens.online.code_entry import paint_code
from game.screens.online.failure import Failure
from game.screens.online.flags import Flags
from game.screens.online.waiting import TARGET, Waiting, paint_address
from game.view.exhibit import Exhibit
from game.view.palette import ALERT, ENERGY, MUTED, WHITE
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN

MAX_ADDRESSES = 3
_PANEL = Rect(MARGIN, 52, 470, 160)
_TEXT = Rect(_PANEL.left + 18, _PANEL.top - 82, _PANEL.width - 36, 50)


def open_hosting(ui: Ui, profile: Profile, flags: Flags, port: int | None, bind: str = ANY_ADDRESS) -> Screen:
    """The screen that hosts, or the dialog that says why it cannot. Without a `port`, it gets a code."""
    try:
        host = Host(profile.settings.online, port, bind)
    except NetError as error:
        flags.failure = error
        return Failure(ui, error)
    addresses = (local_addresses() or ["127.0.0.1"]) if bind in (ANY_ADDRESS, "::") else [bind]
    return Hosting(ui, profile, flags, host, [address_text(each, host.port) for each in addresses])


class Hosting(Waiting):
    def __init__(self, ui: Ui, profile: Profile, flags: Flags, host: Host, addresses: list[str]) -> None:
        super().__init__(ui, profile, flags)
        self.host, self._addresses = host, addresses[:MAX_ADDRESSES]
        self._shown_failure: NetError | None = None

    def connect(self, now: float) -> Connection | None:
        connection = self.host.poll(now)
        self.flags.failure = self.host.failure
        if self._shown_failure is not self.host.failure:
            self._shown_failure = self.host.failure
            self.refresh()
        return connection

    def connecting_stage(self) -> str:
        return self.host.stage

    def close(self) -> None:
        self.host.close()
        super().close()

    def exhibits(self) -> list[Exhibit]:
        return [Exhibit("spacex-2099", 0, 640, 135, 2.1, turning=False)]

    def paint(self, brush: Brush) -> None:
        super().paint(brush)
        code, failure = self.host.code, self.host.failure
        widgets.heading(brush, tr("Your code") if code else tr("Your address"))
        if code:
            paint_code(brush, code, TARGET, MUTED if failure and failure.reason != "no-path" else ENERGY)
        else:
            paint_address(brush, self._addresses[0])
        widgets.panel(brush, _PANEL, ALERT if failure else ENERGY)
        if failure:
            _paint_failure(brush, failure)
        else:
            _paint_instructions(brush, by_code=bool(code))
        widgets.caption(brush, tr("This machine's address"), _TEXT.left, _PANEL.bottom + 36, _TEXT.width)
        brush.text("    ".join(self._addresses), _TEXT.left, _PANEL.bottom + 18, 14, room=_TEXT.width)


def _paint_failure(brush: Brush, failure: NetError) -> None:
    brush.headline(failure.heading.upper(), _TEXT.left, _PANEL.top - 20, 15, ALERT, room=_TEXT.width)
    brush.paragraph(failure.advice, _TEXT, 12)
    detail = " ".join(failure.detail.split())
    brush.paragraph(detail, _TEXT._replace(bottom=_TEXT.bottom - 29, height=27), 10, MUTED)


def _paint_instructions(brush: Brush, *, by_code: bool) -> None:
    if by_code:
        heading = tr("Give this code to a friend")
        text = tr(
            "They choose Online, then Join with a code. On your network, your game is also in their list."
        )
    else:
        heading = tr("Give this address to a friend")
        text = tr(
            "They choose Online, then Join by address. From another home they need a VPN, or your public "
            "address with this UDP port forwarded."
        )
    brush.headline(heading.upper(), _TEXT.left, _PANEL.top - 20, 15, WHITE, room=_TEXT.width)
    brush.paragraph(text, _TEXT._replace(bottom=_TEXT.top - 74, height=72), 13.5)
