"""Drops a pad's unintended presses: a stuck axis, or a press while another window has the focus."""

FIRM_TILT = 0.7
"""A worn stick can drift past the dead zone and back, but not this far."""

Change = tuple[str, bool]
"""A control, and whether it went down or up."""


class PressFilter:
    """Decides which changes of one pad's controls count.

    A pad is `used` from its first button press, or once an axis has been pushed firmly and has come back,
    which then counts as a tap. A press that did not count when it began never does.
    """

    def __init__(self) -> None:
        self.used = False
        self.enabled = True
        """While it is False, no press counts."""
        self.down: set[str] = set()
        """The controls that are down, whether they count or not."""
        self._ignored: set[str] = set()
        self._pushes: dict[str, float] = {}
        """For each axis that was pushed before the pad was used, how far it has gone."""

    def change(self, control: str, down: bool, tilt: float | None = None) -> list[Change]:
        """The changes that count. `tilt` is None for a button."""
        if down and control in self._pushes:
            self._pushes[control] = max(self._pushes[control], tilt or 0)
        if down == (control in self.down):
            return []
        self.down ^= {control}
        return self._press(control, tilt) if down else self._release(control)

    def ignore_held(self) -> None:
        self._ignored = set(self.down)
        self._pushes.clear()

    def _press(self, control: str, tilt: float | None) -> list[Change]:
        if self.enabled and (self.used or tilt is None):
            self.used = True
            return [(control, True)]
        self._ignored.add(control)
        if self.enabled and tilt is not None:
            self._pushes[control] = tilt
        return []

    def _release(self, control: str) -> list[Change]:
        if control not in self._ignored:
            return [(control, False)]
        self._ignored.remove(control)
        if self._pushes.pop(control, 0) < FIRM_TILT or self.used:
            return []
        self.used = True
        return [(control, True), (control, False)]
