"""Sound follows the output of a private PulseAudio. The foot of this file is the process that plays."""

import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from game.view.sound import default_output
from game.view.sound.mixer import Mixer
from tests.support.audio import ROOT
from tests.support.pulse import Pulse, until

SPEED = 10
"""The mixer's time runs this much faster than the clock, so that its checks come sooner."""
STAY_PUT = "[pulse]\nallow-moves = false\n"


class Game:
    """A mixer in another process, which plays the menu's music and is sent Python statements."""

    def __init__(self, process):
        self._process = process

    def do(self, statement):
        print(statement, file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline()
        assert answer, "the game has crashed"
        return answer.strip()

    def frames(self, seconds):
        self.do(f"frames({seconds})")

    def plays_on(self, pulse, sink):
        return until(lambda: self.frames(0.5) or list(pulse.streams().values()) == [sink])

    def is_heard_on(self, pulse, sink):
        self.plays_on(pulse, sink)
        return until(lambda: self.frames(0.1) or np.abs(pulse.record(sink, 0.1)).max() > 0.01)


@pytest.fixture
def pulse(tmp_path_factory):
    pulse = Pulse(tmp_path_factory.mktemp("pulse"))  # A socket's path must be short.
    yield pulse
    pulse.stop()


@pytest.fixture
def launch(pulse):
    processes = []

    def launch(*words, **environment):
        process = subprocess.Popen(
            [sys.executable, __file__, *words],
            env=pulse.environment | {"PYTHONPATH": str(ROOT)} | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        processes.append(process)
        game = Game(process)
        game.frames(0.1)
        return game

    yield launch
    for process in processes:
        try:
            process.communicate(timeout=30)
        finally:
            process.kill()
        assert process.returncode == 0


def test_the_server_moves_the_sound_to_a_new_default_and_off_an_unplugged_one(pulse, launch):
    pulse.start("speakers", "headset")
    game = launch()
    (stream,) = pulse.streams()
    pulse.set_default("headset")
    game.plays_on(pulse, "headset")
    pulse.unplug("headset")
    assert game.is_heard_on(pulse, "speakers")
    assert list(pulse.streams()) == [stream], "the device stayed open"


def test_where_openal_stays_put_a_new_default_is_found_and_opened(pulse, launch, tmp_path):
    """As on Windows and macOS."""
    pulse.start("speakers", "headset")
    (tmp_path / "own.conf").write_text(STAY_PUT, encoding="utf-8")
    game = launch("poll", ALSOFT_CONF=str(tmp_path / "own.conf"))
    first = pulse.streams()
    game.frames(3)
    assert pulse.streams() == first, "nothing is reopened without a cause"
    pulse.set_default("headset")
    assert game.is_heard_on(pulse, "headset")


@pytest.mark.parametrize("variable", ["XDG_CONFIG_HOME", "XDG_CONFIG_DIRS"])
def test_the_players_own_settings_win_and_an_unplugged_headset_is_still_survived(
    pulse, launch, tmp_path, variable
):
    pulse.start("headset", "speakers")
    (tmp_path / "alsoft.conf").write_text(STAY_PUT, encoding="utf-8")
    game = launch(**{variable: str(tmp_path)})
    first = pulse.streams()
    pulse.set_default("speakers")
    game.frames(2)
    assert list(pulse.streams().values()) == ["headset"]
    pulse.unplug("headset")
    game.plays_on(pulse, "speakers")
    assert pulse.streams().keys() != first.keys()


def test_sound_arrives_after_a_launch_with_no_output(pulse, launch):
    pulse.start()
    game = launch()
    game.do("mixer.play('confirm')")
    game.frames(4)
    pulse.plug("speakers")
    assert game.is_heard_on(pulse, "speakers")


def test_hours_with_no_output_make_few_tries(pulse, launch):
    game = launch()
    game.do(
        "tries = []; reopen = mixer._device.reopen; mixer._device.reopen = lambda: tries.append(reopen())"
    )
    game.do("for _ in range(3600): mixer.update(3)")
    assert 30 < int(game.do("answer = len(tries)")) < 70


def test_the_music_the_effects_and_the_volumes_come_back_after_the_server_dies(pulse, launch):
    pulse.start("speakers")
    game = launch()
    game.do("mixer.set_volumes(music=0.5, effects=0.25)")
    game.do("mixer.update(30)")
    volumes = game.do("answer = mixer._music.gains(), mixer._device.effects.get_volume()")
    pulse.stop()
    game.frames(5)
    pulse.start("speakers")
    assert game.is_heard_on(pulse, "speakers")
    assert float(game.do("answer = mixer._music._tracks['menu'].stream.get_time()")) > 35
    assert game.do("answer = mixer._music.gains(), mixer._device.effects.get_volume()") == volumes
    game.do("mixer.set_volumes(music=0, effects=1)")
    until(lambda: not pulse.record("speakers", 0.1).any())
    until(lambda: game.do("mixer.play('knockout')") and pulse.record("speakers", 0.1).any())


def test_no_music_is_decoded_for_a_lost_device(pulse, launch):
    pulse.start("speakers")
    game = launch()
    game.do("mixer.play('confirm')")
    pulse.stop()
    # With no time passing nothing is reopened. Each refill of the stream would read further into the file.
    until(lambda: game.do("mixer.update(0); answer = mixer._device._connected") == "False")
    before = game.do("answer = bytes_read()")
    game.do("for _ in range(30): mixer.update(0)")
    assert int(game.do("answer = bytes_read()")) - int(before) < 5000


def frames(seconds):
    for _ in range(round(seconds * 60 / SPEED) or 1):
        mixer.update(SPEED / 60)
        time.sleep(0.002)


def bytes_read():
    return int(Path("/proc/thread-self/io").read_text(encoding="ascii").split()[1])


def poll_as_on_windows():
    """SDL asks Windows and macOS afresh each time, but asks PulseAudio only when its audio starts."""
    default_output.NEEDS_POLLING = True
    name = default_output.DefaultOutput.name

    def fresh_name(self):
        self.close()
        self.__init__()
        return name(self)

    default_output.DefaultOutput.name = fresh_name


if __name__ == "__main__":
    if "poll" in sys.argv:
        poll_as_on_windows()
    mixer = Mixer(ROOT)
    mixer.music("menu")
    for _ in mixer.config.effects:
        mixer.update(0.03)
    for line in sys.stdin:
        answer = None
        exec(line)
        print(answer, flush=True)
    mixer.close()
