"""Agreeing on rules, ships and a seed with a stranger."""

from secrets import token_bytes

import pytest
from msgspec import UNSET
from msgspec.structs import replace

from game.net import lobby
from game.net.messages import HostRules, Introduction, Pick, Reveal, Start
from tests.support.duels import tuned
from tests.support.online import SHIPS, in_lobby, in_match, matches, reasons, short_rules
from tools.net.line import Conditions
from tools.net.pair import Pair


def with_ship(rules, ship="mine", **values):
    return replace(rules, ships=rules.ships | {ship: replace(rules.ships["roadster"], **values)})


def say(pair, player, message):
    pair.sessions[player]._channel.outbox.add(message)
    pair.wait(1)


def test_a_large_mod_travels_and_its_ids_stay_out_of_the_replays_name(user_folder):
    rules = short_rules()
    for number in range(185):
        rules = with_ship(rules, f"../mine-{number}", name="Città", model="absent", description="x" * 120)
    pair = in_lobby(Conditions(150, 10, 0.1), rules)
    pair.start(("../mine-1", "../mine-89"))
    pair.finish()
    guest = matches(pair)[1]
    assert guest.state.rules == rules and guest.recorder.save()
    assert guest.recorder.path.parent == user_folder / "replays" and "mine" not in guest.recorder.path.name


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda rules: with_ship(rules, model="../../secret"), "bad-rules"),
        (lambda rules: with_ship(rules, name="a\x1b[2Jb"), "bad-rules"),
        (lambda rules: with_ship(rules, description="two\nlines"), "bad-rules"),
        (lambda rules: tuned(rules, arena={"left": 700, "right": 100}), "bad-rules"),
        (lambda rules: tuned(rules, shot={"speed": 1, "interval_ticks": 1}), "bad-rules"),
        (lambda rules: with_ship(rules, hp=10**6), "bad-data"),
        (lambda rules: tuned(rules, shot={"speed": 0}), "bad-data"),
    ],
)
def test_rules_that_a_replay_could_not_hold_are_refused(change, reason):
    pair = in_lobby()
    pair.sessions[0].lobby.set_rules(change(short_rules()), "random")
    pair.wait(2)
    assert reasons(pair.sessions) == ["left", reason]
    assert pair.sessions[1].lobby.rules == short_rules()


@pytest.mark.parametrize(
    "message", [HostRules(2, short_rules(), ""), Pick(1, "absent", None, None), Reveal(bytes(32))]
)
def test_a_guest_cannot_set_rules_pick_an_absent_ship_or_start_a_match(message):
    pair = in_lobby()
    say(pair, 1, message)
    assert reasons(pair.sessions) == ["bad-data", "left"]


def test_a_strangers_name_pilot_and_stage_are_made_harmless():
    pair = in_lobby()
    say(pair, 0, Introduction("{x}\n\u202e../a", "\x01"))
    pair.sessions[0].lobby.set_rules(short_rules(), "../elsewhere")
    pair.wait(1)
    pair.start(SHIPS)
    guest = pair.sessions[1]
    assert (guest.lobby.names[0], guest.lobby.stage) == ("{x}??../a", "random")
    assert guest.match.pilots == ("human", "human")


def test_each_sees_the_others_pick_and_new_rules_make_both_unready():
    pair = in_lobby()
    host, guest = (session.lobby for session in pair.sessions)
    guest.pick("tough-thug", ready=True)
    pair.wait(0.5)
    assert (host.picks[1].ship, host.picks[1].ready) == ("tough-thug", True)
    host.set_rules(short_rules(3), "cinder")
    host.pick("roadster", ready=True)
    pair.wait(1.5)
    assert [(pick.ship, pick.ready) for pick in guest.picks] == [("roadster", True), ("tough-thug", False)]
    assert matches(pair) == [None, None] and guest.stage == "cinder"


@pytest.mark.parametrize("player", [0, 1])
def test_a_change_of_mind_at_any_moment_starts_the_match_on_both_sides_or_on_neither(player):
    outcomes = set()
    for frames in range(0, 60, 3):
        pair = in_lobby(Conditions(100))
        for session, ship in zip(pair.sessions, SHIPS, strict=True):
            session.lobby.pick(ship, ready=True)
        for _ in range(frames):
            pair.frame()
        pair.sessions[player].lobby.pick("tough-thug", ready=False)
        pair.wait(0.6)
        outcomes.add(tuple(match and match.state.setup.ships for match in matches(pair)))
        assert reasons(pair.sessions) == [None, None]
    assert outcomes == {(None, None), (SHIPS, SHIPS)}


def test_both_sides_contribute_to_the_seed(monkeypatch):
    def seed(*shares):
        pair = in_lobby(Conditions())
        for session, share in zip(reversed(pair.sessions), shares, strict=True):
            monkeypatch.setattr(lobby.secrets, "token_bytes", lambda count, share=share: share * count)
            session.lobby.pick("roadster", ready=True)
        pair.until(lambda: all(matches(pair)), 5)
        monkeypatch.setattr(lobby.secrets, "token_bytes", token_bytes)
        (agreed,) = {match.state.setup.seed for match in matches(pair)}
        return agreed

    assert seed(b"a", b"b") == seed(b"a", b"b")
    assert len({seed(b"a", b"b"), seed(b"a", b"c"), seed(b"c", b"b")}) == 3


def test_a_guest_cannot_choose_its_share_after_seeing_the_hosts():
    pair = in_lobby()
    for session, ship in zip(pair.sessions, SHIPS, strict=True):
        session.lobby.pick(ship, ready=True)
    pair.sessions[1].lobby._share = bytes(32)
    pair.wait(1)
    assert reasons(pair.sessions)[0] == "bad-data" and matches(pair)[0] is None


def test_a_guest_that_refuses_a_start_has_not_seen_the_share_of_the_next(monkeypatch):
    pair, shares = in_lobby(), []
    host, guest = (session.lobby for session in pair.sessions)
    handle = guest.handle
    monkeypatch.setattr(
        guest, "handle", lambda each: shares.append(each.share) if isinstance(each, Start) else handle(each)
    )
    host.pick("roadster", ready=True)
    for ship in SHIPS:
        guest.pick(ship, ready=True)
        pair.wait(1)
    assert len(set(shares)) == 2
    pair.wait(20)
    assert reasons(pair.sessions)[0] == "lost"


def test_a_host_cannot_start_with_another_ship_than_it_showed():
    pair = in_lobby()
    host, guest = (session.lobby for session in pair.sessions)
    host.pick("roadster", ready=False)
    guest.pick("roadster", ready=True)
    pair.wait(1)
    say(pair, 0, Start((Pick(1, "tough-thug", None, bytes(32)), guest.picks[1]), "", bytes(32), 0))
    assert reasons(pair.sessions)[1] == "bad-data" and matches(pair) == [None, None]


def test_a_guest_does_not_wait_for_the_rules_for_ever():
    pair = Pair(Conditions(50))
    pair.wait(21)
    assert reasons(pair.sessions) == ["left", "lost"]


def test_each_ship_gets_its_own_players_threshold():
    pair = in_match()
    assert matches(pair)[1].state.setup.long_ticks is UNSET
    pair.finish()
    pair.sessions[1].long_ticks = 30
    pair.start(SHIPS)
    usual = short_rules().motions.long_ticks
    assert [match.state.setup.long_ticks for match in matches(pair)] == [(usual, 30)] * 2


def test_a_guest_does_not_date_its_replay_by_a_wrong_clock(monkeypatch):
    pair, times = in_lobby(), iter([5.0])
    real = lobby.time.time
    monkeypatch.setattr(lobby.time, "time", lambda: next(times, None) or real())
    pair.start(SHIPS)
    assert matches(pair)[1].recorder.replay().played_at > 10**9
