"""The frame loop: each frame reads the devices, runs the ticks that are due, and draws."""

import gc

from direct.task import Task
from msgspec import Struct

from game.app.devices import announce_device
from game.app.scene_controller import SceneController
from game.app.stored_controls import load_controls
from game.config import data_folder
from game.controls import InputManager
from game.files.paths import user_folder
from game.files.profile import Profile
from game.files.trace import Trace
from game.language import set_language, tr
from game.screens.common.prompts import Prompter
from game.screens.common.screen import Stack, Ui
from game.view.assets import Assets
from game.view.errors import ShaderError
from game.view.render.pipeline import Pipeline
from game.view.render.quality import default_quality, load_quality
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


class App:
    """Push screens on `ui.screens`, then `run`. Use it in a `with`, which saves and closes."""

    def __init__(self, launch: Launch) -> None:
        assets = Assets(data_folder(), user_folder() / "models")
        self.profile = profile = Profile(launch.quality)
        vsync = launch.vsync and profile.settings.display.vsync
        self.window = window = Window(assets, launch.size, offscreen=launch.offscreen, vsync=vsync)
        inputs = InputManager(window.base)
        load_controls(inputs, profile.settings_store)
        profile.auto_quality = default_quality(window.output)
        self.pipeline = Pipeline(window.base, assets, load_quality(profile.quality))
        canvas = Canvas(window.output, assets)
        self.ui = Ui(Stack(), canvas, Mixer(assets.root), inputs, Prompter(inputs), Notices(canvas))
        self.controller = SceneController(self.ui, self.pipeline, launch.trace)
        self._pointer = window.pointer()
        self._clicked = False
        self._now = 0.0
        window.on_resize, window.on_focus_lost, window.on_click = self._fit, self._lose_focus, self._click
        profile.on_change, profile.on_disk_error = self._apply_settings, self._warn_of_disk
        profile.try_fullscreen = window.set_fullscreen
        self._fit(window.box)
        self._apply_settings()
        if launch.size is None:
            window.set_fullscreen(profile.settings.display.fullscreen)

    def __enter__(self) -> "App":
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.ui.screens.close_all()
            self.profile.save()
        finally:
            self.ui.inputs.close()
            self.ui.mixer.close()
            self.window.close()

    def check_shaders(self) -> None:
        """Raise if any shader failed to compile: Panda3D itself would only log it and draw nothing."""
        if broken := self.pipeline.shader_errors():
            raise ShaderError(", ".join(broken))

    def show_at_once(self) -> None:
        """Present the open screens now, with their entrance animations finished."""
        self.frame(ENTRANCES_SECONDS)
        self.window.render()
        self.window.output.get_engine().flip_frame()

    def run(self) -> None:
        self.window.limit_frame_rate()
        tasks = self.window.base.task_mgr
        tasks.add(self._frame_task, "frame", sort=FRAME_SORT)
        gc.freeze()  # What exists by now is long-lived, so collections during a fight can skip it.
        gc.enable()
        while self.ui.screens.open and self.window.is_open:
            tasks.step()

    def frame(self, dt: float) -> None:
        """Everything in a frame of `dt` seconds but the rendering."""
        screens = self.ui.screens
        self._now += dt
        for signal in self.ui.inputs.poll(self._now):
            if screens.open:
                screens.top.signal(signal)
            if screens.open:
                announce_device(self.ui, self.profile, signal)
        self._follow_mouse()
        self.controller.sync()
        if screens.open:
            screens.top.update(dt)
        self.draw(dt)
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

    def _apply_settings(self) -> None:
        settings, ui = self.profile.settings, self.ui
        self.pipeline.set_quality(load_quality(self.profile.quality))
        effects = self.controller.scene.effects
        effects.set_reduced_effects(settings.display.reduced_flashes, settings.display.reduced_shake)
        ui.mixer.set_volumes(settings.sound.music / 100, settings.sound.effects / 100)
        ui.inputs.dead_zone = settings.controls.dead_zone / 100
        set_language(self.profile.language)
        ui.canvas.repaint()

    def _warn_of_disk(self) -> None:
        self.ui.notices.say(tr("Nothing can be saved: the disk is full or read-only. You can still play."))

    def _frame_task(self, task: Task.Task) -> int:
        self.frame(self.window.base.clock.get_dt())
        return Task.cont

    def _follow_mouse(self) -> None:
        pointer, clicked = self.window.pointer(), self._clicked
        moved = self._pointer is not None and pointer != self._pointer
        self._pointer, self._clicked = pointer, False
        if pointer and (moved or clicked) and self.ui.screens.open:
            self.ui.screens.top.point(*pointer, clicked=clicked)

    def _click(self) -> None:
        self._clicked = True

    def _fit(self, box: Box) -> None:
        self._pointer = None  # A resize changes the pointer's coordinates, which must not count as a move.
        self.pipeline.fit(*box)
        self.ui.canvas.fit(*box)

    def _lose_focus(self) -> None:
        self.ui.inputs.release_all()
        if self.ui.screens.open:
            self.ui.screens.top.lose_focus()
