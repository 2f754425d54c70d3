"""The seconds in `config/rendezvous.toml`, which explains them."""

from msgspec import Struct

from game.config import load_config


class Timeouts(Struct, forbid_unknown_fields=True):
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


TIMEOUTS = load_config("rendezvous", Timeouts)
