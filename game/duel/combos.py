"""The special button and the slots that the two players share."""

from game.duel.buttons import SPECIAL, Buttons
from game.duel.events import ComboUsed, Denied, Event, Refusal, Refused, SlotReady
from game.duel.motions import Motion, is_under_way
from game.duel.rules import WEAPON_KINDS, Rules, WeaponKind, cost, weapon_of
from game.duel.state import State
from game.duel.weapons import WEAPONS


def reduce_cooldowns(state: State, events: list[Event]) -> None:
    for combo, left in state.cooldowns.items():
        if left:
            state.cooldowns[combo] = left - 1
            if left == 1:
                events.append(SlotReady(combo))


def refusal_reason(state: State, player: int, combo: str) -> Refusal | None:
    ship = state.ships[player]
    if state.cooldowns[combo]:
        return "cooldown"
    return "energy" if ship.ep < cost(state.rules.combos[combo], ship.spec) else None


def choose(state: State, player: int, buttons: Buttons, events: list[Event]) -> str | None:
    """The combo that the player's special fires on this tick, if it fires one."""
    ship = state.ships[player]
    if ship.locked:
        return None
    if buttons & ~ship.buttons & SPECIAL:
        ship.special_wait = state.rules.motions.special_wait_ticks + 1
    if not ship.special_wait:
        return None
    rules = state.rules_for(player)
    motion = ship.reader.armed(rules, state.tick)
    if motion is None or _must_wait(rules, motion, ship.special_wait):
        ship.special_wait -= 1
        if not ship.special_wait:
            events.append(Refused(player, "no-match"))
        return None
    ship.special_wait = 0
    if reason := refusal_reason(state, player, motion.combo):
        events.append(Refused(player, reason, motion.combo))
        return None
    for press in motion.presses:
        press.used = True
    return motion.combo


def _must_wait(rules: Rules, motion: Motion, wait: int) -> bool:
    """Whether a signature must wait: its last press can still become long, and complete another motion."""
    last = motion.presses[-1]
    becoming_long = last.held and last.length < rules.motions.long_ticks < last.length + wait
    return becoming_long and rules.combos[motion.combo].weapon == "signature"


def denials(state: State, chosen: tuple[str | None, str | None]) -> list[Denied]:
    """Who loses a slot to the combos that are about to be used."""
    denied = []
    for player, ship in enumerate(state.ships):
        combo = chosen[1 - player]
        if not combo or chosen[player] or ship.locked or refusal_reason(state, player, combo):
            continue
        spec, timing = state.rules.combos[combo], state.rules_for(player).motions
        if spec.cooldown_ticks and is_under_way(spec, ship.reader.presses, state.tick, timing):
            denied.append(Denied(player, combo))
    return denied


def use(state: State, player: int, combo: str, events: list[Event]) -> None:
    ship, spec = state.ships[player], state.rules.combos[combo]
    ship.ep -= cost(spec, ship.spec)
    take_slot(state, player, combo, events)
    kind = weapon_of(spec, ship.spec)
    note_weapon(state, kind)
    WEAPONS[kind].fire(state, player, combo)


def take_slot(state: State, player: int, combo: str, events: list[Event]) -> None:
    # If the slot is already on cooldown, the other player used it on this same tick.
    state.taken_by[combo] = (0, 1) if state.cooldowns[combo] else (player,)
    state.cooldowns[combo] = state.rules.combos[combo].cooldown_ticks
    events.append(ComboUsed(player, combo))


def note_weapon(state: State, kind: WeaponKind) -> None:
    state.weapons_used = tuple(each for each in WEAPON_KINDS if each == kind or each in state.weapons_used)
