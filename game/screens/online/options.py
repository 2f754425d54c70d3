"""The online options: the player's name, the input delay, the port and the servers."""

from collections.abc import Callable
from functools import partial

from game.files.profile import Profile
from game.files.settings import MAX_NAME, MAX_PORT, MAX_TEXT, Online
from game.language import tr
from game.net.servers import Setting, problem_with
from game.screens.common.dialog import ask
from game.screens.common.menu import MenuScreen
from game.screens.common.screen import Ui
from game.screens.online.status import delay_row
from game.screens.online.text_entry import Field, TextEntry
from game.view.ui.brush import Rect
from game.view.ui.widgets import MARGIN, Row


class OnlineOptions(MenuScreen):
    area = Rect(MARGIN, 60, 620, 326)
    pitch = 34

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self._profile = profile

    def title(self) -> str:
        return tr("Online options")

    def rows(self) -> list[Row]:
        unset = tr("Not set")
        name = tr("What the other player sees, and anyone on your network while you host.")
        port = tr("The UDP port for hosting without a code.")
        mailbox = tr("The server through which a code finds its host. Both players need the same one.")
        stun = tr("The server that tells the game your public address, as HOST:PORT.")
        turn = tr("Carries the match when no direct path exists, as HOST:PORT. One player's is enough.")
        account = tr("From whoever runs the relay. It is stored in your settings as plain text.")
        return [
            self._text_row("name", Field(tr("Your name"), name, MAX_NAME, placeholder=unset)),
            delay_row(self._profile.settings.online.input_delay, partial(self._change, "input_delay")),
            self._text_row("port", Field(tr("Port"), port, len(str(MAX_PORT)), _port_problem), int),
            self._server_row("mailbox", tr("Mailbox server"), mailbox),
            self._server_row("stun", tr("STUN server"), stun),
            self._server_row("turn", tr("TURN relay"), turn),
            self._text_row("turn_user", Field(tr("TURN user"), account, MAX_TEXT, placeholder=unset)),
            self._text_row(
                "turn_password", Field(tr("TURN password"), account, MAX_TEXT, placeholder=unset, secret=True)
            ),
            Row(tr("Back to defaults"), self._ask_to_reset),
        ]

    def _server_row(self, setting: Setting, label: str, hint: str) -> Row:
        field = Field(label, hint, MAX_TEXT, partial(problem_with, setting), tr("Not set"))
        return self._text_row(setting, field)

    def _text_row(self, setting: str, field: Field, parse: Callable[[str], object] = str) -> Row:
        text = str(getattr(self._profile.settings.online, setting))

        def edit() -> None:
            self.ui.screens.push(
                TextEntry(self.ui, field, text, lambda new: self._change(setting, parse(new)))
            )

        return Row(field.title, edit, value=field.shown(text) or field.placeholder, hint=field.hint)

    def _change(self, setting: str, value: object) -> None:
        self._profile.change(self._profile.settings.online, setting, value)

    def _ask_to_reset(self) -> None:
        text = tr("The input delay, the port and the servers go back to their defaults. Your name stays.")
        self.ui.screens.push(
            ask(self.ui, tr("Back to defaults?"), text, (tr("Back to defaults"), self._reset))
        )

    def _reset(self) -> None:
        settings = self._profile.settings
        old = settings.online
        settings.online = Online(name=old.name, last_address=old.last_address, hp_percent=old.hp_percent)
        self._profile.save()


def _port_problem(text: str) -> str | None:
    valid = text.isdecimal() and 1 <= int(text) <= MAX_PORT
    return None if valid else tr("A port is a number from 1 to 65535.")
