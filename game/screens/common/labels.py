"""The texts with which the screens show pilots, devices, actions and times."""

from game.config import BOSS_PILOT, RIVAL, STEPS
from game.controls import Device
from game.duel.arena import TICK_RATE
from game.files.rival import RivalRecord
from game.language import N_, tr

LEVEL_NAMES = {
    "easy": N_("Easy"),
    "easy+": N_("Easy+"),
    "easy++": N_("Easy++"),
    "easy+++": N_("Easy+++"),
    "normal": N_("Normal"),
    "normal+": N_("Normal+"),
    "normal++": N_("Normal++"),
    "hard": N_("Hard"),
    "hard+": N_("Hard+"),
    "hard++": N_("Hard++"),
    "hard+++": N_("Hard+++"),
    "expert": N_("Expert"),
    RIVAL: N_("Rival"),
}
"""For each of `CPU_PILOTS`."""
ACTION_NAMES = {
    "up": N_("Up"),
    "down": N_("Down"),
    "left": N_("Left"),
    "right": N_("Right"),
    "fire": N_("Fire"),
    "special": N_("Special"),
    "pause": N_("Pause"),
}


def tag(player: int, pilot: str = "human") -> str:
    """`CPU Easy` if the pilot is a CPU, `Boss` for the boss, and otherwise `P1` or `P2`."""
    if pilot == BOSS_PILOT:
        return tr("Boss")
    if pilot in LEVEL_NAMES:
        return tr("CPU {level}", level=tr(LEVEL_NAMES[pilot]))
    return tr("P{number}", number=player + 1)


def pilot_hint(pilot: str, rival: RivalRecord) -> str:
    """A menu's hint for one of `CPU_PILOTS`: where it stands among the steps."""
    if pilot != RIVAL:
        return tr("Step {step} of {steps}.", step=STEPS.index(pilot) + 1, steps=len(STEPS))
    if not rival.rounds:
        return tr("Gets stronger when you win a round, and weaker when you lose one.")
    nearest = tr(LEVEL_NAMES[STEPS[round(rival.step) - 1]])
    return tr("Follows your results. Now about as strong as {level}.", level=nearest)


def device_name(device: Device) -> str:
    if device.is_pad:
        return device.name
    return tr("Keyboard, left") if device.id == "keys1" else tr("Keyboard, right")


def clock(ticks: int) -> str:
    return "{}:{:02}".format(*divmod(ticks // TICK_RATE, 60))
