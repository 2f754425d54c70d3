"""Two virtual pads play from launch to a rematch, in a real window. They must live in the game's process."""

import json
import sys

from panda3d.core import ClockObject

from game.app.application import App
from game.cli import main
from game.duel.buttons import BY_NAME, mirrored
from game.files.scripts import parse_script
from tests.support.pads import VirtualPad

MOTIONS = {
    "triple": "right:4 idle:4 right:4 special:2",
    "fan": "right:3 right+up:3 up:3 up+left:3 left:3 left+down:3 down:3 special:2",
    "torpedoes": "down:20 idle:3 down:20 special:2 up:40",
    "laser": "left:20 special:2",
}


def tap(pad, *buttons):
    for button in buttons:
        pad.press(button)
        yield
        pad.release(button)
        yield


def fly(pad, player, script):
    """Player 1 uses the d-pad, and player 2 the stick."""
    for buttons in [*parse_script(script), 0]:
        held = {name: bool((mirrored(buttons) if player else buttons) & bit) for name, bit in BY_NAME.items()}
        (pad.press if held["special"] else pad.release)("b")
        if player:
            pad.axis("leftx", 0.7 * (held["right"] - held["left"]))
            pad.axis("lefty", 0.7 * (held["down"] - held["up"]))
        else:
            for name in ("up", "down", "left", "right"):
                (pad.press if held[name] else pad.release)(f"dp{name}")
        yield


def play(app, seen):
    def note(what):
        seen[what] = type(app.ui.screens.top).__name__

    def until(condition):
        """Wait in long frames, since there are fewer to draw."""
        clock.set_frame_rate(10)
        for _ in range(500):
            if condition():
                clock.set_frame_rate(60)
                return
            yield
        raise AssertionError(f"stuck after {seen}")

    clock = app.window.base.clock
    clock.set_mode(ClockObject.M_non_real_time)
    clock.set_frame_rate(60)
    pads = first, second = VirtualPad(), VirtualPad()
    # Skip the tutorial; Versus; Classic; past the random ship to Hellraiser.
    yield from tap(first, "back", "b", "a", "a", "dpleft", "dpleft")
    yield from tap(second, "a", "a")
    yield from tap(first, "a", "a")
    note("started")
    state = app.ui.screens.top.state
    yield from until(lambda: state.phase == "fight")
    yield from fly(second, 1, "up:32")
    for combo in ("triple", "fan", "torpedoes"):
        yield from fly(second, 1, MOTIONS[combo])
    second.unplug()
    yield from tap(first, "back")
    note("unplugged")
    second.replug()
    yield
    yield from tap(second, "start")
    note("replugged")
    yield from fly(second, 1, MOTIONS["laser"] + " idle:125")
    # Player 1 needs a fresh round's energy for each of these. Those with no laser are called off as draws.
    for combos in (["fan", "torpedoes"], ["triple"], ["laser"], ["laser"]):
        if state.phase == "fight" and not state.ships[0].beam:
            state.ships[0].hp, state.ships[1].hp, state.time_left = 20, 10, 1
        yield from until(lambda: state.phase != "fight")
        yield from until(lambda: state.phase == "fight")
        for combo in combos:
            yield from fly(first, 0, MOTIONS[combo])
    yield from until(lambda: app.ui.screens.top.age > 0.5 and not app.ui.screens.top.shows_fight)
    note("ended")
    yield from tap(second, "a")
    note("one agreed")
    yield from tap(first, "a")
    note("rematch")
    seen["rumbled"] = [bool(pad.rumbles) for pad in pads]
    app.ui.screens.close_all()


def run():
    seen, original = {}, App.run

    def run_with_pads(self):
        steps = play(self, seen)
        self.window.base.task_mgr.add(lambda task: next(steps, None) or task.cont, "pads", sort=30)
        original(self)

    App.run = run_with_pads
    status = main(sys.argv[1:])
    print(json.dumps(seen))
    return status


if __name__ == "__main__":
    sys.exit(run())
