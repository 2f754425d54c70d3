"""Training's screen."""

from functools import partial

from game.config import STEPS
from game.controls import Menu
from game.duel.arena import TICK_RATE, WIDTH
from game.duel.listener import Tick
from game.duel.rules import ComboSpec, Setup
from game.duel.state import State
from game.files.profile import Profile
from game.files.training_settings import MAX_RECORDING_TICKS
from game.language import tr
from game.modes.practice.combo_meter import ComboMeter
from game.modes.practice.training import Training
from game.screens.common.labels import tag
from game.screens.common.screen import Ui
from game.screens.common.ship_select import ShipSelect
from game.screens.fight.fight_screen import FightScreen, is_shortcut
from game.screens.fight.pause import Pause
from game.screens.practice.timing_bar import paint_meter
from game.screens.practice.training_menu import SPEEDS, speed_name, training_rows
from game.view.hud.hit_boxes import HitBoxes, paint_boxes
from game.view.hud.hit_log import HitLog, paint_hits
from game.view.hud.move_list import NOTE_HEIGHT, paint_weapon_note
from game.view.hud.press_log import PressLog
from game.view.hud.recording import paint_count_in, paint_recording
from game.view.hud.weapon_texts import WEAPON_TEXTS, own_combo
from game.view.palette import INK, PLAYERS, faded
from game.view.ui import widgets
from game.view.ui.brush import Brush, around
from game.view.ui.glyphs import Facings
from game.view.ui.widgets import Prompt

NOTE_TICKS = 10 * TICK_RATE
_NOTE = around(WIDTH / 2, 370, 400, NOTE_HEIGHT + 2)
_METER = around(WIDTH / 2, 372, 476, 26)
_BEHIND_NOTE = around(_METER.x, _METER.y, _METER.width + 80, _METER.height + 50)
"""The note fades while a ship's centre is in here, so that it hides no hull."""


class TrainingSelect(ShipSelect):
    def side_label(self, player: int) -> str:
        return tr("Dummy") if player else tag(0)

    def begin(self) -> None:
        self.ui.screens.push(TrainingScreen(self.ui, self.profile, self.setup(self.rules)))


class TrainingScreen(FightScreen[Training]):
    practice = True
    traced = False
    ceiling = 387

    def __init__(self, ui: Ui, profile: Profile, setup: Setup) -> None:
        super().__init__(ui, profile, Training(setup, profile.settings, self.human(0)))
        self._presses, self._hits = PressLog(limit=12), HitLog()
        self._hit_boxes, self._meter = HitBoxes(), ComboMeter(self.state)
        self._press_column, self._hit_column, self._boxes = (self.add_layer() for _ in range(3))
        self._note = self.add_layer()
        self._count = 0
        combos, ship = self.state.rules.combos.values(), self.state.ships[0].spec
        own = [own_combo(spec, ship) for spec in combos if spec.weapon == "signature"]
        self._signature = next((spec for spec in own if spec.weapon in WEAPON_TEXTS), None)
        self.mode.runner.listeners += self._hits, self._hit_boxes, self._meter

    def tags(self) -> tuple[str, str]:
        dummy = self.mode.switches.dummy
        return tag(0), tag(1, dummy) if dummy in STEPS and not self.mode.recording else tr("Dummy")

    def facings(self) -> Facings:
        return (self.state.ships[self.mode.recording].facing,)

    def on_start(self, state: State) -> None:
        self._count = 0
        self.profile.save()  # A new recording, or swapped sides.
        self.resume()

    def on_confirmed(self, tick: Tick) -> None:
        self._presses.record(self.mode.held)

    def command(self, menu: Menu) -> None:
        mode = self.mode
        if mode.recording and (menu.command == "pause" or is_shortcut(menu, "extra")):
            self.ui.mixer.play("confirm" if mode.stop_recording() else "back")
        elif is_shortcut(menu, "extra"):
            mode.reset()
        elif is_shortcut(menu, "more") and not self.speed:
            self.step_once()
        elif is_shortcut(menu, "more") and not mode.recording:
            mode.swap_sides()
        else:
            super().command(menu)

    def enter(self) -> None:
        super().enter()
        self._set_speed()
        self.ui.inputs.repeat_also("more" if self.mode.switches.speed == "tick-by-tick" else None)
        self.mode.apply_settings()

    def cover(self) -> None:
        super().cover()
        self.ui.inputs.repeat_also(None)

    def close(self) -> None:
        super().close()
        self.ui.inputs.repeat_also(None)

    def pause(self) -> None:
        if self.mode.recording:
            self.mode.stop_recording()
        self.ui.screens.push(Pause(self, partial(training_rows, self)))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._set_speed()
        if self._count != self.mode.count:
            self._count = self.mode.count
            self.ui.mixer.play("countdown" if self._count else "fight")
            self.refresh()

    def draw(self, dt: float) -> None:
        super().draw(dt)
        self.draw_presses(self._press_column, self._presses)
        self._hit_column.show(paint_hits, self._hits.hits, self._hits.dealt, WIDTH - 6, 404)
        boxes = self._hit_boxes.at(self.state, self.alpha) if self.mode.switches.hit_boxes else []
        self._boxes.show(paint_boxes, boxes)
        self._draw_note()

    def paint(self, brush: Brush) -> None:
        mode = self.mode
        if mode.recording:
            prompts = [self.shortcut("extra", tr("Cancel") if mode.count else tr("Stop recording"))]
        else:
            prompts = [self.prompt("pause", tr("Training menu")), self.shortcut("extra", tr("Reset"))]
        if not self.speed:
            prompts.append(self.shortcut("more", tr("Next tick")))
        elif not mode.recording:
            prompts.append(self.shortcut("more", tr("Swap sides")))
        if self.speed != 1:  # It may be left over from another day.
            prompts.append(Prompt((), f"· {speed_name(mode.switches.speed)}"))
        widgets.prompt_strip(brush, prompts, 398)

    def _set_speed(self) -> None:
        self.speed = 1 if self.mode.count else SPEEDS[self.mode.switches.speed]

    def _draw_note(self) -> None:
        """The recording; or the last combo's timing; or for the first seconds, the player's signature."""
        mode, state, timing = self.mode, self.state, self._meter.timing
        if mode.count:
            self._note.show(paint_count_in, mode.count)
        elif mode.take is not None:
            self._note.show(paint_recording, len(mode.take) // TICK_RATE, MAX_RECORDING_TICKS // TICK_RATE)
        elif timing and timing.combo and mode.switches.timing_bar:
            spec = own_combo(state.rules.combos[timing.combo], state.ships[0].spec)
            self._note.show(paint_meter, timing, spec, _METER)
        elif self._signature and state.tick < NOTE_TICKS:
            self._note.show(_paint_note, self._signature)
        else:
            self._note.clear()
        hides_ship = any(_BEHIND_NOTE.contains(ship.x, ship.y) for ship in state.ships)
        self._note.node.set_alpha_scale(0.35 if hides_ship and not mode.recording else 1)


def _paint_note(brush: Brush, signature: ComboSpec) -> None:
    brush.box(_NOTE, faded(INK, 0.6), radius=3)
    paint_weapon_note(brush, signature, PLAYERS[0], _NOTE.left + 8, _NOTE.y, _NOTE.width - 16)
