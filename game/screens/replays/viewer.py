"""Plays a replay, with both players' inputs, at any speed and from any moment."""

import time
from functools import partial

from game.controls import Device, Menu
from game.duel.arena import TICK_RATE, WIDTH
from game.duel.listener import Tick
from game.duel.match import is_decided
from game.duel.state import State
from game.files.profile import Profile
from game.files.replays.replay import Replay
from game.language import tr
from game.modes.playback import Playback
from game.screens.common.menu import BACK, OFFSETS
from game.screens.common.screen import Ui
from game.screens.fight.fight_screen import FightScreen
from game.screens.replays.take_over import TakeOverMenu
from game.view.hud.hit_boxes import HitBoxes, paint_boxes
from game.view.hud.label_layout import overlap
from game.view.hud.press_log import PressLog
from game.view.hud.ship_labels import HULL
from game.view.palette import DIM, ENERGY, INK, MUTED, PLAYERS, WHITE, faded
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Brush, Rect, around
from game.view.ui.canvas import SCREEN
from game.view.ui.widgets import Prompt

SPEEDS = (0.25, 0.5, 1, 2, 4)
MIN_JUMP = 2 * TICK_RATE
JUMPS = 60
"""A long replay is crossed in this many jumps."""
INDEX_SECONDS, INDEX_STEPS = 0.008, 10
"""Until the replay is indexed, each frame spends this long on it, in batches of this many steps."""
INPUT_MEMORY = 4 * TICK_RATE
FADED_PLAYING, FADED_PAUSED = 0.25, 0.5
"""The panel's opacity while a ship is behind it."""
FADE_SECONDS = 0.2

_PANEL = Rect(104, 370, WIDTH - 208, 34)
_TIMELINE = Rect(_PANEL.left + 72, _PANEL.top - 10, _PANEL.width - 160, 4)


class Viewer(FightScreen[Playback]):
    shows_cursor = True
    ceiling = _PANEL.bottom - 1

    def __init__(self, ui: Ui, profile: Profile, replay: Replay, *, may_take_over: bool = True) -> None:
        super().__init__(ui, profile, Playback(replay))
        self.playing, self._may_take_over = True, may_take_over
        self._rate = SPEEDS.index(1)
        self._logs = PressLog(), PressLog()
        self._columns = self.add_layer(), self.add_layer()
        self._progress, self._boxes = self.add_layer(SCREEN + 20), self.add_layer()
        self._show_boxes = self._warned = False
        self._hit_boxes = HitBoxes()
        self.mode.runner.listeners.append(self._hit_boxes)

    def on_start(self, state: State) -> None:
        self._logs, step = (PressLog(), PressLog()), self.mode.runner.step
        for log, recorded in zip(self._logs, self.mode.replay.buttons, strict=True):
            for buttons in recorded[max(0, step - INPUT_MEMORY) : step]:
                log.record(buttons)

    def on_confirmed(self, tick: Tick) -> None:
        for log, buttons in zip(self._logs, tick.buttons, strict=True):
            log.record(buttons)

    def finish(self) -> None:
        self._set_playing(False)

    def pause(self) -> None:
        self._set_playing(False)

    def relies_on(self, pad: Device) -> bool:
        return False

    def command(self, menu: Menu) -> None:
        playback, command = self.mode, menu.command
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
            self._show_boxes = not self._show_boxes
        elif not self._may_take_over:
            return
        elif is_decided(self.state):
            self.ui.notices.say(tr("The match is decided here. Go back a little to take over."))
        else:
            self._set_playing(False)
            self.ui.screens.push(TakeOverMenu(self))

    def point(self, x: float, y: float, *, clicked: bool) -> None:
        if clicked and _TIMELINE._replace(bottom=_TIMELINE.bottom - 5, height=16).contains(x, y):
            self.mode.seek(round((x - _TIMELINE.left) / _TIMELINE.width * self.mode.replay.length))
        super().point(x, y, clicked=clicked)

    def update(self, dt: float) -> None:
        until = time.perf_counter() + INDEX_SECONDS
        while not self.mode.index(INDEX_STEPS) and time.perf_counter() < until:
            pass
        differs = self.mode.differs_at
        if differs is not None and not self._warned:
            self._warned = True
            text = tr("From {time} on, this replay does not play as it was recorded.", time=clock(differs))
            self.ui.notices.say(text)
        super().update(dt)

    def draw(self, dt: float) -> None:
        super().draw(dt)
        step, length = self.mode.runner.step, self.mode.replay.length
        for player in (0, 1):
            self.draw_presses(self._columns[player], self._logs[player], player)
        self._boxes.show(paint_boxes, self._hit_boxes.at(self.state, self.alpha) if self._show_boxes else [])
        share = round(step / max(1, length), 3)
        where = f"{clock(step)} / {clock(length)}"
        where = where if self.playing else tr("Tick {tick}", tick=self.state.tick)
        marks = [(end / length, winner) for end, winner in self.mode.round_ends]
        self._progress.show(_paint_progress, share, where, marks)
        self._fade_panel(dt)

    def paint(self, brush: Brush) -> None:
        keys = self.ui.prompter.keys
        brush.box(_PANEL, faded(INK, 0.72), radius=3)
        x, y = _PANEL.left + 16, _TIMELINE.y
        if self.playing:
            glyphs.arrow(brush, "right", x, y, 10, ENERGY)
        else:
            for left in (x - 4, x + 1):
                brush.box(Rect(left, y - 4.5, 3, 9), ENERGY)
        brush.headline(f"{SPEEDS[self._rate]}×", x + 14, y, 11)
        brush.hotspot(Rect(_PANEL.left, y - 8, 26, 16), partial(self.press, "confirm"))
        prompts = [
            self.prompt("confirm", tr("Pause") if self.playing else tr("Play")),
            Prompt(keys("left", "right"), tr("Seek") if self.playing else tr("Step")),
            Prompt(keys("up", "down"), tr("Speed")),
            *([self.prompt("extra", tr("Take over"))] if self._may_take_over else []),
            self.prompt("more", tr("Hit boxes")),
            self.prompt("back", tr("Back")),
        ]
        widgets.prompts(brush, prompts, _PANEL.bottom + 9.5, size=13, centre=_PANEL.x, room=_PANEL.width - 16)

    def _fade_panel(self, dt: float) -> None:
        covers_ship = any(overlap(_PANEL, around(ship.x, ship.y, *HULL)) for ship in self.state.ships)
        change = dt / FADE_SECONDS * (-1 if covers_ship else 1)
        lowest = FADED_PLAYING if self.playing else FADED_PAUSED
        opacity = max(lowest, min(1, self._progress.node.get_sa() + change))
        for layer in (self.layer, self._progress):
            layer.node.set_alpha_scale(opacity)

    def _set_playing(self, playing: bool) -> None:
        self.playing = playing
        self.speed = SPEEDS[self._rate] if playing else 0
        self.refresh()


def clock(ticks: int) -> str:
    return "{}:{:02}".format(*divmod(ticks // TICK_RATE, 60))


def _paint_progress(brush: Brush, share: float, where: str, marks: list[tuple[float, int | None]]) -> None:
    """Each of `marks` is where a round ends, and its winner."""
    brush.box(_TIMELINE, DIM, radius=2)
    brush.box(_TIMELINE._replace(width=_TIMELINE.width * share), ENERGY)
    for end, winner in marks:
        mark = around(_TIMELINE.left + _TIMELINE.width * end, _TIMELINE.y, 3.5, 12)
        brush.plate(mark, WHITE if winner is None else PLAYERS[winner])
    brush.disc(_TIMELINE.left + _TIMELINE.width * share, _TIMELINE.y, 4.5, ENERGY)
    brush.text(where, _PANEL.right - 10, _TIMELINE.y, 10, MUTED, align="right", room=70)
