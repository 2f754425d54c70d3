"""The frame loop: each frame reads the devices, runs the ticks that are due, and draws."""

import gc
import time
from pathlib import Path

from direct.task import Task
from msgspec import Struct

from game.app.devices import announce_device
from game.app.mouse import Mouse
from game.app.pacing import Pacer
from game.app.quality_controller import QualityController
from game.app.scene_controller import SceneController
from game.app.stored_controls import load_controls
from game.config import data_folder
from game.controls import InputManager, Menu, Signal, ToggleFullscreen
from game.files.paths import user_folder
from game.files.profile import Profile
from game.files.trace import Trace
from game.language import set_language, tr
from game.screens.common.prompts import Prompter
from game.screens.common.screen import Screen, Stack, Ui
from game.screens.fight.fight_screen import FightScreen
from game.screens.fight.scenario import Attract
from game.view.assets import Assets
from game.view.desktop.wake_lock import WakeLock
from game.view.errors import ShaderError
from game.view.render.pipeline import Pipeline
from game.view.sound.device import Device
from game.view.sound.mixer import Mixer
from game.view.ui.canvas import Canvas
from game.view.ui.notices import Notices
from game.view.window import Box, Window

FRAME_SORT = 40
"""After Panda3D has read the keyboard (-50) and before it draws (50), so a press shows in its own frame."""
ENTRANCES_SECONDS = 0.4


class Launch(Struct, frozen=True):
    size: tuple[int, int] | None = None
    quality: str | None = None
    trace: Trace | None = None
    offscreen: bool = False
    vsync: bool = True
    sound_device: Device | None = None
    """In place of the system's output."""
    adaptive: bool = False
    """For play: it follows the render scale and auto, and a menu's stage loads over several frames."""


class App:
    """Push screens on `ui.screens`, then `run`. Use it in a `with`, which saves and closes."""

    def __init__(self, launch: Launch) -> None:
        assets = Assets(data_folder(), user_folder() / "models")
        self.profile = profile = Profile(launch.quality)
        display = profile.settings.display
        vsync = launch.vsync and display.vsync
        self.window = window = Window(
            assets, launch.size, offscreen=launch.offscreen, vsync=vsync, remembered_size=display.window_size
        )
        inputs = InputManager(window.base)
        load_controls(inputs, profile.settings_store)
        self.quality_controller = QualityController(
            profile, window.output, vsync=vsync, adaptive=launch.adaptive
        )
        self.pipeline = Pipeline(window.base, assets, self.quality_controller.quality(window.rows))
        canvas = Canvas(window.output, assets)
        mixer = Mixer(assets.root, launch.sound_device)
        self.ui = Ui(Stack(), canvas, mixer, inputs, Prompter(inputs), Notices(canvas))
        self.controller = SceneController(self.ui, self.pipeline, launch.trace, gradual=launch.adaptive)
        self._pacer = Pacer()
        self._mouse = Mouse(window, self.ui.screens)
        self._wake_lock = WakeLock(window.desktop)
        self._remembers_size, self._adaptive = launch.size is None, launch.adaptive
        self._now = 0.0
        window.on_resize, window.on_focus = self._fit, self._set_focus
        window.on_fullscreen = self._store_fullscreen
        profile.on_change, profile.on_disk_error = self._apply_settings, self._warn_of_disk
        profile.on_backup, profile.try_fullscreen = self._tell_of_backup, window.set_fullscreen
        self._fit(window.box)
        self._apply_settings()
        if launch.size is None:
            window.set_fullscreen(display.fullscreen)

    def __enter__(self) -> "App":
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.ui.screens.close_all()
            if self._remembers_size and self.window.chosen_size:
                self.profile.settings.display.window_size = self.window.chosen_size
            self.profile.save()
        finally:
            self._wake_lock.close()
            self.ui.inputs.close()
            self.ui.mixer.close()
            self.window.close()

    def check_shaders(self) -> None:
        """Raise if any shader failed to compile: Panda3D itself would only log it and draw nothing."""
        self.controller.scene.load_weapons()
        if broken := self.pipeline.shader_errors():
            raise ShaderError(", ".join(broken))

    def show_at_once(self) -> None:
        """Present the open screens now, with their entrances finished, and before any sound loads."""
        self.ui.screens.top.update(ENTRANCES_SECONDS)
        self.draw(ENTRANCES_SECONDS)
        self.window.render()
        self.window.output.get_engine().flip_frame()

    def run(self) -> None:
        self.check_shaders()
        window, tasks = self.window, self.window.base.task_mgr
        tasks.add(self._frame_task, "frame", sort=FRAME_SORT)
        gc.freeze()  # What exists by now is long-lived, so collections during a fight can skip it.
        gc.enable()
        while self.ui.screens.open and window.is_open:
            start, processor_start = time.perf_counter(), time.process_time()
            if window.minimised:
                window.skip_frame()
                self.frame(window.base.clock.get_dt())
            else:
                tasks.step()
                self.count_frame(time.perf_counter() - start)
            online = any(screen.real_time for screen in self.ui.screens.open)
            end = start + self._pacer.interval(minimised=window.minimised, online=online)
            time.sleep(max(0, end - time.perf_counter()))  # Panda3D's own limiter waits in a busy loop.
            self._pacer.count_frame(time.perf_counter() - start, time.process_time() - processor_start)

    def count_frame(self, seconds: float) -> None:
        """Tell auto how long a frame took to run and draw, and apply any change that it makes."""
        screens, fight = self.ui.screens, self.controller.fight
        if (
            screens.open
            and self.window.is_open
            and self.quality_controller.count_frame(seconds, screens.top, fight)
        ):
            self._apply_quality()
            screens.top.refresh()
            self.profile.save()

    def frame(self, dt: float) -> None:
        """Everything in a frame of `dt` seconds but the rendering."""
        screens, visible = self.ui.screens, not self.window.minimised
        self._now += dt
        signals = self.ui.inputs.poll(self._now)
        for signal in signals:
            self._handle(signal)
        if self._mouse.poll() or signals or self._is_busy():
            self._pacer.wake()
        for screen in screens.still_open(screens.open):
            screen.poll(self._now)
        self.controller.sync()
        for screen in screens.still_open(filter(self._is_updated, screens.open)):
            screen.update(dt)
        if visible:
            self.draw(dt)
            if screens.open and _is_running_match(screens.top):
                self._wake_lock.renew()
        self.ui.mixer.update(dt)

    def draw(self, dt: float) -> None:
        ui, screens = self.ui, self.ui.screens
        self.controller.draw(dt)
        for screen in screens.open:
            screen.draw(dt)
        if screens.open:
            self.window.show_cursor(screens.top.shows_cursor)
            count_frames = self.profile.settings.display.frame_counter
            ui.notices.draw(dt, count_frames=count_frames, over_hud=screens.top.shows_fight)
        ui.canvas.draw()

    def _is_busy(self) -> bool:
        """Whether a fight is playing, a screen has just opened, or a control is held."""
        screens = self.ui.screens
        if not screens.open:
            return False
        playing = isinstance(screens.top, FightScreen) and screens.top.speed > 0
        held = any(device.held for device in self.ui.inputs.devices)
        return playing or held or screens.top.age < ENTRANCES_SECONDS

    def _is_updated(self, screen: Screen) -> bool:
        """A minimised menu is not, or the title would start its demonstration."""
        on_top = screen is self.ui.screens.top
        return screen.real_time or (on_top and (screen.shows_fight or not self.window.minimised))

    def _apply_settings(self) -> None:
        settings, ui = self.profile.settings, self.ui
        self._apply_quality()
        effects = self.controller.scene.effects
        effects.set_reduced_effects(settings.display.reduced_flashes, settings.display.reduced_shake)
        ui.mixer.set_volumes(settings.sound.music / 100, settings.sound.effects / 100)
        ui.inputs.dead_zone = settings.controls.dead_zone / 100
        if settings.controls.rumble:
            ui.inputs.allow_bluetooth_rumble()
        set_language(self.profile.language)
        ui.canvas.repaint()

    def _apply_quality(self) -> None:
        self.pipeline.set_quality(self.quality_controller.quality(self.window.rows))

    def _warn_of_disk(self) -> None:
        text = tr(
            "Nothing can be saved: the disk is full or read-only, or another program holds the file. "
            "You can still play."
        )
        self.ui.notices.say(text)

    def _tell_of_backup(self, backup: Path) -> None:
        text = tr("A file had a mistake, so a new one was saved. Yours is safe, as {name}.", name=backup.name)
        self.ui.notices.say(text)

    def _frame_task(self, task: Task.Task) -> int:
        self.frame(self.window.base.clock.get_dt())
        return Task.cont

    def _handle(self, signal: Signal) -> None:
        screens = self.ui.screens
        if isinstance(signal, ToggleFullscreen):
            self.window.set_fullscreen(not self.window.fullscreen)
            self._store_fullscreen(self.window.fullscreen)
            return
        if isinstance(signal, Menu) and signal.device.is_pad:
            self._wake_lock.renew()
        if screens.open:
            screens.top.signal(signal)
        if screens.open:
            announce_device(self.ui, self.profile, signal)

    def _store_fullscreen(self, fullscreen: bool) -> None:
        """It asks for no confirmation: what changed the mode can also change it back."""
        self.profile.change(self.profile.settings.display, "fullscreen", fullscreen)

    def _fit(self, box: Box) -> None:
        self.pipeline.fit(*box)
        self.ui.canvas.fit(*box)
        self._pacer.wake()
        if self._adaptive:
            self._apply_quality()

    def _set_focus(self, focused: bool) -> None:
        self.ui.inputs.set_focus(focused)
        if not focused and self.ui.screens.open:
            self.ui.screens.top.lose_focus()


def _is_running_match(screen: Screen) -> bool:
    """The title's demonstration does not count, or an unattended game would never let the screen sleep."""
    if not isinstance(screen, FightScreen) or isinstance(screen, Attract):
        return False
    return screen.speed > 0 and not screen.mode.finished
