"""From the Online menu to ship select: text entry, connecting, and the lobby."""

import pytest
from msgspec.structs import replace

from game.files.settings import Choices, Online
from game.language import LANGUAGES, set_language
from game.net.errors import TEXTS, NetError
from game.net.guest import Guest
from game.screens.online.failure import Failure
from tests.support import remote
from tests.support.duels import classic
from tests.support.menus import ONLINE, answer
from tests.support.pads import VirtualPad
from tests.support.remote import type_text


@pytest.fixture
def friend(game):
    game.profile.settings.match = Choices()
    with remote.friend_of(game) as friend:
        game.choose(ONLINE)
        yield friend


@pytest.fixture
def tried_codes(monkeypatch):
    """Every code is wrong."""
    tried = []

    def poll(guest, now):
        tried.append(guest._target)
        raise NetError("wrong-code", "a detail")

    monkeypatch.setattr(Guest, "poll", poll)
    return tried


def test_a_mistyped_code_is_corrected_in_place(game, friend, tried_codes):
    game.choose("Join with a code")
    type_text(game, "wasd-fgk")
    game.tap("enter")
    assert game.sees("A code has 12 characters, and this has 7.")
    type_text(game, "l o123")
    game.tap("enter")
    error = NetError("wrong-code")
    assert all(map(game.sees, (error.heading.upper(), error.advice, "a detail")))
    game.choose("Correct the code")
    game.tap("arrow_left", "arrow_left")
    type_text(game, "x")
    game.tap("enter")
    assert tried_codes == ["WA5DF6K10123", "WA5DF6K101X3"]


def test_a_pad_and_the_mouse_type_on_the_screen(game, friend, tried_codes):
    game.choose("Join with a code")
    with VirtualPad() as pad:
        game.wait(2)
        answer(game, pad, "a", "x", "dpdown", "a", "dpleft", "a")
        game.click("7")
        answer(game, pad, *["a"] * 10)  # The last is on Done, where a full code puts the focus.
        assert tried_codes == ["AN" + "7" * 10]
        answer(game, pad, "b")
        game.choose("Online options")
        answer(game, pad, "a", "dpdown", "y", "a", "y", "a", "start")
    assert game.profile.settings.online.name == "Qq"


def test_the_options_refuse_bad_values_hide_the_password_and_go_back_to_defaults(game, friend):
    def enter(row, text):
        game.choose(row)
        game.tap(*["backspace"] * len(game.screen.text))
        type_text(game, text)
        game.tap("enter")

    game.choose("Online options")
    for row, text, advice in (("Port", "70000", "from 1 to 65535"), ("TURN relay", "turn://x", "HOST:PORT")):
        enter(row, text)
        assert game.at == "TextEntry" and game.sees(advice)
        game.tap("escape")
    for row, text in {
        "Your name": " Åsa" + "!" * 20,
        "Port": "5000",
        "TURN password": "hunter2 " * 20,
    }.items():
        enter(row, text)
    stored = game.profile.settings.online
    assert (stored.name, stored.port, stored.turn_password) == ("Åsa" + "!" * 12, 5000, "hunter2 " * 20)
    assert not game.sees("hunter2")
    game.choose("Back to defaults")
    game.choose("Back to defaults")
    assert game.profile.settings.online == Online(name=stored.name)
    game.profile.settings.online = stored  # The menu below must search only this test's port.


def test_hosting_goes_on_without_the_mailbox_and_the_guest_gets_the_hosts_choices(game, friend):
    game.choose("Host with a code")
    game.until(lambda: game.sees("THE MAILBOX IS DOWN"))
    assert game.sees(" ".join(game.screen.host.code))
    friend.join()
    lobby = friend.session.lobby
    friend.pick("roadster")
    assert game.sees("ROADSTER READY") and game.sees("Ping ")
    game.tap("d", "tab", "w", "w", "w", "backspace")
    game.choose("Stage")
    game.choose("Rounds to win")
    game.choose("Done")
    game.wait(10)
    assert (lobby.rules.name, lobby.stage) == (game.screen.rules.name, game.screen.stage)
    assert lobby.rules.name != classic().name and lobby.rules.match.rounds_to_win == 1
    assert [(pick.ship, pick.ready) for pick in lobby.picks] == [("tough-thug", False), ("roadster", False)]
    assert game.screen.session.delay == game.profile.settings.online.input_delay == 2
    game.tap("escape", "enter")
    assert game.at == "OnlineLobby"
    game.tap("escape")
    game.choose("Leave")
    assert (game.at, friend.session.failure.reason) == ("OnlineMenu", "left")


def test_a_strangers_name_and_mod_are_shown_and_never_stored(game, friend):
    ship = replace(classic().ships["roadster"], name="{ship} 船", model="only-on-the-host")
    friend.name = "{0}\1red\1 %s 船"
    friend.host(remote.short_rules(replace(classic(), name="{Mod}", ships={"only-theirs": ship})))
    game.until(lambda: len(game.screen.rows()) > remote.FIRST_LISTED)
    game.choose(remote.FIRST_LISTED)
    game.until(lambda: game.at == "OnlineLobby")
    friend.pick("only-theirs")
    assert all(map(game.sees, ("P1 · {0}", "red", "%s 船", "Ruleset: {Mod}", "a stock hull stands in")))
    game.tap("tab", "enter")
    game.until(lambda: game.at == "OnlineResults")
    assert game.profile.settings.match == Choices()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_failure_fits_its_dialog(game, language):
    set_language(language)
    for reason in TEXTS:
        game.ui.screens.push(Failure(game.ui, NetError(reason)))
        game.wait()
        assert [label.text for label in game.screen.layer.labels if label.cut] == []
        game.tap("enter")


def test_cancelling_returns_to_the_address_and_a_taken_port_is_explained(game, friend):
    address = friend.host(classic())
    game.choose("Host on a port")
    assert game.sees("THE PORT CANNOT BE OPENED")
    game.tap("enter")
    game.choose("Join by address")
    type_text(game, address)
    for key in ("enter", "escape"):
        game.ui.inputs.feed_key(key, True)
        game.ui.inputs.feed_key(key, False)
    game.wait()
    assert (game.at, game.screen.text) == ("TextEntry", address)
    game.tap("enter")
    game.until(lambda: game.at == "OnlineLobby")
    friend.leave()
    game.wait(5)
    assert game.sees("THE OTHER PLAYER LEFT")
    game.tap("enter")
    assert game.at == "OnlineMenu"
