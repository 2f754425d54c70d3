"""Presses real keys in a real window, and prints what the `InputManager` made of them as JSON."""

import json
import subprocess
import time

from direct.showbase.ShowBase import ShowBase
from panda3d.core import load_prc_file_data

from game.controls import Captured, InputManager, Menu
from game.controls.layout import CACHE_SECONDS

W, TAB, SHIFT, CONTROL = 25, 23, 50, 37
ALTS, ENTERS, F11 = (64, 108), (36, 104), 95
PRINTING_KEYS = [*range(10, 22), *range(24, 36), *range(38, 50), *range(51, 62), 94]
PATIENCE_SECONDS = 60


class Window:
    def __init__(self):
        load_prc_file_data(
            "", "load-display p3tinydisplay\naudio-library-name null\nwin-size 64 64\nwin-origin 0 0"
        )
        self.base = ShowBase()
        self.inputs = InputManager(self.base)
        self.half = self.inputs.keyboards[0]
        self.now = 0.0
        self.signals, self.ticks, self.repeats = [], [], []
        self.base.accept("w-repeat", self.repeats.append, ["w"])
        # Between the data loop and the event task, where key events are thrown but not yet delivered.
        self.base.taskMgr.add(self.frame, "frame", sort=-40)
        xdotool("mousemove", 10, 10)
        self.until(lambda: len(self.ticks) > 5)

    def frame(self, task):
        self.signals += self.inputs.poll(self.now)
        self.ticks.append(self.inputs.sample([self.half]))
        return task.cont

    def until(self, done):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not done():
            assert time.monotonic() < deadline, self.signals
            self.base.taskMgr.step()
            time.sleep(0.001)

    def play(self, *commands):
        """The runs of buttons that the ticks had, up to a closing press of Tab."""
        self.signals.clear()
        xdotool(*commands, "key", TAB)
        self.until(lambda: Menu(self.half, "extra", fixed=True) in self.signals)
        self.base.taskMgr.step()
        ticks, self.ticks = self.ticks, [0]
        return [buttons for before, buttons in zip([0, *ticks], ticks, strict=False) if buttons != before]

    def held_key(self):
        xdotool("keydown", W)
        self.until(lambda: len(self.repeats) >= 8)
        return self.play("keyup", W)

    def held_into_the_focus(self):
        self.inputs.set_focus(False)
        self.repeats.clear()
        xdotool("keydown", W)
        self.until(lambda: self.repeats)
        self.inputs.set_focus(True)
        self.repeats.clear()
        self.until(lambda: len(self.repeats) >= 4)
        return self.play("keyup", W)

    def fullscreen_keys(self):
        chords = [("keydown", alt, "key", enter, "keyup", alt) for alt in ALTS for enter in ENTERS]
        self.play(*(word for chord in chords for word in chord), "key", F11)
        return [type(signal).__name__ for signal in self.signals[:-1]]

    def frames_late(self):
        """From the frame in which Panda3D's data loop has the key to the one whose tick has it."""
        watcher = self.base.mouseWatcherNode
        xdotool("keydown", W)
        self.until(lambda: watcher.is_button_down("w"))
        seen = len(self.ticks)
        self.until(lambda: self.ticks[-1])
        late = len(self.ticks) - seen
        self.play("keyup", W)
        return late

    def layout(self, name):
        """Binds each printing key to fire in turn: its label, and whether it then fired."""
        subprocess.run(["setxkbmap", name], check=True)
        self.play()
        self.now += CACHE_SECONDS
        keys = {}
        for code in PRINTING_KEYS:
            self.signals.clear()
            self.inputs.capture(self.half)
            xdotool("key", code)
            self.until(lambda: self.signals)
            (captured,) = self.signals
            assert isinstance(captured, Captured)
            self.inputs.bind(self.half, "fire", captured.control)
            self.inputs.flush()
            self.ticks = [0]
            keys[code] = [self.half.label("fire"), self.play("key", code)]
        return keys


def xdotool(*words):
    # Without this it sleeps between keys; with it a tap usually falls inside one frame.
    hurried = [part for word in words for part in ([word, "--delay", 0] if word == "key" else [word])]
    subprocess.run(["xdotool", *map(str, hurried)], check=True)


if __name__ == "__main__":
    window = Window()
    report = {
        "held": window.held_key(),
        "held into the focus": window.held_into_the_focus(),
        "fullscreen": window.fullscreen_keys(),
        "frames late": window.frames_late(),
        "modified": window.play("keydown", SHIFT, CONTROL, "key", W, "keyup", SHIFT, CONTROL),
        "layouts": {name: window.layout(name) for name in ("it", "fr", "es", "ru")},
    }
    print(json.dumps(report))
