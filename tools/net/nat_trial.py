"""Play online between homes behind NAT: ``python3 tools/run.py python -m tools.net.nat_trial [CASE ...]``.

The homes, a mailbox server and coturn are in network namespaces with no link out, and the players are the
real `host` and `join` commands. It needs Linux, with Debian's coturn, nftables and iproute2. Seconds run from
the start of `join` to the first line of its trace, or to its failure. An unexpected outcome exits with 1.
"""

import argparse
import contextlib
import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.files.settings import Online
from game.net.codes import new_code
from game.net.discovery import Discovery
from game.net.errors import TEXTS
from tests.support.network import ADDRESS, PATIENCE, ROOT, Namespace, program, settings_text
from tools.net.headless import FLAGS, SHARED_FIELDS, SHORT_RULES, announced_code
from tools.net.nat_lab import WITH_STUN, WITH_TURN, Internet, Nat, internet

NO_MAILBOX = replace(WITH_STUN, mailbox=f"ws://{ADDRESS}:9/v1")
CONNECTION_FAILED = 3
"""The commands' exit status."""


class Outcome(NamedTuple):
    what: str
    """The route of a match that both sides agree on, or the reason for a failure."""
    seconds: float


class Player:
    """A command that is running on one computer."""

    def __init__(self, process: subprocess.Popen[bytes], home: Path) -> None:
        self.process, self._trace, self._began = process, home / "trace.jsonl", time.monotonic()

    def wait_for_match(self) -> float:
        """The seconds until its match began, or it ended."""
        while self.process.poll() is None and not self._has_played():
            if time.monotonic() > self._began + PATIENCE:
                self.process.kill()
            time.sleep(0.01)
        return time.monotonic() - self._began

    def _has_played(self) -> bool:
        """Whether its trace has a line after the header."""
        return self._trace.exists() and self._trace.read_bytes().count(b"\n") > 1

    def result(self) -> dict[str, object] | str:
        """What it printed after a match, or else why it failed."""
        printed, errors = (output.decode() for output in self.process.communicate(timeout=PATIENCE))
        if self.process.returncode == 0:
            return dict(json.loads(printed))
        reasons = [reason for reason, (heading, _) in TEXTS.items() if heading in errors]
        if self.process.returncode == CONNECTION_FAILED and reasons:
            return reasons[0]
        return f"exit {self.process.returncode}: {errors.strip()}"


@contextlib.contextmanager
def player(computer: Namespace, servers: Online, *words: str) -> Iterator[Player]:
    with tempfile.TemporaryDirectory(prefix="navicelle-") as folder:
        home = Path(folder)
        (home / "settings.toml").write_text(settings_text(servers), encoding="utf-8")
        (home / "short.toml").write_text(SHORT_RULES, encoding="utf-8")
        environment = ["env", f"NAVICELLE_HOME={home}", f"PYTHONPATH={ROOT}", "LANGUAGE=en"]
        game = [sys.executable, "-m", "game", *words, *FLAGS, "--trace", "trace.jsonl"]
        command = [*computer.prefix, *environment, *game]
        with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            try:
                yield Player(process, home)
            finally:
                process.kill()


@contextlib.contextmanager
def hosting(computer: Namespace, servers: Online, rules: str = "short.toml") -> Iterator[tuple[Player, str]]:
    """A host that is waiting, and its code."""
    with player(computer, servers, "host", "--rules", rules) as host:
        yield host, str(announced_code(host.process, PATIENCE))


def join(host: Player, computer: Namespace, servers: Online, target: str) -> Outcome:
    with player(computer, servers, "join", target) as guest:
        seconds = guest.wait_for_match()
        if isinstance(theirs := guest.result(), str):
            return Outcome(theirs, seconds)
    ours = host.result()
    if isinstance(ours, str) or any(ours[key] != theirs[key] for key in (*SHARED_FIELDS, "route")):
        return Outcome(f"the host has {ours}, and the guest {theirs}", seconds)
    return Outcome(str(ours["route"]), seconds)


def two_homes(
    net: Internet,
    nats: tuple[Nat, Nat] = ("ordinary", "ordinary"),
    servers: tuple[Online, Online] = (WITH_STUN, WITH_STUN),
    typed: str = "",
) -> Outcome:
    """Each pair has the host's first. The guest types the right code, unless `typed` is given."""
    with (
        net.home(nats[0]) as (here,),
        net.home(nats[1]) as (there,),
        hosting(here, servers[0]) as (host, code),
    ):
        return join(host, there, servers[1], typed or code)


def same_home(net: Internet) -> Outcome:
    """Its router does not pass packets from inside back in, so only the local addresses work."""
    with net.home("symmetric", computers=2) as (here, there), hosting(here, WITH_STUN) as (host, code):
        return join(host, there, WITH_STUN, code)


def discovery(net: Internet) -> Outcome:
    with net.home("ordinary", computers=2) as (here, there), hosting(here, NO_MAILBOX) as (host, _):
        address = there.call(print_first_host).strip()
        return join(host, there, NO_MAILBOX, address) if address else Outcome("not listed", 0)


def print_first_host() -> None:
    """Runs on the guest's computer, in place of the Online screen."""
    deadline = time.monotonic() + PATIENCE / 4
    with contextlib.closing(Discovery()) as search:
        while not search.hosts and time.monotonic() < deadline:
            search.poll(time.monotonic())
            time.sleep(0.01)
        print(*(host.address for host in search.hosts[:1]))


def busy(net: Internet) -> Outcome:
    with (
        net.home("ordinary") as (here,),
        net.home("ordinary") as (there,),
        net.home("ordinary") as (elsewhere,),
        hosting(here, WITH_STUN, rules="classic") as (host, code),
        player(there, WITH_STUN, "join", code) as first,
    ):
        first.wait_for_match()
        outcome = join(host, elsewhere, WITH_STUN, code)
        return outcome if first.process.poll() is None else Outcome("the match ended", outcome.seconds)


class Case(NamedTuple):
    setting: str
    expected: str
    run: Callable[[Internet], Outcome]


ONE_SYMMETRIC, TWO_SYMMETRIC = ("ordinary", "symmetric"), ("symmetric", "symmetric")
CASES = {
    "direct": Case("two ordinary NATs", "direct", two_homes),
    "spare-relay": Case(
        "the same, with TURN set", "direct", partial(two_homes, servers=(WITH_TURN, WITH_TURN))
    ),
    "host-relay": Case(
        "two symmetric NATs, TURN at the host",
        "relay",
        partial(two_homes, nats=TWO_SYMMETRIC, servers=(WITH_TURN, WITH_STUN)),
    ),
    "guest-relay": Case(
        "one symmetric NAT, TURN at the guest",
        "relay",
        partial(two_homes, nats=ONE_SYMMETRIC, servers=(WITH_STUN, WITH_TURN)),
    ),
    "no-path": Case("one symmetric NAT, no TURN", "no-path", partial(two_homes, nats=ONE_SYMMETRIC)),
    "same-home": Case("one home, by code", "direct", same_home),
    "discovery": Case("one home, listed with no mailbox", "direct", discovery),
    "wrong-code": Case("another code", "wrong-code", partial(two_homes, typed=new_code())),
    "mailbox-down": Case("no mailbox server", "mailbox-down", partial(two_homes, servers=(NO_MAILBOX,) * 2)),
    "busy": Case("a third home, during a match", "busy", busy),
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.net.nat_trial", description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"{', '.join(CASES)} (default: all)")
    names = parser.parse_args().cases or list(CASES)
    if unknown := sorted(set(names) - set(CASES)):
        parser.error(f"'{unknown[0]}' is not one of {', '.join(CASES)}")
    if missing := [name for name in ("turnserver", "nft", "ip") if not shutil.which(program(name))]:
        parser.error(f"{missing[0]} is missing: on Debian, install coturn, nftables and iproute2")
    passed = True
    print(f"{'case':14}{'setting':39}{'seconds':>7}  outcome")
    with internet() as net:
        for name in names:
            case = CASES[name]
            what, seconds = case.run(net)
            passed &= what == case.expected
            remark = "" if what == case.expected else f"  (FAILED: expected {case.expected})"
            print(f"{name:14}{case.setting:39}{seconds:7.1f}  {what}{remark}", flush=True)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
