"""A trial: one round against a script, with a goal, limits, three medals and a solution."""

from typing import Literal

from msgspec import Struct

from game.duel.buttons import ALL
from game.duel.rules import Setup
from game.files.trial_records import BRONZE, GOLD, NO_MEDAL, SILVER

STOCK = "stock/"
"""It begins the id of each of the game's own trials. No file's name can, so a player may use any name."""
PLAIN_FIRE = "fire"
"""What `weapons` calls a shot that is not a combo's."""

FORWARD, BACK, FOLLOW = ((ALL + 1) << n for n in range(3))
"""Bits of the opponent's script that become buttons only once the ships' places are known."""

Count = Literal[
    "rings",
    "hits",
    "back_hits",
    "damage",
    "knockouts",
    "denials",
    "parries",
    "satellites",
    "shots",
    "combos",
    "energy",
    "distance",
    "hits_taken",
    "opponent_combos",
]
"""What a trial can count. `docs/trials.md` defines each."""
Measure = Literal[Count, "seconds"]


class Medals(Struct, frozen=True):
    """The value of the measure that earns each medal. A time is in ticks."""

    measure: Measure
    gold: int
    silver: int
    bronze: int | None
    """If None, every attempt that succeeds earns it."""

    @property
    def more_is_better(self) -> bool:
        return self.gold > self.silver

    def threshold(self, medal: int) -> int | None:
        return {BRONZE: self.bronze, SILVER: self.silver, GOLD: self.gold}[medal]

    def earned(self, value: int) -> int:
        for medal in (GOLD, SILVER, BRONZE):
            needed = self.threshold(medal)
            if needed is None or (value >= needed if self.more_is_better else value <= needed):
                return medal
        return NO_MEDAL


class Trial(Struct, frozen=True):
    """The player is player 1. The set-up's round has no countdown, and lasts for the trial's time."""

    id: str
    title: str
    task: str
    tip: str
    setup: Setup
    stage: str
    opponent: tuple[int, ...]
    """Its script, which repeats: buttons, `FORWARD`, `BACK` and `FOLLOW` for each tick."""
    cpu: str | None
    weapons: tuple[str, ...] | None
    """The combos that the player may use, and `PLAIN_FIRE`. None allows all."""
    rings: tuple[tuple[int, int], ...]
    goal: dict[Count, int]
    """If it is empty, the goal is to be alive when the round ends."""
    limits: dict[Count, int]
    medals: Medals
    solution: bytes
    solution_long_ticks: int | None
    checksum: int
    """Of the keys that decide a result, so that an edit starts a new record. It is 0 for a stock trial."""

    @property
    def is_stock(self) -> bool:
        return self.id.startswith(STOCK)
