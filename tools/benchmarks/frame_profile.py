"""Where a frame of the benchmark's fight goes: `python -m tools.benchmarks.frame_profile`.

Every few ticks it draws the same frame again and again, each time without one part. It counts the processor
time of all threads, which on software GL includes filling the pixels. It needs a display.
"""

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator

from msgspec.structs import replace
from panda3d.core import DisplayRegion, GraphicsOutput, NodePath, Shader

from game.app.application import App, Launch
from game.duel.arena import TICK_RATE
from game.files.settings import QUALITIES
from game.modes.benchmark import WorstCase
from game.screens.fight.fight_screen import FightScreen
from game.view.desktop.placement import DEFAULT_SIZE

EVERY = 23
"""Ticks. It shares no factor with the turns that the ships and the stage's strips take."""
CAMERAS = {
    "backdrop": "the stage, repainted",
    "stored": "the stage, copied",
    "impostor": "ships and torpedoes, redrawn",
    "layer": "HUD, redrawn",
    "interface": "HUD, copied",
    "bloom": "bloom",
    "picture": "tone mapping",
}
"""Each part's name, by the first word of its camera's."""
QUADS = {"beam": "laser", "charge": "laser", "particle": "particles"}
"""The same by the first word of a shader's name."""

Switch = Callable[[bool], None]


def parts(app: App, outputs: list[GraphicsOutput]) -> Iterator[tuple[str, Switch]]:
    """What the next frame would draw, and how to leave each piece out."""
    for output in outputs:
        regions: list[DisplayRegion] = list(output.get_active_display_regions())
        for region in regions:
            if name := CAMERAS.get(region.get_camera().name.split("_")[0]):
                alone = len(regions) == 1 and output != app.window.output
                yield name, output.set_active if alone else region.set_active
    for node in app.pipeline.root.find_all_matches("**/quads"):
        if not node.is_hidden():
            shader = node.get_shader().get_filename(Shader.ST_fragment).get_basename_wo_extension()
            yield QUADS.get(shader.split("_")[0], "flames, shots and shields"), _showing(node)


def sample(app: App) -> dict[str, float]:
    """The seconds that this frame takes to draw, and each part's share of them."""
    window = app.window
    window.output.get_engine().open_windows()
    outputs = [output for output in window.output.get_engine().get_windows() if output.is_active()]
    switches: dict[str, list[Switch]] = defaultdict(list)
    for name, switch in parts(app, outputs):
        switches[name].append(switch)
    window.render()
    once = [output for output in outputs if not output.is_active()]

    def draw_without(left_out: list[Switch]) -> float:
        for output in once:
            output.set_active(True)
        for switch in left_out:
            switch(False)
        window.render()  # Part of a frame's work is done during the next, so it is the second that counts.
        start = time.process_time()
        window.render()
        seconds = time.process_time() - start
        for switch in left_out:
            switch(True)
        for output in once:
            output.set_active(False)
        return seconds

    whole = draw_without([])
    shares = {name: whole - draw_without(each) for name, each in switches.items()}
    return shares | {"the rest of the drawing": whole - sum(shares.values())}


def profile(quality: str) -> dict[str, float]:
    """The mean milliseconds a frame of each part."""
    samples = []
    with App(Launch(DEFAULT_SIZE, quality, vsync=False)) as app:
        app.pipeline.set_quality(replace(app.pipeline.quality, antialiasing=0))
        fight = WorstCase()
        app.ui.screens.push(FightScreen(app.ui, app.profile, fight))
        while fight.state.phase != "over":
            start = time.thread_time()
            app.frame(1 / TICK_RATE)
            if fight.state.tick % EVERY:
                app.window.render()
            else:
                samples.append({"Python": time.thread_time() - start} | sample(app))
    names = {name for each in samples for name in each}
    return {name: 1000 * statistics.fmean(each.get(name, 0) for each in samples) for name in names}


def _showing(node: NodePath) -> Switch:
    return lambda shown: node.show() if shown else node.hide()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quality", choices=QUALITIES, default="low", help="always without anti-aliasing")
    means = profile(parser.parse_args().quality)
    for name, milliseconds in sorted(means.items(), key=lambda each: -each[1]):
        print(f"{name:<32}{milliseconds:6.1f} ms{milliseconds / sum(means.values()):6.0%}")
    print(f"{'a frame, on all cores':<32}{sum(means.values()):6.1f} ms")


if __name__ == "__main__":
    main()
