"""A byte for every step, which shows where a match first differs and compresses well.

A hash would not compress. This is a weighted sum: while ships and shots fly straight, it changes at a
constant rate, so its second differences are zero except on steps where something changes course.
"""

from itertools import accumulate

from game.duel.state import State

PRIME = 251


def fingerprint(state: State) -> int:
    """A weighted sum of the state, modulo `PRIME`. Replays store it, so it must never change.

    A difference in one number always shows, unless it is a multiple of `PRIME`.
    """
    total = state.tick + 3 * state.wait + 7 * state.round + 11 * state.time_left + 13 * len(state.results)
    for left in state.cooldowns.values():
        total = total * 6 + left
    for ship in state.ships:
        total = total * 19 + ship.x + 29 * ship.y + 43 * ship.facing + 59 * ship.hp + 71 * ship.ep
        total += 83 * ship.energy_clock + 101 * ship.reload + 113 * ship.ram_wait + 131 * ship.special_wait
        total += ship.die % PRIME
        for due, _ in ship.launches:
            total += 149 * due + 1
        if beam := ship.beam:
            total += 163 * beam.wind_up + 179 * beam.age + 193 * beam.spent
    for each in state.projectiles:
        # Each has a weight of its own, or the errors of two mirrored shots would cancel.
        total += (each.id % 97 + 1) * (each.x + 37 * each.y + 53 * each.vx + 67 * each.vy + 89 * each.damage)
    return total % PRIME


def to_differences(fingerprints: bytes) -> bytes:
    """The second differences, taking two zeros to come before the first step."""
    triples = zip(b"\0\0" + fingerprints, b"\0" + fingerprints, fingerprints, strict=False)
    return bytes([(now - 2 * last + before) % PRIME for before, last, now in triples])


def from_differences(differences: bytes) -> bytes:
    return bytes([total % PRIME for total in accumulate(accumulate(differences))])
