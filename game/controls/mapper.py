"""Builds an SDL mapping for a joystick, by asking for one control after another."""

from game.controls.joystick import Joystick, Reading
from game.controls.mappings import sources
from game.controls.names import DPAD, TRIGGERS
from game.controls.pad import PRESS, RELEASE_SHARE

_TARGETS = {direction: button for button, direction in DPAD.items()}
_TARGETS |= {"fire": "a", "special": "b", "pause": "start"}
_SPARE_TARGETS = ("x", "y", "leftshoulder", "rightshoulder", "back", "leftstick", "rightstick")
"""Buttons that were not asked for become these, so that they work in the menus and can be bound."""
_KEPT_AXES = ("leftx", "lefty", *TRIGGERS)
"""These keep the source that the standard mapping gives them, unless an answer has taken it."""
_HAT_DIRECTIONS = (1, 2, 4, 8)
_TOUCH = PRESS * RELEASE_SHARE
SETTLE_POLLS = 20
"""An axis that started off centre, and then stays centred this long, is a stick and not a trigger."""


class Mapper:
    """Show `asking`, call `poll` once a frame, and take `mapping` at the end.

    Controls have SDL's names: `b3` is a button, `h0.1` a direction of a hat, `-a1` half an axis.
    Pause can be left out, by answering with the control for fire.
    """

    actions = tuple(_TARGETS)

    def __init__(self, joystick: Joystick) -> None:
        self.joystick = joystick
        self.refused = False
        """Whether the last control pressed was already assigned."""
        self._answers: list[str] = []
        self._waiting_for: set[str] = set()
        first = joystick.read()
        self._buttons = [f"b{number}" for number in range(len(first.buttons))]
        # Triggers and throttles rest at one end, which can never be an answer.
        self._resting = _active(first, _TOUCH) & _active(joystick.rest, _TOUCH)
        self._held: dict[str, int] = {}
        self.ignore_held()

    @property
    def asking(self) -> str | None:
        return self.actions[len(self._answers)] if len(self._answers) < len(self.actions) else None

    def ignore_held(self) -> None:
        """What is active now can be an answer only after its release."""
        self._held = dict.fromkeys(_active(self.joystick.read(), _TOUCH) - self._resting, 0)

    def poll(self) -> bool:
        """Read the joystick. True if that assigned a control."""
        reading = self.joystick.read()
        touched = _active(reading, _TOUCH)
        self._settle(touched)
        if self.asking is None or self._waiting_for & touched:
            return False
        pressed = _active(reading, PRESS) - self._resting - self._held.keys()
        self._waiting_for = set()
        if len(pressed) != 1 and not _one_control_twice(pressed):
            return False  # Nothing, or a diagonal.
        self._waiting_for = pressed
        skipped = self.asking == "pause" and self._answers[self.actions.index("fire")] in pressed
        self.refused = not skipped and not pressed.isdisjoint(self._answers)
        if skipped:
            self._answers.append("")
        elif not self.refused:
            self._answers.append(min(pressed, key=_is_axis))
        return not self.refused

    def mapping(self) -> str:
        if self.asking:
            raise ValueError(f"the joystick has no control for {self.asking} yet")
        pairs = {
            target: answer for target, answer in zip(_TARGETS.values(), self._answers, strict=True) if answer
        }
        taken = {answer.strip("+-") for answer in self._answers}
        for target, source in sources(self.joystick.standard_mapping).items():
            if target in _KEPT_AXES and source.strip("+-~") not in taken:
                pairs[target] = source
        spare = [button for button in self._buttons if button not in pairs.values()]
        pairs.update(zip(_SPARE_TARGETS, spare, strict=False))
        name = " ".join(self.joystick.name.replace(",", " ").split()) or "Joystick"
        return ",".join([self.joystick.guid, name, *map(":".join, pairs.items()), ""])

    def _settle(self, touched: set[str]) -> None:
        """A control that was active at the start can be assigned once it has been released."""
        for control, polls in list(self._held.items()):
            ends = {f"+{control[1:]}", f"-{control[1:]}"} if _is_axis(control) else {control}
            self._held[control] = 0 if ends & touched else polls + 1
            if self._held[control] >= (SETTLE_POLLS if _is_axis(control) else 1):
                del self._held[control]


def _active(reading: Reading, threshold: float) -> set[str]:
    active = {f"b{number}" for number, down in enumerate(reading.buttons) if down}
    for number, hat in enumerate(reading.hats):
        active |= {f"h{number}.{direction}" for direction in _HAT_DIRECTIONS if hat & direction}
    for number, tilt in enumerate(reading.axes):
        if abs(tilt) > threshold:
            active.add(f"{'+' if tilt > 0 else '-'}a{number}")
    return active


def _is_axis(control: str) -> bool:
    return control[0] in "+-"


def _one_control_twice(pressed: set[str]) -> bool:
    """Many pads report one control twice: as a button or a hat, and as an axis."""
    return len(pressed) == 2 and sum(map(_is_axis, pressed)) == 1
