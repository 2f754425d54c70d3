"""What a script needs to play a match through the `host` and `join` commands, with no window."""

import re
import threading
from subprocess import Popen

FLAGS = ("--cpu", "expert", "--headless", "--json")
SHARED_FIELDS = ("winner", "steps", "checksum")
"""The fields of the result that must be the same on both sides."""
SHORT_RULES = """
version = 1
base = "classic"
name = "Short"
match = { rounds_to_win = 1, max_rounds = 1, round_seconds = 2 }
"""


def announced_code(host: Popen[bytes], timeout: float) -> str | None:
    """Wait until `host` says that it is waiting, and return its code if it has one."""
    assert host.stderr
    watchdog = threading.Timer(timeout, host.kill)
    watchdog.start()
    said = b""
    try:
        while b"Waiting on" not in said:
            if not (line := host.stderr.readline()):
                raise ChildProcessError(f"the host ended, or timed out:\n{said.decode(errors='replace')}")
            said += line
    finally:
        watchdog.cancel()
    found = re.search(rb"Code: (\S+)", said)
    return found[1].decode() if found else None
