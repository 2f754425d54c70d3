"""Why a connection failed or ended, in words that tell the player what to try."""

from typing import Literal

from game.language import N_, tr
from game.quoting import escaped_error

Reason = Literal[
    "bad-address",
    "bad-server",
    "wrong-code",
    "mailbox-down",
    "no-path",
    "no-answer",
    "port-taken",
    "version",
    "busy",
    "lost",
    "left",
    "bad-data",
    "bad-rules",
    "desync",
    "forfeit",
    "limit",
]

TEXTS: dict[Reason, tuple[str, str]] = {
    "bad-address": (
        N_("Address not found"),
        N_("Check it with the host. An address and its port look like 192.168.1.20:47620."),
    ),
    "bad-server": (
        N_("A server setting is wrong"),
        N_("Correct it in the online options, or in settings.toml."),
    ),
    "wrong-code": (
        N_("Wrong code"),
        N_("Nobody is hosting with this code. Check it with your friend, who must still be waiting."),
    ),
    "mailbox-down": (
        N_("The mailbox is down"),
        N_(
            "Codes need the mailbox server, which does not answer. Check your connection, try later, or "
            "set another mailbox. Games on your network and joining by address still work."
        ),
    ),
    "no-path": (
        N_("No path to the other player"),
        N_(
            "Your two routers let no packets through. Set a relay (TURN) on either side, or use a VPN or a "
            "forwarded port and join by address."
        ),
    ),
    "no-answer": (
        N_("The host does not answer"),
        N_("Check the address and the port, and that the host is waiting and its firewall lets UDP in."),
    ),
    "port-taken": (
        N_("The port cannot be opened"),
        N_("Another program may be using it, or the address is not this machine's. Choose another."),
    ),
    "version": (
        N_("Another version"),
        N_("The two games are different versions. Both players need the same one."),
    ),
    "busy": (
        N_("The host is busy"),
        N_("Somebody else has already joined. Ask the host to leave that game and host again."),
    ),
    "lost": (
        N_("Connection lost"),
        N_("The other game has gone silent. Check both connections, then connect again."),
    ),
    "left": (N_("The other player left"), N_("Host or join again to play more.")),
    "bad-data": (
        N_("Connection closed"),
        N_("The other game sent something that is not allowed. It may be damaged or modified."),
    ),
    "bad-rules": (
        N_("The host's rules cannot be used"),
        N_("They are damaged or past a limit. Ask the host to choose other rules."),
    ),
    "desync": (
        N_("The two games disagree"),
        N_(
            "The match was stopped, because it was no longer the same on both sides. Unless a game was "
            "modified, this is a bug: please report it, with both players' report files."
        ),
    ),
    "forfeit": (N_("The other player left the match"), N_("Choose your ships for another.")),
    "limit": (
        N_("The match was stopped"),
        N_("It had more than a replay can hold. Ask the host to choose lighter rules."),
    ),
}
"""The heading and the advice for each reason."""


class NetError(Exception):
    """`detail` is untranslated, and may hold the other side's text: show it only as plain text."""

    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason, self.detail = reason, detail

    @property
    def heading(self) -> str:
        return tr(TEXTS[self.reason][0])

    @property
    def advice(self) -> str:
        return tr(TEXTS[self.reason][1])

    def __str__(self) -> str:
        return f"{self.heading}. {self.advice}" + (f" ({self.detail})" if self.detail else "")


def bad_data(problem: object) -> NetError:
    """The other game sent something that the protocol does not allow."""
    return NetError("bad-data", escaped_error(problem))
