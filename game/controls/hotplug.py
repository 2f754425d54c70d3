"""Opens and closes pads and joysticks as they are plugged in and out, and reads SDL's events."""

import ctypes
from collections.abc import Iterator
from itertools import count

from game.controls.bindings import Bindings
from game.controls.joystick import Joystick
from game.controls.mappings import Mappings
from game.controls.pad import Pad
from game.controls.press_filter import Change
from game.controls.sdl import Sdl, allow_bluetooth_rumble, stop_sdl
from game.controls.signals import Plugged, Signal, UnknownJoystick, Unplugged

PUT_AWAY_SECONDS = 60
"""Of two unplugged pads of one model, one that left this long before the other is matched last."""


class Hotplug:
    """Everything that is plugged in, by SDL's instance id, which is new after each replug."""

    def __init__(self, sdl: Sdl, bindings: Bindings) -> None:
        self.joysticks: dict[int, Joystick] = {}
        self.pads: dict[int, Pad] = {}
        """The joysticks that have a mapping."""
        self.mappings = Mappings(sdl)
        self.now = 0.0
        self._focused = True
        self._sdl = sdl
        self._bindings = bindings
        self._unplugged: dict[Pad, float] = {}
        """When each left."""
        self._event = sdl.SDL_Event()

    @property
    def unknown(self) -> list[Joystick]:
        """The joysticks that need a set-up, and have enough controls to finish one."""
        return [each for key, each in self.joysticks.items() if key not in self.pads and each.playable]

    def events(self, dead_zone: float) -> Iterator[Signal | tuple[Pad, Change]]:
        """The events since the last call, in order. Polling the state instead would miss short taps."""
        sdl, event = self._sdl, self._event
        while sdl.SDL_PollEvent(ctypes.byref(event)):
            kind = event.type
            if kind in (sdl.SDL_JOYDEVICEADDED, sdl.SDL_JOYDEVICEREMOVED):
                yield from self.scan(dead_zone)
            elif kind == sdl.SDL_CONTROLLERAXISMOTION and (pad := self.pads.get(event.caxis.which)):
                for change in pad.tilt(event.caxis.axis, event.caxis.value, dead_zone):
                    yield pad, change
            elif kind in (sdl.SDL_CONTROLLERBUTTONDOWN, sdl.SDL_CONTROLLERBUTTONUP) and (
                pad := self.pads.get(event.cbutton.which)
            ):
                for change in pad.press(event.cbutton.button, bool(event.cbutton.state)):
                    yield pad, change

    def scan(self, dead_zone: float) -> list[Signal]:
        """Follow the joysticks that have come or gone, and the mappings that have changed."""
        sdl = self._sdl
        present = {
            sdl.SDL_JoystickGetDeviceInstanceID(index): index for index in range(sdl.SDL_NumJoysticks())
        }
        signals: list[Signal] = []
        for instance in [instance for instance in self.joysticks if instance not in present]:
            signals += self._close_pad(instance)
            self.joysticks.pop(instance).disconnect()
        for instance, index in present.items():
            is_new = instance not in self.joysticks
            if is_new and (handle := sdl.SDL_JoystickOpen(index)):
                self.joysticks[instance] = Joystick(sdl, handle)
            if joystick := self.joysticks.get(instance):
                signals += self._map(instance, index, dead_zone)
                if is_new and joystick in self.unknown:
                    signals.append(UnknownJoystick(joystick))
        return signals

    def set_focus(self, focused: bool) -> None:
        self._focused = focused
        for pad in self.pads.values():
            pad.set_focus(focused)

    def allow_bluetooth_rumble(self) -> None:
        allow_bluetooth_rumble(self._sdl)

    def close(self) -> None:
        for pad in self.pads.values():
            pad.disconnect()
        for joystick in self.joysticks.values():
            joystick.disconnect()
        stop_sdl(self._sdl)

    def _map(self, instance: int, index: int, dead_zone: float) -> list[Signal]:
        """Open, reopen or close a joystick's pad, as its mapping requires."""
        joystick, pad = self.joysticks[instance], self.pads.get(instance)
        mapping = self.mappings.apply(index, joystick.guid)
        joystick.standard_mapping = self.mappings.standard_for(index, joystick.guid)
        joystick.has_own_mapping = bool(self.mappings.own_for(joystick.guid))
        if not mapping:
            return self._close_pad(instance)
        if pad and pad.mapping == mapping:
            return []
        if pad:
            pad.disconnect()  # While it is open, SDL would hand out the same controller with its old mapping.
        if not (handle := self._sdl.SDL_GameControllerOpen(index)):
            return self._close_pad(instance)
        opened = self.pads[instance] = pad or self._pad_for(joystick)
        opened.set_focus(self._focused)
        opened.connect(handle, joystick, mapping, dead_zone)
        return [] if pad else [Plugged(opened)]

    def _close_pad(self, instance: int) -> list[Signal]:
        if not (pad := self.pads.pop(instance, None)):
            return []
        pad.disconnect()
        self._unplugged[pad] = self.now
        return [Unplugged(pad)]

    def _pad_for(self, joystick: Joystick) -> Pad:
        """The pad that was replugged, or a new one.

        Pads of one model differ only by serial number. Without one, they are taken to return in the order
        in which they first came.
        """
        left = {pad: when for pad, when in self._unplugged.items() if pad.joystick.guid == joystick.guid}
        if left:
            recent = max(left.values()) - PUT_AWAY_SECONDS
            pad = min(
                left, key=lambda pad: (pad.joystick.serial != joystick.serial, left[pad] < recent, pad.id)
            )
            del self._unplugged[pad]
            return pad
        taken = {pad.id for pad in self.pads.values()}
        pad_id = next(name for ordinal in count(1) if (name := f"{joystick.guid}-{ordinal}") not in taken)
        return Pad(pad_id, self._bindings.of(pad_id), self._sdl, joystick)
