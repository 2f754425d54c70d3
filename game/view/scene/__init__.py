"""Everything in the picture that is 3D: ships, shots, beams and their effects, over a stage."""

from game.view.scene.scene import Scene
from game.view.scene.showcase import Exhibit

__all__ = ["Exhibit", "Scene"]
