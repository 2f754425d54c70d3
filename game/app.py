"""The window and its tasks: each frame reads the devices, runs the ticks that are due, and draws."""

import gc
import random
from dataclasses import dataclass

from direct.task import Task

from game.controls import Hub
from game.files.places import data_folder, user_folder
from game.files.records import Records
from game.files.settings import Settings
from game.files.stores import Store
from game.files.trace import Trace
from game.screens.arrival import announce, load_controls
from game.screens.game import Game, quality_name
from game.screens.notices import Notices
from game.screens.stack import Stack
from game.view.assets import Assets
from game.view.errors import ShaderError
from game.view.pipeline import Pipeline
from game.view.quality import load_quality
from game.view.scene import Scene
from game.view.sound import Mixer
from game.view.ui.canvas import Canvas
from game.view.window import Box, Window

FRAME_SORT = 40
"""After Panda3D has read the keyboard (-50) and before it draws (50), so a press shows in its own frame."""
ENTRANCES_SECONDS = 0.4


@dataclass(frozen=True)
class Launch:
    """What the command line asks of the window."""

    size: tuple[int, int] | None = None
    quality: str | None = None
    trace: Trace | None = None
    offscreen: bool = False
    vsync: bool = True


class App:
    """Push screens on `game.screens`, then `run`. Use it in a `with`, which closes it whatever happens."""

    def __init__(self, launch: Launch) -> None:
        assets = Assets(data_folder(), user_folder() / "models")
        stored_settings = Store("settings.toml", Settings)
        stored_records = Store("records.toml", Records)
        vsync = launch.vsync and stored_settings.value.display.vsync
        window = Window(assets, launch.size, offscreen=launch.offscreen, vsync=vsync)
        hub = Hub(window.base)
        load_controls(hub, stored_settings)
        quality = load_quality(assets, quality_name(window, stored_settings.value, launch.quality))
        pipeline = Pipeline(window.base, assets, quality)
        canvas = Canvas(window.output, assets)
        self.game = Game(
            assets,
            window,
            pipeline,
            Scene(pipeline, assets),
            canvas,
            Mixer(assets),
            hub,
            stored_settings,
            stored_records,
            Notices(canvas),
            Stack(),
            random.Random(),
            launch.trace,
            launch.quality,
        )
        self._pointer = window.pointer()
        self._clicked = False
        self._now = 0.0
        window.on_resize, window.on_focus_lost, window.on_click = self._fit, self._lose_focus, self._click
        self._fit(window.box)
        self.game.apply_settings()
        if launch.size is None:
            window.set_fullscreen(self.game.settings.display.fullscreen)

    def __enter__(self) -> "App":
        return self

    def __exit__(self, *_: object) -> None:
        game = self.game
        try:
            game.screens.close_all()
            game.save()
        finally:
            game.hub.close()
            game.mixer.close()
            game.window.close()

    def check_shaders(self) -> None:
        """Fail the run if any shader was refused: Panda3D itself would only log it and draw nothing."""
        if broken := self.game.pipeline.shader_errors():
            raise ShaderError(", ".join(broken))

    def show_at_once(self) -> None:
        """Put the open screens on the display now, with their entrances over."""
        self.frame(ENTRANCES_SECONDS)
        self.game.window.render()
        self.game.window.output.get_engine().flip_frame()

    def run(self) -> None:
        """Play until the last screen or the window is closed."""
        window = self.game.window
        window.limit_frame_rate()
        tasks = window.base.task_mgr
        tasks.add(self._frame_task, "frame", sort=FRAME_SORT)
        gc.freeze()  # What exists by now lasts, so no collection in the midst of a fight need look at it.
        gc.enable()
        while self.game.screens.open and window.is_open:
            tasks.step()

    def frame(self, dt: float) -> None:
        """Everything in a frame of `dt` seconds but the drawing itself."""
        game, screens = self.game, self.game.screens
        self._now += dt
        for signal in game.hub.poll(self._now):
            if screens.open:
                screens.top.signal(signal)
            if screens.open:
                announce(game, signal)
        self._follow_mouse()
        if screens.open:
            screens.top.update(dt)
        self.draw(dt)
        game.mixer.update(dt)

    def draw(self, dt: float) -> None:
        """Bring the picture up to date."""
        game = self.game
        if not any(screen.on_stage for screen in game.screens.open):
            game.scene.draw(1, dt)
        for screen in game.screens.open:
            screen.draw(dt)
        over_hud = any(screen.shows_duel for screen in game.screens.open[-1:])
        game.notices.draw(dt, count_frames=game.settings.display.frame_counter, over_hud=over_hud)
        game.canvas.draw()

    def _frame_task(self, task: Task.Task) -> int:
        self.frame(self.game.window.base.clock.get_dt())
        return Task.cont

    def _follow_mouse(self) -> None:
        pointer, clicked = self.game.window.pointer(), self._clicked
        moved = self._pointer is not None and pointer != self._pointer
        self._pointer, self._clicked = pointer, False
        if pointer and (moved or clicked) and self.game.screens.open:
            self.game.screens.top.point(*pointer, clicked=clicked)

    def _click(self) -> None:
        self._clicked = True

    def _fit(self, box: Box) -> None:
        self._pointer = None  # The picture has moved under the mouse, which is not the mouse moving.
        self.game.pipeline.fit(*box)
        self.game.canvas.fit(*box)

    def _lose_focus(self) -> None:
        self.game.hub.release_all()
        if self.game.screens.open:
            self.game.screens.top.interrupt()
