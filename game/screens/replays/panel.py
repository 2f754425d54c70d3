"""The viewer's panel, apart from its timeline: its prompts, and when it is shown."""

from collections.abc import Sequence
from typing import NamedTuple

from game.screens.replays.timeline import BAR, PANEL
from game.view.hud.label_layout import overlap
from game.view.palette import ENERGY, INK, faded
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Action, Brush, Rect, around
from game.view.ui.widgets import Prompt

PROMPT_SIZE = 13
IN_USE_SECONDS = 2.0
"""The panel stays this long after a press, or a move of the mouse."""
RETURN_SECONDS = 1.0
"""It comes back this long after the ships have left, so that it does not blink."""
FADE_SECONDS = 0.2


class PanelVisibility:
    """The panel is either solid or gone: text cannot be read over a hull.

    It hides while a ship is under it, unless it is in use or the replay is paused.
    """

    def __init__(self) -> None:
        self.shown, self.opacity = True, 1.0
        self._in_use, self._clear_for, self._dismissed = IN_USE_SECONDS, RETURN_SECONDS, False

    def use(self) -> None:
        self._in_use, self._dismissed = IN_USE_SECONDS, False

    def dismiss(self) -> None:
        """From now until the next `use`, hide the panel over a ship even while paused."""
        self._in_use, self._dismissed = 0, True

    def update(self, dt: float, hulls: Sequence[Rect], *, hidden: bool, playing: bool) -> None:
        self._in_use -= dt
        self._clear_for = 0 if any(overlap(PANEL, hull) for hull in hulls) else self._clear_for + dt
        hides_for_ship = self._clear_for < RETURN_SECONDS and (playing or self._dismissed)
        self.shown = self._in_use > 0 or not (hidden or hides_for_ship)
        self.opacity = max(0, min(1, self.opacity + (dt if self.shown else -dt) / FADE_SECONDS))


class Control(NamedTuple):
    """A prompt. If it has a pair of keys, `click_first` is what a click on the first one does."""

    prompt: Prompt
    click_first: Action | None = None


def paint_panel(brush: Brush, controls: Sequence[Control], *, playing: bool, speed: float) -> None:
    """The first of `controls` is play and pause."""
    brush.box(PANEL, faded(INK, 0.94), radius=3)
    x, y = PANEL.left + 16, BAR.y
    if playing:
        glyphs.arrow(brush, "right", x, y, 10, ENERGY)
    else:
        for left in (x - 4, x + 1):
            brush.box(Rect(left, y - 4.5, 3, 9), ENERGY)
    if play := controls[0].prompt.click:
        brush.hotspot(around(x, y, 24, 20), play)
    brush.headline(f"{speed}×", x + 14, y, 11)
    _paint_controls(brush, controls)


def _paint_controls(brush: Brush, controls: Sequence[Control]) -> None:
    """They are spread across the panel. They shrink if they need to."""
    prompts, room, y = [control.prompt for control in controls], PANEL.width - 16, PANEL.bottom + 9.5
    size = PROMPT_SIZE * min(1, room / widgets.prompts_width(brush, prompts, PROMPT_SIZE))
    widths = sum(widgets.prompts_width(brush, [prompt], size) for prompt in prompts)
    left, gap = PANEL.x - room / 2, (room - widths) / (len(prompts) - 1)
    for prompt, click_first in controls:
        right = widgets.prompt(brush, prompt, left, y, size)
        if click_first:
            width = glyphs.key_width(brush, prompt.keys[0].label, size)
            brush.hotspot(around(left + width / 2, y, width + 2, size * 1.4), click_first)
        left = right + gap
