"""What really leaves the mixer. Each test records one of the performances at the foot of this file."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import soundfile
from msgspec.structs import replace

from game.duel.arena import TICK_RATE
from game.duel.match import new_match
from game.duel.rules import Setup
from game.files.rulesets import load_rules
from game.view.sound.fight_sound import FightSound
from game.view.sound.headroom import Headroom
from game.view.sound.mixer import Mixer
from tests.support.audio import (
    LIKENESS,
    RATE,
    ROOT,
    Tape,
    find,
    holds,
    play_unaltered,
    read_recording,
    shipped,
)
from tests.support.duels import scripted_ticks


def perform(performance, root=ROOT, tape="", driver="null"):
    return subprocess.run(
        [sys.executable, __file__, performance.__name__, str(root), str(tape)],
        env=os.environ | {"PYTHONPATH": str(ROOT), "ALSOFT_DRIVERS": driver},
        capture_output=True,
        text=True,
        timeout=120,
    )


@pytest.fixture
def record(tmp_path):
    def record(performance, root=ROOT):
        path = tmp_path / f"{performance.__name__}.wav"
        done = perform(performance, root, path)
        assert (done.returncode, done.stderr) == (0, "")
        return read_recording(path)

    return record


def test_a_fight_is_heard_over_the_music_with_each_sound_on_its_side(record):
    recording = record(exchange)
    for name in ("black-fang-v2/shot", "black-fang-v2/triple", "deflection"):
        found = find(recording, name)
        assert found.likeness > LIKENESS and found.left > 1.5 * found.right, name
    for name in ("hellraiser/shot", "hit-light", "refusal"):
        found = find(recording, name)
        assert found.likeness > LIKENESS and found.right > 1.5 * found.left, name
    for name in ("countdown", "fight", "music/fight"):
        assert holds(recording, name), name
    for name in (
        "roadster/shot",
        "tough-thug/shot",
        "black-fang-v2/fan",
        "beam-burst",
        "knockout",
        "confirm",
        "music/menu",
    ):
        assert not holds(recording, name), name


def test_the_wind_up_holds_through_a_pause_and_ends_as_the_beam_fires(record):
    recording = record(paused_laser)
    wind_up, beam = find(recording, "wind-up"), find(recording, "beam-burst")
    assert min(wind_up.likeness, beam.likeness) > LIKENESS
    # Running on through the pause would put it out by 0.7 s, and starting from the top by 3 s.
    assert wind_up.seconds + len(shipped("wind-up")) / RATE == pytest.approx(beam.seconds, abs=0.1)
    before_the_beam = recording[
        round(find(recording, "combo-laser").seconds * RATE) : round(beam.seconds * RATE)
    ]
    assert quietest(before_the_beam, 0.15) < 0.002
    assert quietest(recording[round(beam.seconds * RATE) :][: round(0.9 * RATE)], 0.1) == 0, "stop() cuts it"


def test_the_busiest_fight_does_not_clip(record):
    with ThreadPoolExecutor() as pool:
        recording, unguarded = pool.map(record, (mayhem, unguarded_mayhem))
    assert holds(recording, "knockout")
    assert 0.4 < np.abs(recording).max() < 1
    assert np.abs(unguarded).max() > 1, "the fight is busy enough to clip without the mixer's care"


def test_music_loops_without_a_gap_and_fades_away(record, tmp_path):
    root = tmp_path / "data"
    shutil.copytree(ROOT / "config", root / "config")
    shutil.copytree(ROOT / "assets" / "sounds", root / "assets" / "sounds")
    (root / "assets" / "music").mkdir()
    # A whole number of cycles: any gap or skip at the seam is a kink in the tone.
    tone = 0.5 * np.sin(2 * np.pi * 100 * np.arange(RATE // 5) / RATE)
    soundfile.write(root / "assets" / "music" / "menu.ogg", np.column_stack([tone, tone]), RATE)
    recording = record(menu_music, root)[:, 0]
    level = np.abs(recording).max()
    loud = np.flatnonzero(np.abs(recording) > 0.7 * level)
    assert loud[-1] - loud[0] > 3 * len(tone)
    rising = loud[0] + np.flatnonzero(np.diff(np.sign(recording[loud[0] : loud[-1]])) > 0)
    assert np.abs(np.diff(rising) - RATE / 100).max() < 5
    assert np.abs(recording[-RATE // 50 :]).max() == 0


def test_the_volumes_are_separate(record):
    recording = record(one_volume_at_a_time)
    assert holds(recording, "join")
    assert not holds(recording, "success")
    assert np.abs(recording[-RATE // 10 :]).max() > 0.01, "the music is turned up last"
    assert quietest(recording[round(find(recording, "join").seconds * RATE) :], 0.1) == 0


def test_with_no_device_it_is_silent_on_the_terminal_too():
    done = perform(every_call, driver="none")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_a_missing_file_is_named(tmp_path):
    shutil.copytree(ROOT / "config", tmp_path / "config")
    shutil.copytree(ROOT / "assets" / "sounds", tmp_path / "assets" / "sounds")
    (tmp_path / "assets" / "sounds" / "ram.ogg").unlink()
    done = perform(every_call, tmp_path)
    assert done.returncode == 1 and "ram.ogg is missing" in done.stderr


def quietest(recording, seconds):
    """The peak of the quietest stretch of this length."""
    blocks = np.abs(recording[: len(recording) // 441 * 441]).reshape(-1, 441 * 2).max(axis=1)
    return np.lib.stride_tricks.sliding_window_view(blocks, round(seconds * 100)).max(axis=1).min()


class Stage:
    """Plays a scripted duel through a mixer, a tick to a frame."""

    def __init__(self, mixer, tape):
        self.mixer = mixer
        self.sound = FightSound(mixer)
        self.tape, self.step = tape, 0

    def wait(self, ticks):
        for _ in range(ticks):
            self.mixer.update(1 / TICK_RATE)
            if self.tape:
                self.tape.advance(1 / TICK_RATE)

    def play(self, state, ticks, first="", second=""):
        for tick in scripted_ticks(state, ticks, first, second):
            self.step += 1
            self.sound.on_shown(tick._replace(step=self.step))
            self.wait(1)


def classic(countdown_ticks=0, ramming=False):
    rules = load_rules()
    return replace(rules, match=replace(rules.match, countdown_ticks=countdown_ticks, ramming=ramming))


def exchange(stage):
    """Black Fang, on the left, deflects everything; Hellraiser deflects nothing."""
    rules = classic(countdown_ticks=60)
    ships = {
        "left": replace(rules.ships["black-fang-v2"], deflector=6),
        "right": replace(rules.ships["hellraiser"], deflector=0),
    }
    state = new_match(Setup(replace(rules, ships=ships), ("left", "right")))
    play_unaltered(stage.mixer)
    stage.mixer.music("fight")
    stage.play(state, 85)
    stage.play(state, 50, "fire:1")
    stage.play(state, 55, "", "fire:1")
    stage.play(state, 45, "right:3 idle:3 right:3 special:1", "idle:24 special:1")
    stage.wait(10)


def paused_laser(stage):
    play_unaltered(stage.mixer)
    state = new_match(Setup(classic(), ("spacex-2099", "roadster")))
    stage.play(state, 45, "left:19 special:1", "up:45")
    stage.sound.pause(True)
    stage.wait(42)
    stage.sound.pause(False)
    stage.play(state, 65)
    stage.sound.stop()
    stage.wait(20)


def mayhem(stage):
    """Two Hellraisers in one corner, ramming, with every combo free, end in two beams and a double KO."""
    rules = classic(ramming=True)
    rules = replace(
        rules,
        arena=replace(rules.arena, start=((50, 100), (105, 100))),
        ships={"hellraiser": replace(rules.ships["hellraiser"], hp=99, ep=99)},
        combos={
            name: replace(combo, cost=0, damage=20 if name == "laser" else 1)
            for name, combo in rules.combos.items()
        },
        beam=replace(rules.beam, escape_distance=0, reaction_ticks=0, min_wind_up_ticks=20),
    )
    script = (
        "down+fire:18 fire:1 down+fire:18 special:1 {0}:1 up:1 {1}:1 down:1 special:1 "
        "{0}+fire:1 idle:1 {0}:1 special:1 {1}+fire:18 special:1"
    )
    stage.mixer.music("fight")
    stage.mixer.update(10)
    state = new_match(Setup(rules, ("hellraiser", "hellraiser")))
    stage.play(state, 125, script.format("right", "left"), script.format("left", "right"))


def unguarded_mayhem(stage):
    Headroom.safe_gain = lambda *_: 1
    mayhem(stage)


def menu_music(stage):
    for _ in range(55):
        stage.mixer.music("menu")
        stage.mixer.update(0.1)
        stage.wait(1)
    stage.mixer.music(None)
    stage.mixer.update(0.8)
    stage.wait(30)


def one_volume_at_a_time(stage):
    stage.mixer.set_volumes(music=0, effects=1)
    stage.mixer.music("menu")
    stage.mixer.play("join")
    stage.wait(60)
    stage.mixer.set_volumes(music=1, effects=0)
    stage.mixer.play("success")
    stage.wait(25)


def every_call(stage):
    stage.mixer.set_volumes(0.5, 0.5)
    for name in stage.mixer.config.effects:
        stage.mixer.play(name, 100)
    stage.mixer.music("menu")
    stage.play(new_match(Setup(classic(), ("roadster", "roadster"))), 22, "left:19 special:1")
    stage.sound.pause(True)
    stage.sound.stop()


if __name__ == "__main__":
    performance, root, path = sys.argv[1:]
    tape = Tape(Path(path)) if path else None
    mixer = Mixer(Path(root))
    try:
        globals()[performance](Stage(mixer, tape))
    finally:
        if tape:
            tape.finish(mixer.close)
        else:
            mixer.close()
