"""Plays a new Rival against a scripted player for some rounds, for the benchmark."""

from collections.abc import Iterator

from game.commands.balancing.matches import Entrant
from game.config import RIVAL
from game.duel.match import new_match
from game.duel.rules import Rules, Setup, single_round
from game.duel.state import State
from game.files.rival import RivalRecord
from game.modes.mode import Mode
from game.modes.runner import MatchRunner
from game.modes.sources import cpu_source


def meet_rival(rules: Rules, player: Entrant, rounds: int, seed: int) -> Iterator[tuple[float, float]]:
    """For each round, the player's score and Rival's step after it.

    Each round is a mirror match of its own, so only the record carries over.
    """
    record = RivalRecord()
    for number in range(rounds):
        dice = seed * rounds + number
        state = new_match(Setup(single_round(rules), (player.ship, player.ship), dice))
        yield _play(state, player, record), record.step


def _play(state: State, entrant: Entrant, record: RivalRecord) -> float:
    seed = state.setup.seed
    player, rival = (
        entrant.make(entrant.level, 0, seed),
        cpu_source(RIVAL, 1, seed, record, against_person=True),
    )
    Mode(MatchRunner(state, [lambda now, _: player.buttons(now), rival]), ("script", RIVAL)).run()
    return 0.5 if state.leader is None else float(state.leader == 0)
