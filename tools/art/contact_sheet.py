"""Draw moments of a fight as one PNG: ``python3 tools/run.py python -m tools.art.contact_sheet OUT.png``.

The fight is played first without drawing. Only a short run-up to each moment is then posed, and only the
frames of the sheet are rendered. By default, each moment is a row.
"""

import argparse
import math
import os
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

from game.app.application import App, Launch
from game.config import BOSS_PILOT, LEVELS, stage_names
from game.duel.arena import HEIGHT, TICK_RATE, WIDTH
from game.duel.events import ComboUsed, Hit
from game.duel.listener import Listener, Tick
from game.duel.match import new_match
from game.duel.rules import Setup
from game.duel.state import State
from game.files.rulesets import load_rules
from game.files.scenarios import load_scenario
from game.files.settings import QUALITIES
from game.language import LANGUAGES
from game.modes.boss import boss_setup
from game.modes.mode import Mode
from game.modes.runner import MatchRunner
from game.modes.scenario import ScenarioMode
from game.modes.sources import cpu_source, script_source
from game.screens.fight.fight_screen import FightScreen
from tools.art.gallery import picture
from tools.user_folder import scratch_user_folder

RUN_UP = 45
"""Ticks that are posed before a moment's first frame, so that its particles and trails are there."""
EXCHANGE = 40
"""Ticks over which the hits of one exchange are counted."""
CROP_MARGIN = 90
LEVEL = "expert"


class Recording(Listener):
    """A mode played for at most `rounds`. `ticks[n]` is step n, and `ticks[0]` is the start."""

    def __init__(self, mode: Mode, rounds: int = 1) -> None:
        self.pilots, self.stage = mode.pilots, mode.stage
        self.ticks = [Tick(0, (0, 0), mode.state.copy(), ())]
        mode.runner.attach(self)
        while not mode.finished and mode.state.round <= rounds:
            mode.advance()

    def on_shown(self, tick: Tick) -> None:
        self.ticks.append(tick._replace(state=tick.state.copy()))

    def steps_with(self, name: str, player: int | None) -> list[int]:
        """The steps with an event of this class, or on which this combo was used."""
        return [
            tick.step
            for tick in self.ticks
            if any(
                (name == type(event).__name__ or (isinstance(event, ComboUsed) and name == event.combo))
                and player in (None, getattr(event, event.__struct_fields__[0]))
                for event in tick.events
            )
        ]

    def exchanges(self) -> list[int]:
        """The steps with a hit, the closest and busiest first."""
        hits = [tick.step for tick in self.ticks for event in tick.events if isinstance(event, Hit)]

        def interest(step: int) -> float:
            first, second = self.ticks[step].state.ships
            distance = math.dist((first.x, first.y), (second.x, second.y))
            return sum(abs(other - step) <= EXCHANGE / 2 for other in hits) / (distance + 100)

        return sorted(hits, key=interest, reverse=True)

    def playback(self, step: int) -> Mode:
        sources = [script_source(bytes(tick.buttons[n] for tick in self.ticks[1:])) for n in (0, 1)]
        return Mode(MatchRunner(self.ticks[step].state.copy(), sources, step), self.pilots, self.stage)


def record(options: argparse.Namespace) -> Recording:
    if options.scenario:
        return Recording(ScenarioMode(load_scenario(options.scenario), aftermath=True))
    rules = load_rules(options.rules)
    if options.boss:
        setup, pilots = boss_setup(rules, options.ships[0], options.boss, options.seed), (LEVEL, BOSS_PILOT)
    else:
        setup, pilots = Setup(rules, tuple(options.ships), options.seed), (LEVEL, LEVEL)
    sources = [cpu_source(pilot, player, options.seed) for player, pilot in enumerate(pilots)]
    return Recording(Mode(MatchRunner(new_match(setup), sources), pilots, options.stage), options.rounds)


def choose_moments(recording: Recording, options: argparse.Namespace) -> list[int]:
    if options.steps:
        return list(options.steps)
    chosen: list[int] = []
    player = options.player and options.player - 1
    for step in recording.steps_with(options.around, player) if options.around else recording.exchanges():
        if all(abs(step - other) > EXCHANGE for other in chosen):
            chosen.append(step)
    return sorted(chosen[: options.moments])


def frames(app: App, recording: Recording, steps: list[int]) -> Iterator[tuple[Image.Image, State]]:
    """The picture and the state at each of these ascending steps."""
    start = min(max(0, steps[0] - RUN_UP), len(recording.ticks) - 1)
    screen = FightScreen(app.ui, app.profile, recording.playback(start))
    app.ui.screens.push(screen)
    for step in range(start + 1, steps[-1] + 1):
        app.frame(1 / TICK_RATE)
        if step in steps:
            yield picture(app), screen.state
    app.ui.screens.pop(screen)


def crop_to_ships(image: Image.Image, state: State) -> Image.Image:
    """The smallest 16:9 part that holds both ships, at half the frame's size."""
    first, second = state.ships
    across, up = abs(first.x - second.x) + 2 * CROP_MARGIN, abs(first.y - second.y) + 2 * CROP_MARGIN
    share = min(1, max(0.5, across / WIDTH, up / HEIGHT))
    left = min(max(0, (first.x + second.x) / 2 / WIDTH - share / 2), 1 - share)
    top = min(max(0, 1 - (first.y + second.y) / 2 / HEIGHT - share / 2), 1 - share)
    width, height = image.size
    box = (left * width, top * height, (left + share) * width, (top + share) * height)
    return image.resize((width // 2, height // 2), Image.Resampling.LANCZOS, box)


def draw_cells(recording: Recording, moments: list[int], options: argparse.Namespace) -> list[Image.Image]:
    cells = []
    size = (options.width, options.width * HEIGHT // WIDTH)
    with App(Launch(size, options.quality, offscreen=True)) as app:
        app.pipeline.shortcuts.staggers_redraws = False  # Most frames are not rendered, so redraw all.
        settings = app.profile.settings
        settings.language = options.language
        settings.display.reduced_flashes = settings.display.reduced_shake = options.reduced
        app.profile.on_change()
        for moment in moments:
            steps = sorted({max(1, moment + offset) for offset in options.offsets})
            for step, (image, state) in zip(steps, frames(app, recording, steps), strict=True):
                cell = crop_to_ships(image, state) if options.crop else image
                ImageDraw.Draw(cell).text(
                    (4, cell.height - 14), f"step {step}", stroke_width=1, stroke_fill=0
                )
                cells.append(cell)
        app.check_shaders()
    return cells


def save_sheet(cells: list[Image.Image], columns: int, path: Path) -> None:
    width, height = cells[0].width + 2, cells[0].height + 2
    sheet = Image.new("RGB", (min(columns, len(cells)) * width, math.ceil(len(cells) / columns) * height))
    for n, cell in enumerate(cells):
        sheet.paste(cell, (n % columns * width + 1, n // columns * height + 1))
    sheet.save(path, compress_level=1)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("out", type=Path, help="the PNG to write")
    add("--rules", default="classic")
    add("--ships", nargs=2, default=["spacex-2099", "hellraiser"])
    add("--boss", choices=LEVELS, help="the first ship fights the boss, at this level")
    add("--stage", choices=list(stage_names()), default="moonfall")
    add("--seed", type=int, default=1)
    add("--rounds", type=int, default=1, help="the most rounds to play")
    add("--scenario", type=Path, help="play this file instead of two expert CPUs")
    add("--quality", choices=QUALITIES, default="low")
    add("--language", choices=list(LANGUAGES), default="en")
    add("--reduced", action="store_true", help="reduced flashes and reduced shake")
    add("--around", metavar="NAME", help="a combo or an event, such as RoundOver (default: close exchanges)")
    add("--player", type=int, choices=(1, 2), help="only the events of this player")
    add("--steps", type=int, nargs="+", help="take these steps as the moments")
    add("--moments", type=int, default=3, help="the most moments to find")
    add("--offsets", type=int, nargs="+", default=[-6, 2, 10], help="the frames' ticks from each moment")
    add("--crop", action="store_true", help="show only the ships' surroundings, in half the width")
    add("--width", type=int, default=800, help="of the window, in pixels")
    add("--columns", type=int, help="of the sheet (default: one for each offset)")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    recording = record(options)
    if not (moments := choose_moments(recording, options)):
        raise SystemExit(f"This fight has no {options.around or 'hit'}. Try another name or seed.")
    os.environ["ALSOFT_DRIVERS"] = "null"
    with scratch_user_folder():
        cells = draw_cells(recording, moments, options)
    save_sheet(cells, options.columns or len(options.offsets), options.out)
    print(f"{options.out}: steps {', '.join(map(str, moments))} of {len(recording.ticks) - 1}")


if __name__ == "__main__":
    main()
