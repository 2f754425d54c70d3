"""Training's screen and menu."""

from functools import partial

from game.controls import Menu
from game.duel.arena import TICK_RATE, WIDTH
from game.duel.listener import Tick
from game.duel.rules import ComboSpec, Setup
from game.duel.state import State
from game.files.profile import Profile
from game.language import tr
from game.modes.practice.training import BEHAVIOURS, MAX_RECORDING_TICKS, Training
from game.modes.setup import new_seed
from game.screens.common.labels import LEVEL_NAMES, tag
from game.screens.common.menu import choice, toggle
from game.screens.common.screen import Ui
from game.screens.common.ship_select import ShipSelect
from game.screens.fight.fight_screen import FightScreen, is_shortcut
from game.screens.fight.pause import Pause
from game.view.hud.hit_boxes import HitBoxes, paint_boxes
from game.view.hud.hit_log import HitLog, paint_hits
from game.view.hud.move_list import NOTE_HEIGHT, paint_weapon_note
from game.view.hud.press_log import PressLog
from game.view.hud.weapon_texts import WEAPON_TEXTS, own_combo
from game.view.palette import ALERT, INK, PLAYERS, faded
from game.view.ui import widgets
from game.view.ui.brush import Brush, around
from game.view.ui.glyphs import Facings
from game.view.ui.widgets import Row

NOTE_TICKS = 10 * TICK_RATE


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
        self.show_boxes = False
        self._presses, self._hits = PressLog(limit=12), HitLog()
        self._hit_boxes = HitBoxes()
        self._press_column, self._hit_column, self._boxes = (self.add_layer() for _ in range(3))
        self._note = self.add_layer()
        combos, ship = self.state.rules.combos.values(), self.state.ships[0].spec
        own = [own_combo(spec, ship) for spec in combos if spec.weapon == "signature"]
        self._signature = next((spec for spec in own if spec.weapon in WEAPON_TEXTS), None)
        self.mode.runner.listeners += self._hits, self._hit_boxes

    def tags(self) -> tuple[str, str]:
        return tag(0), tag(1, self.mode.behaviour) if self.mode.behaviour in LEVEL_NAMES else tr("Dummy")

    def facings(self) -> Facings:
        return (self.state.ships[self.mode.recording].facing,)

    def on_start(self, state: State) -> None:
        self.resume()

    def on_confirmed(self, tick: Tick) -> None:
        self._presses.record(self.mode.held)

    def command(self, menu: Menu) -> None:
        if self.mode.recording and (menu.command == "pause" or is_shortcut(menu, "extra")):
            self.mode.set_recording(False)
        elif is_shortcut(menu, "extra"):
            self.mode.reset()
        elif is_shortcut(menu, "more"):
            (self.mode.swap_sides if self.speed else self.step_once)()
        else:
            super().command(menu)

    def enter(self) -> None:
        super().enter()
        self.ui.inputs.repeat_also(None if self.speed else "more")
        self.mode.apply_settings()

    def cover(self) -> None:
        super().cover()
        self.ui.inputs.repeat_also(None)

    def close(self) -> None:
        super().close()
        self.ui.inputs.repeat_also(None)

    def pause(self) -> None:
        self.ui.screens.push(Pause(self, self._rows))

    def draw(self, dt: float) -> None:
        super().draw(dt)
        self.draw_presses(self._press_column, self._presses)
        self._hit_column.show(paint_hits, self._hits.hits, self._hits.dealt, WIDTH - 6, 404)
        self._boxes.show(paint_boxes, self._hit_boxes.at(self.state, self.alpha) if self.show_boxes else [])
        self._draw_signature_note()

    def paint(self, brush: Brush) -> None:
        if self.mode.recording:
            text = tr(
                "Recording: you are flying the dummy, for up to {seconds} s.",
                seconds=MAX_RECORDING_TICKS // TICK_RATE,
            )
            brush.headline(text, WIDTH / 2, 375, 14, ALERT, align="centre", room=520)
            prompts = [self.shortcut("extra", tr("Stop recording"))]
        else:
            more = tr("Swap sides") if self.speed else tr("Next tick")
            prompts = [
                self.prompt("pause", tr("Training menu")),
                self.shortcut("extra", tr("Reset")),
                self.shortcut("more", more),
            ]
        widgets.prompt_strip(brush, prompts, 398)

    def _draw_signature_note(self) -> None:
        """Explain the player's signature for the first seconds."""
        state = self.state
        if self._signature and state.tick < NOTE_TICKS and not self.mode.recording:
            self._note.show(_paint_note, self._signature)
        else:
            self._note.clear()

    def _rows(self) -> list[Row]:
        mode, overrides = self.mode, self.mode.overrides
        behaviours = {behaviour: tr(name) for behaviour, name in BEHAVIOURS.items()} | {
            level: tag(1, level) for level in LEVEL_NAMES
        }
        speeds = {1.0: "100%", 0.5: "50%", 0.25: "25%", 0.0: tr("Tick by tick")}
        return [
            choice(tr("Dummy"), behaviours, mode.behaviour, lambda new: mode.set_behaviour(new, new_seed())),
            Row(
                tr("Record the dummy"),
                partial(mode.set_recording, True),
                hint=tr("Fly the dummy yourself. It then repeats what you did."),
            ),
            choice(tr("Speed"), speeds, self.speed, partial(setattr, self, "speed")),
            toggle(tr("Hit boxes"), self.show_boxes, partial(setattr, self, "show_boxes")),
            toggle(tr("Endless HP"), overrides.endless_hp, partial(setattr, overrides, "endless_hp")),
            toggle(tr("Endless EP"), overrides.endless_ep, partial(setattr, overrides, "endless_ep")),
            toggle(tr("No cooldowns"), overrides.no_cooldowns, partial(setattr, overrides, "no_cooldowns")),
            Row(tr("Reset"), mode.reset),
            Row(tr("Swap sides"), mode.swap_sides),
            Row(tr("Change ships"), self.leave),
        ]


def _paint_note(brush: Brush, signature: ComboSpec) -> None:
    box = around(WIDTH / 2, 370, 400, NOTE_HEIGHT + 2)
    brush.box(box, faded(INK, 0.6), radius=3)
    paint_weapon_note(brush, signature, PLAYERS[0], box.left + 8, box.y, box.width - 16)
