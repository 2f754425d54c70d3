"""Ports on loopback, and Linux network namespaces with no link out and a mailbox server of their own."""

import contextlib
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import msgspec
import tomli_w

from game.files.settings import Online
from tests.support.display import require
from tests.support.guard.network_guard import NAMESPACE, SUBNET

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 60
LOOPBACK = "127.0.0.1"
ADDRESS = str(SUBNET[1])
MAILBOX_PORT = 4000
SERVERS = Online(mailbox=f"ws://{ADDRESS}:{MAILBOX_PORT}/v1", stun="")
_CALL = "import runpy, sys; runpy.run_path(sys.argv[1])[sys.argv[2]](*sys.argv[3:])"


def program(name):
    """Its full path. An ordinary user's PATH may lack the system's tools."""
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin:/sbin") or name


def free_port():
    """A UDP port on loopback that nothing is bound to."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind((LOOPBACK, 0))
        return probe.getsockname()[1]


def settings_text(servers):
    """The `[online]` table of a `settings.toml`."""
    table = {name: value for name, value in msgspec.to_builtins(servers).items() if value is not None}
    return tomli_w.dumps({"online": table})


class Namespace:
    """Only the network is private: files, and so an X server's socket, are shared."""

    def __init__(self, pid):
        self.pid = pid
        self.prefix = self.prefix_for(None)
        """The words to put before a command, to run it in here. The command keeps the process's id."""

    def prefix_for(self, user):
        """Root may name the id of a `user` to run the command as."""
        identity = Path(f"/proc/{self.pid}/ns/net").readlink()
        options = ["--user", "--preserve-credentials"] if os.geteuid() else []
        options += [] if user is None else [f"--setuid={user}", f"--setgid={user}"]
        enter = [program("nsenter"), f"--target={self.pid}", "--net", *options]
        return [*enter, program("env"), f"{NAMESPACE}={identity}"]

    def run(self, *command, **options):
        """What `command` prints. It must succeed, with nothing on standard error."""
        ran = subprocess.run(
            [*self.prefix, *command], capture_output=True, text=True, timeout=PATIENCE, **options
        )
        assert (ran.returncode, ran.stderr) == (0, ""), f"{command} failed:\n{ran.stdout}{ran.stderr}"
        return ran.stdout

    def call(self, function, *words):
        """Run a module's top-level `function` in here, in a new process that shows every warning."""
        python = [sys.executable, "-W", "default", "-c", _CALL]
        return self.run(*python, function.__code__.co_filename, function.__name__, *words, cwd=ROOT)

    def ip(self, *commands):
        self.run(program("ip"), "-batch", "-", input="\n".join(commands))


@contextlib.contextmanager
def namespace(beside=None):
    """A namespace that has only loopback. One made `beside` another can be linked to it."""
    require("util-linux iproute2", ("unshare", "nsenter", program("ip")))
    as_root = ["--user", "--map-root-user"] if os.geteuid() and not beside else []
    # It lasts until its input is closed, which also happens if this process is killed.
    command = [*(beside.prefix if beside else []), "unshare", *as_root, "--net", "sh", "-c", "echo; exec cat"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        try:
            assert holder.stdout.readline(), "no namespace could be made: allow user namespaces, or be root"
            made = Namespace(holder.pid)
            made.ip("link set lo up")
            yield made
        finally:
            holder.kill()


@contextlib.contextmanager
def server(command, ready):
    """Run `command`, from when it has printed `ready`. It is killed if this process is."""
    with tempfile.TemporaryDirectory(prefix="navicelle-server-") as folder:
        log = Path(folder, "log")
        with log.open("wb") as output:
            tied = ["setpriv", "--pdeathsig", "KILL", *command]
            process = subprocess.Popen(
                tied, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, stderr=output
            )
        try:
            deadline = time.monotonic() + PATIENCE
            while ready not in (printed := log.read_text(errors="replace")):
                assert process.poll() is None and time.monotonic() < deadline, f"it did not start:\n{printed}"
                time.sleep(0.02)
            yield
        finally:
            process.kill()
            process.wait()


def mailbox_server(prefix, port=MAILBOX_PORT):
    """`prefix` is a namespace's. It is empty for a process that is already in one."""
    options = [f"--port=tcp:{port}", "--channel-db=:memory:"]
    command = [*prefix, sys.executable, "-u", "-m", "twisted", "wormhole-mailbox", *options]
    return server(command, ready=f"starting on {port}")


class Network(Namespace):
    """One machine at `address`, which hears its own broadcasts. `settings` has its mailbox, and no STUN."""

    address, servers, settings = ADDRESS, SERVERS, settings_text(SERVERS)


@contextlib.contextmanager
def isolated_network(mailbox=True):
    with namespace() as empty:
        network = Network(empty.pid)
        network.ip(
            "link add lan type veth peer name unused",
            f"address add {ADDRESS}/{SUBNET.prefixlen} broadcast + dev lan",
            "link set unused up",
            "link set lan up",
            "route add default dev lan",
        )
        with mailbox_server(network.prefix) if mailbox else contextlib.nullcontext():
            yield network
