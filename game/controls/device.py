"""The base class of a pad and of half the keyboard."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.controls.bindings import reserved
from game.controls.edges import EdgeQueue
from game.duel.buttons import BY_NAME, DOWN, LEFT, RIGHT, UP, Buttons


class Device(ABC):
    """Its `id` is the same after a replug and in the next run."""

    is_pad = False

    def __init__(self, device_id: str, name: str, bindings: dict[str, str]) -> None:
        self.id = device_id
        self.name = name
        self.bindings = bindings
        """From action to control. Change it through `InputManager.bind`, which resolves conflicts."""
        self.held: Buttons = 0
        self.in_play = False
        """For a pad: whether it started or resumed the present fight, or has been used since."""
        self.edges = EdgeQueue()
        self._down: set[str] = set()

    @property
    def connected(self) -> bool:
        return True

    @property
    def stick(self) -> tuple[float, float]:
        """Where the player is steering, from -1 to 1, with y up."""
        right, left, up, down = (bool(self.held & button) for button in (RIGHT, LEFT, UP, DOWN))
        return float(right - left), float(up - down)

    @abstractmethod
    def label(self, action: str) -> str:
        """The label of the control for an action or a menu command."""

    @abstractmethod
    def control_label(self, control: str) -> str:
        """The label of a key or a button."""

    def rumble(self, strength: float, seconds: float) -> None:
        """`strength` is from 0 to 1. A keyboard does nothing."""

    def action_of(self, control: str) -> str | None:
        return next((action for action, bound in self.bindings.items() if bound == control), None)

    def set_control(self, control: str, down: bool) -> bool:
        """Record a press or a release. False if nothing changed, as with a key's auto-repeat."""
        if down == (control in self._down):
            return False
        self._down ^= {control}
        self.refresh()
        return True

    def release_all(self) -> None:
        """Release every control, and drop the presses that no tick has read."""
        self._down.clear()
        self.held = 0
        self.edges.flush(0)

    def refresh(self) -> None:
        """Recompute `held`, after the controls or their bindings have changed."""
        actions = {self.action_of(control) for control in self._down}
        self.held = sum(BY_NAME[action] for action in actions if action)
        self.edges.record(self.held)


def devices_in_play(devices: Sequence[Device]) -> list[Device]:
    """A player's devices, without the pads that are not in play. A player's only device always counts."""
    return [device for device in devices if device.in_play or not device.is_pad or len(devices) == 1]


def is_reserved(device: Device, control: str) -> bool:
    return control in reserved(device.id)
