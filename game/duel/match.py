"""A match from its first countdown to its last round."""

from collections.abc import Callable

from msgspec import UNSET
from msgspec.structs import replace

from game.duel import dice
from game.duel.arena import TICK_RATE
from game.duel.buttons import Buttons
from game.duel.events import Countdown, Event, MatchOver, NextRound, RoundOver
from game.duel.fight import fight
from game.duel.motions import MotionReader
from game.duel.rules import BOSS, Setup
from game.duel.state import BossState, Ship, State, player_with_more

COUNT_FROM = 3

Override = Callable[[State, list[Event]], None]
"""Changes the state after a tick's fighting, before the check for the end of the round."""


def new_match(setup: Setup) -> State:
    state = State(setup, _ships(setup, (dice.seeded(setup.seed, 0), dice.seeded(setup.seed, 1))))
    _start_round(state)
    return state


def step(state: State, first: Buttons, second: Buttons, override: Override | None = None) -> list[Event]:
    """Advance `state` by one tick, in place. Buttons count only in the fight phase."""
    events: list[Event] = []
    if state.phase == "fight":
        fight(state, (first, second), events)
        if override:
            override(state, events)
        _end_round_if_over(state, events)
    elif state.phase == "countdown":
        _count_down(state, events)
    elif state.phase == "aftermath":
        state.wait -= 1
        if not state.wait:
            _leave_aftermath(state, events)
    return events


def countdown_number(state: State) -> int:
    return -(-state.wait * COUNT_FROM // state.rules.match.countdown_ticks)


def is_decided(state: State) -> bool:
    rules = state.rules.match
    return max(state.wins) >= rules.rounds_to_win or len(state.results) >= rules.max_rounds


def _ships(setup: Setup, dice_states: tuple[int, int]) -> tuple[Ship, Ship]:
    rules = setup.rules
    first_faces = 1 if rules.arena.start[0][0] <= rules.arena.start[1][0] else -1

    def ship(player: int, facing: int) -> Ship:
        spec = rules.ships[setup.ships[player]]
        ep = spec.ep * rules.energy.start_percent // 100
        hp = spec.hp if setup.start_hp is UNSET else min(spec.hp, setup.start_hp[player])
        if setup.boss and player == BOSS:
            spec, hp = replace(spec, hp=setup.boss.hp), setup.boss.hp
        return Ship(spec, *rules.arena.start[player], facing, hp, ep, dice_states[player], MotionReader())

    return ship(0, first_faces), ship(1, -first_faces)


def _start_round(state: State) -> None:
    rules = state.rules
    state.projectiles = []
    state.weapons_used = ()
    if boss := state.setup.boss:
        state.boss = BossState(state.ships[BOSS].y, "rest", boss.phases[0].rest_ticks)
    state.cooldowns = dict.fromkeys(rules.combos, 0)
    state.taken_by = dict.fromkeys(rules.combos, ())
    state.time_left = rules.match.round_seconds * TICK_RATE
    state.wait = rules.match.countdown_ticks
    state.phase = "countdown" if state.wait else "fight"


def _count_down(state: State, events: list[Event]) -> None:
    before = None if state.wait == state.rules.match.countdown_ticks else countdown_number(state)
    state.wait -= 1
    if countdown_number(state) != before:
        events.append(Countdown(countdown_number(state)))
    if not state.wait:
        state.phase = "fight"


def _end_round_if_over(state: State, events: list[Event]) -> None:
    first, second = state.ships
    knocked_out = not (first.hp and second.hp)
    if knocked_out or state.time_left <= 0:
        # Compare the shares of HP left, cross-multiplied to stay in whole numbers.
        winner = player_with_more(first.hp * second.spec.hp, second.hp * first.spec.hp)
        if state.boss and not knocked_out:
            winner = BOSS
        result = RoundOver(winner, "ko" if knocked_out else "time")
        state.results += (result,)
        state.freeze = 0
        state.phase, state.wait = "aftermath", state.rules.match.aftermath_ticks
        events.append(result)


def _leave_aftermath(state: State, events: list[Event]) -> None:
    if is_decided(state):
        state.phase = "over"
        events.append(MatchOver(state.leader))
        return
    state.round += 1
    state.ships = _ships(state.setup, (state.ships[0].die, state.ships[1].die))
    _start_round(state)
    events.append(NextRound(state.round))
