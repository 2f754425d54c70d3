"""The 3D picture as the rest of the game sees it."""

from collections.abc import Callable, Sequence

from game.duel.arena import HEIGHT, WIDTH
from game.duel.events import Event
from game.duel.listener import Listener, Rollback, Tick
from game.duel.rules import BOSS, WEAPON_KINDS, WeaponKind, look_of, weapon_of
from game.duel.state import State
from game.view.exhibit import Exhibit
from game.view.render.pipeline import Pipeline
from game.view.scene.backdrop import Backdrop
from game.view.scene.boss.resources import BossResources
from game.view.scene.effects import BLACK, FIRE, Effects, Part
from game.view.scene.model_instance import ModelInstance
from game.view.scene.models import ModelLibrary
from game.view.scene.round import RoundView
from game.view.scene.showcase import Showcase
from game.view.scene.weapons import view_class
from game.view.scene.weapons.base import WeaponView

HULL_REDRAW_FRAMES = 8
SHADERS_A_FRAME = 3


class Scene(Listener):
    """A stage with either a match or a menu's exhibits in front of it. The app has one for its whole life."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self.effects = effects = Effects(pipeline)
        self.backdrop = Backdrop(effects)
        self.models = ModelLibrary(pipeline.assets, pipeline.hull_shaders.textured, effects.ship_tuning.glow)
        self._weapons: dict[WeaponKind, WeaponView] = {}
        self._hulls = [ModelInstance(effects, player, HULL_REDRAW_FRAMES, outlined=True) for player in (0, 1)]
        self._boss = BossResources(effects, self.models)
        self._showcase = Showcase(effects, self.models)
        self._round: RoundView | None = None
        self.parts: set[Part] = set()
        """The looks, the weapons and any boss of the match that started last."""

    def load_weapons(self) -> None:
        """Create the weapons' views, once. The title's first frame does not wait for them."""
        if not self._weapons:
            self._weapons = {kind: view_class(kind)(self.effects, self.models) for kind in WEAPON_KINDS}

    def warm_up(self, render: Callable[[float], None]) -> None:
        """Pose a started match and its effects for `render`, so that no shader compiles in mid-fight.

        `render` is called once for every few shaders, with the progress from 0 to 1.
        """
        centre, batches = (WIDTH / 2, HEIGHT / 2), self.effects.batches_for(self.parts)
        for first in range(0, len(batches), SHADERS_A_FRAME):
            for sprites in batches[first : first + SHADERS_A_FRAME]:
                sprites.add(centre, 0, (9, 9, 9), FIRE, 1, (1, 1, 1, 1))
            self.effects.finish()
            render(first / (len(batches) + SHADERS_A_FRAME))
        self.effects.burst("warm_up", centre)
        self.effects.finish()
        render(len(batches) / (len(batches) + SHADERS_A_FRAME))
        for kind, weapon in self._weapons.items():
            if kind in self.parts:
                weapon.warm_up(centre)
        self._hulls[0].impostor.outline(BLACK, 1)
        self._hulls[0].pose((*centre, 0), 0, 0, 0, 0)
        self.effects.finish()
        self._pipeline.shake(1, 0)
        for glow in (FIRE, BLACK):
            self._pipeline.tint_backdrop(glow, 0)
            render(1)
        self._hulls[0].hide()
        for weapon in self._weapons.values():
            weapon.clear()
        self.draw(1, 0)

    def on_start(self, state: State) -> None:
        self.load_weapons()
        self._showcase.show(())
        self.parts = set()
        for player, ship in enumerate(state.ships[:BOSS] if state.boss else state.ships):
            self.parts.add(look_of(ship.spec))
            self.parts.update(weapon_of(combo, ship.spec) for combo in state.rules.combos.values())
            self._hulls[player].set_model(self.models.ship(ship.spec), player)
        if state.boss:
            self.parts.update(("boss", "torpedoes"))
            self._hulls[BOSS].set_model(self.models.boss(state.ships[BOSS].spec), BOSS)
            self._boss.load_wreck()
        self.backdrop.restart(self._start_round(state).focus)

    def on_shown(self, tick: Tick) -> None:
        self._update(tick.state, tick.events)

    def on_rollback(self, rollback: Rollback) -> None:
        self._update(rollback.ticks[-1].state, rollback.added)

    def showcase(self, exhibits: Sequence[Exhibit]) -> None:
        if self._round:
            self._clear()
        self._showcase.show(exhibits)

    def draw(self, alpha: float, dt: float) -> None:
        """Pose a frame, `alpha` of the way between the last two ticks, after `dt` more game seconds."""
        if self._round:
            self._round.draw(alpha, dt)
        else:
            self.effects.advance(dt)
            self._showcase.draw()
        self.backdrop.draw(self._round.focus if self._round else WIDTH / 2)
        self.effects.finish()

    def _update(self, state: State, events: Sequence[Event]) -> None:
        if self._round and self._round.number == state.round:
            self._round.update(state, events)
        else:
            self._start_round(state)

    def _start_round(self, state: State) -> RoundView:
        self._clear()
        self._round = RoundView(self.effects, self._hulls, self._weapons, self._boss, state)
        return self._round

    def _clear(self) -> None:
        self._round = None
        self.effects.clear()
        for weapon in self._weapons.values():
            weapon.clear()
        self._boss.clear()
        for hull in self._hulls:
            hull.hide()
