"""A move's stages as a bar, for the table of timings and for the combo that was last used."""

from game.duel.rules import ComboSpec
from game.language import N_, tr
from game.modes.practice.timings import Timing
from game.view.palette import ALERT, DIM, ENERGY, GOOD, INK, MUTED, PLAYERS, WHITE, faded
from game.view.scene.weapons import combo_icon
from game.view.ui.brush import Brush, Rect

STAGES = ((N_("Entry"), MUTED), (N_("Wind-up"), ENERGY), (N_("Active"), ALERT), (N_("Recovery"), GOOD))
FIRST_HIT = N_("First hit")
METER_TICKS = 180
"""The meter's bar is this long, unless the move is longer."""


def stage_ticks(timing: Timing) -> tuple[int, int, int, int]:
    return timing.entry, timing.wind_up, timing.active, timing.recovery


def length(timing: Timing) -> int:
    return max(sum(stage_ticks(timing)), timing.entry + (timing.first_hit or 0))


def paint_bar(brush: Brush, timing: Timing, area: Rect, full_ticks: int) -> None:
    """The stages from the left, and a line from special to a mark at the first hit."""
    scale, left = area.width / full_ticks, area.left
    brush.box(area, faded(DIM, 0.35))
    hit = None if timing.first_hit is None else left + (timing.entry + timing.first_hit) * scale
    if hit is not None:
        brush.box(Rect(left, area.y - 0.5, hit - left, 1), WHITE)
    for ticks, (_, colour) in zip(stage_ticks(timing), STAGES, strict=True):
        brush.box(area._replace(left=left, width=ticks * scale), colour)
        left += ticks * scale
    if hit is not None:
        brush.disc(hit, area.y, area.height / 2 + 2, INK)
        brush.disc(hit, area.y, area.height / 2 + 1, WHITE)


def paint_meter(brush: Brush, timing: Timing, spec: ComboSpec, box: Rect) -> None:
    """`spec` is the combo as its ship fires it."""
    brush.box(box, faded(INK, 0.66), radius=3)
    left, right, y = box.left + 30, box.right - 10, box.top - 9
    combo_icon(brush, spec, box.left + 16, box.y, 18, PLAYERS[0])
    figures = [(*stage, ticks) for stage, ticks in zip(STAGES, stage_ticks(timing), strict=True) if ticks]
    if timing.first_hit is not None:
        figures.append((FIRST_HIT, WHITE, timing.first_hit))
    x = brush.headline(tr(spec.name), left, y, 10.5, PLAYERS[0], room=86).right + 10
    room = (right - x) / len(figures) - 4
    for name, colour, ticks in figures:
        x = brush.text(f"{tr(name)} {ticks}", x, y, 9.5, colour, room=room - 3).right + 7
    paint_bar(brush, timing, Rect(left, box.bottom + 5, right - left, 4), max(METER_TICKS, length(timing)))
