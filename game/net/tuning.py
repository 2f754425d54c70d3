"""The numbers in `config/online.toml`, which explains each."""

from msgspec import Struct

from game.config import load_config
from game.duel.rules import Table


class Connecting(Table, frozen=True):
    call_seconds: float
    retry_seconds: float
    search_seconds: float
    listed_seconds: float


class Timeouts(Struct, forbid_unknown_fields=True):
    """Not frozen, so that a test can shorten a wait."""

    mailbox: float
    keep_alive: float
    first_retry: float
    last_retry: float
    hello: float
    wrong_code: float
    reply: float
    gather: float
    gather_relay: float
    direct: float
    last_try: float


class Sending(Table, frozen=True):
    idle_seconds: float
    ping_weight: float


class Silence(Table, frozen=True):
    warn_seconds: float
    match_seconds: float
    lobby_seconds: float
    loading_seconds: float


class Delay(Table, frozen=True):
    share: float
    least_ticks: int
    most_ticks: int


class TimeSyncTuning(Table, frozen=True):
    lead_weight: float
    speed_change: float
    full_change_ticks: float
    countdown_speed_change: float


class Tuning(Table, frozen=True):
    connecting: Connecting
    rendezvous: Timeouts
    sending: Sending
    silence: Silence
    delay: Delay
    time_sync: TimeSyncTuning


TUNING = load_config("online", Tuning)
TIMEOUTS = TUNING.rendezvous
