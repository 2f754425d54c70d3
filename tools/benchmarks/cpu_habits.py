"""Measures how a CPU flies and what it fires, for the benchmark."""

from collections import Counter

from msgspec.structs import replace

from game.commands.balancing.matches import Entrant
from game.cpu.levels import Level
from game.duel.arena import TICK_RATE
from game.duel.events import ComboUsed, Fired
from game.duel.match import new_match, step
from game.duel.rules import Look, Rules, Setup, single_round


class Habits:
    """Player 1's, over the rounds played."""

    def __init__(self) -> None:
        self.rounds = self.rounds_with_combo = self.rounds_won = 0
        self.ticks = self.shots = 0
        self.combos: Counter[str] = Counter()
        self._distances = 0

    @property
    def distance(self) -> float:
        """The mean, along x."""
        return self._distances / self.ticks

    def a_minute(self, count: int) -> float:
        return count * 60 * TICK_RATE / self.ticks

    def play(self, rules: Rules, entrant: Entrant, opponent: Entrant, seed: int) -> None:
        state = new_match(Setup(single_round(rules), (entrant.ship, opponent.ship), seed))
        first, second = entrant.make(entrant.level, 0, seed), opponent.make(opponent.level, 1, seed)
        combos_before = self.combos.total()
        while state.phase == "fight":
            for event in step(state, first.buttons(state), second.buttons(state)):
                match event:
                    case Fired(0):
                        self.shots += 1
                    case ComboUsed(0, combo):
                        self.combos[combo] += 1
            self.ticks += 1
            self._distances += abs(state.ships[0].x - state.ships[1].x)
        self.rounds += 1
        self.rounds_with_combo += self.combos.total() > combos_before
        self.rounds_won += state.leader == 0


def habits_of_temper(rules: Rules, look: Look, level: Level, rounds: int, seed: int) -> Habits:
    """Both ships have the numbers of the ruleset's first, and the opponent has no temper."""
    plain = next(iter(rules.ships.values()))
    rules = replace(rules, ships={"tempered": replace(plain, look=look), "plain": plain})
    habits, opponent = Habits(), Entrant("plain", replace(level, temper=0.0))
    for number in range(rounds):
        habits.play(rules, Entrant("tempered", level), opponent, seed * rounds + number)
    return habits
