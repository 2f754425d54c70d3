"""The tutorial's lessons: what each says, how it is set up and demonstrated, and when it is passed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from game.duel.buttons import FLY_ACTIONS
from game.duel.events import ComboUsed, Deflected, Event, Fired, Flipped, Hit, Refused
from game.duel.rules import Start
from game.duel.state import State
from game.language import N_

SHIPS = ("spacex-2099", "roadster")
SEED = 3
RING_RADIUS = 34


@dataclass
class Attempt:
    """What has happened since a lesson was last set up."""

    state: State
    events: list[Event] = field(default_factory=list)
    rings: int = 0

    def count(self, kind: type[Event], **values: object) -> int:
        """How many events of this kind, with these values, there have been."""
        return sum(
            isinstance(event, kind) and all(getattr(event, name) == value for name, value in values.items())
            for event in self.events
        )

    @property
    def is_safe(self) -> bool:
        """Whether nothing of the opponent's is in flight or on its way."""
        opponent = self.state.ships[1]
        return not (
            opponent.locked or opponent.launches or any(each.owner for each in self.state.projectiles)
        )


@dataclass(frozen=True)
class Lesson:
    """`demonstration` and `opponent` are scripts, whose {short} and {long} follow the player's threshold."""

    title: str
    text: str
    demonstration: str
    passed: Callable[[Attempt], bool]
    keys: Sequence[str] = ()
    """The actions whose keys are shown."""
    combo: str | None = None
    """The motion that is shown, and that a failed special is judged against."""
    start: Start = ((200, 190), (600, 190))
    rings: Sequence[tuple[int, int]] = ()
    opponent: str = ""
    failed: Callable[[Attempt], bool] = lambda attempt: False
    advice: str = ""
    """Shown after a failure."""
    endless_ep: bool = True
    cooldowns: bool = False


def _combo(combo: str, title: str, text: str, demonstration: str) -> Lesson:
    return Lesson(
        title,
        text,
        demonstration,
        lambda attempt: attempt.count(ComboUsed, player=0, combo=combo) > 0,
        combo=combo,
        start=((260, 215), (560, 215)),
    )


def _escaped(attempt: Attempt) -> bool:
    return attempt.count(ComboUsed, player=1) > 0 and attempt.is_safe


def _was_hit(attempt: Attempt) -> bool:
    return attempt.count(Hit, target=0) > 0


_RINGS = ((320, 270), (440, 130), (200, 130))

LESSONS = (
    Lesson(
        N_("Flying"),
        N_("Your ship starts and stops at once. Fly through the three rings."),
        "up+right:27 right:13 down+right:40 down:7 left:80",
        lambda attempt: attempt.rings == len(_RINGS),
        keys=FLY_ACTIONS,
        rings=_RINGS,
    ),
    Lesson(
        N_("The flip"),
        N_(
            "The ships always face each other, so forward is always towards your opponent. Fly past it, and"
            " both turn round."
        ),
        "up+right:20 right:75",
        lambda attempt: attempt.count(Flipped, player=0) > 0,
        keys=FLY_ACTIONS,
        start=((250, 190), (450, 190)),
    ),
    Lesson(
        N_("Fire and energy"),
        N_(
            "Each shot costs EP, the yellow points, and one point comes back each second. Hold fire until "
            "you run dry."
        ),
        "fire:260",
        lambda attempt: (
            attempt.count(Fired, player=0) > 0
            and attempt.state.ships[0].ep < attempt.state.ships[0].spec.attack
        ),
        keys=("fire",),
        start=((200, 130), (600, 250)),
        endless_ep=False,
    ),
    Lesson(
        N_("The deflector"),
        N_(
            "A shot that lands rolls 0 to 5. Below the target's DEFLECTOR, it bounces off. Line up, and "
            "fire until you have seen both."
        ),
        "up:20 fire:300",
        lambda attempt: attempt.count(Deflected, target=1) > 0 and attempt.count(Hit, target=1) > 1,
        keys=("up", "down", "fire"),
        start=((220, 170), (580, 230)),
    ),
    _combo(
        "triple",
        N_("Triple shot"),
        N_(
            "A combo is a motion, then special. A circle means a short tap: tap forward twice, then press "
            "special."
        ),
        "right:{short} idle:8 right:{short} idle:8 special:6",
    ),
    _combo(
        "torpedoes",
        N_("Ground-to-air torpedoes"),
        N_("A bar means a long press, about a third of a second. Hold down twice, then press special."),
        "down:{long} idle:6 down:{long} idle:4 special:6",
    ),
    _combo(
        "laser",
        N_("Laser beam"),
        N_(
            "Hold back, then press special. It is your strongest attack, but you cannot move until it is "
            "over."
        ),
        "left:{long} idle:6 special:6",
    ),
    _combo(
        "fan",
        N_("Fan"),
        N_("Tap forward, up, back and down, or roll the stick in one circle, then press special."),
        "right:{short} idle:3 up:{short} idle:3 left:{short} idle:3 down:{short} idle:6 special:6",
    ),
    Lesson(
        N_("Escape the beam"),
        N_(
            "The beam's band is outlined before it fires. When you see it, fly out above it, or dive behind"
            " its ship."
        ),
        "idle:175 up:48",
        _escaped,
        keys=("up",),
        start=((240, 150), (540, 150)),
        opponent="idle:140 right:{long} special:1",
        failed=_was_hit,
        advice=N_("Caught! Climb as soon as the band appears."),
    ),
    Lesson(
        N_("Escape the torpedoes"),
        N_(
            "Torpedoes run along the ground until they are beneath you, then go straight up. Wait for them "
            "to rise, then move aside."
        ),
        "idle:240 right:{long} right:30",
        _escaped,
        keys=("left", "right"),
        start=((220, 290), (600, 280)),
        opponent="idle:114 down:{long} idle:2 down:{long} special:1",
        failed=_was_hit,
        advice=N_("Hit! Move sideways once they start to climb."),
    ),
    Lesson(
        N_("Take a slot"),
        N_(
            "The four slots are shared: a combo that you use is on cooldown for both. Your opponent wants "
            "the laser. Take it first!"
        ),
        "idle:40 left:{long} idle:4 special:6",
        lambda attempt: attempt.count(Refused, player=1, reason="cooldown") > 0,
        combo="laser",
        start=((260, 130), (520, 280)),
        opponent="idle:420 right:{long} special:1",
        failed=lambda attempt: attempt.count(ComboUsed, player=1) > 0,
        advice=N_("Too slow: now the laser is on cooldown for you as well."),
        cooldowns=True,
    ),
)
