"""Keeps the pipeline at the player's quality and render scale, or at those that auto has chosen."""

from msgspec.structs import replace
from panda3d.core import GraphicsOutput

from game.app.auto_quality import AutoQuality, Step
from game.files.profile import Profile
from game.files.settings import MAX_TEXT, AutoQualityState
from game.modes.mode import Mode
from game.screens.common.screen import Screen
from game.screens.fight.fight_screen import FightScreen
from game.view.render.quality import Quality, load_quality
from game.view.render.shortcuts import is_software


class QualityController:
    """Unless it is `adaptive`, it ignores the render scale and what auto has learnt, and stores nothing."""

    def __init__(self, profile: Profile, window: GraphicsOutput, *, vsync: bool, adaptive: bool) -> None:
        self._profile, self._adaptive = profile, adaptive
        state = profile.settings.display.auto if adaptive else AutoQualityState()
        renderer = window.get_gsg().get_driver_renderer()[:MAX_TEXT]
        self.auto = AutoQuality(state, renderer, software=is_software(window), vsync=vsync)
        self._choice = profile.quality

    def quality(self, window_rows: int) -> Quality:
        """What to draw with now. Choosing auto again in the options starts it afresh."""
        profile, auto = self._profile, self.auto
        if profile.quality == "auto" and self._choice != "auto":
            auto.reset()
        self._choice = profile.quality
        auto.resize(window_rows)
        step = auto.step
        profile.auto_preset = step.preset
        profile.auto_scale = round(100 * min((step.rows or window_rows) / window_rows, 1))
        if not self._adaptive:
            return load_quality(profile.preset)
        if profile.quality == "auto":
            return quality_of(step)
        return replace(load_quality(profile.quality), scale=profile.settings.display.render_scale / 100)

    def count_frame(self, seconds: float, top: Screen, fight: FightScreen[Mode] | None) -> bool:
        """Count a drawn frame, in which the scene showed `fight`. True if the quality should change now."""
        if not self._adaptive or self._profile.quality != "auto":
            return False
        if fight is None:
            self.auto.menu.add(seconds)
        elif fight is top and fight.state.phase == "fight" and fight.speed:
            self.auto.fight.add(seconds)
        return _may_change(fight) and self.auto.review()


def quality_of(step: Step) -> Quality:
    return replace(load_quality(step.preset), max_rows=step.rows)


def _may_change(fight: FightScreen[Mode] | None) -> bool:
    """Online it waits for the next match, since a change would hold up the other player too."""
    if fight is None:
        return True
    return fight.state.phase == "countdown" and (fight.state.round == 1 or not fight.real_time)
