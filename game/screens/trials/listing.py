"""The first of trials's screens."""

from game.files.profile import Profile
from game.screens.common.screen import Screen, Ui


class TrialList(Screen):
    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
