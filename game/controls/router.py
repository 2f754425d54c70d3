"""Turns presses into menu commands, skips, typed text, or the result of a capture."""

from collections.abc import Sequence

from game.controls.bindings import bindable
from game.controls.device import Device, is_reserved
from game.controls.fullscreen_keys import FullscreenKeys
from game.controls.keyboard import KeyboardHalf
from game.controls.names import ARROWS, FIXED_KEYS, PAD_MENU
from game.controls.pad import Pad
from game.controls.repeat import Repeater
from game.controls.signals import Captured, Menu, Signal, ToggleFullscreen, Typed
from game.controls.skip import skip_of


class Router:
    def __init__(self, halves: Sequence[KeyboardHalf]) -> None:
        self.signals: list[Signal] = []
        self.capturing: Device | None = None
        self.typing = False
        self.last_used: Device = halves[0]
        self.repeater = Repeater()
        self.fullscreen_keys = FullscreenKeys(halves)
        self._halves = halves

    def key(self, key: str, down: bool) -> None:
        if not down:
            self.fullscreen_keys.release(key)
            for half in self._halves:
                self.repeater.release(half, key)
        elif self.capturing:
            self._capture(self.capturing, key, mine=not self.capturing.is_pad, cancels=key == "escape")
        elif self.fullscreen_keys.press(key):
            self.signals.append(ToggleFullscreen())
        elif signal := self._key_command(key):
            self.last_used = signal.device
            self._send(key, signal)
        elif not self.typing and (skip := skip_of(self._halves[0], key)):
            self.signals.append(skip)

    def character(self, character: str) -> None:
        if self.typing and character.isprintable():
            self.last_used = self._halves[0]
            self.signals.append(Typed(character))

    def button(self, pad: Pad, control: str, down: bool) -> None:
        if not down:
            self.repeater.release(pad, control)
        elif self.capturing:
            self._capture(self.capturing, control, mine=self.capturing is pad, cancels=control == "start")
        else:
            self.last_used = pad
            if control in PAD_MENU and pad.moves_menu(control):
                self._send(control, Menu(pad, PAD_MENU[control]))
            elif skip := skip_of(pad, control):
                self.signals.append(skip)

    def take(self, now: float) -> list[Signal]:
        if self.capturing and not self.capturing.connected:
            self._end_capture(self.capturing, None)
        if not self.last_used.connected:
            self.last_used = self._halves[0]
        signals, self.signals = self.signals, []
        return [*signals, *self.repeater.due(now)]

    def _key_command(self, key: str) -> Menu | None:
        for half in () if self.typing else self._halves:
            if command := half.command_of(key):
                return Menu(half, command)
        command = FIXED_KEYS.get(key) or ARROWS.get(key)
        return Menu(self._halves[0], command, fixed=True) if command else None

    def _send(self, control: str, signal: Menu) -> None:
        self.signals.append(signal)
        self.repeater.press(control, signal)

    def _capture(self, device: Device, control: str, mine: bool, cancels: bool) -> None:
        # Any device can cancel, so that a pad's owner can leave a capture meant for the keyboard.
        if cancels:
            self._end_capture(device, None)
        elif mine and (control in bindable(device.id) or is_reserved(device, control)):
            self._end_capture(device, control)

    def _end_capture(self, device: Device, control: str | None) -> None:
        self.signals.append(Captured(device, control))
        self.capturing = None
