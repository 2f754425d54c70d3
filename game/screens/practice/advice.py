"""Puts the coach's verdict into words."""

from game.duel.coach import Fault
from game.duel.motions import STEPS
from game.duel.rules import ComboSpec
from game.view.language import later, tr
from game.view.ui.moves import DIRECTION_NAMES

_PRESSES = (later("First press"), later("Second press"), later("Third press"), later("Fourth press"))
_FAULTS = {
    "missing": later("{press} missing: it is {direction}."),
    "too long": later("{press} too long: just tap it."),
    "too short": later("{press} too short: hold it a little longer."),
    "too slow": later("{press} came too late: keep them close together."),
    "broken": later("{press} came after another direction, which broke the motion."),
    "cancelled": later("Pressing forward afterwards cancelled it."),
    "late": later("Special came too late: press it right after the motion."),
}


def advice(fault: Fault, spec: ComboSpec) -> str:
    press = tr(_PRESSES[fault.step]) if len(spec.motion) > 1 else tr("Press")
    return tr(
        _FAULTS[fault.kind], press=press, direction=tr(DIRECTION_NAMES[STEPS[spec.motion[fault.step]][0]])
    )
