"""The Online menu: the ways to host and to join, and the games on this network."""

from functools import partial

from game.controls import Menu
from game.duel.arena import WIDTH
from game.files.profile import Profile
from game.files.settings import MAX_TEXT
from game.language import tr
from game.net.discovery import Discovery, ListedHost
from game.net.errors import NetError
from game.net.servers import address_text, parse_address
from game.screens.common.menu import MenuScreen
from game.screens.common.screen import Ui
from game.screens.online.code_entry import CodeEntry
from game.screens.online.flags import Flags
from game.screens.online.hosting import open_hosting
from game.screens.online.joining import Joining
from game.screens.online.options import OnlineOptions
from game.screens.online.text_entry import Field, TextEntry
from game.view.exhibit import Exhibit
from game.view.palette import ENERGY, MUTED
from game.view.ui import widgets
from game.view.ui.brush import Action, Brush, Rect
from game.view.ui.widgets import MARGIN, RIGHT, Row

MAX_LISTED = 4
_GAMES = Rect(RIGHT - 390, 218, 390, 168)


class OnlineMenu(MenuScreen):
    """The games on this network are its last rows. It looks for them only while it is on top."""

    area = Rect(MARGIN, 216, 310, 170)
    pitch = 34

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self._profile = profile
        self._discovery: Discovery | None = None
        self._games: list[ListedHost] = []

    def title(self) -> str:
        return tr("Online")

    def rows(self) -> list[Row]:
        return self._own_rows() + [self._game_row(game) for game in self._games]

    def exhibits(self) -> list[Exhibit]:
        return [
            Exhibit("roadster", 0, 215, 135, 2.2, turning=False),
            Exhibit("black-fang-v2", 1, 585, 135, 2.2, turning=False, facing=-1),
        ]

    def enter(self) -> None:
        super().enter()
        try:
            self._discovery = Discovery(self._profile.settings.online.port)
        except NetError as error:
            self.ui.notices.say(str(error))

    def cover(self) -> None:
        super().cover()
        self._stop_looking()

    def close(self) -> None:
        self._stop_looking()
        super().close()

    def poll(self, now: float) -> None:
        if not self._discovery:
            return
        self._discovery.poll(now)
        games = sorted(self._discovery.hosts, key=lambda game: game.busy or not game.compatible)[:MAX_LISTED]
        if games != self._games:
            self._games = games
            self.refresh()

    def command(self, menu: Menu) -> None:
        """Left and right change column."""
        if menu.command == "right" and self._games:
            self.point_at(max(self.focus, len(self._own_rows())))
        elif menu.command == "left" and self.focus >= len(self._own_rows()):
            self.point_at(0)
        else:
            super().command(menu)

    def paint_behind(self, brush: Brush) -> None:
        widgets.dim_screen(brush, 0.2)
        brush.headline(tr("VS"), WIDTH / 2, 135, 34, align="centre")
        if name := self._profile.settings.online.name:
            brush.headline(
                tr("Playing as {name}", name=name), RIGHT, 412, 13, ENERGY, align="right", room=360
            )
        widgets.panel(brush, _GAMES, ENERGY)
        left, width = _GAMES.left + 18, _GAMES.width - 36
        widgets.caption(brush, tr("Games on this network"), left, _GAMES.top - 18, width, ENERGY)
        if not self._games:
            brush.headline(tr("None yet"), left, _GAMES.top - 62, 20, room=width)
            text = tr("When someone on your network hosts, their game appears here. It needs no code.")
            brush.paragraph(text, Rect(left, _GAMES.top - 132, width, 50), 12, MUTED)

    def paint_rows(self, brush: Brush) -> None:
        self.focused_row()
        rows, own = self.rows(), len(self._own_rows())
        widgets.rows(brush, rows[:own], self.focus, self.area, self.pitch, self.point_at, self.press)
        area = Rect(_GAMES.left + 22, _GAMES.bottom, _GAMES.width - 40, _GAMES.height - 34)
        widgets.rows(
            brush, rows[own:], self.focus - own, area, 31, lambda n: self.point_at(own + n), self.press
        )

    def _own_rows(self) -> list[Row]:
        ui, profile = self.ui, self._profile
        port = profile.settings.online.port
        return [
            Row(
                tr("Host with a code"),
                partial(self._host, None),
                hint=tr("Get a short code to give to a friend. Your game is listed on this network too."),
            ),
            Row(
                tr("Join with a code"),
                self._ask_for_code,
                hint=tr("Type the code that your friend gave you."),
            ),
            Row(
                tr("Join by address"),
                self._ask_for_address,
                hint=tr("For a VPN or a forwarded port. It uses no outside service."),
            ),
            Row(
                tr("Host on a port"),
                partial(self._host, port),
                hint=tr("Wait on UDP port {port}, with no code and no outside service.", port=port),
            ),
            Row(
                tr("Online options"),
                lambda: ui.screens.push(OnlineOptions(ui, profile)),
                hint=tr("Your name, the input delay, the port and the servers."),
            ),
        ]

    def _game_row(self, game: ListedHost) -> Row:
        state = tr("Another version") if not game.compatible else tr("Busy") if game.busy else tr("Join")
        join = partial(self._join, game.address)
        return Row(
            game.name or tr("Unnamed pilot"),
            join,
            value=state,
            hint=tr("Hosted at {address}.", address=game.address),
        )

    def _host(self, port: int | None) -> None:
        self.ui.screens.push(open_hosting(self.ui, self._profile, Flags(), port))

    def _join(self, target: str, edit: Action | None = None) -> None:
        self.ui.screens.push(Joining(self.ui, self._profile, Flags(), target, edit))

    def _ask_for_code(self, code: str = "") -> None:
        self.ui.screens.push(
            CodeEntry(self.ui, code, lambda new: self._join(new, partial(self._ask_for_code, new)))
        )

    def _ask_for_address(self) -> None:
        hint = tr("Type the host's address and port, such as 192.168.1.20:47620.")
        field = Field(tr("Join by address"), hint, MAX_TEXT, self._address_problem)
        last = self._profile.settings.online.last_address
        self.ui.screens.push(TextEntry(self.ui, field, last, self._join_address))

    def _address_problem(self, text: str) -> str | None:
        try:
            parse_address(text, self._profile.settings.online.port)
        except NetError as error:
            return error.advice
        return None

    def _join_address(self, text: str) -> None:
        online = self._profile.settings.online
        self._profile.change(online, "last_address", text)
        self._join(address_text(*parse_address(text, online.port)), self._ask_for_address)

    def _stop_looking(self) -> None:
        if self._discovery:
            self._discovery.close()
        self._discovery, self._games = None, []
