"""A private PulseAudio server, whose null sinks stand for the speakers and a headset."""

import os
import subprocess
import time

import numpy as np

from tests.support.audio import FRAME_BYTES, RATE
from tests.support.display import require

PATIENCE = 30
FORMAT = ("float32le", RATE, 2)


class Pulse:
    """Programs that are started with `environment` reach this server, and no other."""

    def __init__(self, folder):
        require("pulseaudio pulseaudio-utils", ("pulseaudio", "pactl"))
        self._socket, self._server, self._sinks = folder / "pulse", None, {}
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder / "run"),
            "PULSE_SERVER": f"unix:{self._socket}",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",
            "ALSOFT_DRIVERS": "pulse",
            "SDL_AUDIODRIVER": "pulseaudio",
        }
        (folder / "run").mkdir(mode=0o700)

    def start(self, *sinks):
        options = ["-n", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no", "--use-pid-file=no"]
        protocol = f"--load=module-native-protocol-unix auth-anonymous=1 socket={self._socket}"
        command = ["pulseaudio", *options, protocol]
        self._server = subprocess.Popen(command, env=self.environment, stderr=subprocess.DEVNULL)
        until(lambda: self._pactl("info", check=False))
        for name in sinks:
            self.plug(name)

    def stop(self):
        if self._server:
            self._server.kill()
            self._server.wait()

    def plug(self, name):
        shape = "format={} rate={} channels={} norewinds=1".format(*FORMAT)
        names = f"sink_name={name} sink_properties=device.description={name}"
        self._sinks[name] = self._pactl("load-module", "module-null-sink", names, shape)

    def unplug(self, name):
        self._pactl("unload-module", self._sinks.pop(name))

    def set_default(self, name):
        self._pactl("set-default-sink", name)

    def streams(self):
        """Each playing stream's number, and the name of its sink."""
        sinks = dict(line.split()[:2] for line in self._pactl("list", "short", "sinks").splitlines())
        streams = (line.split() for line in self._pactl("list", "short", "sink-inputs").splitlines())
        return {number: sinks.get(sink) for number, sink, *_ in streams}

    def record(self, name, seconds):
        """What the sink plays from now on, with a column for each channel."""
        shape = "--format={} --rate={} --channels={}".format(*FORMAT).split()
        command = ["parec", f"--device={name}.monitor", "--latency-msec=50", *shape]
        with subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE) as recorder:
            data = recorder.stdout.read(round(seconds * RATE) * FRAME_BYTES)
            recorder.kill()
        return np.frombuffer(data, "<f4").reshape(-1, 2).astype(float)

    def _pactl(self, *words, check=True):
        done = subprocess.run(
            ["pactl", *words], env=self.environment, capture_output=True, text=True, check=check
        )
        return done.stdout.strip()


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result
