"""Paints the viewer's panel, apart from its timeline."""

from collections.abc import Sequence
from typing import NamedTuple

from game.screens.replays.timeline import BAR, PANEL
from game.view.palette import ENERGY, INK, faded
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Action, Brush, Rect, around
from game.view.ui.widgets import Prompt

PROMPT_SIZE = 13


class Control(NamedTuple):
    """A prompt. If it has a pair of keys, `click_first` is what a click on the first one does."""

    prompt: Prompt
    click_first: Action | None = None


def paint_panel(brush: Brush, controls: Sequence[Control], *, playing: bool, speed: float) -> None:
    """The first of `controls` is play and pause."""
    brush.box(PANEL, faded(INK, 0.78), radius=3)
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
