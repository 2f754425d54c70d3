"""The batches and models that a boss is drawn with, which last as long as the scene."""

from game.config import load_config
from game.duel.rules import BOSS
from game.view.scene.boss.tuning import BossTuning
from game.view.scene.effects import Effects
from game.view.scene.model_instance import ModelInstance
from game.view.scene.models import ModelLibrary
from game.view.scene.particles import OVER_FAR_HULL
from game.view.scene.sprites import Sprites
from game.view.scene.weapons.looks import plasma_sprites
from game.view.scene.weapons.signature import OVER_HULLS, SHOTS, WARNINGS

HALVES = {"ammiraglia-bow": 50, "ammiraglia-stern": -50}
"""The wreck's two models, and how far ahead of the ship's centre each one's is."""
HALF_LENGTH = 130
REDRAW_FRAMES = 8


class BossResources:
    def __init__(self, effects: Effects, models: ModelLibrary) -> None:
        self.tuning = load_config("effects/boss", BossTuning)
        self._effects, self._models = effects, models
        self.lanes = self._new_sprites("boss_lane", WARNINGS)
        self.gaps = self._new_sprites("boss_gap", WARNINGS - 1)
        self.charges = self._new_sprites("boss_charge", OVER_HULLS)
        self.shots = self._new_sprites("boss_shot", SHOTS)
        self.scars = plasma_sprites(effects, "boss_scar", OVER_FAR_HULL - 1, "boss")
        self.scars.node.set_depth_test(True)
        self.halves: list[ModelInstance] = []

    def load_wreck(self) -> None:
        for phase, name in enumerate(list(HALVES)[len(self.halves) :]):
            self.halves.append(ModelInstance(self._effects, phase, REDRAW_FRAMES))
            self.halves[-1].set_model(self._models.projectile(name, HALF_LENGTH), BOSS)

    def clear(self) -> None:
        for half in self.halves:
            half.hide()
            half.impostor.release()

    def _new_sprites(self, fragment: str, order: int) -> Sprites:
        return self._effects.new_sprites(self._effects.pipeline.blended, fragment, order, "boss")
