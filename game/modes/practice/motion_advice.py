"""Says what was wrong with an attempt at a motion."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.duel.buttons import IDLE, SPECIAL, Buttons
from game.duel.motions import PRESSES, MotionReader, Press, counted_length, interrupting_press, is_cancelled
from game.duel.rules import ComboSpec, MotionRules
from game.language import N_, tr

MEMORY_TICKS = 120
_ORDINALS = (N_("First press"), N_("Second press"), N_("Third press"), N_("Fourth press"))


class MotionAdviser:
    """Remembers presses for longer than the duel does, so that it can tell when special came too late."""

    def __init__(self, timing: MotionRules) -> None:
        self._timing = timing
        self._memory = replace(timing, gap_ticks=MEMORY_TICKS + timing.gap_ticks)
        self._reader = MotionReader()
        self._held, self._special_at = IDLE, 0

    def record(self, buttons: Buttons, facing: int, tick: int) -> None:
        self._reader.record(buttons, facing, tick, self._memory)
        if buttons & ~self._held & SPECIAL:
            self._special_at = tick
        self._held = buttons

    def advise(self, spec: ComboSpec) -> str:
        """The first mistake before the last special, if there was one. That attempt is then forgotten."""
        presses = self._reader.presses
        text, index = self._first_mistake(spec, presses)
        presses[:] = [press for press in presses if press.held]
        press = tr(_ORDINALS[index]) if len(spec.motion) > 1 else tr("Press")
        return tr(text, press=press, direction=tr(PRESSES[spec.motion[index]][0]))

    def _first_mistake(self, spec: ComboSpec, presses: Sequence[Press]) -> tuple[str, int]:
        wanted, timing = [PRESSES[name] for name in spec.motion], self._timing
        directions = [direction for direction, _ in wanted]
        prefixes = (_latest(presses, directions[:count]) for count in range(len(wanted), 0, -1))
        attempt = next(filter(None, prefixes), [])
        if len(attempt) < len(wanted):
            return N_("{press} missing: it is {direction}."), len(attempt)
        for index, (press, following) in enumerate(zip(attempt, [*attempt[1:], None], strict=True)):
            long = counted_length(press, following) >= timing.long_ticks
            if long and not wanted[index][1]:
                return N_("{press} too long: just tap it."), index
            if wanted[index][1] and not long:
                return N_("{press} too short: hold it a little longer."), index
            if following and following.start - press.end > timing.gap_ticks:
                return N_("{press} came too late: keep them close together."), index + 1
            if following and interrupting_press(presses, press, following):
                return N_("{press} came after another direction, which broke the motion."), index + 1
        if is_cancelled(spec, presses, attempt[-1]):
            return N_("Pressing forward afterwards cancelled it."), 0
        late = self._special_at - attempt[-1].end > timing.gap_ticks
        return N_("Special came too late: press it right after the motion.") if late else "", 0


def _latest(presses: Sequence[Press], directions: Sequence[str]) -> list[Press]:
    """The latest presses with these directions in this order, whatever their timing; or none."""
    found: list[Press] = []
    for direction in reversed(directions):
        earlier = [p for p in presses if p.direction == direction and (not found or p.start < found[0].start)]
        if not earlier:
            return []
        found.insert(0, earlier[-1])
    return found
