"""The tutorial's lessons, and when an attempt at one is passed or failed."""

from typing import Literal, assert_never

from msgspec import Struct

from game.duel.events import ComboUsed, Deflected, Denied, Event, Fired, Flipped, Hit
from game.duel.rules import Start, Table
from game.duel.state import State


class Lesson(Table, frozen=True):
    title: str
    text: str
    goal: Literal["rings", "flip", "empty", "deflection", "combo", "escape", "denial"]
    start: Start
    demonstration: str
    keys: tuple[str, ...] = ()
    combo: str | None = None
    rings: tuple[tuple[int, int], ...] = ()
    opponent: str = ""
    advice: str = ""
    rules: str = "classic"


class FinalFight(Table, frozen=True):
    opponent: str
    cpu: str
    stage: str


class TutorialConfig(Table, frozen=True):
    """`config/tutorial.toml`, which explains each key."""

    ships: tuple[str, str]
    seed: int
    ring_radius: int
    top: int
    fight: FinalFight
    lessons: tuple[Lesson, ...]

    @property
    def steps(self) -> int:
        """The lessons and the fight."""
        return len(self.lessons) + 1


class Attempt(Struct):
    """What has happened since a lesson was last set up."""

    lesson: Lesson
    state: State
    events: list[Event] = []
    rings: int = 0

    @property
    def passed(self) -> bool:
        (ship, opponent), count = self.state.ships, self._count
        match self.lesson.goal:
            case "rings":
                return self.rings == len(self.lesson.rings)
            case "flip":
                return count(Flipped, player=0) > 0
            case "empty":
                return count(Fired, player=0) > 0 and ship.ep < ship.spec.attack
            case "deflection":
                return count(Deflected, target=1) > 0 and count(Hit, target=1) > 1
            case "combo":
                return count(ComboUsed, player=0, combo=self.lesson.combo) > 0
            case "escape":
                in_flight = any(each.owner for each in self.state.projectiles)
                return count(ComboUsed, player=1) > 0 and not (
                    opponent.locked or opponent.launches or in_flight
                )
            case "denial":
                return count(Denied, player=1) > 0
        assert_never(self.lesson.goal)

    @property
    def last_roll(self) -> int | None:
        """The latest roll of the opponent's deflector."""
        shots = (each for each in reversed(self.events) if isinstance(each, Hit | Deflected))
        return next((shot.roll for shot in shots if shot.target == 1), None)

    @property
    def failed(self) -> bool:
        if self.lesson.goal == "escape":
            return self._count(Hit, target=0) > 0
        return self.lesson.goal == "denial" and self._count(ComboUsed, player=1) > 0

    def _count(self, kind: type[Event], **values: object) -> int:
        return sum(
            isinstance(event, kind) and all(getattr(event, name) == value for name, value in values.items())
            for event in self.events
        )
