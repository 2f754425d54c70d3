"""Paints one entry of the list of trials: its row, and its details."""

import os
from pathlib import Path

from game.files.errors import BadFileError
from game.files.limits import storable
from game.files.trial_library import trial_folder
from game.files.trial_records import NO_MEDAL, TrialRecord
from game.files.trials import Trial
from game.language import tr
from game.modes.trials.texts import MEASURE_NAMES, amount
from game.screens.common.medals import COLOURS, paint_medal
from game.screens.trials.medal_table import TABLE_HEIGHT, paint_table
from game.view.palette import ALERT, ENERGY, MUTED
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import RIGHT

DETAILS = Rect(426, 66, RIGHT - 426, 172)
MAX_PROBLEM_LENGTH = 500

_INSIDE = Rect(DETAILS.left + 14, DETAILS.bottom + 12, DETAILS.width - 28, DETAILS.height - 24)
_INDENT = 58


def paint_trial_row(brush: Brush, trial: Trial, best: TrialRecord | None, row: Rect) -> None:
    left, rules, measure = row.left + _INDENT, trial.setup.rules, trial.medals.measure
    paint_medal(brush, best.medal if best else NO_MEDAL, row.left + 30, row.y, 16)
    brush.headline(tr(trial.title), left, row.y + 8, 16, room=row.right - left - 80)
    line = f"{rules.ships[trial.setup.ships[0]].name} · {tr(rules.name)}"
    brush.text(line, left - 2, row.y - 11, 10, MUTED, room=row.right - left - 130)
    if best:
        value = amount(measure, best.best)
        brush.headline(value, row.right - 16, row.y + 8, 15, COLOURS[best.medal], align="right", room=60)
        brush.text(tr(MEASURE_NAMES[measure]), row.right - 20, row.y - 11, 10, MUTED, align="right", room=105)


def paint_broken_row(brush: Brush, path: Path, row: Rect) -> None:
    left = row.left + _INDENT
    brush.text(storable(path.name, None), left, row.y + 8, 13, MUTED, room=row.right - left - 14)
    brush.text(tr("Has a mistake"), left, row.y - 10, 11, ALERT)


def paint_details(brush: Brush, trial: Trial, best: TrialRecord | None) -> None:
    widgets.panel(brush, DETAILS, ENERGY)
    brush.paragraph(tr(trial.task), _INSIDE._replace(bottom=_INSIDE.top - 53, height=53), 13)
    paint_table(brush, trial.medals, best, _INSIDE._replace(height=TABLE_HEIGHT))


def paint_problem(brush: Brush, error: BadFileError) -> None:
    widgets.panel(brush, DETAILS, ALERT)
    problem = " ".join(str(error).replace(f"{trial_folder()}{os.sep}", "").split())
    brush.paragraph(storable(problem, MAX_PROBLEM_LENGTH), _INSIDE, 11)
