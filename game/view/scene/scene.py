"""The 3D picture as the rest of the game sees it."""

from collections.abc import Sequence
from pathlib import Path

from game.duel.arena import HEIGHT, WIDTH
from game.duel.events import Event, NextRound
from game.duel.state import State
from game.view.assets import Assets
from game.view.pipeline import Pipeline
from game.view.scene.backdrop import Backdrop
from game.view.scene.craft import Craft
from game.view.scene.effects import BLACK, FIRE, Effects
from game.view.scene.fight import Fight
from game.view.scene.hangar import Hangar
from game.view.scene.portrait import Portrait
from game.view.scene.projectiles import TORPEDO_LENGTH, Projectiles
from game.view.scene.showcase import Exhibit, Showcase


class Scene:
    """A stage with either a fight or a showcase over it. Make one, and keep it for the life of the app."""

    def __init__(self, pipeline: Pipeline, assets: Assets) -> None:
        self._pipeline = pipeline
        self._effects = effects = Effects(pipeline, assets)
        self._backdrop = Backdrop(pipeline, assets, effects)
        self._hangar = Hangar(assets, pipeline.hull_shaders.textured, effects.tuning.ship.glow)
        # Until a fight begins, the ships' places hold the one model that is always needed.
        torpedo = self._hangar.torpedo(TORPEDO_LENGTH)
        self._projectiles = Projectiles(pipeline, assets, effects, torpedo)
        self._ships = [
            Craft(pipeline.root, effects, torpedo, player, Portrait(pipeline, assets, player))
            for player in (0, 1)
        ]
        self._showcase = Showcase(pipeline, assets, effects, self._hangar)
        self._fight: Fight | None = None

    @property
    def broken_models(self) -> list[Path]:
        """The model files that were missing or would not load, each once. The caller may empty the list."""
        return self._hangar.broken

    def set_stage(self, stage_id: str) -> None:
        """Show a stage, and light the ships by it."""
        self._backdrop.show(stage_id)

    def put_off_stage(self) -> None:
        """Draw the next frame without waiting for the stage's paintings, which then fade in."""
        self._backdrop.put_off()

    def set_comfort(self, reduced_flashes: bool, reduced_shake: bool) -> None:
        """Dim every sudden flash, or hold the view still."""
        self._effects.set_comfort(reduced_flashes, reduced_shake)

    def warm_up(self) -> None:
        """Draw everything once, unseen, so that no effect's first use hitches. Repeat on a new quality."""
        effects, centre = self._effects, (WIDTH / 2, HEIGHT / 2)
        effects.sample(centre)
        self._ships[0].pose((*centre, 0), 0, 0, 0, 0)
        effects.finish()
        self._pipeline.shake(1, 0)
        for glow in (FIRE, BLACK):
            self._pipeline.light_backdrop(glow, 0)
            self._pipeline.render_unseen()
        self._ships[0].hide()
        self.draw(1, 0)

    def begin(self, state: State) -> None:
        """Show a fight as it stands, with no effects left over."""
        self._clear()
        self._showcase.show(())
        for craft, ship in zip(self._ships, state.ships, strict=True):
            craft.dress(self._hangar.ship(ship.spec.model), craft.player)
        self._fight = Fight(self._effects, self._ships, self._projectiles, state)
        self._backdrop.restart(self._fight.focus)

    def on_tick(self, state: State, events: Sequence[Event]) -> None:
        """Take in the tick that has just been played."""
        if self._fight is None:
            return
        if any(isinstance(event, NextRound) for event in events):
            self._clear()
            self._fight = Fight(self._effects, self._ships, self._projectiles, state)
        else:
            self._fight.on_tick(state, events)

    def showcase(self, exhibits: Sequence[Exhibit]) -> None:
        """Put away any fight, and display these ships over the stage."""
        if self._fight:
            self._clear()
        self._showcase.show(exhibits)

    def draw(self, alpha: float, dt: float) -> None:
        """Pose a frame, `alpha` of the way between the last two ticks, after `dt` more game seconds."""
        if self._fight:
            self._fight.draw(alpha, dt)
            self._backdrop.draw(self._fight.focus, self._fight.brightest)
        else:
            self._effects.advance(dt)
            self._showcase.draw()
            self._backdrop.draw(WIDTH / 2, None)
        self._effects.finish()

    def _clear(self) -> None:
        self._fight = None
        self._effects.clear()
        self._projectiles.clear()
        for craft in self._ships:
            craft.hide()
