"""The whole game in this process, unseen, and someone at its keys. Time passes only when they wait."""

import contextlib
import random

from panda3d.core import load_prc_file_data, unload_prc_file

from game.app.application import App, Launch
from game.app.messages import launch_messages
from game.duel.buttons import BY_NAME
from game.files.scripts import parse_script
from game.screens.fight.after_fight import AfterFight
from game.screens.fight.pause import Pause
from game.screens.title import Title
from tests.support.display import require_screen

FRAME = 1 / 60
LEFT_KEYS = {"up": "w", "down": "s", "left": "a", "right": "d", "fire": "f", "special": "g"}
RIGHT_KEYS = {name: f"arrow_{name}" for name in ("up", "down", "left", "right")} | {
    "fire": "k",
    "special": "l",
}
QUICK_LAUNCH = """
keep-texture-ram true
audio-buffering-seconds 0.1
"""
"""Otherwise each launch decodes the paintings again, and each track is decoded three seconds ahead."""


class Player:
    def __init__(self, app):
        self.app, self.ui, self.profile = app, app.ui, app.profile

    @property
    def screen(self):
        return self.ui.screens.top

    @property
    def at(self):
        """The name of the screen on top."""
        return type(self.screen).__name__

    def wait(self, frames=1):
        for _ in range(frames):
            self.app.frame(FRAME)

    def until(self, condition, most=20_000):
        for _ in range(most):
            if condition():
                return
            self.wait()
        raise AssertionError(f"still waiting, on {self.at}")

    def tap(self, *keys):
        for key in keys:
            for down in (True, False):
                self.ui.inputs.feed_key(key, down)
                self.wait()

    def play(self, script, keys=LEFT_KEYS):
        """Hold keys as a scenario's script says."""
        for buttons in [*parse_script(script), 0]:
            self.hold("+".join(name for name, bit in BY_NAME.items() if buttons & bit), keys)

    def hold(self, actions, keys=LEFT_KEYS):
        """Have exactly these keys down, such as `up+fire`, for a frame."""
        for action, key in keys.items():
            self.ui.inputs.feed_key(key, action in actions.split("+"))
        self.wait()

    def focus(self, row):
        """Move to a menu's row, given by its number or its label."""
        labels = [each.label for each in self.screen.rows()]
        target = row % len(labels) if isinstance(row, int) else labels.index(row)
        self.until(lambda: self.screen.age > 0.45 or not isinstance(self.screen, AfterFight | Pause))
        for _ in range((target - self.screen.focus) % len(labels)):
            self.tap("s")

    def choose(self, row):
        """A tuple is a row in each of several menus."""
        for each in row if isinstance(row, tuple) else [row]:
            self.focus(each)
            self.tap("enter")

    def labels(self):
        return [label for layer in self.ui.canvas.layers if layer.visible for label in layer.labels]

    def texts(self):
        return [label.text for label in self.labels()]

    def sees(self, text):
        return text in " ".join(self.texts())

    def click(self, text):
        """Click on a text of the top screen."""
        area = next(label.area for label in self.screen.layer.labels if label.text == text)
        self.screen.point(area.x, area.y, clicked=True)
        self.wait()

    def picture(self, path=None):
        self.app.window.render()
        image = self.app.window.picture()
        if path:
            image.write(str(path))
        return image


class _NoneAhead(list):
    """The mixer's list of unloaded effects. As it seems empty, each is decoded only when it is played."""

    def __bool__(self):
        return False


@contextlib.contextmanager
def _quick_launch():
    page = load_prc_file_data("", QUICK_LAUNCH)
    try:
        yield
    finally:
        unload_prc_file(page)


@contextlib.contextmanager
def launched(size=(960, 540), quality="low", *, first_time=False, trace=None, adaptive=False):
    """The game at its title, as `navicelle` opens it. Only `first_time` offers the tutorial and rulesets."""
    require_screen()
    with _quick_launch(), App(Launch(size, quality, trace, offscreen=True, adaptive=adaptive)) as app:
        app.ui.mixer._unloaded = _NoneAhead(app.ui.mixer._unloaded)
        random.seed(1)
        title = Title(app.ui, app.profile)
        app.profile.settings.rulesets_offered |= not first_time
        welcome = title.welcome() if first_time else []
        app.ui.screens.push(title, *welcome, *launch_messages(app.ui, app.profile))
        player = Player(app)
        player.wait()
        yield player
