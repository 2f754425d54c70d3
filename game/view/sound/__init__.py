"""Plays the game's effects and music. The files themselves are made by `tools/sound/`."""

from game.view.sound.fight_sound import FightSound
from game.view.sound.mixer import Mixer

__all__ = ["FightSound", "Mixer"]
