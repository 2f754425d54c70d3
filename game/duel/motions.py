"""Recognises combo motions among the direction presses that also move the ship."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import replace

from game.duel.buttons import DIRECTIONS, Buttons, button_for, cancel_opposites
from game.duel.rules import ComboSpec, Direction, MotionRules, PressName, Rules

MAX_PRESSES = 32
"""More than a player can make between the first and last press of a motion."""

RECENT_PRESSES = 12
"""How many presses `is_under_way` looks at. The other player's special calls it, so it must stay cheap."""

PRESSES: dict[str, tuple[str, bool]] = {
    name: (name.split()[0], "long" in name) for name in get_args(PressName)
}
"""The direction of each press that a motion can name, and whether it is long."""

_DIRECTIONS: dict[int, dict[Buttons, Direction]] = {
    facing: {button_for(name, facing): name for name in get_args(Direction)} for facing in (1, -1)
}
"""Each button's direction, for each facing."""


class Press(Struct):
    """One key, from going down to coming up. Ticks on which its opposite cancels it do not count."""

    button: Buttons
    direction: Direction
    start: int
    end: int
    """One past the last tick that counted."""
    length: int = 0
    used: bool = False
    held: bool = True
    paused: int = 0
    """Bit n is set if its opposite cancelled it n ticks after its start."""


class Motion(NamedTuple):
    combo: str
    presses: tuple[Press, ...]


class MotionReader(Struct):
    presses: list[Press] = []
    held: Buttons = 0
    """The keys whose press has begun and that have not come up since."""

    def copy(self) -> "MotionReader":
        return MotionReader([replace(press) for press in self.presses], self.held)

    def record(self, buttons: Buttons, facing: int, tick: int, timing: MotionRules) -> None:
        """Add one tick's buttons. `facing` is the ship's before it moves."""
        presses = self.presses
        if not (buttons & DIRECTIONS or self.held):
            if presses and all(tick - press.end > timing.gap_ticks for press in presses):
                presses.clear()
            return
        counted = cancel_opposites(buttons) & DIRECTIONS
        fresh = counted & ~self.held
        if fresh:
            self._begin(fresh, facing, tick)
            if len(presses) > MAX_PRESSES:
                self._drop_oldest(tick, timing.gap_ticks)
        pending = self.held | fresh
        self.held = pending & buttons
        for press in reversed(presses):
            if press.held:
                if press.button & counted:
                    press.length += 1
                    press.end = tick + 1
                elif press.button & buttons:
                    press.paused |= 1 << (tick - press.start)
                else:
                    press.held = False
                pending ^= press.button
                if not pending:
                    break

    def _begin(self, fresh: Buttons, facing: int, tick: int) -> None:
        for button, name in _DIRECTIONS[facing].items():
            if button & fresh:
                self.presses.append(Press(button, name, tick, tick))

    def _drop_oldest(self, tick: int, gap: int) -> None:
        """Drop the oldest presses, except those that could precede a held or recent press in a motion.

        A long press has no time limit, so any number of other presses can happen while it is held.
        """
        presses, since, index = self.presses, tick - gap, 0
        starts = [press.start for press in presses if press.held or press.end >= since]
        while len(presses) > max(MAX_PRESSES, index):
            press = presses[index]
            if starts[bisect_left(starts, press.start)] <= press.end + gap:
                index += 1
            else:
                del presses[index]

    def armed(self, rules: Rules, tick: int) -> Motion | None:
        """The motion that special would fire on `tick`, cooldowns and energy aside."""
        # Most ticks need no search: no recent press can end a motion.
        since, long_ticks = tick - rules.motions.gap_ticks, rules.motions.long_ticks
        endings = {
            (press.direction, press.length >= long_ticks)
            for press in self.presses
            if press.end >= since and not press.used
        }
        found = [
            Motion(combo, presses)
            for combo, spec in rules.combos.items()
            if PRESSES[spec.motion[-1]] in endings
            and (presses := find(spec, self.presses, tick, rules.motions))
        ]
        if len(found) < 2:
            return found[0] if found else None
        winners = [motion for motion in found if not any(_outranks(other, motion) for other in found)]
        return max(winners, key=lambda motion: motion.presses[-1].start, default=None)


def counted_length(press: Press, following: Press | None) -> int:
    """A press's length up to the start of the motion's next, so that overlapping does not make it long."""
    if following is None or following.start >= press.end:
        return press.length
    ticks = max(0, following.start - press.start)
    return ticks - (press.paused & ((1 << ticks) - 1)).bit_count()


def interrupting_press(presses: Sequence[Press], first: Press, second: Press) -> Press | None:
    """A press that breaks a motion: it lies between two of its presses and overlaps neither."""
    for press in presses:
        if (
            press.start >= first.end
            and press.end <= second.start
            and (press.used or press.direction not in (first.direction, second.direction))
        ):
            return press
    return None


def is_cancelled(spec: ComboSpec, presses: Sequence[Press], last: Press) -> bool:
    return spec.cancelled_by != "nothing" and any(
        press.start >= last.end and press.direction == spec.cancelled_by for press in presses
    )


def find(spec: ComboSpec, presses: Sequence[Press], tick: int, timing: MotionRules) -> tuple[Press, ...]:
    """The latest presses that make the combo's motion, or none."""
    dead_ends: set[tuple[int, int]] = set()

    def search(index: int, following: Press | None) -> tuple[Press, ...]:
        direction, long = PRESSES[spec.motion[index]]
        since = (following.start if following else tick) - timing.gap_ticks
        for press in reversed(presses):
            if press.end < since or press.direction != direction or press.used:
                continue
            if (counted_length(press, following) >= timing.long_ticks) != long:
                continue
            if (index, press.start) in dead_ends:
                continue
            if following is None:
                if is_cancelled(spec, presses, press):
                    continue
            elif press.start >= following.start or interrupting_press(presses, press, following):
                continue
            if index == 0:
                return (press,)
            if earlier := search(index - 1, press):
                return (*earlier, press)
            dead_ends.add((index, press.start))
        return ()

    return search(len(spec.motion) - 1, None)


def is_under_way(spec: ComboSpec, presses: Sequence[Press], tick: int, timing: MotionRules) -> bool:
    """Whether the motion is complete, its last long press has begun, or the latest press ends its first half.

    Those presses also fly the ship, so this is a guess at what the player meant.
    """
    recent, length = presses[-RECENT_PRESSES:], len(spec.motion)
    if not recent:
        return False
    if find(spec, recent, tick, timing):
        return True
    *earlier, latest = recent
    begun = latest.held and (length > 1 or 2 * latest.length >= timing.long_ticks)  # Half of a lone press.
    if begun and find(spec, [*earlier, replace(latest, length=timing.long_ticks)], tick, timing):
        return True
    for done in range((length + 1) // 2, length):
        found = find(replace(spec, motion=spec.motion[:done]), recent, tick, timing)
        if found and found[-1] is latest:
            return True
    return False


def _outranks(motion: Motion, other: Motion) -> bool:
    """Of two motions that overlap in time, the one with more presses wins."""
    return (
        len(motion.presses) > len(other.presses)
        and motion.presses[0].start < max(press.end for press in other.presses)
        and other.presses[0].start < max(press.end for press in motion.presses)
    )
