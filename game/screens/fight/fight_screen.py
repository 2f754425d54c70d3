"""A screen that shows a mode: it paces the ticks, and has the HUD and the sound follow them."""

from typing import Generic, TypeVar

from game.controls import ACTIONS, Device, Menu, Signal, Unplugged
from game.controls.rumble import Rumble
from game.duel.arena import TICK_RATE
from game.duel.listener import Listener
from game.duel.state import State
from game.files.profile import Profile
from game.modes.mode import Mode
from game.modes.round_end_delay import RoundEndDelay
from game.modes.runner import MatchRunner, Source
from game.modes.timestep import LONGEST_FRAME, FixedTimestep
from game.screens.common.labels import LEVEL_NAMES, tag
from game.screens.common.prompts import keys_of
from game.screens.common.screen import Screen, Ui
from game.view.hud.hud import Hud
from game.view.hud.press_log import PressLog, paint_presses
from game.view.palette import PLAYERS
from game.view.sound.fight_sound import FightSound
from game.view.ui.canvas import SHIP_LABELS, Layer
from game.view.ui.glyphs import Facings
from game.view.ui.widgets import Prompt

M = TypeVar("M", bound=Mode, covariant=True)


class FightScreen(Screen, Listener, Generic[M]):
    shows_fight, shows_cursor = True, False
    practice = False
    traced = True
    """Whether `--trace` includes it."""
    ceiling: float = 409
    """The ships' labels stay below this, clear of the screen's own panels."""

    def __init__(self, ui: Ui, profile: Profile, mode: M) -> None:
        super().__init__(ui)
        self.profile, self.mode, self.stage = profile, mode, mode.stage
        self.speed = 1.0
        self.elapsed = 0.0
        """Game seconds since the last frame was drawn."""
        self.paused_by: Device | None = None
        """The pad that asked for the present pause, if one did."""
        self.shown = self.shown_match()
        """What the scene, the HUD and the sound follow."""
        first, second = (self.is_local(n) and mode.pilots[n] not in LEVEL_NAMES for n in (0, 1))
        self.hud = Hud(
            ui.canvas, mode.state, self.tags, (first, second), timed=not self.practice, ceiling=self.ceiling
        )
        self._sound = FightSound(ui.mixer)
        self._timestep, self._ticks_left = FixedTimestep(), 0
        self._layers: list[Layer] = []
        self._entered = False
        rumble = Rumble(lambda player: self.devices(player) if profile.settings.controls.rumble else [])
        self.shown.listeners += self.hud, self._sound, rumble, self

    @property
    def state(self) -> State:
        return self.shown.state

    @property
    def alpha(self) -> float:
        """How far the picture is from the previous tick to the latest."""
        return 1.0 if self.mode.finished else min(1.0, self._timestep.alpha)

    def shown_match(self) -> MatchRunner | RoundEndDelay:
        return self.mode.runner

    def is_local(self, player: int) -> bool:
        """Whether this ship's pilot is at this machine."""
        return True

    def tags(self) -> tuple[str, str]:
        return tag(0, self.mode.pilots[0]), tag(1, self.mode.pilots[1])

    def facings(self) -> Facings:
        """Motions are shown for these."""
        people = (n for n, pilot in enumerate(self.mode.pilots) if pilot == "human" and self.is_local(n))
        return tuple(self.state.ships[player].facing for player in people)

    def finish(self) -> None:
        """Called on each tick once the mode has finished."""

    def pause(self) -> None:
        pass

    def devices(self, player: int) -> list[Device]:
        return self.ui.inputs.devices if self.practice and player == 0 else []

    def human(self, player: int) -> Source:
        return lambda *_: self.ui.inputs.sample(self.devices(player), self._ticks_left)

    def active_device(self, player: int) -> Device | None:
        """The one of the player's devices that prompts should name. None if all are unplugged."""
        devices, last = self.devices(player), self.ui.inputs.last_used
        return last if last in devices else next((each for each in reversed(devices) if each.connected), None)

    def relies_on(self, pad: Device) -> bool:
        """Whether losing this pad must pause the fight."""
        return True

    def resume(self) -> None:
        self.refresh()
        if self.ui.screens.top is not self:
            self.ui.screens.return_to(self)

    def abandon(self) -> None:
        self.ui.screens.go_home()

    def add_layer(self, depth: int = SHIP_LABELS - 1) -> Layer:
        """A layer that is shown, hidden and destroyed with the screen."""
        self._layers.append(Layer(self.ui.canvas, depth))
        return self._layers[-1]

    def draw_presses(self, layer: Layer, log: PressLog) -> None:
        """Show player 1's, down the left edge."""
        long_ticks = self.state.rules_for(0).motions.long_ticks
        layer.show(paint_presses, log.presses, 6, 404, long_ticks, PLAYERS[0])

    def enter(self) -> None:
        super().enter()
        self.paused_by = None
        self.ui.inputs.flush(resuming=self._entered)
        self._entered = True

    def cover(self) -> None:
        super().cover()
        self._sound.pause(not self.real_time)

    def close(self) -> None:
        super().close()
        self._sound.stop()
        for layer in self.hud.layers + self._layers:
            layer.destroy()

    def set_visible(self, visible: bool) -> None:
        for layer in (self.layer, *self.hud.layers, *self._layers):
            layer.set_visible(visible)

    def signal(self, signal: Signal) -> None:
        if isinstance(signal, Unplugged) and signal.device.in_play and self.relies_on(signal.device):
            self.pause()
        super().signal(signal)

    def command(self, menu: Menu) -> None:
        if menu.command == "pause":
            self.paused_by = menu.device if menu.device.is_pad else None
            self.pause()

    def shortcut(self, command: str, text: str) -> Prompt:
        """The prompt for a command that works in mid-fight: the keyboard's, if the pad's button is taken."""
        inputs, prompt = self.ui.inputs, self.prompt(command, text)
        free = is_shortcut(Menu(inputs.last_used, command), command)
        return prompt if free else prompt._replace(keys=keys_of(inputs.keyboards[0], command))

    def lose_focus(self) -> None:
        self.pause()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._sound.pause(not self.speed)
        self.elapsed += min(dt, LONGEST_FRAME) * self.speed
        for ticks_left in reversed(range(self._timestep.advance(dt, self.speed))):
            # An earlier tick may have ended the match.
            if self.real_time or self.ui.screens.open[-1:] == [self]:
                self._tick(ticks_left)

    def step_once(self) -> None:
        self._timestep.alpha = 1
        self.elapsed += 1 / TICK_RATE
        self._tick(0)

    def draw(self, dt: float) -> None:
        display = self.profile.settings.display
        self.hud.draw(
            self.state,
            self.facings(),
            self.alpha,
            self.elapsed,
            reduced_flashes=display.reduced_flashes,
            reduced_shake=display.reduced_shake,
        )
        self.elapsed = 0
        super().draw(dt)

    def _tick(self, ticks_left: int) -> None:
        self._ticks_left = ticks_left
        if not self.mode.finished:
            self.mode.advance()
        if self.mode.finished:
            self.finish()


def is_shortcut(menu: Menu, command: str) -> bool:
    """Whether this is `command`, on a button that the player has not bound to an action of the fight."""
    label = menu.device.label
    return menu.command == command and all(label(action) != label(command) for action in ACTIONS)
