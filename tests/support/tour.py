"""A walk through every screen by the keys, in any language. It yields a name at each thing worth a look."""

from unittest import mock

from game.duel.buttons import FIRE
from game.files.replays.codec import SUFFIX
from game.files.replays.library import replay_folder
from game.net.guest import Guest
from game.net.host import Host
from tests.support import remote
from tests.support.pads import PLAYSTATION, VirtualJoystick, VirtualPad
from tests.support.player import RIGHT_KEYS

VERSUS, ONLINE, ARCADE, TRAINING, TUTORIAL, REPLAYS, MANUAL, OPTIONS = range(8)


def tour(player):
    """Start it on a first launch."""
    yield "welcome"
    player.tap("escape")
    yield "title"
    for part in (_versus, _arcade, _training, _tutorial, _replays, _options, _online):
        yield from part(player)
        player.ui.screens.go_home()
    player.choose(MANUAL)
    yield "manual"
    player.tap("d")
    yield "manual-overdrive"
    player.tap("escape")
    player.until(lambda: player.at == "Attract")
    player.wait(260)
    yield "attract"


def end_match(player, winner):
    """Cut a match short: each round runs out of time with `winner` ahead."""
    match = player.screen
    while player.screen is match:
        if match.state.phase == "fight":
            match.state.ships[1 - winner].hp, match.state.time_left = 1, 1
        match.state.wait = min(match.state.wait, 2)
        player.wait()


def answer(player, hardware, *controls):
    """Press controls in a joystick's set-up."""
    for control in controls:
        for move in (hardware.press, hardware.release):
            move(control)
            player.wait(2)


def _versus(player):
    player.choose(VERSUS)
    yield "ruleset-offer"
    player.tap("enter", "d")
    yield "select"
    player.tap("k", "arrow_left", "arrow_left", "arrow_left", "f")
    yield "select-joined"
    player.tap("k")
    yield "match-options"
    player.tap("enter")
    player.wait(30)
    yield "countdown"
    player.until(lambda: player.screen.state.tick > 40)
    player.play("left:20 special:1 idle:2")
    yield "refusal"
    player.play("right:20 special:1 idle:150", RIGHT_KEYS)
    yield "knock-out"
    player.until(lambda: player.screen.state.phase == "aftermath" and player.screen.state.wait < 70)
    yield "round-won"
    player.tap("escape")
    yield "pause"
    player.tap("escape")
    player.until(lambda: player.screen.state.phase == "fight")
    player.play("right:20 special:1 idle:150", RIGHT_KEYS)
    player.until(lambda: player.at == "Results")
    yield "results"


def _online(player):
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
        friend.pick("hellraiser")
        yield "online-select-guest"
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


def _replays(player):
    (replay_folder() / f"from a friend{SUFFIX}").write_bytes(b"not a replay")
    player.choose(REPLAYS)
    entries = player.screen.entries
    player.tap(
        *"s"
        * next(
            n
            for n, entry in enumerate(entries)
            if entry.replay
            and "hellraiser" in entry.replay.setup.ships[1]
            and entry.replay.pilots[1] == "human"
        )
    )
    player.tap("tab")
    yield "browser"
    player.tap("backspace")
    yield "delete"
    player.tap("escape", "enter", "d", "d")
    yield "viewer"
    player.tap("tab")
    yield "take-over"
    player.tap("enter")
    yield "get-ready"


def _arcade(player):
    player.choose(ARCADE)
    player.tap("enter", "enter")
    yield "arcade-fight"
    end_match(player, winner=1)
    yield "continue"
    player.choose(0)
    for fight in range(5):
        if fight == 2:
            yield "ladder"
        player.tap("enter")
        end_match(player, winner=0)
        player.choose(0)
    yield "ending"
    player.tap("enter")
    yield "records"


def _training(player):
    player.choose(TRAINING)
    player.tap("tab", "tab")
    yield "overdrive-select"
    player.tap("tab")
    yield "training-select"
    player.tap("d", "enter", "enter", "escape")
    player.choose(4)
    yield "training-menu"
    player.tap("escape")
    player.play("fire:110 down:22 idle:3 down:22 special:3 up:44 right:5 idle:4 right:5 special:2")
    yield "training"


def _tutorial(player):
    player.choose(TUTORIAL)
    while player.at == "TutorialScreen":
        if player.screen.mode.lesson.combo == "triple":
            player.play("right:4 idle:4 right:22 special:1 idle:5")
        yield f"lesson-{player.screen.mode.number + 1:02}"
        player.tap("backspace")
    yield "tutorial-done"


def _options(player):
    player.choose(OPTIONS)
    player.focus(7)
    yield "options"
    player.choose(6)
    yield "keep-display"
    player.tap("escape")
    player.choose(2)
    player.focus(1)
    yield "thresholds"
    player.choose(0)
    player.play("right:5 idle:3 fire:4 up:7 special:3 down:25")
    yield "input-test"
    player.tap("escape", "escape")
    player.choose(1)
    player.choose(5)
    yield "capture"
    player.tap("k")
    yield "conflict"
    player.tap("enter", "8")
    yield "keypad"
    player.choose(7)
    with VirtualPad("Wireless Controller", PLAYSTATION):
        player.focus(0)
        player.tap("a")
        yield "pad-controls"
    with VirtualJoystick() as stick:
        player.wait(2)
        yield "joystick"
        answer(player, stick, "up", "down", "left", "right", 0, 1)
        yield "joystick-pause"
        answer(player, stick, 2)
        player.tap("a")
        player.focus(8)
        yield "joystick-controls"
        player.choose(9)
        yield "forget"
        player.choose(0)
    player.wait(2)
