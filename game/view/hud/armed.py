"""The combo that a player's special would fire, searched for only when their presses change."""

from game.duel.buttons import DIRECTIONS
from game.duel.state import State


class ArmedCombo:
    def __init__(self, player: int) -> None:
        self._player = player
        self._presses: object = None
        self._combo: str | None = None

    def after_tick(self, state: State) -> str | None:
        """Call it on every tick. After a jump to another state, make a new `ArmedCombo`."""
        ship, rules, tick = state.ships[self._player], state.rules_for(self._player), state.tick + 1
        # With the same keys down, a motion changes only when a press gets long, lapses or is used.
        presses = (
            ship.buttons & DIRECTIONS,
            [
                (
                    press.start,
                    press.length >= rules.motions.long_ticks,
                    tick - press.end > rules.motions.gap_ticks,
                    press.used,
                )
                for press in ship.reader.presses
            ],
        )
        if presses != self._presses:
            motion = ship.reader.armed(rules, tick)
            self._presses, self._combo = presses, motion.combo if motion else None
        return self._combo if state.phase == "fight" and not ship.locked else None
