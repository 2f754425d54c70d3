"""The other player of an online game that a `Player` plays: a session with no engine, on loopback."""

import contextlib
import socket
from unittest import mock

from msgspec.structs import replace

from game.duel.buttons import IDLE
from game.files.settings import Online
from game.net.guest import Guest
from game.net.host import Host
from game.net.session import Session
from tests.support.duels import tuned
from tests.support.network import LOOPBACK, free_port

HOST_WITH_CODE, JOIN_WITH_CODE, JOIN_BY_ADDRESS, HOST_ON_PORT, ONLINE_OPTIONS, FIRST_LISTED = range(6)


def short_rules(rules=None):
    """With no deflectors, since an online match's seed is random."""
    match = {"rounds_to_win": 1, "max_rounds": 1, "round_seconds": 2}
    rules = tuned(rules, match=match | {"countdown_ticks": 20, "aftermath_ticks": 20})
    return replace(rules, ships={ship: replace(spec, deflector=0) for ship, spec in rules.ships.items()})


class Friend:
    """It plays a tick in each of the game's frames, unless it is `silent`, and holds its `buttons`."""

    def __init__(self, player):
        self._player, self._now = player, 0.0
        self._connector = self.session = None
        self.name, self.buttons, self.silent = "Grace", IDLE, False

    def host(self, rules, stage="random"):
        """Returns its address."""
        self._start(Host(Online(name=self.name), self._player.profile.settings.online.port, LOOPBACK))
        self._offer = rules, stage
        return f"{LOOPBACK}:{self._connector.port}"

    def join(self):
        self._start(Guest(f"{LOOPBACK}:{self._player.screen.host.port}", Online()))
        self._player.until(lambda: self.session and self.session.lobby.rules)

    def pick(self, ship, ready=True):
        self.session.lobby.pick(ship, ready)
        self._player.wait(10)

    def frame(self, dt):
        self._now += dt
        if self._connector and not self.session and (connection := self._connector.poll(self._now)):
            self.session = Session(connection, self.name, None, lambda *_: self.buttons)
            if self.session.player == 0:
                self.session.lobby.set_rules(*self._offer)
        if self.session and not self.silent:
            self.session.update(self._now)
            if self.session.match:
                self.session.match.advance()

    def leave(self):
        if self.session and self.session.match:
            self.session.match.recorder.save()
        for each in filter(None, (self.session, self._connector)):
            each.close()
        self._connector = self.session = None

    def _start(self, connector):
        self.leave()
        self._connector, self.silent, self.buttons = connector, False, IDLE


@contextlib.contextmanager
def friend_of(player):
    """Meanwhile the game uses only ports of this test's own, on loopback, and its mailbox refuses it."""
    friend, frame = Friend(player), player.app.frame
    with (
        socket.socket() as mailbox,
        mock.patch("game.net.discovery.broadcast_addresses", lambda: [LOOPBACK]),
        mock.patch("game.net.discovery.PORTS", ()),
        mock.patch("game.net.host.PORTS", ()),
        mock.patch.object(player.app, "frame", lambda dt: (friend.frame(dt), frame(dt))),
        contextlib.ExitStack() as cleanup,
    ):
        mailbox.bind((LOOPBACK, 0))
        url = f"ws://{LOOPBACK}:{mailbox.getsockname()[1]}/v1"
        player.profile.settings.online = Online(port=free_port(), mailbox=url, stun="")
        cleanup.callback(player.ui.screens.go_home)
        cleanup.callback(friend.leave)
        yield friend


def type_text(player, text):
    """As a keyboard does, with each character's key too."""
    for character in text:
        player.ui.inputs.feed_key(character.lower(), True)
        player.ui.inputs.feed_character(character)
        player.ui.inputs.feed_key(character.lower(), False)
    player.wait()
