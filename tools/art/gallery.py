"""Render the pictures of the docs: ``python3 tools/run.py python -m tools.art.gallery [NAME ...]``.

Each file in `docs/scenarios/` becomes a still, `ships` is the roster, `online` is the online ship
select, `boss` is a moment of the boss's fight, and `capture` is the README's animation:
the end of a real round between two CPUs.
"""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from game.app.application import App, Launch
from game.config import BOSS_PILOT
from game.duel.arena import TICK_RATE
from game.duel.match import new_match
from game.duel.rules import Setup
from game.files.rulesets import load_rules
from game.files.scenarios import load_scenario
from game.modes.boss import boss_setup
from game.modes.mode import Mode
from game.modes.runner import MatchRunner
from game.modes.scenario import ScenarioMode
from game.modes.sources import cpu_source
from game.screens.fight.fight_screen import FightScreen
from game.screens.fight.scenario import ScenarioScreen
from game.screens.online.flags import Flags
from game.screens.online.hosting import open_hosting
from game.view.exhibit import Exhibit
from game.view.ui.brush import Brush
from game.view.ui.canvas import SCREEN, Layer
from tests.support.player import Player
from tests.support.remote import LOOPBACK, friend_of
from tools.user_folder import scratch_user_folder

DOCS = Path(__file__).resolve().parents[2] / "docs"
SIZE = (1280, 720)
EXPLOSION_TICKS = 42
"""A scenario stops on the blow that ends it; the explosion comes this much later."""
ROSTER_PLACES = ((150, 325), (410, 325), (665, 325), (275, 150), (535, 150))
BOSS_PILOTS, BOSS_SEED, BOSS_SHOTS, BOSS_WARNING_TICKS = ("expert", BOSS_PILOT), 1, 8, 25

CAPTURE_SHIPS, CAPTURE_STAGE, CAPTURE_SEED = ("spacex-2099", "hellraiser"), "moonfall", 14
CAPTURE_RATE, CAPTURE_SIZE = 30, (800, 450)
SECONDS_BEFORE_KNOCKOUT = 7


def picture(app: App) -> Image.Image:
    window = app.window
    window.render()
    pixels = window.output.get_screenshot().get_ram_image_as("RGB")
    return Image.frombytes("RGB", window.size, bytes(pixels), "raw", "RGB", 0, -1)


def still(path: Path, app: App) -> None:
    scenario = load_scenario(path)
    screen = ScenarioScreen(app.ui, app.profile, ScenarioMode(scenario, aftermath=True))
    app.ui.screens.push(screen)
    while screen.state.tick < scenario.ticks and screen.state.phase == "fight":
        app.frame(1 / TICK_RATE)
    for _ in range(EXPLOSION_TICKS if screen.state.results else 0):
        app.frame(1 / TICK_RATE)
    picture(app).save(DOCS / "images" / f"{path.stem}.jpg", quality=88)


def roster(app: App) -> None:
    scene, ships = app.controller.scene, list(zip(load_rules().ships.values(), ROSTER_PLACES, strict=True))

    def names(brush: Brush) -> None:
        for ship, (x, y) in ships:
            brush.headline(ship.name.upper(), x, y - 72, 16, align="centre")

    scene.backdrop.show(CAPTURE_STAGE)
    scene.showcase(
        [Exhibit(ship.model, n % 2, *at, 2.1, turning=False) for n, (ship, at) in enumerate(ships)]
    )
    Layer(app.ui.canvas, SCREEN).show(names)
    for _ in range(TICK_RATE):
        app.draw(1 / TICK_RATE)
    picture(app).save(DOCS / "images" / "ships.jpg", quality=88)


def online(app: App) -> None:
    """The host's screen, with a guest on loopback."""
    player, profile = Player(app), app.profile
    with friend_of(player) as friend:
        profile.settings.online.name = "Ada"
        profile.settings.match.rules, profile.settings.match.stage = "overdrive", "glacier"
        app.ui.screens.push(
            open_hosting(app.ui, profile, Flags("roadster"), profile.settings.online.port, LOOPBACK)
        )
        friend.join()
        friend.pick("hellraiser")
        player.wait(TICK_RATE)
        picture(app).save(DOCS / "images" / "online.jpg", quality=88)


def cpu_match(setup: Setup, pilots: tuple[str, str], stage: str) -> Mode:
    sources = [cpu_source(pilot, n, setup.seed) for n, pilot in enumerate(pilots)]
    return Mode(MatchRunner(new_match(setup), sources), pilots, stage)


def boss(app: App) -> None:
    """The expert CPU's fight, as the boss announces a large volley in its second phase."""
    setup = boss_setup(load_rules("overdrive"), "spacex-2099", "normal", BOSS_SEED)
    mode = cpu_match(setup, BOSS_PILOTS, "glacier")
    app.ui.screens.push(FightScreen(app.ui, app.profile, mode))
    while not mode.finished and not (mode.state.boss.phase and len(mode.state.boss.shots) > BOSS_SHOTS):
        app.frame(1 / TICK_RATE)
    for _ in range(BOSS_WARNING_TICKS):
        app.frame(1 / TICK_RATE)
    picture(app).save(DOCS / "images" / "boss.jpg", quality=88)


def capture(app: App) -> None:
    setup = Setup(load_rules("overdrive"), CAPTURE_SHIPS, CAPTURE_SEED)
    rehearsal, shown = (cpu_match(setup, ("expert", "expert"), CAPTURE_STAGE) for _ in range(2))
    while not rehearsal.state.results:
        rehearsal.advance()
    app.ui.screens.push(FightScreen(app.ui, app.profile, shown))
    while shown.state.tick < rehearsal.state.tick - SECONDS_BEFORE_KNOCKOUT * TICK_RATE:
        app.frame(1 / CAPTURE_RATE)
    frames = []
    while shown.state.round == 1:
        frames.append(picture(app).resize(CAPTURE_SIZE, Image.Resampling.LANCZOS))
        app.frame(1 / CAPTURE_RATE)
    out = DOCS / "images" / "capture.webp"
    frames[0].save(out, save_all=True, append_images=frames[1:], duration=1000 // CAPTURE_RATE, quality=56)


def main(names: list[str]) -> None:
    jobs: dict[str, Callable[[App], None]] = {
        "ships": roster,
        "online": online,
        "boss": boss,
        "capture": capture,
    }
    jobs |= {path.stem: partial(still, path) for path in sorted((DOCS / "scenarios").glob("*.toml"))}
    if unknown := set(names) - set(jobs):
        sys.exit(f"No picture is called {', '.join(unknown)}. Choose from: {', '.join(jobs)}")
    with scratch_user_folder():
        os.environ.update(LANGUAGE="en", ALSOFT_DRIVERS="null")
        for name in names or jobs:
            with App(Launch(SIZE, "high", offscreen=True)) as app:
                app.pipeline.shortcuts.staggers_redraws = False  # Redraw all of every frame, as a GPU does.
                jobs[name](app)
                app.check_shaders()
            print(name)


if __name__ == "__main__":
    main(sys.argv[1:])
