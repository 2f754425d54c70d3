"""What two players agree on before a match: the host's rules, a ship and a handicap each, and the seed."""

import secrets
import struct
import time
from pathlib import Path
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from game.config import CPU_PILOTS, stage_names
from game.duel.rules import Rules, Setup
from game.files.errors import BadFileError
from game.files.limits import storable
from game.files.rule_checks import check_rules, has_control_character
from game.files.settings import ENDLESS, MAX_NAME, NO_HANDICAP
from game.modes.setup import pick_stage, with_handicaps
from game.net.cipher import derive
from game.net.connection import GUEST, HOST
from game.net.errors import NetError, bad_data
from game.net.messages import SHARE_BYTES, HostRules, Introduction, Message, Pick, Reveal, Start
from game.net.stream import Outbox

CLOCK_TOLERANCE_SECONDS = 60
"""A guest dates its replay by the host's clock only if its own is this close."""


class Terms(NamedTuple):
    """What a player must have seen before they are ready."""

    rules: Rules
    stage: str
    """It may be `random`."""
    first_to: int
    hp_percents: tuple[int, int]


class Agreement(NamedTuple):
    setup: Setup
    stage: str
    pilots: tuple[str, str]
    played_at: int
    terms: Terms
    picked: tuple[str | None, str | None]
    """The ships as they were picked: None was a random one."""


class Lobby:
    """Changes are sent only while the outbox is empty, so a held key cannot build up a queue of them."""

    def __init__(self, player: int, outbox: Outbox, name: str, pilot: str) -> None:
        self._player, self._outbox = player, outbox
        self.rules: Rules | None = None
        self.stage, self.first_to = "random", ENDLESS
        self.hp_percents = [NO_HANDICAP, NO_HANDICAP]
        self.picks: list[Pick | None] = [None, None]
        """Each is of a ship in the present rules."""
        self.names, self._pilots = ["", ""], ["human", "human"]
        self._revision = 0
        self._long_ticks: int | None = None
        self._share = b""
        self._sent_revision = 0
        self._sent_pick: Pick | None = None
        self._starting: tuple[Start, Terms] | None = None
        """On the host, the start that the guest has yet to answer."""
        introduction = Introduction(storable(name, MAX_NAME), pilot)
        self.names[player], self._pilots[player] = introduction.name, pilot
        outbox.add(introduction)

    @property
    def awaits_answer(self) -> bool:
        """Whether it waits for something that the other game sends by itself, and not for its player."""
        return self._starting is not None or (self._player == GUEST and self.rules is None)

    @property
    def terms(self) -> Terms | None:
        first, second = self.hp_percents
        return Terms(self.rules, self.stage, self.first_to, (first, second)) if self.rules else None

    def set_rules(self, rules: Rules, stage: str, first_to: int = ENDLESS) -> None:
        """For the host. A change makes both players unready."""
        if (rules, stage, first_to) != (self.rules, self.stage, self.first_to):
            self._adopt(self._revision + 1, rules, stage, first_to)

    def pick(self, ship: str | None, ready: bool, *, choosing: bool = False) -> None:
        """None is a random ship. Ignored if the present rules have no such ship."""
        old, hp_percent = self.picks[self._player], self.hp_percents[self._player]
        wanted = ship, ready, self._long_ticks, choosing, hp_percent
        unchanged = old and (old.ship, old.ready, old.long_ticks, old.choosing, old.hp_percent) == wanted
        if self._allows(ship) and not unchanged:
            self._share = secrets.token_bytes(SHARE_BYTES)
            commitment = _commitment(self._share) if ready else None
            pick = Pick(self._revision, ship, self._long_ticks, commitment, choosing, hp_percent)
            self.picks[self._player] = pick

    def set_handicap(self, hp_percent: int) -> None:
        """This player's own. A change makes both players unready."""
        self._note_handicap(self._player, hp_percent)

    def set_long_ticks(self, long_ticks: int | None) -> None:
        self._long_ticks = long_ticks
        if own := self.picks[self._player]:
            self.pick(own.ship, own.ready, choosing=own.choosing)

    def send_changes(self) -> None:
        if not (self._outbox.empty and (terms := self.terms)):
            return
        if self._player == HOST and self._sent_revision != self._revision:
            self._sent_revision = self._revision
            self._outbox.add(HostRules.of(self._revision, terms.rules, terms.stage, terms.first_to))
        if (own := self.picks[self._player]) and own != self._sent_pick:
            self._sent_pick = own
            self._outbox.add(own)
        first, second = self.picks
        if self._player == HOST and not self._starting and first and second and first.ready and second.ready:
            share = secrets.token_bytes(SHARE_BYTES)  # The guest has seen that of any earlier start.
            start = Start((first, second), pick_stage(self.stage), share, max(0, int(time.time())))
            self._starting = start, terms
            self._outbox.add(start)

    def handle(self, message: Message) -> Agreement | None:
        """Take the other side's message. Returns a match to play, if that completes one."""
        other = 1 - self._player
        match message:
            case Introduction(name, pilot):
                self.names[other] = storable(name, MAX_NAME)
                self._pilots[other] = pilot if pilot in CPU_PILOTS else "human"
            case HostRules() if other == HOST:
                rules = _checked_rules(message.whole_rules())
                self._adopt(message.revision, rules, message.stage, message.first_to)
            case Pick():
                self._starting = None
                self._note_handicap(other, message.hp_percent)
                if message.revision == self._revision:
                    self.picks[other] = self._checked(message)
            case Start() if other == HOST:
                own, terms = self.picks[GUEST], self.terms
                if terms and own and own.ready and message.picks[GUEST] == own:
                    if message.picks[HOST] != self.picks[HOST] or not message.picks[HOST].ready:
                        raise bad_data("it started with another pick than the one that it showed")
                    self._outbox.add(Reveal(self._share))
                    return self._agree(message, terms, self._share)
            case Reveal(share) if self._starting:
                (start, terms), self._starting = self._starting, None
                if _commitment(share) != start.picks[GUEST].commitment:
                    raise bad_data("its share of the seed is not the one that it committed to")
                return self._agree(start, terms, share)
            case _:
                raise bad_data(f"{type(message).__name__} is not expected now")
        return None

    def _adopt(self, revision: int, rules: Rules, stage: str, first_to: int) -> None:
        self._revision, self.rules, self.first_to = revision, rules, first_to
        self.stage = stage if stage in stage_names() else "random"
        self.picks = [
            replace(pick, revision=revision, commitment=None) if pick and self._allows(pick.ship) else None
            for pick in self.picks
        ]

    def _note_handicap(self, player: int, hp_percent: int) -> None:
        """Nobody is ready for a handicap that they have not seen."""
        if hp_percent != self.hp_percents[player]:
            self.hp_percents[player] = hp_percent
            if own := self.picks[self._player]:
                self.pick(own.ship, ready=False, choosing=own.choosing)

    def _allows(self, ship: str | None) -> bool:
        return self.rules is not None and (ship is None or ship in self.rules.ships)

    def _checked(self, pick: Pick) -> Pick:
        if not self._allows(pick.ship):
            raise bad_data("its ship is not in the rules")
        return pick

    def _agree(self, start: Start, terms: Terms, guest_share: bytes) -> Agreement:
        self.picks = [pick and replace(pick, commitment=None, choosing=False) for pick in self.picks]
        rules, (first, second) = terms.rules, start.picks
        usual = rules.motions.long_ticks
        thresholds = first.long_ticks or usual, second.long_ticks or usual
        seed, first_draw, second_draw = struct.unpack_from("<3I", derive(guest_share, start.share))
        ships = _ship(first, rules, first_draw), _ship(second, rules, second_draw)
        setup = Setup(rules, ships, seed, thresholds if {*thresholds} != {usual} else UNSET)
        setup = with_handicaps(setup, terms.hp_percents)
        now = int(time.time())
        played_at = start.time if abs(start.time - now) <= CLOCK_TOLERANCE_SECONDS else now
        pilots = self._pilots[0], self._pilots[1]
        return Agreement(setup, start.stage, pilots, played_at, terms, (first.ship, second.ship))


def _ship(pick: Pick, rules: Rules, draw: int) -> str:
    return pick.ship or sorted(rules.ships)[draw % len(rules.ships)]


def _commitment(share: bytes) -> bytes:
    return derive(share, b"commitment")


def _checked_rules(rules: Rules) -> Rules:
    """The checks that a replay's rules get, after those of their types and ranges."""
    if has_control_character(rules):
        raise NetError("bad-rules", "a name holds a control character")
    try:
        check_rules(Path(), rules)
    except BadFileError as error:
        raise NetError("bad-rules", error.key or error.problem) from error
    return rules
