"""The game's interface to the keyboard and the pads."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from game.controls.bindings import KEYBOARD_DEFAULTS, BindingProblem, Bindings, defaults
from game.controls.device import Device, devices_in_play
from game.controls.fullscreen_keys import ALT_KEYS
from game.controls.hotplug import Hotplug
from game.controls.joystick import Joystick
from game.controls.key_events import KeyEvents, window_of
from game.controls.keyboard import KeyboardHalf
from game.controls.layout import Layout
from game.controls.mappings import MAPPING, is_for
from game.controls.pad import PRESS, Pad
from game.controls.router import Router
from game.controls.sdl import start_sdl
from game.controls.signals import Signal, UnknownJoystick
from game.duel.buttons import Buttons

if TYPE_CHECKING:
    from direct.showbase.ShowBase import ShowBase


class InputManager:
    """Call `poll` once a frame, then `sample` for each player in each of the frame's ticks.

    Without a real window, keys come only from the `feed_` methods. If SDL cannot load, there are no pads.
    """

    def __init__(self, base: "ShowBase | None") -> None:
        self.dead_zone = PRESS
        """How far a stick must lean to press a direction, between 0 and 1."""
        self._focused = True
        self._bindings = Bindings()
        window = window_of(base)
        self._layout = Layout(window)
        self.keyboards = [
            KeyboardHalf(half, f"Keyboard {number}", self._bindings.of(half), self._layout)
            for number, half in enumerate(KEYBOARD_DEFAULTS, 1)
        ]
        self._router = Router(self.keyboards)
        self._key_events = KeyEvents(base, self.feed_key, self.feed_character) if base and window else None
        sdl = start_sdl()
        self._hotplug = Hotplug(sdl, self._bindings) if sdl else None
        self._scan()

    @property
    def focused(self) -> bool:
        return self._focused

    @property
    def pads(self) -> list[Pad]:
        return list(self._hotplug.pads.values()) if self._hotplug else []

    @property
    def devices(self) -> list[Device]:
        return [*self.keyboards, *self.pads]

    @property
    def unknown(self) -> list[Joystick]:
        return self._hotplug.unknown if self._hotplug else []

    @property
    def last_used(self) -> Device:
        """The device whose buttons the prompts should show."""
        return self._router.last_used

    def poll(self, now: float) -> list[Signal]:
        """Read every device, after Panda3D's data loop and before the ticks. `now` is in seconds."""
        self._layout.expire(now)
        if self._key_events:
            self._key_events.deliver(now)
        if self._hotplug:
            self._hotplug.now = now
        self._read_pads()
        # At launch a joystick is unknown only until the stored mappings are added.
        return [
            signal
            for signal in self._router.take(now)
            if not isinstance(signal, UnknownJoystick) or signal.joystick in self.unknown
        ]

    def sample(self, devices: Sequence[Device], ticks_left: int = 0) -> Buttons:
        """One player's buttons for one tick, with `ticks_left` more ticks to run in this frame."""
        buttons = 0
        for device in devices_in_play(devices):
            buttons |= device.edges.tick(ticks_left)
        return buttons

    def feed_key(self, raw_name: str, down: bool) -> None:
        """Handle a key's press or release. `raw_name` is its position, not its letter."""
        if not self._focused:
            return
        changed = [half.set_control(raw_name, down) for half in self.keyboards]
        if any(changed):
            self._router.key(raw_name, down)
        elif down and raw_name in ALT_KEYS:  # Its last release was lost.
            self._router.fullscreen_keys.press(raw_name)

    def feed_character(self, character: str) -> None:
        self._router.character(character)

    def set_typing(self, typing: bool) -> None:
        """While typing, characters come as `Typed`, and only the arrows and the fixed keys give commands."""
        self._router.typing = typing
        self.repeat_also("more" if typing else None)

    def flush(self, *, resuming: bool = False) -> None:
        """Call it as a fight starts or resumes. Queued presses, and a held fire or special, do not shoot."""
        for device in self.devices:
            device.edges.flush(device.held)
            device.in_play = device is self.last_used or (resuming and device.in_play)
        self._router.repeater.stop()

    def set_focus(self, focused: bool) -> None:
        """Without the window's focus, only plugging and unplugging count, and nothing rumbles.

        What is still held when the focus returns counts only after its release.
        """
        if focused == self._focused:
            return
        if focused:
            self._read_pads()  # What SDL has queued was pressed without the focus.
        self._focused = focused
        if self._hotplug:
            self._hotplug.set_focus(focused)
        if self._key_events:
            self._key_events.filter.watch()
        for half in self.keyboards:  # Their releases go to the window that has the focus.
            half.release_all()
        self._router.fullscreen_keys.release_all()
        self._router.repeater.stop()

    def repeat_also(self, command: str | None) -> None:
        """Have one command besides the directions repeat while it is held, or none."""
        self._router.repeater.also = command
        self._router.repeater.stop()

    def capture(self, device: Device) -> None:
        """Send the device's next press as `Captured`, and no menu commands until then."""
        self._router.capturing = device
        self._router.repeater.stop()

    def cancel_capture(self) -> None:
        self._router.capturing = None

    def bind(self, device: Device, action: str, control: str) -> tuple[Device, str] | None:
        """As `Bindings.bind`, but it returns the device and not its id."""
        conflict = self._bindings.bind(device.id, action, control)
        self._refresh()
        if conflict is None:
            return None
        return next((half for half in self.keyboards if half.id == conflict[0]), device), conflict[1]

    def keys_in_use(self) -> set[str]:
        return self._bindings.keys_in_use()

    def restore_defaults(self, device: Device) -> None:
        """This also swaps back any default keys that the keyboard's other half has taken."""
        for action, control in defaults(device.id).items():
            self.bind(device, action, control)

    def export(self) -> dict[str, dict[str, str]]:
        return self._bindings.export()

    def load(self, bindings: Mapping[str, Mapping[str, str]]) -> list[BindingProblem]:
        problems = self._bindings.load(bindings)
        self._refresh()
        return problems

    def add_standard_mappings(self, mappings: Iterable[str]) -> None:
        """Add to the pads that SDL knows. Call it before `add_mapping`."""
        if self._hotplug:
            for mapping in mappings:
                self._hotplug.mappings.add_standard(mapping)
            self._scan()

    def add_mapping(self, text: str) -> bool:
        """Use one of the player's own set-ups. False if `text` is not a mapping, or there is no SDL."""
        if not self._hotplug or not MAPPING.fullmatch(text):
            return False
        self._hotplug.mappings.own.append(text)
        self._router.repeater.stop()  # The release of a held control may now have another name.
        self._scan()
        return True

    def forget_mapping(self, joystick: Joystick) -> None:
        """Drop the player's set-up. The joystick goes back to its standard mapping, or to being unknown."""
        if self._hotplug:
            own = self._hotplug.mappings.own
            own[:] = [mapping for mapping in own if not is_for(mapping, joystick.guid)]
            self._hotplug.scan(self.dead_zone)  # No signal: nothing was plugged or unplugged.

    def allow_bluetooth_rumble(self) -> None:
        """Call it only if rumble is on, because it cannot be undone."""
        if self._hotplug:
            self._hotplug.allow_bluetooth_rumble()

    def close(self) -> None:
        if self._key_events:
            self._key_events.close()
        if self._hotplug:
            self._hotplug.close()
        self._key_events = self._hotplug = None

    def _read_pads(self) -> None:
        for event in self._hotplug.events(self.dead_zone) if self._hotplug else ():
            if isinstance(event, tuple):
                pad, (control, down) = event
                self._router.button(pad, control, down)
            else:
                self._router.signals.append(event)

    def _scan(self) -> None:
        if self._hotplug:
            self._router.signals += self._hotplug.scan(self.dead_zone)

    def _refresh(self) -> None:
        for device in self.devices:
            device.refresh()
