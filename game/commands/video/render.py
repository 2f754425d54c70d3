"""Draws and sounds a clip with no window, at exact game time. Importing this loads the engine."""

import argparse
import sys

from tqdm import tqdm

from game.app.application import App, Launch
from game.commands.graphical import opened
from game.commands.options import tracing
from game.commands.video.clip import Clip
from game.commands.video.ffmpeg import Encoder
from game.duel.arena import TICK_RATE
from game.files.settings import Sound
from game.modes.playback import Playback
from game.screens.replays.replay_screen import ReplayScreen
from game.view.sound.offline import SAMPLE_RATE, OfflineDevice

RUN_UP_STEPS = 5 * TICK_RATE
"""Played unseen before a clip, so that it opens with the smoke, the trails and the sounds of its moment."""
RENDERED_RUN_UP_STEPS = 12
"""The last of those are rendered too, for the pictures that are cached from frame to frame."""


def render(arguments: argparse.Namespace, playback: Playback, clip: Clip, encoder: Encoder) -> None:
    device = OfflineDevice()
    launch = Launch(clip.size, arguments.quality, offscreen=True, sound_device=device)
    with tracing(arguments) as trace, opened(launch) as app:
        fight = _Fight(app, device, playback)
        fight.run_up_to(clip)
        app.check_shaders()
        if trace:
            playback.runner.attach(trace)
        pause = 0.2 if sys.stderr.isatty() else 10
        with tqdm(desc="Rendering", total=clip.frames, unit="frame", mininterval=pause) as progress:
            for number in range(len(clip.steps)):
                fight.step()
                if clip.format.has_sound:
                    encoder.add_sound(fight.sound())
                if number % clip.format.frame_steps == 0:
                    app.window.render()
                    encoder.add_frame(app.window.pixels())
                    progress.update()
            progress.set_postfix_str("finishing the file")
            encoder.finish(SAMPLE_RATE)  # Before the window closes, which ends the process under Wine.
            progress.set_postfix_str("")


class _Fight:
    """A fight with its HUD and nothing over it, at the default volumes. It reads no key and no pad."""

    def __init__(self, app: App, device: OfflineDevice, playback: Playback) -> None:
        self._app, self._device, self._playback = app, device, playback
        self._screen = ReplayScreen(app.ui, app.profile, playback)
        app.ui.screens.push(self._screen)
        app.ui.mixer.set_volumes(Sound().music / 100, Sound().effects / 100)

    def run_up_to(self, clip: Clip) -> None:
        """It reaches back past a whole aftermath, whose slow motion follows from the moment of the KO."""
        step = clip.steps.start
        self._playback.seek(step - RUN_UP_STEPS - self._playback.state.rules.match.aftermath_ticks)
        self._app.controller.sync()
        while (left := step - self._playback.runner.step) > 0:
            self.step()
            if clip.format.has_sound:
                self.sound()
            if left <= RENDERED_RUN_UP_STEPS:
                self._app.window.render()

    def step(self) -> None:
        self._screen.step_once()
        self._app.controller.draw(1 / TICK_RATE)
        self._screen.draw(1 / TICK_RATE)
        self._app.ui.canvas.draw()

    def sound(self) -> bytes:
        """That of the last step."""
        self._app.ui.mixer.update(1 / TICK_RATE)
        return self._device.mix(SAMPLE_RATE // TICK_RATE)
