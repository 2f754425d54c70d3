"""The special button and the slots that the two players share."""

from game.duel.buttons import SPECIAL, Buttons
from game.duel.events import ComboUsed, Event, Refusal, Refused, SlotReady
from game.duel.projectiles import shoot
from game.duel.rules import cost, wind_up_ticks
from game.duel.state import Beam, State


def cool_slots(state: State, events: list[Event]) -> None:
    """Bring every slot a tick nearer to ready."""
    for combo, left in state.cooldowns.items():
        if left:
            state.cooldowns[combo] = left - 1
            if left == 1:
                events.append(SlotReady(combo))


def obstacle(state: State, player: int, combo: str) -> Refusal | None:
    """What would stop the player from using `combo` now, if anything."""
    ship = state.ships[player]
    if state.cooldowns[combo]:
        return "cooldown"
    return "energy" if ship.ep < cost(state.rules.combos[combo], ship.spec) else None


def choose(state: State, player: int, buttons: Buttons, events: list[Event]) -> str | None:
    """The combo that the player's special fires on this tick, if it fires one."""
    ship = state.ships[player]
    if ship.beam:
        return None
    if buttons & ~ship.buttons & SPECIAL:
        ship.special_wait = state.rules.motions.special_wait_ticks + 1
    if not ship.special_wait:
        return None
    motion = ship.reader.armed(state.rules, state.tick)
    if motion is None:
        ship.special_wait -= 1
        if not ship.special_wait:
            events.append(Refused(player, "no-match"))
        return None
    ship.special_wait = 0
    if reason := obstacle(state, player, motion.combo):
        events.append(Refused(player, reason, motion.combo))
        return None
    for press in motion.presses:
        press.used = True
    return motion.combo


def use(state: State, player: int, combo: str, events: list[Event]) -> None:
    """Pay for `combo`, take its slot and fire it."""
    ship, rules = state.ships[player], state.rules
    spec = rules.combos[combo]
    ship.ep -= cost(spec, ship.spec)
    # A slot that is already cooling here was taken by the other player on this very tick.
    state.taken_by[combo] = (0, 1) if state.cooldowns[combo] else (player,)
    state.cooldowns[combo] = spec.cooldown_ticks
    events.append(ComboUsed(player, combo))
    if spec.weapon == "shots":
        for degrees in spec.angles:
            shoot(state, player, degrees, combo)
    elif spec.weapon == "torpedoes":
        due = ((state.tick + number * rules.torpedo.interval_ticks, combo) for number in range(spec.count))
        ship.launches = tuple(sorted((*ship.launches, *due)))
    else:
        ship.beam = Beam(combo, wind_up_ticks(rules.beam, state.ships[1 - player].spec))
