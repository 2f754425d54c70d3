"""Turns the player's choices into the set-up of a match."""

import random

from msgspec.structs import replace

from game.config import stage_names
from game.duel.rules import Rules, Setup, ShipSpec, with_long_ticks
from game.files.settings import NO_HANDICAP, Choices, Settings


def new_seed() -> int:
    return random.getrandbits(31)


def pick_stage(stage: str) -> str:
    """Resolve `random`. An unknown stage, which someone else's replay may name, becomes the first."""
    stages = list(stage_names())
    return random.choice(stages) if stage == "random" else stage if stage in stages else stages[0]


def stage_of_fight(fight: int) -> str:
    """A solo run takes the stages in turn. `fight` counts from 0."""
    stages = list(stage_names())
    return stages[fight % len(stages)]


def with_threshold(rules: Rules, settings: Settings) -> Rules:
    """`rules` with the player's long-press threshold."""
    return with_long_ticks(rules, settings.controls.long_press_ticks or rules.motions.long_ticks)


def percent_of(points: int, percent: int) -> int:
    """Rounded up, so that no share above 0% is 0."""
    return -(-points * percent // 100)


def handicapped_hp(ship: ShipSpec, hp_percent: int) -> int:
    return percent_of(ship.hp, hp_percent)


def with_handicaps(setup: Setup, hp_percents: tuple[int, int]) -> Setup:
    """The missing HP count as damage taken, so a round that ends on time still goes to the fuller bar."""
    if hp_percents == (NO_HANDICAP, NO_HANDICAP):
        return setup
    first, second = (handicapped_hp(setup.rules.ships[setup.ships[n]], hp_percents[n]) for n in (0, 1))
    return replace(setup, start_hp=(first, second))


def with_options(rules: Rules, choices: Choices) -> Rules:
    match = rules.match
    if choices.rounds_to_win and choices.rounds_to_win != match.rounds_to_win:
        # Allow for two drawn rounds, as Classic's five do.
        match = replace(match, rounds_to_win=choices.rounds_to_win, max_rounds=2 * choices.rounds_to_win + 1)
    ramming = match.ramming if choices.ramming is None else choices.ramming
    match = replace(match, round_seconds=choices.round_seconds or match.round_seconds, ramming=ramming)
    return replace(rules, match=match)
