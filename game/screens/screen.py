"""What all screens have in common."""

from functools import partial

from game.controls import Menu, Signal
from game.screens.game import Game
from game.view.scene import Exhibit
from game.view.ui.brush import Brush, Hotspot
from game.view.ui.canvas import SCREEN, Layer
from game.view.ui.widgets import Prompt

ENTRANCE_SECONDS = 0.14


class Screen:
    """Override `paint` and `command`. It is painted again after every signal, and on `refresh`."""

    overlay = False
    """Whether the screen below stays in sight."""
    shows_duel = False
    on_stage = False
    """Whether it draws the 3D scene itself. When no screen does, the scene just drifts on."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.layer = Layer(game.canvas, SCREEN)
        self.age = 0.0
        """Seconds on top since it was last entered."""
        self._revision = 0

    def enter(self) -> None:
        """It has come to the top, for the first time or again."""
        self.age = 0
        self.layer.node.reparent_to(self.game.canvas.root, SCREEN + len(self.game.screens.open))
        if not any(screen.shows_duel for screen in self.game.screens.open):
            seen = next((screen for screen in reversed(self.game.screens.open) if not screen.overlay), self)
            self.game.set_stage(self.game.stage)
            self.game.scene.showcase(seen.exhibits())
            self.game.mixer.music("menu")
        self.game.window.show_cursor(not self.shows_duel)
        self.refresh()

    def cover(self) -> None:
        """Another screen has opened over it."""
        self.layer.node.set_alpha_scale(1)

    def close(self) -> None:
        self.layer.destroy()

    def set_visible(self, visible: bool) -> None:
        self.layer.set_visible(visible)

    def leave(self) -> None:
        self.game.screens.pop(self)

    def exhibits(self) -> list[Exhibit]:
        """The ships that stand behind it."""
        return []

    def paint(self, brush: Brush) -> None:
        """Paint its own layer."""

    def refresh(self) -> None:
        self._revision += 1

    def signal(self, signal: Signal) -> None:
        if isinstance(signal, Menu):
            self.game.prompter.note(signal)
            self.command(signal)
        self.refresh()

    def command(self, menu: Menu) -> None:
        """Answer a menu command."""

    def press(self, command: str) -> None:
        """A command from the mouse."""
        self.command(Menu(self.game.hub.last_used, command, fixed=True))
        self.refresh()

    def prompt(self, command: str, text: str) -> Prompt:
        """The prompt for a command, which a click gives too."""
        return Prompt(self.game.keys(command), text, partial(self.press, command))

    def point(self, x: float, y: float, *, clicked: bool) -> None:
        """The mouse has moved, or clicked."""
        if spot := self._hotspot(x, y):
            if spot.hover:
                spot.hover()
            if clicked:
                spot.click()
                self.refresh()

    def interrupt(self) -> None:
        """The window has lost the focus."""

    def update(self, dt: float) -> None:
        """A frame has passed with it on top."""
        self.age += dt

    def draw(self, dt: float) -> None:
        """Bring its picture up to date. Called for every open screen, each frame."""
        if self is self.game.screens.top:
            self.layer.node.set_alpha_scale(
                1 if self.shows_duel else min(1, 0.3 + self.age / ENTRANCE_SECONDS)
            )
        if self.layer.visible:
            self.layer.show(self._paint, self._revision)

    def _paint(self, brush: Brush, _revision: int) -> None:
        self.paint(brush)

    def _hotspot(self, x: float, y: float) -> Hotspot | None:
        return next((spot for spot in reversed(self.layer.hotspots) if spot.area.holds(x, y)), None)
