"""The parts of the commands that draw. Importing this loads the engine."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from panda3d.core import StringStream

from game.app.application import App, Launch
from game.app.messages import launch_messages
from game.commands.options import tracing, unwritable
from game.duel.arena import TICK_RATE
from game.duel.rules import Rules, Setup
from game.files.profile import Profile
from game.files.replays.replay import Replay
from game.files.scenarios import Scenario
from game.modes.scenario import ScenarioMode
from game.modes.setup import new_seed
from game.screens.common.screen import Screen, Ui
from game.screens.fight.scenario import ScenarioScreen
from game.screens.fight.seats import Seat
from game.screens.online.flags import Flags
from game.screens.replays.viewer import Viewer
from game.screens.title import Title
from game.screens.versus.match import Versus
from game.screens.versus.select import VersusSelect


def play(arguments: argparse.Namespace, setup: Setup | None) -> int:
    """The title, or with a set-up straight into its match."""

    if setup is None:
        with _playing(arguments) as app:
            title = Title(app.ui, app.profile)
            app.ui.screens.push(title, *title.welcome())
            app.show_at_once()  # Before the messages, which have to read every mod.
            if messages := launch_messages(app.ui, app.profile):
                app.ui.screens.push(*messages)
        return 0

    def screens(ui: Ui, profile: Profile) -> list[Screen]:
        title = Title(ui, profile)
        seeded = Setup(setup.rules, setup.ships, new_seed() if arguments.seed is None else arguments.seed)
        select, seats = VersusSelect(ui, profile), (Seat(arguments.cpu1), Seat(arguments.cpu2))
        select.adopt(seeded, seats)
        match = Versus(ui, profile, seeded, arguments.stage or "random", seats, select.set)
        return [title, select, match, *launch_messages(ui, profile, in_match=True)]

    return _run(arguments, screens)


def host(arguments: argparse.Namespace, rules: Rules | None) -> int:
    from game.screens.online.hosting import open_hosting

    flags = Flags(arguments.ship, arguments.cpu, rules)
    return _run_online(arguments, flags, partial(open_hosting, port=arguments.port, bind=arguments.bind))


def join(arguments: argparse.Namespace) -> int:
    from game.screens.online.joining import Joining

    return _run_online(
        arguments, Flags(arguments.ship, arguments.cpu), partial(Joining, target=arguments.target)
    )


def show_scenario(arguments: argparse.Namespace, scenario: Scenario) -> int:
    mode = ScenarioMode(scenario, aftermath=True)
    return _run(arguments, lambda ui, profile: [ScenarioScreen(ui, profile, mode)])


def watch_replay(arguments: argparse.Namespace, replay: Replay) -> int:
    return _run(arguments, lambda ui, profile: [Viewer(ui, profile, replay)])


def screenshot(arguments: argparse.Namespace, scenario: Scenario, out: Path) -> int:
    with opened(Launch(arguments.size, arguments.quality, offscreen=True)) as app:
        screen = ScenarioScreen(app.ui, app.profile, ScenarioMode(scenario))
        app.ui.screens.push(screen)
        app.draw(0)
        while not screen.mode.finished:
            screen.step_once()
            app.draw(1 / TICK_RATE)
        app.window.render()
        encoded = StringStream()  # Writing the file itself, Panda3D would not report a full disk.
        app.window.picture().write(encoded, f"picture{out.suffix.lower()}")
        try:  # Before the window closes, which ends the process under Wine.
            out.write_bytes(encoded.data)
        except OSError as error:
            raise unwritable(out, "--screenshot") from error
    return 0


@contextmanager
def opened(launch: Launch) -> Iterator[App]:
    """The app, for a command: problems with the player's files go to stderr."""
    with App(launch) as app:
        for store in app.profile.stores:
            if store.problem:
                kept = f"The file is now {store.backup}" if store.backup else "The file is left as it is"
                print(f"navicelle: {store.problem}. Using the defaults. {kept}", file=sys.stderr)
        yield app
        if app.window.is_open:  # A closed window has no OpenGL context.
            app.check_shaders()


def _run_online(
    arguments: argparse.Namespace, flags: Flags, first: Callable[[Ui, Profile, Flags], Screen]
) -> int:
    """There is no title below the first screen, so leaving the online game ends the command."""
    _run(
        arguments,
        lambda ui, profile: [first(ui, profile, flags), *launch_messages(ui, profile, in_match=True)],
    )
    if flags.failure and flags.failure.reason not in ("left", "forfeit"):
        raise flags.failure
    return 0


def _run(arguments: argparse.Namespace, screens: Callable[[Ui, Profile], list[Screen]]) -> int:
    with _playing(arguments) as app:
        app.ui.screens.push(*screens(app.ui, app.profile))
    return 0


@contextmanager
def _playing(arguments: argparse.Namespace) -> Iterator[App]:
    """The app in a window. It runs the screens that the block pushes, until they have closed."""
    with (
        tracing(arguments) as trace,
        opened(Launch(arguments.size, arguments.quality, trace, adaptive=True)) as app,
    ):
        yield app
        app.run()
