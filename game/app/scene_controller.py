"""The scene's only owner. Screens say what belongs behind them, and never touch the scene."""

from game.config import stage_names
from game.duel.listener import Listener
from game.files.trace import Trace
from game.language import tr
from game.modes.mode import Mode
from game.screens.common.screen import Screen, Ui
from game.screens.fight.fight_screen import FightScreen
from game.view.exhibit import Exhibit
from game.view.render.pipeline import Pipeline
from game.view.render.quality import Quality
from game.view.scene.effects import Part
from game.view.scene.scene import Scene
from game.view.sound.music import track_for

STAGE_LOADED, SOUNDS_LOADED = 0.4, 0.6
"""How full the loading bar is then. The rest is for the shaders."""
SOUNDS_A_FRAME = 10


class SceneController:
    """Shows the topmost fight, unless a screen above hides it; otherwise the topmost menu's exhibits.

    If it is `gradual`, a menu does not wait for its stage, which fades in once it has loaded.
    """

    def __init__(self, ui: Ui, pipeline: Pipeline, trace: Trace | None, *, gradual: bool) -> None:
        self.scene = Scene(pipeline)
        self._ui, self._pipeline, self._trace = ui, pipeline, trace
        self._gradual = gradual
        self.fight: FightScreen[Mode] | None = None
        self._attached: list[Listener] = []
        self._exhibits: list[Exhibit] | None = None
        self._stage = next(iter(stage_names()))
        self._warmed_for: tuple[Quality, set[Part]] | None = None

    def sync(self) -> None:
        """Follow the stack of screens. Call it before a frame's ticks, and again before it is drawn."""
        screens = self._ui.screens.open[::-1]
        if not screens:
            return
        owner = next((screen for screen in screens if screen.shows_fight or screen.hides_fight), None)
        owner = owner or next((screen for screen in screens if not screen.overlay), screens[0])
        self._stage = owner.stage or self._stage
        if isinstance(owner, FightScreen):
            self._show_fight(owner)
        else:
            self.scene.backdrop.show(self._stage, gradually=self._gradual)
            self._show_exhibits(owner)
        self._ui.mixer.music(track_for(self.fight.state) if self.fight else "menu")
        if broken := self.scene.models.broken:
            self._ui.notices.say("\n".join(_explained(*each) for each in broken))
            broken.clear()

    def draw(self, dt: float) -> None:
        self.sync()
        self.scene.draw(*((self.fight.alpha, self.fight.elapsed) if self.fight else (1, dt)))

    def _show_fight(self, fight: FightScreen[Mode]) -> None:
        self._load_stage()
        if fight is not self.fight:
            self._detach()
            self.fight, self._exhibits = fight, None
            self._attached = [self.scene, self._trace] if self._trace and fight.traced else [self.scene]
            fight.shown.attach(*self._attached)
        needed = self._pipeline.quality, self.scene.parts
        if self._warmed_for != needed and fight is self._ui.screens.top:
            self._warmed_for = needed
            self._warm_up(fight)

    def _load_stage(self) -> None:
        backdrop = self.scene.backdrop
        backdrop.show(self._stage, gradually=True)
        count = len(backdrop.unloaded)
        for number in range(count):
            self._pipeline.render_hidden(STAGE_LOADED * number / count)
            backdrop.load_next()

    def _warm_up(self, fight: FightScreen[Mode]) -> None:
        """Do behind the loading bar whatever would slow the fight's first frames."""
        canvas, render = self._ui.canvas, self._pipeline.render_hidden
        sounds = len(self._ui.mixer.config.effects)
        for done in range(0, sounds, SOUNDS_A_FRAME):
            if self._ui.mixer.load_ahead(SOUNDS_A_FRAME):
                render(STAGE_LOADED + (SOUNDS_LOADED - STAGE_LOADED) * done / sounds)
        fight.draw(0)
        with canvas.warm_up_layer():
            self.scene.warm_up(lambda done: render(SOUNDS_LOADED + (1 - SOUNDS_LOADED) * done))
        self.scene.on_start(fight.state)
        self.scene.draw(1, 0)
        render(1)
        self._ui.mixer.music(track_for(fight.state))
        self._ui.mixer.update(0)  # Starting a track decodes its first seconds.

    def _show_exhibits(self, menu: Screen) -> None:
        self._detach()
        if self._exhibits != (exhibits := menu.exhibits()):
            self._exhibits = exhibits
            self.scene.showcase(exhibits)

    def _detach(self) -> None:
        if self.fight:
            for listener in self._attached:
                self.fight.shown.listeners.remove(listener)
            self._pipeline.trim_memory()
        self.fight = None


def _explained(file: str, problem: str) -> str:
    what = tr("The model {file} cannot be loaded, so a stock hull stands in.", file=file)
    return f"{what}\n{problem[:1].upper()}{problem[1:]}."
