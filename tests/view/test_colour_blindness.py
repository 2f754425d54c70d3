"""In a mirror match the players' colours tell the ships and their shots apart, to every eye."""

import numpy as np
import pytest

from game.duel.arena import SUBUNITS
from game.files.rulesets import load_rules

# The simulations of Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB.
EYES = {
    "typical": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
# Ottosson's Oklab, less its lightness: from linear RGB to the cones, and from their cube roots to a and b.
CONES = np.array([[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]])
HUES = np.array([[1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]])
PLAIN = 0.04
"""Twice the least difference that is noticed. A hull's mean takes in its grey panels too."""


def hue_gaps(first, second):
    """How far apart the mean colours of two patches of sRGB look to each eye, whatever their lightness."""

    def hue(patch, eye):
        seen = np.clip((np.reshape(patch, (-1, 3)) / 255) ** 2.2 @ np.transpose(eye), 0, 1)
        return (np.cbrt(seen @ CONES.T) @ HUES.T).mean(axis=0)

    return {name: np.linalg.norm(hue(first, eye) - hue(second, eye)) for name, eye in EYES.items()}


def mirror_match(studio, ship, quality):
    """The pixels of the two hulls, and those of their shots."""
    studio.reset(quality)
    studio.begin(ships=(ship, ship), start=((100, 150), (700, 300)))
    studio.play(25, "fire:1", "fire:1")
    picture, state = studio.picture(), studio.state
    shots = [(shot.x // SUBUNITS, shot.y // SUBUNITS) for shot in state.projectiles]
    return (
        [picture[each.y - 12 : each.y + 12, each.x - 36 : each.x + 36] for each in state.ships],
        [picture[y - 6 : y + 6, x - 14 : x + 14] for x, y in shots],
    )


def test_the_measure_tells_when_two_colours_are_confused():
    gaps = hue_gaps((200, 70, 50), (90, 150, 40))
    assert gaps["deuteranopia"] < PLAIN < gaps["typical"]


@pytest.mark.parametrize("quality", ["low", "high"])
@pytest.mark.parametrize("ship", load_rules().ships)
def test_the_players_hulls_and_shots_differ_to_every_eye(in_studio, ship, quality):
    for first, second in in_studio(mirror_match, ship, quality):
        gaps = hue_gaps(first, second)
        assert min(gaps.values()) > PLAIN, gaps
