"""A screen that shows a duel: it runs the ticks, and hands their events to the scene, HUD and sound."""

from collections.abc import Sequence

from game.controls import ACTIONS, Device, Menu, Signal, Unplugged
from game.duel.arena import TICK_RATE
from game.duel.events import Event, Hit
from game.duel.state import State
from game.screens.game import Game
from game.screens.pilots import LEVEL_NAMES, tag
from game.screens.prompter import keys_of
from game.screens.rumble import rumble
from game.screens.screen import Screen
from game.screens.ticker import LONGEST_FRAME, Ticker
from game.view.hud.hud import Hud
from game.view.sound import FightSound
from game.view.ui.canvas import MARKS, Layer
from game.view.ui.widgets import Prompt


class DuelScreen(Screen):
    """Override `tick`, and call `present` with each step's events."""

    shows_duel = True
    practice = False
    traced = True
    """Whether `--trace` follows it."""

    def __init__(self, game: Game, state: State, stage: str, pilots: tuple[str, str]) -> None:
        super().__init__(game)
        self.state = state
        self.stage = game.set_stage(stage)
        self.pilots = pilots
        """As a replay names them: `human`, `script` or a CPU level."""
        self.speed = 1.0
        self.paused_by: Device | None = None
        """The pad that asked for the present pause, if one did."""
        self.hud = Hud(
            game.canvas,
            state,
            self.tags,
            (pilots[0] not in LEVEL_NAMES, pilots[1] not in LEVEL_NAMES),
            timed=not self.practice,
        )
        self._ticker = Ticker()
        self._sound = FightSound(game.mixer)
        self._aids: list[Layer] = []
        self._elapsed = 0.0
        """Game seconds that the picture has yet to move on by."""

    def tags(self) -> tuple[str, str]:
        return tag(0, self.pilots[0]), tag(1, self.pilots[1])

    def tick(self, ticks_left: int) -> None:
        """Run one tick, with `ticks_left` more to come in this frame."""
        raise NotImplementedError

    def pause(self) -> None:
        """The player asks for a pause, or the game needs one."""

    def devices(self, player: int) -> list[Device]:
        """What the player is flying with."""
        return []

    def device_in_hand(self, player: int) -> Device | None:
        """Which of the player's devices to name."""
        devices, last = self.devices(player), self.game.hub.last_used
        return last if last in devices else next((each for each in reversed(devices) if each.connected), None)

    def resume(self) -> None:
        """Close any menu that is open over it."""
        if self.game.screens.top is not self:
            self.game.screens.return_to(self)

    def abandon(self) -> None:
        """Go back to the title."""
        self.game.screens.go_home()

    def add_aid(self, depth: int = MARKS - 1) -> Layer:
        """A layer of its own that comes and goes with the screen."""
        self._aids.append(Layer(self.game.canvas, depth))
        return self._aids[-1]

    def present(self, events: Sequence[Event]) -> None:
        """Show and sound the step that has just been made."""
        self.game.scene.on_tick(self.state, events)
        self.hud.on_tick(self.state, events)
        self._sound.on_tick(self.state, events)
        if self.game.trace and self.traced:
            self.game.trace.on_tick(self.state, events)
        for event in events:
            if isinstance(event, Hit) and self.game.settings.controls.rumble:
                rumble(self.devices(event.target), event.damage / self.state.ships[event.target].spec.hp)

    def jump_to(self, state: State) -> None:
        """Show `state`, which does not follow from the last one."""
        self.state = state
        self.game.scene.begin(state)
        self.hud.reset()
        self._sound.stop()
        if self.game.trace and self.traced:
            self.game.trace.begin(state)

    def step_once(self) -> None:
        """Run a single tick while the speed is nil."""
        self._ticker.alpha = 1
        self._elapsed += 1 / TICK_RATE
        self.tick(0)

    def enter(self) -> None:
        super().enter()
        if self.game.warm_up():
            self.leave_stage()
        if not self.on_stage:
            for screen in self.game.screens.open:
                if isinstance(screen, DuelScreen):
                    screen.leave_stage()
            self.on_stage = True
            self.game.set_stage(self.stage)
            self.jump_to(self.state)
            self.game.report_broken_models()
        self.paused_by = None
        self.game.mixer.music("fight")
        self.game.hub.flush()

    def cover(self) -> None:
        super().cover()
        self._sound.pause(True)

    def close(self) -> None:
        super().close()
        self._sound.stop()
        self.hud.destroy()
        for aid in self._aids:
            aid.destroy()

    def set_visible(self, visible: bool) -> None:
        super().set_visible(visible)
        self.hud.set_visible(visible)
        for aid in self._aids:
            aid.set_visible(visible)

    def signal(self, signal: Signal) -> None:
        if isinstance(signal, Unplugged) and self.relies_on(signal.device):
            self.pause()
        super().signal(signal)

    def relies_on(self, pad: Device) -> bool:
        """Whether losing this pad must pause the fight."""
        return True

    def command(self, menu: Menu) -> None:
        if menu.command == "pause":
            self.paused_by = menu.device if menu.device.is_pad else None
            self.pause()

    def shortcut(self, command: str, text: str) -> Prompt:
        """The prompt for a command that works in mid-fight: the keyboard's, if the pad's button is taken."""
        hub, prompt = self.game.hub, self.prompt(command, text)
        free = is_shortcut(Menu(hub.last_used, command), command)
        return prompt if free else prompt._replace(keys=keys_of(hub.keyboards[0], command))

    def interrupt(self) -> None:
        self.pause()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._sound.pause(not self.speed)
        self._elapsed += min(dt, LONGEST_FRAME) * self.speed
        for ticks_left in reversed(range(self._ticker.advance(dt, self.speed))):
            if self.game.screens.open[-1:] != [self]:
                break  # A tick has ended the match.
            self.tick(ticks_left)

    def leave_stage(self) -> None:
        """Let another screen have the scene. Entering takes it back."""
        self.on_stage = False

    def draw(self, dt: float) -> None:
        if self.on_stage:
            alpha = min(1.0, self._ticker.alpha)
            self.game.scene.draw(alpha, self._elapsed)
            self.hud.draw(self.state, alpha, self._elapsed)
            self._elapsed = 0
        super().draw(dt)


def is_shortcut(menu: Menu, command: str) -> bool:
    """Whether this is `command`, on a button that the player has not bound to an action of the fight."""
    label = menu.device.label
    return menu.command == command and all(label(action) != label(command) for action in ACTIONS)
