"""Draws the table of what each medal takes, and the tip on how to win one."""

from game.files.trial_records import TrialRecord
from game.files.trials import Medals, Trial
from game.language import tr
from game.modes.trials.texts import MEASURE_NAMES, MEDAL_NAMES, amount, requirement
from game.screens.common.medals import COLOURS, paint_medal
from game.screens.common.text import paragraph_height
from game.view.palette import DIM, MUTED, faded
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect

TABLE_HEIGHT = 88
_TIP_SIZES = 13, 12, 11, 10, 9


def paint_tip(brush: Brush, trial: Trial, area: Rect) -> None:
    """In the largest text that fits."""
    widgets.caption(brush, tr("Tip"), area.left, area.top - 8, area.width)
    text, below = tr(trial.tip), area._replace(height=area.height - 17)
    fitting = (size for size in _TIP_SIZES if paragraph_height(brush, text, size, area.width) <= below.height)
    brush.paragraph(text, below, next(fitting, _TIP_SIZES[-1]))


def paint_table(brush: Brush, medals: Medals, best: TrialRecord | None, area: Rect) -> None:
    """`TABLE_HEIGHT` high: the measure, the best result, and the three thresholds side by side."""
    top = area.top - 8
    widgets.caption(brush, tr(MEASURE_NAMES[medals.measure]), area.left, top, area.width * 0.55)
    if best:
        text = tr("Your best: {value}", value=amount(medals.measure, best.best))
        brush.text(text, area.right, top, 11, COLOURS[best.medal], align="right", room=area.width * 0.43)
    width = (area.width - 12) / 3
    for column, medal in enumerate(COLOURS):
        cell = Rect(area.left + column * (width + 6), area.top - TABLE_HEIGHT, width, TABLE_HEIGHT - 20)
        brush.box(cell, faded(DIM, 0.3), radius=3)
        if won := bool(best and best.medal >= medal):
            brush.box(cell, COLOURS[medal], radius=3, outline=1)
        paint_medal(brush, medal, cell.x, cell.top - 19, 13)
        name, room = tr(MEDAL_NAMES[medal]).upper(), width - 8
        brush.headline(name, cell.x, cell.bottom + 26, 9, COLOURS[medal] if won else MUTED, align="centre")
        brush.text(requirement(medals, medal), cell.x, cell.bottom + 11, 11, align="centre", room=room)
