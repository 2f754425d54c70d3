"""What a boss fight sounds like."""

import numpy as np
import pytest

from game.config import load_config
from game.duel.arena import TICK_RATE
from game.duel.boss.events import GunFired, SlotClaimed, Staggered
from game.duel.buttons import FIRE, IDLE
from game.duel.events import ComboUsed, Denied, Hit
from game.duel.match import new_match, step
from game.duel.rules import BOSS
from game.modes.boss import boss_setup
from game.view.hud.banners import SINKING_TICKS
from game.view.scene.boss.tuning import BossTuning
from game.view.sound.config import SoundConfig
from game.view.sound.cues import cues
from game.view.sound.wind_ups import wind_ups
from tests.support.audio import RATE, shipped
from tests.support.boss import boss_fight, stock, until

CONFIG = load_config("sound", SoundConfig)


def heard(state, *events):
    return [cue.name for cue in cues(state, events, CONFIG.fight)]


def test_a_won_and_a_lost_fight_play_all_its_sounds_and_none_of_a_fighter_that_is_absent():
    names = set()
    for wins in (True, False):
        state = new_match(boss_setup(stock("classic"), "hellraiser", "normal", 0))
        fighter = state.ships[0]
        while state.phase != "over":
            if wins and state.phase == "fight":
                fighter.hp, fighter.ep, fighter.y = 20, 20, state.ships[BOSS].y
            events = step(state, FIRE if wins and state.tick % 90 < 20 else IDLE, IDLE)
            names.update(heard(state, *events), (each.name for each in wind_ups(state)))
    names.update(heard(boss_fight(), Staggered("fan")))
    assert names <= set(CONFIG.effects)
    assert {name for name in CONFIG.effects if name.startswith("ammiraglia/")} <= names
    assert {name.split("/")[0] for name in names if "/" in name} == {"ammiraglia", "hellraiser"}


def test_its_guns_are_heard_when_they_fire_and_not_when_it_takes_their_slot():
    state = boss_fight()
    assert heard(state, ComboUsed(BOSS, "fan")) == []
    assert heard(state, GunFired("bow", 11, 485, 232)) == ["ammiraglia/salvo"]
    assert heard(state, GunFired("dorsal", 1, 532, 274)) == ["ammiraglia/shot"]


def test_winning_a_slot_does_not_sound_like_losing_one():
    state = boss_fight()
    assert heard(state, Denied(BOSS, "fan"), Staggered("fan")) == ["ammiraglia/stagger"]
    assert heard(state, Denied(0, "fan")) == ["denied"]


def test_a_hit_on_the_boss_is_lower_than_one_on_the_player_and_heavy_from_three_shots():
    state = boss_fight()
    attack = state.ships[0].spec.attack
    on_player, on_boss = (
        cues(state, [Hit(n, "shots", 1, None, None, 0, 0)], CONFIG.fight)[0] for n in (0, 1)
    )
    assert on_boss.pitch < 0.8 * on_player.pitch
    assert heard(state, Hit(BOSS, "shots", 2 * attack, None, None, 0, 0)) == ["hit-light"]
    assert heard(state, Hit(BOSS, "shots", 3 * attack, None, None, 0, 0)) == ["hit-heavy", "hit-weight"]


def test_the_claims_clock_ends_as_the_boss_takes_the_slot():
    state = boss_fight(only="fan")
    until(SlotClaimed, state)
    (clock,), start = wind_ups(state), state.tick
    until(ComboUsed, state)
    assert clock.ticks == state.tick - start
    assert not list(wind_ups(state))


def test_the_scene_the_banner_and_the_sound_agree_on_when_the_victory_starts():
    victory_at = load_config("effects/boss", BossTuning).sinking.victory_at
    assert victory_at * TICK_RATE == CONFIG.fight.sinking_ticks == SINKING_TICKS
    assert boss_fight().rules.match.aftermath_ticks >= SINKING_TICKS + 2 * TICK_RATE


def test_its_destruction_is_loudest_as_the_hull_breaks():
    sound, size = shipped("ammiraglia/destruction"), RATE // 5
    levels = [sound[start : start + size].std() for start in range(0, len(sound), size)]
    assert np.argmax(levels) / 5 == pytest.approx(3.1, abs=0.35)


def test_its_music_is_within_a_decibel_of_the_other_fights():
    boss, fight = (shipped(f"music/{name}").std() * CONFIG.music.tracks[name] for name in ("boss", "fight"))
    assert abs(20 * np.log10(boss / fight)) < 1
