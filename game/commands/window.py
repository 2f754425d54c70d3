"""The commands' way into the window. Importing this loads the engine."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from game.app import App, Launch
from game.commands.options import open_trace, refuse_output
from game.duel.arena import TICK_RATE
from game.duel.rules import Setup
from game.files.replays import Replay
from game.files.scenarios import Scenario
from game.screens.arrival import launch_messages
from game.screens.game import Game
from game.screens.pilots import Seat
from game.screens.plans import Plan
from game.screens.replays.viewer import Viewer
from game.screens.scenario import ScenarioScreen
from game.screens.screen import Screen
from game.screens.select.versus import VersusSelect
from game.screens.title import Title
from game.screens.versus import Versus
from game.view.assets import panda_path


def play(arguments: argparse.Namespace, setup: Setup | None) -> int:
    """The title, or with a set-up straight into its match."""

    def screens(game: Game) -> list[Screen]:
        title = Title(game)
        if setup is None:
            return [title, *title.welcome(), *launch_messages(game)]
        seed = game.new_seed() if arguments.seed is None else arguments.seed
        ready = Setup(setup.rules, setup.ships, seed)
        plan = Plan(ready, arguments.stage or "random", (Seat(arguments.cpu1), Seat(arguments.cpu2)))
        select = VersusSelect(game)
        select.adopt(plan)
        return [title, select, Versus(game, plan), *launch_messages(game)]

    return _run(arguments, screens, at_title=setup is None)


def show_scenario(arguments: argparse.Namespace, scenario: Scenario) -> int:
    return _run(arguments, lambda game: [ScenarioScreen(game, scenario)])


def watch_replay(arguments: argparse.Namespace, replay: Replay) -> int:
    return _run(arguments, lambda game: [Viewer(game, replay)])


def screenshot(arguments: argparse.Namespace, scenario: Scenario, out: Path) -> int:
    """Play the scenario unseen, effects and all, and save its last tick."""

    def shoot(app: App) -> None:
        screen = ScenarioScreen(app.game, scenario)
        app.game.screens.push(screen)
        app.draw(0)
        while not screen.finished:
            screen.step_once()
            app.draw(1 / TICK_RATE)
        app.game.window.render()
        if not app.game.window.picture().write(panda_path(out)):
            raise refuse_output(out, "--screenshot")

    return with_app(Launch(arguments.size, arguments.quality, offscreen=True), shoot)


def with_app(launch: Launch, use: Callable[[App], None]) -> int:
    """Open the game, hand it to `use`, close it, and return the exit status."""
    with App(launch) as app:
        for store in app.game.stores:
            if store.problem:
                kept = f"The file is now {store.aside}" if store.aside else "The file is left as it is"
                print(f"navicelle: {store.problem}. Using the defaults. {kept}", file=sys.stderr)
        use(app)
        if app.game.window.is_open:  # A closed one has taken its OpenGL context with it.
            app.check_shaders()
    return 0


def _run(
    arguments: argparse.Namespace, screens: Callable[[Game], Sequence[Screen]], *, at_title: bool = False
) -> int:
    def run(app: App) -> None:
        if at_title:
            app.game.scene.put_off_stage()  # Its paintings are a quarter of the launch.
        app.game.screens.push(*screens(app.game))
        if at_title:
            app.show_at_once()
        app.run()

    with open_trace(arguments.trace) as trace:
        return with_app(Launch(arguments.size, arguments.quality, trace), run)
