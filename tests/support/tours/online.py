"""Online, as a part of the walk through every screen."""

from unittest import mock

from game.duel.buttons import FIRE
from game.net.guest import Guest
from game.net.host import Host
from tests.support import remote
from tests.support.menus import (
    ONLINE,
    answer,
)
from tests.support.pads import VirtualPad


def online(player):
    with remote.friend_of(player) as friend:
        player.choose(ONLINE)
        yield "online"
        yield from _online_menus(player)
        player.choose(remote.HOST_ON_PORT)
        yield "hosting-on-a-port"
        friend.join()
        friend.pick("hellraiser")
        yield "online-select-host"
        player.tap("backspace")
        yield "online-match-options"
        player.tap("escape", "escape")
        yield "online-leave"
        player.choose(0)
        friend.host(remote.short_rules(), "glacier")
        player.until(lambda: len(player.screen.rows()) > remote.FIRST_LISTED)
        player.tap("d")
        yield "online-listed"
        player.tap("enter")
        player.until(lambda: player.at == "OnlineLobby")
        friend.session.lobby.set_handicap(70)
        friend.pick(None)
        yield "online-select-guest"
        player.tap("backspace")
        yield "online-handicap"
        player.tap("escape")
        friend.pick("hellraiser")
        yield from _online_matches(player, friend)


def _online_menus(player):
    player.choose(remote.ONLINE_OPTIONS)
    player.choose(0)
    remote.type_text(player, "Ada")
    yield "name-entry"
    player.tap("enter")
    yield "online-options"
    player.choose(-1)
    yield "online-defaults"
    player.tap("escape", "escape")
    player.choose(remote.JOIN_BY_ADDRESS)
    remote.type_text(player, "127.0.0")
    player.tap("enter")
    yield "address-entry"
    player.tap("escape")
    player.choose(remote.JOIN_WITH_CODE)
    remote.type_text(player, "k7qm-2x")
    with VirtualPad() as pad:
        player.wait(2)
        answer(player, pad, "dpdown")
        yield "code-entry"
    remote.type_text(player, "wd 9fta")
    with mock.patch.object(Guest, "poll", return_value=None):
        player.tap("enter")
        yield "joining"
    player.until(lambda: player.at == "Failure")
    yield "mailbox-down"
    player.tap("escape")
    with mock.patch.object(Host, "poll", return_value=None):
        player.choose(remote.HOST_WITH_CODE)
        yield "hosting"
    player.until(lambda: player.screen.host.failure)
    yield "hosting-without-mailbox"
    player.tap("escape")


def _online_matches(player, friend):
    friend.buttons = FIRE
    player.tap("enter")
    player.until(lambda: player.at == "OnlineFight" and player.screen.state.wait == 10)
    yield "online-countdown"
    player.tap("escape")
    yield "online-menu"
    player.until(lambda: player.at == "OnlineResults" and player.screen.age > 0.45)
    friend.pick("hellraiser")
    yield "online-results"
    player.choose(1)
    yield "online-select-again"
    player.tap("enter")
    player.until(lambda: player.at == "OnlineFight" and player.screen.state.tick > 40)
    friend.silent = True
    player.until(lambda: player.screen.mode.interrupted)
    yield "interrupted"
    player.until(lambda: player.at == "Failure")
    yield "connection-lost"
