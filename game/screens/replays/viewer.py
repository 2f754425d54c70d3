"""Plays a replay, with both players' inputs, at any speed and from any moment."""

import time
from collections.abc import Callable
from functools import partial

from game.controls import Device, Menu, Signal, Skip
from game.controls.skip import skip_labels
from game.duel.arena import TICK_RATE
from game.duel.listener import Tick
from game.duel.match import is_decided
from game.duel.movement import extra_size
from game.duel.state import State
from game.files.profile import Profile
from game.files.replays.replay import Replay
from game.language import tr
from game.modes.marks import Unit
from game.modes.playback import Playback
from game.screens.common.labels import clock
from game.screens.common.menu import BACK, OFFSETS, cycled
from game.screens.common.screen import Ui
from game.screens.replays.input_column import InputColumn
from game.screens.replays.panel import Control, PanelVisibility, paint_panel
from game.screens.replays.replay_screen import ReplayScreen
from game.screens.replays.take_over import TakeOverMenu
from game.screens.replays.timeline import CLICKABLE, PANEL, Timeline, paint_bar, paint_playhead
from game.view.hud.hit_boxes import HitBoxes, paint_boxes
from game.view.hud.ship_labels import HULL
from game.view.ui.brush import Brush, Rect, around
from game.view.ui.canvas import SCREEN
from game.view.ui.widgets import Key, Prompt

SPEEDS = (0.25, 0.5, 1, 2, 4)
MIN_JUMP = 2 * TICK_RATE
JUMPS = 60
"""A long replay is crossed in this many jumps."""
REPEAT_SECONDS = 0.5
"""A skip back passes a landing that was played this recently, so that quick presses keep going back."""
INDEX_SECONDS, INDEX_STEPS = 0.008, 10
"""Until the replay is indexed, each frame spends this long on it, in batches of this many steps."""
INPUT_MEMORY = 4 * TICK_RATE
OVERLAYS = ["inputs", "hit boxes", "hidden"]
"""One button goes round these. Hit boxes are shown along with the inputs."""


class Viewer(ReplayScreen):
    ceiling = PANEL.bottom - 1

    def __init__(self, ui: Ui, profile: Profile, replay: Replay, *, may_take_over: bool = True) -> None:
        super().__init__(ui, profile, Playback(replay))
        self.playing, self._may_take_over = True, may_take_over
        self._rate = SPEEDS.index(1)
        self._overlays, self._panel = OVERLAYS[0], PanelVisibility()
        self._pending_seek: Callable[[], int | None] | None = None
        """Gives the step of a jump that is waiting for the index, or None while that is not known."""
        self._columns = [InputColumn(self.add_layer(), player) for player in (0, 1)]
        self._timeline = Timeline(self.mode.marks, replay.length)
        self._bar, self._marks, self._playhead = (self.add_layer(SCREEN + depth) for depth in (20, 21, 22))
        self._boxes, self._hit_boxes = self.add_layer(), HitBoxes()
        self._warned = False
        self.mode.runner.listeners.append(self._hit_boxes)

    def on_start(self, state: State) -> None:
        step = self.mode.runner.step
        for column, recorded in zip(self._columns, self.mode.replay.buttons, strict=True):
            column.restart(recorded[max(0, step - INPUT_MEMORY) : step])

    def on_confirmed(self, tick: Tick) -> None:
        for column, buttons in zip(self._columns, tick.buttons, strict=True):
            column.log.record(buttons)

    def finish(self) -> None:
        if self.playing:
            self._panel.use()
        self._set_playing(False)

    def pause(self) -> None:
        self._set_playing(False)

    def relies_on(self, pad: Device) -> bool:
        return False

    def signal(self, signal: Signal) -> None:
        if isinstance(signal, Skip):
            self._skip(signal.unit, signal.direction)
        super().signal(signal)

    def command(self, menu: Menu) -> None:
        playback, command = self.mode, menu.command
        if self.playing or command not in ("left", "right"):
            self._panel.use()
        else:
            self._panel.dismiss()
        self._pending_seek = None
        if command in BACK:
            self.leave()
        elif command == "confirm":
            if playback.finished:
                self.mode.seek(0)
            self._set_playing(not self.playing)
        elif command in ("up", "down"):
            self._rate = max(0, min(len(SPEEDS) - 1, self._rate - OFFSETS[command]))
            self._set_playing(self.playing)
        elif command == "right" and not self.playing:
            self.step_once()
        elif command in OFFSETS:
            jump = max(MIN_JUMP, playback.replay.length // JUMPS) if self.playing else 1
            self.mode.seek(playback.runner.step + jump * OFFSETS[command])
        elif command == "more":
            self._overlays = cycled(OVERLAYS, self._overlays, 1)
            if self._overlays == "hidden":
                self._panel.dismiss()
        elif not self._may_take_over:
            return
        elif is_decided(self.state):
            self.ui.notices.say(tr("The match is decided here. Go back a little to take over."))
        else:
            self._set_playing(False)
            self.ui.screens.push(TakeOverMenu(self))

    def point(self, x: float, y: float, *, clicked: bool) -> None:
        shown = self._panel.shown
        self._panel.use()
        if not shown:
            return
        if clicked and CLICKABLE.contains(x, y):
            step = self._timeline.step_at(x)
            self._pending_seek = lambda: step
        super().point(x, y, clicked=clicked)

    def update(self, dt: float) -> None:
        until = time.perf_counter() + INDEX_SECONDS
        while not self.mode.index(INDEX_STEPS) and time.perf_counter() < until:
            pass
        self._seek_if_indexed()
        differs = self.mode.differs_at
        if differs is not None and not self._warned:
            self._warned = True
            text = tr("From {time} on, this replay does not play as it was recorded.", time=clock(differs))
            self.ui.notices.say(text)
        super().update(dt)

    def draw(self, dt: float) -> None:
        super().draw(dt)
        state, hidden = self.state, self._overlays == "hidden"
        hulls = [_hull(state, player) for player in (0, 1)]
        for player, column in enumerate(self._columns):
            if hidden:
                column.layer.clear()
            else:
                column.draw(hulls, state.rules_for(player).motions.long_ticks, dt)
        boxes = self._hit_boxes.at(state, self.alpha) if self._overlays == "hit boxes" else []
        self._boxes.show(paint_boxes, boxes)
        self._draw_timeline()
        self._panel.update(dt, hulls, hidden=hidden, playing=self.playing)
        self.shows_cursor = self._panel.shown
        for layer in (self._bar, self._marks, self._playhead, self.layer):
            layer.node.set_alpha_scale(self._panel.opacity)

    def paint(self, brush: Brush) -> None:
        overlays = {"inputs": tr("Overlays"), "hit boxes": tr("Hide all"), "hidden": tr("Show all")}
        controls = [
            Control(self.prompt("confirm", tr("Pause") if self.playing else tr("Play"))),
            self._pair("left", "right", tr("Seek") if self.playing else tr("Step")),
            self._skips("hit", tr("Hits")),
            self._skips("round", tr("Rounds")),
            self._pair("down", "up", tr("Speed")),
            *([Control(self.prompt("extra", tr("Take over")))] if self._may_take_over else []),
            Control(self.prompt("more", overlays[self._overlays])),
            Control(self.prompt("back", tr("Back"))),
        ]
        paint_panel(brush, controls, playing=self.playing, speed=SPEEDS[self._rate])

    def _pair(self, first: str, second: str, text: str) -> Control:
        prompt = Prompt(self.ui.prompter.keys(first, second), text, partial(self.press, second))
        return Control(prompt, partial(self.press, first))

    def _skips(self, unit: Unit, text: str) -> Control:
        device = self.ui.inputs.last_used
        keys = tuple(
            Key(label, device.is_pad) for label in skip_labels(unit, device, self.ui.inputs.keyboards)
        )
        return Control(Prompt(keys, text, partial(self._skip, unit, 1)), partial(self._skip, unit, -1))

    def _skip(self, unit: Unit, direction: int) -> None:
        marks, step = self.mode.marks, self.mode.runner.step
        self._panel.use()
        if direction > 0:
            self._pending_seek = partial(marks.after, step, unit)
        else:
            self._pending_seek = partial(
                marks.before, step - round(REPEAT_SECONDS * TICK_RATE * self.speed), unit
            )
        self._seek_if_indexed()

    def _seek_if_indexed(self) -> None:
        """A jump into a part that is not yet indexed waits, so that a long replay never stalls a frame."""
        step = self._pending_seek() if self._pending_seek else None
        if step is not None and step <= self.mode.indexed:
            self._pending_seek = None
            self.mode.seek(step)

    def _draw_timeline(self) -> None:
        step, length = self.mode.runner.step, self.mode.replay.length
        x = round(self._timeline.x_of(step) * 2) / 2
        tick = "" if self.playing else tr("Tick {tick}", tick=self.state.tick)
        self._bar.show(paint_bar, x, f"{clock(step)} / {clock(length)}", tick)
        self._marks.show(self._timeline.paint_marks, len(self.mode.marks.all))
        self._playhead.show(paint_playhead)
        self._playhead.node.set_x(x)

    def _set_playing(self, playing: bool) -> None:
        self.playing = playing
        self.speed = SPEEDS[self._rate] if playing else 0
        self.refresh()


def _hull(state: State, player: int) -> Rect:
    ship, (across, up) = state.ships[player], extra_size(state, player)
    return around(ship.x, ship.y, HULL[0] + 2 * across, HULL[1] + 2 * up)
