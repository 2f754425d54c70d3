"""What a replay holds."""

from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import fields, replace

from game.duel.match import is_decided
from game.duel.rules import SIGNATURES, Rules, Setup, Table
from game.duel.state import State, player_with_more
from game.files.projectile_limit import max_projectiles, possible_weapons
from game.files.replays.fingerprint import fingerprint
from game.files.trial_records import GOLD, NO_MEDAL

CHECKSUM_STEPS = 60
MAX_STEPS = 720_000
"""More than the longest match that any ruleset allows: 19 rounds of ten minutes."""
MAX_WORK = 40_000_000
"""Steps times the projectiles that the rules could keep in flight."""
LATEST_TIME = 2**32 - 1

Label = Annotated[str, Meta(max_length=64)]
Wins = Annotated[int, Meta(ge=0, le=9)]


class Result(Table, frozen=True):
    wins: tuple[Wins, Wins] = (0, 0)
    finished: bool = False

    @classmethod
    def of(cls, state: State) -> "Result":
        return cls(state.wins, is_decided(state))


class Header(Table, frozen=True, kw_only=True, omit_defaults=True):
    """The part of a replay that is not stored for each step."""

    setup: Setup
    """See `stored_setup`."""
    stage: Label
    pilots: tuple[Label, Label]
    """Each is `human`, `script` or a CPU level."""
    played_at: Annotated[int, Meta(ge=0, le=LATEST_TIME)]
    """Unix time."""
    result: Result
    mode: Label = ""
    """Where it was played, such as `versus` or `arcade`. It is empty in a replay that does not say."""
    title: Label = ""
    """A trial's."""
    medal: Annotated[int, Meta(ge=NO_MEDAL, le=GOLD)] | None = None
    """A trial's verdict."""

    @property
    def wins(self) -> tuple[int, int]:
        return self.result.wins

    @property
    def finished(self) -> bool:
        return self.result.finished

    @property
    def winner(self) -> int | None:
        """None for a draw, and for a match that was not finished."""
        return player_with_more(*self.wins) if self.finished else None


class Outline(NamedTuple):
    """What a list shows of a replay. It is much quicker to read than the steps."""

    header: Header
    length: int


class Replay(Header, frozen=True, kw_only=True):
    """A match. Its steps include the countdowns and aftermaths."""

    buttons: tuple[bytes, bytes]
    """Each player's, a byte a step."""
    fingerprints: bytes
    """The state's `fingerprint` after each step."""
    checksums: tuple[int, ...]
    """The state's checksum after every `CHECKSUM_STEPS` steps."""

    @property
    def length(self) -> int:
        return len(self.fingerprints)

    def agrees(self, step: int, state: State) -> bool:
        period, since = divmod(step, CHECKSUM_STEPS)
        return (
            fingerprint(state) == self.fingerprints[step - 1]
            and (since > 0 or state.checksum() == self.checksums[period - 1])
            and (step < self.length or Result.of(state) == self.result)
        )

    def summary(self) -> str:
        score = "{}-{}".format(*self.wins)
        if self.winner is not None:
            ship = self.setup.rules.ships[self.setup.ships[self.winner]]
            ending = f"player {self.winner + 1} ({ship.name}) wins, {score}"
        else:
            ending = f"a draw, {score}" if self.finished else f"unfinished at {score}"
        return f"{match_up(self.setup)}, {self.length} steps: {ending}"


def match_up(setup: Setup) -> str:
    """For the command line, such as `Roadster against Hellraiser, Classic rules`."""
    first, second = (setup.rules.ships[ship].name for ship in setup.ships)
    return f"{first} against {second}, {setup.rules.name} rules"


def stored_setup(setup: Setup) -> Setup:
    """`setup` without what its match cannot use: the other ships, the descriptions and unused tables."""
    rules = setup.rules
    used = {kind for spec in rules.combos.values() for kind in possible_weapons(spec)}
    unused = {"description", *SIGNATURES, *(() if rules.freeze.ticks else ["freeze"])} - used
    defaults = {field.name: field.default for field in fields(Rules) if field.name in unused}
    ships = {ship: replace(rules.ships[ship], description="") for ship in setup.ships}
    return replace(setup, rules=replace(rules, ships=ships, **defaults))  # Defaults are not written.


def step_limit(rules: Rules) -> int:
    """The longest replay under these rules. It bounds the time and memory that playing one can take."""
    return min(MAX_STEPS, MAX_WORK // max_projectiles(rules))
