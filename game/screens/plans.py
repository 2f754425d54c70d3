"""Turns the player's choices into the set-up of a match."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.duel.rules import Rules, Setup
from game.files.errors import BadFileError
from game.files.rulesets import find_rulesets, load_rules
from game.files.settings import Choices, Settings
from game.screens.pilots import Seats


@dataclass(frozen=True)
class Plan:
    """A match that is about to be played. `stage` may be `random`."""

    setup: Setup
    stage: str
    seats: Seats

    def reseeded(self, seed: int) -> "Plan":
        return Plan(replace(self.setup, seed=seed), self.stage, self.seats)


def usable_rulesets() -> dict[str, Rules]:
    """Every ruleset that can be read. The others are reported at launch."""
    usable = {}
    for name in find_rulesets():
        try:
            usable[name] = load_rules(name)
        except BadFileError:
            continue
    return usable


def with_threshold(setup: Setup, settings: Settings) -> Setup:
    """`setup` with the player's own length for a long press."""
    rules = setup.rules
    motions = replace(
        rules.motions, long_ticks=settings.controls.long_press_ticks or rules.motions.long_ticks
    )
    return replace(setup, rules=replace(rules, motions=motions))


def with_options(rules: Rules, choices: Choices) -> Rules:
    """`rules` with the match options laid over them."""
    match = rules.match
    if choices.rounds_to_win and choices.rounds_to_win != match.rounds_to_win:
        # Two drawn rounds fit in, as they do in Classic's five.
        match = replace(match, rounds_to_win=choices.rounds_to_win, max_rounds=2 * choices.rounds_to_win + 1)
    ramming = match.ramming if choices.ramming is None else choices.ramming
    match = replace(match, round_seconds=choices.round_seconds or match.round_seconds, ramming=ramming)
    return replace(rules, match=match)
