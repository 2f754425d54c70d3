"""Times the Python of a frame with the longest rollback, against the same frame offline."""

import sys
import time
from statistics import median

from msgspec.structs import replace

from game.app.application import App, Launch
from game.duel.arena import TICK_RATE
from game.duel.buttons import FIRE
from game.duel.listener import MAX_ROLLBACK
from game.duel.match import new_match
from game.duel.rules import Rules, Setup, single_round
from game.files.rulesets import OVERDRIVE, load_rules
from game.modes.match import RecordedMatch
from game.modes.round_end_delay import RoundEndDelay
from game.modes.runner import MatchRunner
from game.modes.sources import cpu_source, script_source
from game.screens.fight.fight_screen import FightScreen
from tools.net.line import Conditions
from tools.net.pair import Pair
from tools.user_folder import scratch_user_folder

TARGET_MS = 1.0
SHIPS = "spacex-2099", "hellraiser"
SECONDS, RUNS = 15, 5
ROUND_TRIP_MS = 2000 * (MAX_ROLLBACK - 0.9) / TICK_RATE


class OnlineScreen(FightScreen[RecordedMatch]):
    """As the online fight's screen, but it keeps an even pace and reads no device."""

    def shown_match(self) -> RoundEndDelay:
        return RoundEndDelay(self.mode.runner)


def busy_rules() -> Rules:
    """Both ships can fire all the time, and neither is knocked out."""
    rules = single_round(load_rules(OVERDRIVE))
    ships = {ship: replace(spec, hp=99, ep=99, attack=1) for ship, spec in rules.ships.items()}
    energy = replace(rules.energy, recharge_ticks=1)
    return replace(rules, ships=ships, energy=energy, match=replace(rules.match, round_seconds=SECONDS))


def cpu_buttons(rules: Rules) -> tuple[bytes, bytes]:
    """Two experts', with player 2 tapping fire on every other tick, so that each prediction is wrong."""
    cpus = [cpu_source("expert", player, 1) for player in (0, 1)]
    sources = [cpus[0], lambda state, step: cpus[1](state, step) & ~FIRE | FIRE * (step % 2)]
    match = RecordedMatch(MatchRunner(new_match(Setup(rules, SHIPS)), sources), ("", ""), "", journal=False)
    match.run()
    return match.recorder.replay().buttons


def online_frames(app: App, rules: Rules, buttons: tuple[bytes, bytes]) -> tuple[dict[int, float], Setup]:
    """The host's seconds for each step that came with the longest rollback."""
    pair = Pair(Conditions(ROUND_TRIP_MS))
    pair.connect(rules)
    for session, script in zip(pair.sessions, buttons, strict=True):
        session.source, session.input_delay = script_source(script), 0
    pair.start(SHIPS)
    (host, guest), session, times = pair.sides, pair.sessions[0], {}
    match = session.match
    screen = show(OnlineScreen(app.ui, app.profile, match), app)
    while not match.finished:
        pair.line.now += 1 / TICK_RATE
        guest.session.update(pair.line.now)
        guest.session.match.advance()
        replayed, start = match.rolled_back_ticks, time.thread_time()
        host.session.update(pair.line.now)
        app.frame(1 / TICK_RATE)
        if match.rolled_back_ticks - replayed == MAX_ROLLBACK:
            times[match.runner.step] = time.thread_time() - start
    screen.leave()
    return times, match.state.setup


def offline_frames(app: App, setup: Setup, buttons: tuple[bytes, bytes]) -> dict[int, float]:
    runner, times = MatchRunner(new_match(setup), [script_source(each) for each in buttons]), {}
    match = RecordedMatch(runner, ("human", "human"), "moonfall")
    screen = show(FightScreen(app.ui, app.profile, match), app)
    while not match.finished:
        start = time.thread_time()
        app.frame(1 / TICK_RATE)
        times[runner.step] = time.thread_time() - start
    screen.leave()
    return times


def show(screen: FightScreen[RecordedMatch], app: App) -> FightScreen[RecordedMatch]:
    app.ui.screens.push(screen)
    app.controller.sync()
    return screen


def main() -> int:
    print(f"Processor time, without drawing; medians over the frames that replayed {MAX_ROLLBACK} ticks")
    extras = []
    with scratch_user_folder(), App(Launch((1280, 720), "low", offscreen=True)) as app:
        rules = busy_rules()
        buttons = cpu_buttons(rules)
        for _ in range(RUNS):
            online, setup = online_frames(app, rules, buttons)
            offline = offline_frames(app, setup, buttons)
            steps = [step for step in online if step <= SECONDS * TICK_RATE]
            rolled, plain = (1000 * median(times[step] for step in steps) for times in (online, offline))
            extras.append(rolled - plain)
            print(f"{len(steps)} frames: {rolled:.2f} ms, offline {plain:.2f} ms, ratio {rolled / plain:.2f}")
    met = median(extras) <= TARGET_MS
    print(f"{median(extras):.2f} ms more; target {TARGET_MS}: {'met' if met else 'MISSED'}")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
