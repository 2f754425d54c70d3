"""Keeps the two sides in step, and chooses the input delay."""

from game.duel.arena import TICK_RATE
from game.net.tuning import TUNING


class TimeSync:
    """A side's lead is how many ticks it plays beyond the inputs that it has: the depth of its rollbacks.

    The side with the greater lead slows down and the other speeds up, until the leads are equal.
    """

    def __init__(self) -> None:
        self.lead = self.remote_lead = 0.0

    def record(self, lead: int) -> None:
        self.lead += TUNING.time_sync.lead_weight * (lead - self.lead)

    def speed(self, *, counting_down: bool) -> float:
        tuning, ticks_ahead = TUNING.time_sync, (self.lead - self.remote_lead) / 2
        speed_change = tuning.countdown_speed_change if counting_down else tuning.speed_change
        return 1 - speed_change * max(-1, min(1, ticks_ahead / tuning.full_change_ticks))


def automatic_delay(ping_ms: float) -> int:
    tuning, one_way_ticks = TUNING.delay, ping_ms / 2000 * TICK_RATE
    return max(tuning.least_ticks, min(tuning.most_ticks, round(tuning.share * one_way_ticks)))
