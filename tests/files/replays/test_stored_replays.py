"""Every release must keep verifying the files in tests/replays/. Add to them; never make them afresh."""

import pytest
from msgspec.structs import replace

from game.duel.events import ComboUsed, Deflected, Denied, Fired, Hit, Refused, RoundOver
from game.duel.match import new_match, step
from game.duel.rules import WEAPON_KINDS
from game.duel.weapons.charge import Blocked
from game.duel.weapons.dash import TrailIgnited
from game.duel.weapons.guard import Parried
from game.duel.weapons.satellite import SatelliteDestroyed
from game.duel.weapons.shell import ShellBurst
from game.files.replays.codec import read_replay
from game.files.rulesets import load_rules
from game.modes.playback import Playback, verify
from tests.support.duels import TickLog, only
from tests.support.replays import STORED

FILES = sorted(STORED.glob("*.navreplay"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_stored_replay_verifies_and_is_small(path):
    assert verify(read_replay(path)) is None
    assert path.stat().st_size < 8000


def test_the_stored_replays_cover_the_game():
    classic, replays = load_rules(), [read_replay(path) for path in FILES]
    log = TickLog()
    for replay in replays:
        Playback(replay).run(log)
    events = log.events

    def seen(kind, field):
        return {getattr(event, field) for event in events if isinstance(event, kind)}

    assert {ship for replay in replays for ship in replay.setup.ships} > set(classic.ships)
    assert seen(ComboUsed, "combo") > set(classic.combos)
    assert seen(Hit, "combo") >= set(classic.combos)
    assert seen(Hit, "kind") == {*WEAPON_KINDS, "ram"}
    assert {Blocked, Denied, Parried, SatelliteDestroyed, ShellBurst, TrailIgnited} < set(map(type, events))
    assert seen(Deflected, "target") == {0, 1}
    assert seen(Refused, "reason") == {"no-match", "cooldown", "energy"}
    assert seen(RoundOver, "reason") == {"ko", "time"}
    assert seen(RoundOver, "winner") == {0, 1, None}
    assert any(replay.finished and sum(replay.wins) == 3 for replay in replays)
    assert any(not replay.finished for replay in replays)
    assert any(replay.setup.rules.motions != classic.motions for replay in replays)


def test_a_stored_replay_has_a_shot_fired_during_a_freeze():
    replay = read_replay(STORED / "overdrive-charge-shell.navreplay")
    state = new_match(replay.setup)
    steps = [(state.freeze, step(state, *held)) for held in zip(*replay.buttons, strict=True)]
    assert any(frozen and only(Fired | ComboUsed, events) for frozen, events in steps)


def test_a_stored_replay_depends_on_each_players_own_threshold():
    replay = read_replay(STORED / "own-thresholds.navreplay")
    assert replay.setup.long_ticks == (9, 28)
    for long_ticks in ((9, 9), (28, 28)):
        assert verify(replace(replay, setup=replace(replay.setup, long_ticks=long_ticks))) is not None
