"""One attempt at a trial, by the player or by its solution."""

import re
import zlib

from msgspec.structs import replace

from game.duel.buttons import ALL, DOWN, IDLE, UP, Buttons, button_for
from game.duel.match import new_match
from game.duel.rules import Setup
from game.duel.state import State
from game.files.trial_library import trials_config
from game.files.trials import BACK, FOLLOW, FORWARD, STOCK, Trial
from game.modes.match import RecordedMatch
from game.modes.runner import MatchRunner, Source
from game.modes.sources import cpu_source, script_source
from game.modes.trials.judge import OPPONENT, Judge, Verdict

MODE = "trial"


class Attempt(RecordedMatch):
    """The ships wait a moment before the first tick, and again after the verdict.

    `long_ticks` is the player's own long-press threshold. The opponent always has the rules'.
    """

    def __init__(self, trial: Trial, player: Source, long_ticks: int | None, pilot: str = "human") -> None:
        config = trials_config()
        runner = MatchRunner(
            new_match(_setup(trial, long_ticks, config.verdict_ticks)), [player, _opponent(trial)]
        )
        pilots = pilot, trial.cpu or "script"
        super().__init__(runner, pilots, trial.stage, journal=False, label=replay_label(trial), mode=MODE)
        self.trial, self.long_ticks = trial, long_ticks
        self.judge = Judge(trial, config.ring_radius)
        self.ready_left, self._verdict_left = config.ready_ticks, config.verdict_ticks
        runner.listeners.append(self.judge)

    @property
    def is_demonstration(self) -> bool:
        return self.pilots[0] != "human"

    @property
    def stands_still(self) -> bool:
        """After the verdict, only a round that has ended plays on, through its aftermath."""
        return bool(self.ready_left or (self.judge.verdict and self.state.phase != "aftermath"))

    @property
    def finished(self) -> bool:
        return not self._verdict_left

    def advance(self) -> None:
        decided = self.judge.verdict is not None
        if self.stands_still:
            self.runner.sources[0](self.state, 0)  # Or a tap made while waiting would act on the first tick.
        else:
            self.runner.advance()
        self.ready_left = max(0, self.ready_left - 1)
        self._verdict_left -= decided

    def play_out(self) -> Verdict:
        """Advance with no window, until there is a verdict."""
        while not self.judge.verdict:
            self.runner.advance()
        return self.judge.verdict

    def save_replay(self) -> bool:
        """False if the write fails."""
        if verdict := self.judge.verdict:
            self.recorder.set_verdict(self.trial.title, verdict.medal)
        return self.recorder.save()


def demonstration(trial: Trial) -> Attempt:
    """The solution, whatever the player's settings."""
    return Attempt(trial, script_source(trial.solution), trial.solution_long_ticks, "script")


def replay_label(trial: Trial) -> str:
    """The part of a replay's file name that tells which trial it is of."""
    name = re.sub(r"[^a-z0-9-]", "", trial.id.removeprefix(STOCK))[:40]
    # Two of a player's names may differ only in letters that are left out.
    suffix = "" if trial.is_stock else f"-{zlib.crc32(trial.id.encode(errors='replace')):08x}"
    return f"{MODE}-{name}{suffix}"


def _setup(trial: Trial, long_ticks: int | None, aftermath_ticks: int) -> Setup:
    rules = trial.setup.rules
    setup = replace(
        trial.setup, rules=replace(rules, match=replace(rules.match, aftermath_ticks=aftermath_ticks))
    )
    return replace(setup, long_ticks=(long_ticks, rules.motions.long_ticks)) if long_ticks else setup


def _opponent(trial: Trial) -> Source:
    if trial.cpu:
        return cpu_source(trial.cpu, OPPONENT, trial.setup.seed)
    script = trial.opponent or (IDLE,)
    return lambda state, step: _buttons(script[step % len(script)], state)


def _buttons(entry: int, state: State) -> Buttons:
    player, ship = state.ships
    buttons = entry & ALL
    if entry & FORWARD:
        buttons |= button_for("forward", ship.facing)
    if entry & BACK:
        buttons |= button_for("back", ship.facing)
    if entry & FOLLOW and abs(player.y - ship.y) >= ship.spec.movement:
        buttons |= UP if player.y > ship.y else DOWN
    return buttons
