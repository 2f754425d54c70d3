"""The training room."""

from functools import partial

from msgspec.structs import replace

from game.controls import Device, Menu
from game.duel.arena import TICK_RATE, WIDTH
from game.duel.buttons import IDLE
from game.duel.events import Deflected, Hit
from game.duel.rules import Setup
from game.screens.duel_screen import DuelScreen, is_shortcut
from game.screens.game import Game
from game.screens.menu import choice, toggle
from game.screens.pause import Pause
from game.screens.pilots import LEVEL_NAMES, tag
from game.screens.plans import with_threshold
from game.screens.practice.dummy import HABITS, LONGEST_RECORDING, Dummy
from game.screens.practice.room import Comforts, Room
from game.screens.select.roster import ShipSelect
from game.view.hud import inputs, strikes
from game.view.hud.boxes import hit_boxes, paint_boxes
from game.view.language import tr
from game.view.palette import ALERT, PLAYERS
from game.view.ui import widgets
from game.view.ui.brush import Brush
from game.view.ui.widgets import Row


class TrainingSelect(ShipSelect):
    def side_label(self, player: int) -> str:
        return tr("Dummy") if player else tag(0)

    def begin(self) -> None:
        self.game.screens.push(Training(self.game, self.setup(self.rules)))


class Training(DuelScreen):
    practice = True
    traced = False

    def __init__(self, game: Game, setup: Setup) -> None:
        self._setup, self.comforts = setup, Comforts()
        self._room = Room(with_threshold(setup, game.settings), self.comforts)
        super().__init__(game, self._room.state, game.stage, ("human", "script"))
        self.dummy = Dummy()
        self.show_boxes = False
        self._swapped = self._recording = False
        self._presses, self._strikes = inputs.PressLog(kept=12), strikes.StrikeLog()
        self._press_column, self._strike_column, self._boxes = self.add_aid(), self.add_aid(), self.add_aid()

    def tags(self) -> tuple[str, str]:
        return tag(0), tag(1, self.dummy.habit) if self.dummy.habit in LEVEL_NAMES else tr("Dummy")

    def devices(self, player: int) -> list[Device]:
        return [] if player else self.game.hub.devices

    def tick(self, ticks_left: int) -> None:
        held = self.game.hub.sample(self.devices(0), ticks_left)
        self._presses.record(held)
        if self._recording and not self.dummy.record(held, self.state):
            self._stop_recording()
        buttons = (IDLE, held) if self._recording else (held, self.dummy.buttons(self.state))
        events = self._room.step(*buttons)
        for event in events:
            if isinstance(event, Hit | Deflected):
                self._strikes.record(event, self.state)
        self.present(events)
        if self.state.phase == "over":
            self.reset()

    def reset(self) -> None:
        first, second = self._setup.rules.arena.start
        seed = self.game.new_seed()
        self._room = Room(
            with_threshold(replace(self._setup, seed=seed), self.game.settings),
            self.comforts,
            (second, first) if self._swapped else None,
        )
        self.dummy.set_habit(self.dummy.habit, seed)
        self._strikes = strikes.StrikeLog()
        self.jump_to(self._room.state)
        self.resume()

    def command(self, menu: Menu) -> None:
        if self._recording and (menu.command == "pause" or is_shortcut(menu, "extra")):
            self._stop_recording()
        elif is_shortcut(menu, "extra"):
            self.reset()
        elif is_shortcut(menu, "more"):
            (self._swap_sides if self.speed else self.step_once)()
        else:
            super().command(menu)

    def enter(self) -> None:
        super().enter()
        self.game.hub.repeat_also(None if self.speed else "more")
        if with_threshold(self._setup, self.game.settings).rules.motions != self.state.rules.motions:
            self.reset()

    def cover(self) -> None:
        super().cover()
        self.game.hub.repeat_also(None)

    def close(self) -> None:
        super().close()
        self.game.hub.repeat_also(None)

    def pause(self) -> None:
        self.game.screens.push(Pause(self.game, self, self._rows))

    def draw(self, dt: float) -> None:
        super().draw(dt)
        long_ticks = self.state.rules.motions.long_ticks
        self._press_column.show(inputs.paint_presses, self._presses.presses, 6, 404, long_ticks, PLAYERS[0])
        self._strike_column.show(
            strikes.paint_strikes, self._strikes.strikes, self._strikes.dealt, WIDTH - 6, 404
        )
        self._boxes.show(paint_boxes, hit_boxes(self.state) if self.show_boxes else ())

    def paint(self, brush: Brush) -> None:
        if self._recording:
            text = tr(
                "Recording: you are flying the dummy, for up to {seconds} s.",
                seconds=LONGEST_RECORDING // TICK_RATE,
            )
            brush.text(text, WIDTH / 2, 375, 14, ALERT, face="display", align="centre", room=520)
            prompts = [self.shortcut("extra", tr("Stop recording"))]
        else:
            more = tr("Swap sides") if self.speed else tr("Next tick")
            prompts = [
                self.prompt("pause", tr("Training menu")),
                self.shortcut("extra", tr("Reset")),
                self.shortcut("more", more),
            ]
        widgets.prompt_strip(brush, prompts, 398)

    def _rows(self) -> list[Row]:
        comforts = self.comforts
        habits = {habit: tr(name) for habit, name in HABITS.items()} | {
            level: tag(1, level) for level in LEVEL_NAMES
        }
        speeds = {1.0: "100%", 0.5: "50%", 0.25: "25%", 0.0: tr("Tick by tick")}
        return [
            choice(
                tr("Dummy"),
                habits,
                self.dummy.habit,
                lambda habit: self.dummy.set_habit(habit, self.game.new_seed()),
            ),
            Row(
                tr("Record the dummy"),
                self._start_recording,
                hint=tr("Fly the dummy yourself. It then repeats what you did."),
            ),
            choice(tr("Speed"), speeds, self.speed, partial(setattr, self, "speed")),
            toggle(tr("Hit boxes"), self.show_boxes, partial(setattr, self, "show_boxes")),
            toggle(tr("Endless HP"), comforts.endless_hp, partial(setattr, comforts, "endless_hp")),
            toggle(tr("Endless EP"), comforts.endless_ep, partial(setattr, comforts, "endless_ep")),
            toggle(tr("No cooldowns"), comforts.no_cooldowns, partial(setattr, comforts, "no_cooldowns")),
            Row(tr("Reset"), self.reset),
            Row(tr("Swap sides"), self._swap_sides),
            Row(tr("Change ships"), self.leave),
        ]

    def _swap_sides(self) -> None:
        self._swapped = not self._swapped
        self.reset()

    def _start_recording(self) -> None:
        self._recording = True
        self.dummy.recording.clear()
        self.reset()

    def _stop_recording(self) -> None:
        self._recording = False
        self.dummy.habit = "repeat"
        self.reset()
        self.refresh()
