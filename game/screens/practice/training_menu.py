"""The rows that training adds to the pause menu, and the page of its switches."""

from functools import partial

from game.config import STEPS
from game.duel.arena import TICK_RATE
from game.files.profile import Profile
from game.files.training_settings import Speed
from game.language import N_, tr
from game.modes.practice.training import Training
from game.screens.common.labels import pilot_hint, tag
from game.screens.common.menu import MenuScreen, choice, toggle
from game.screens.common.screen import Ui
from game.screens.fight.fight_screen import FightScreen
from game.screens.practice.timing_table import TimingTable
from game.view.ui.widgets import Row

SPEEDS: dict[Speed, float] = {"full": 1, "half": 0.5, "quarter": 0.25, "tick-by-tick": 0}
BEHAVIOUR_NAMES = {"stand": N_("Stands"), "move": N_("Moves"), "fire": N_("Fires"), "repeat": N_("Repeats")}
AIDS = {
    "hit_boxes": (N_("Hit boxes"), N_("Outlines what can hit, and what can be hit.")),
    "timing_bar": (N_("Timing bar"), N_("Your last combo's timings, in ticks.")),
    "endless_hp": (N_("Endless HP"), N_("Nobody is knocked out, and HP refills soon after a hit.")),
    "endless_ep": (N_("Endless EP"), N_("Both ships' EP stays full.")),
    "no_cooldowns": (N_("No cooldowns"), N_("A slot is ready again as soon as it is used.")),
}
"""A label and a hint for each switch of `TrainingSettings`."""


class TrainingAids(MenuScreen):
    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self._profile = profile

    def title(self) -> str:
        return tr("Training aids")

    def rows(self) -> list[Row]:
        switches, change = self._profile.settings.training, self._profile.change
        return [
            toggle(tr(label), getattr(switches, name), partial(change, switches, name), tr(hint))
            for name, (label, hint) in AIDS.items()
        ]


def training_rows(fight: FightScreen[Training]) -> list[Row]:
    ui, profile, mode = fight.ui, fight.profile, fight.mode
    switches = mode.switches

    def set_dummy(dummy: str) -> None:
        mode.set_dummy(dummy)
        profile.save()

    dummies = {behaviour: tr(name) for behaviour, name in BEHAVIOUR_NAMES.items()} | {
        step: tag(1, step) for step in STEPS
    }
    speeds = {speed: speed_name(speed) for speed in SPEEDS}
    return [
        choice(tr("Dummy"), dummies, switches.dummy, set_dummy, _dummy_hint(mode, profile)),
        Row(
            tr("Record the dummy"),
            mode.start_recording,
            hint=tr("After a count of three, fly the dummy yourself. It then repeats what you did."),
        ),
        choice(tr("Speed"), speeds, switches.speed, partial(profile.change, switches, "speed")),
        Row(
            tr("Training aids"),
            lambda: ui.screens.push(TrainingAids(ui, profile)),
            hint=tr("Hit boxes, the timing bar, and endless HP, EP and slots."),
        ),
        Row(
            tr("Move timings"),
            lambda: ui.screens.push(TimingTable(ui, fight.state.setup)),
            hint=tr("How long each move takes, for these two ships and these rules."),
        ),
        Row(tr("Reset"), mode.reset),
        Row(tr("Swap sides"), mode.swap_sides),
        Row(tr("Change ships"), fight.leave),
    ]


def speed_name(speed: Speed) -> str:
    return f"{SPEEDS[speed]:.0%}" if SPEEDS[speed] else tr("Tick by tick")


def _dummy_hint(mode: Training, profile: Profile) -> str:
    dummy, ticks = mode.switches.dummy, len(mode.recorded)
    if dummy in STEPS:
        return pilot_hint(dummy, profile.records.rival)
    if dummy != "repeat":
        return ""
    if not ticks:
        return tr("Nothing is recorded yet.")
    return tr("Repeats your recording of {seconds} s.", seconds=max(1, round(ticks / TICK_RATE)))
