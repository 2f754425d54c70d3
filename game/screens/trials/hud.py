"""What a trial adds to the HUD: its rings, its progress, and its first and last banners."""

from typing import NamedTuple

from game.duel.arena import WIDTH
from game.files.trial_library import trials_config
from game.files.trial_records import NO_MEDAL
from game.files.trials import Trial
from game.language import tr
from game.modes.trials.judge import Judge
from game.modes.trials.texts import MEASURE_NAMES, MEDAL_NAMES, amount
from game.screens.common.medals import COLOURS, paint_medal
from game.view.hud.press_log import Presses, paint_presses
from game.view.palette import ALERT, ENERGY, GOOD, INK, MUTED, PLAYERS, WHITE, Colour, faded
from game.view.ui.brush import Brush, Rect, around

STRIP = Rect(8, 389, WIDTH - 16, 19)
_COUNTERS_WIDTH = 560
_RINGS_AHEAD = 3
_TENTH = 6
"""In ticks. A running time is shown in tenths, so that its layer is not repainted on every tick."""


class Counter(NamedTuple):
    name: str
    value: str
    colour: Colour
    medal: int | None = None
    """For the measure: the medal that its present value would earn."""


def progress(trial: Trial, judge: Judge) -> tuple[Counter, ...]:
    counts, measure = judge.counts, trial.medals.measure
    counters = [
        Counter(tr(MEASURE_NAMES[count]), f"{min(counts[count], needed)} / {needed}", GOOD)
        for count, needed in trial.goal.items()
    ]
    for count, most in trial.limits.items():
        colour = ALERT if counts[count] > most else WHITE
        taken = tr("{value} (max {most})", value=counts[count], most=most)
        counters.append(Counter(tr(MEASURE_NAMES[count]), taken, colour))
    value, verdict = judge.value, judge.verdict
    shown = value - value % _TENTH if measure == "seconds" and not verdict else value
    medal = verdict.medal if verdict else trial.medals.earned(value)
    return (*counters, Counter(tr(MEASURE_NAMES[measure]), amount(measure, shown), WHITE, medal))


def paint_progress(brush: Brush, counters: tuple[Counter, ...]) -> None:
    """A row of plates, which shrink together if there are many."""
    widths = [
        brush.font.width(each.name, "body", 10)
        + max(22, 6.4 * len(each.value))  # Digits differ in width, and the plates must not tremble.
        + (26 if each.medal is None else 44)
        for each in counters
    ]
    scale, left = min(1, _COUNTERS_WIDTH / sum(widths)), STRIP.left
    for counter, width in zip(counters, widths, strict=True):
        plate = Rect(left, STRIP.bottom, width * scale - 3, STRIP.height)
        brush.plate(plate, faded(INK, 0.72))
        name = brush.text(counter.name, left + 8 * scale, plate.y, 10 * scale, MUTED)
        brush.headline(counter.value, name.right + 6 * scale, plate.y, 13 * scale, counter.colour)
        if counter.medal is not None:
            paint_medal(brush, counter.medal, plate.right - 12 * scale, plate.y, 7.5 * scale)
        left += width * scale


def paint_rings(brush: Brush, rings: tuple[tuple[int, int], ...], passed: int) -> None:
    """The next ring, and faintly the two after it."""
    radius = trials_config().ring_radius
    for ahead, (x, y) in enumerate(rings[passed : passed + _RINGS_AHEAD]):
        colour = faded(GOOD, 0.6 / ahead if ahead else 1)
        brush.disc(x, y, radius + 1.5, faded(INK, 0.5 * colour[3]), outline=5 if ahead else 6.5)
        brush.disc(x, y, radius, colour, outline=2 if ahead else 3.5)
        brush.headline(str(passed + ahead + 1), x - 1, y, 15, colour, align="centre")


def paint_solution_presses(brush: Brush, presses: Presses, long_ticks: int) -> None:
    paint_presses(brush, presses, STRIP.left - 2, STRIP.bottom - 3, long_ticks, PLAYERS[0])


def paint_ready(brush: Brush, task: str) -> None:
    width = min(700, max(260, brush.font.width(task, "body", 13) + 50))
    plate = around(WIDTH / 2, 345, width, 58 if task else 40)
    brush.plate(plate, faded(INK, 0.72))
    brush.headline(tr("GET READY"), plate.x, plate.top - 20, 28, ENERGY, align="centre")
    brush.text(task, plate.x - 3, plate.bottom + 13, 13, align="centre", room=width - 30)


def paint_verdict(brush: Brush, medal: int, y: float) -> None:
    text = tr(MEDAL_NAMES[medal]).upper() if medal else tr("FAILED")
    colour, indent = COLOURS.get(medal, ALERT), 0 if medal == NO_MEDAL else 54
    plate = around(WIDTH / 2, y, brush.font.width(text, "display", 46) + 70 + indent, 60)
    brush.plate(plate, faded(INK, 0.72))
    for x in (plate.left - 11, plate.right + 4):
        brush.plate(Rect(x, plate.bottom, 7, plate.height), colour)
    brush.headline(text, plate.x + indent / 2 - 2, y, 46, colour, align="centre")
    if medal:
        paint_medal(brush, medal, plate.left + 46, y, 21)
