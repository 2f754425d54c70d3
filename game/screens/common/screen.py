"""The base class of every screen, and the stack of those that are open."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec import Struct

from game.controls import InputManager, Menu, Signal
from game.files.profile import Profile
from game.screens.common.prompts import Prompter
from game.view.exhibit import Exhibit
from game.view.sound.mixer import Mixer
from game.view.ui.brush import Brush
from game.view.ui.canvas import SCREEN, Canvas, Layer
from game.view.ui.notices import Notices
from game.view.ui.widgets import Prompt

FADE_IN_SECONDS = 0.14


class Ui(Struct, frozen=True):
    """What any screen may use. One that needs the player's files is also given the `Profile`."""

    screens: "Stack"
    canvas: Canvas
    mixer: Mixer
    inputs: InputManager
    prompter: Prompter
    notices: Notices


class Screen:
    """Override `paint` and `command`. It is repainted after every signal, and on `refresh`."""

    overlay = False
    """Whether the screen below stays visible."""
    shows_fight = False
    hides_fight = False
    """Whether its exhibits replace a fight that is open below it."""
    real_time = False
    """Whether it is updated at the full rate even when it is covered, or the window is minimised."""
    shows_cursor = True
    focus = 0
    stage: str | None = None
    """The stage behind it. With None, the last one stays."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.layer = Layer(ui.canvas, SCREEN)
        self.age = 0.0
        """Seconds since it last came to the top."""
        self._revision = 0

    def enter(self) -> None:
        """It has come to the top, for the first time or again."""
        self.ui.notices.on_screen_change()
        self.age = 0
        self.layer.node.reparent_to(self.ui.canvas.root, SCREEN + len(self.ui.screens.open))
        self.refresh()

    def cover(self) -> None:
        """Another screen has opened over it."""
        self.layer.node.set_alpha_scale(1)

    def close(self) -> None:
        self.layer.destroy()

    def set_visible(self, visible: bool) -> None:
        self.layer.set_visible(visible)

    def leave(self) -> None:
        self.ui.screens.pop(self)

    def exhibits(self) -> list[Exhibit]:
        return []

    def paint(self, brush: Brush) -> None:
        pass

    def refresh(self) -> None:
        self._revision += 1

    def signal(self, signal: Signal) -> None:
        if isinstance(signal, Menu):
            self.ui.prompter.note(signal)
            self.command(signal)
        self.refresh()

    def command(self, menu: Menu) -> None:
        pass

    def point_at(self, row: int) -> None:
        if row != self.focus:
            self.focus = row
            self.ui.mixer.play("move")
            self.refresh()

    def press(self, command: str) -> None:
        """Handle a command from the mouse."""
        self.command(Menu(self.ui.inputs.last_used, command, fixed=True))
        self.refresh()

    def prompt(self, command: str, text: str) -> Prompt:
        return Prompt(self.ui.prompter.keys(command), text, partial(self.press, command))

    def point(self, x: float, y: float, *, clicked: bool) -> None:
        if spot := next((spot for spot in reversed(self.layer.hotspots) if spot.area.contains(x, y)), None):
            if spot.hover:
                spot.hover()
            if clicked:
                spot.click()
                self.refresh()

    def lose_focus(self) -> None:
        pass

    def poll(self, now: float) -> None:
        """Called each frame for every open screen, before any `update`. `now` is in seconds."""

    def update(self, dt: float) -> None:
        """Called each frame for the top screen, and for those that are `real_time`."""
        self.age += dt

    def draw(self, dt: float) -> None:
        """Called each frame for every open screen."""
        if self is self.ui.screens.top and not self.shows_fight:
            self.layer.node.set_alpha_scale(min(1, 0.3 + self.age / FADE_IN_SECONDS))
        if self.layer.visible:
            self.layer.show(self._paint, self._revision)

    def _paint(self, brush: Brush, _revision: int) -> None:
        self.paint(brush)


Open = Callable[[Ui, Profile], Screen]
"""Makes a mode's first screen."""


class Stack:
    """The top screen gets the input. The game ends when the stack is empty."""

    def __init__(self) -> None:
        self.open: list[Screen] = []

    @property
    def top(self) -> Screen:
        return self.open[-1]

    @property
    def has_fight(self) -> bool:
        return any(screen.shows_fight for screen in self.open)

    def still_open(self, screens: Iterable[Screen]) -> Iterator[Screen]:
        """Each of `screens` in turn, skipping those that have closed by then."""
        return (screen for screen in list(screens) if screen in self.open)

    def push(self, *screens: Screen) -> None:
        self._arrange([*self.open, *screens])

    def pop(self, screen: Screen, *replacements: Screen) -> None:
        """Close `screen` and all above it, and open any replacements in its place."""
        self._arrange([*self.open[: self.open.index(screen)], *replacements])

    def return_to(self, screen: Screen, *replacements: Screen) -> None:
        """Close all above `screen`, and open any replacements in their place."""
        self._arrange([*self.open[: self.open.index(screen) + 1], *replacements])

    def go_home(self) -> None:
        self._arrange(self.open[:1])

    def close_all(self) -> None:
        self._arrange([])

    def _arrange(self, screens: list[Screen]) -> None:
        before, self.open = self.open, screens
        if before and before[-1] in screens:
            before[-1].cover()
        for screen in reversed(before):
            if screen not in screens:
                screen.close()
        visible = True
        for screen in reversed(screens):
            screen.set_visible(visible)
            visible = visible and screen.overlay
        if screens:
            self.top.enter()
