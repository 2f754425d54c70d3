"""Installs the game outside the checkout, as a player would, and starts it."""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from tests.support.network import Network
from tools.build.targets import ROOT, WINDOWS, BuildError, Target

AWKWARD_NAME = "Giochi più belli"
NOBODY = 65534
TIMEOUT = 180
"""Seconds. Only a game that hangs should reach it."""


@dataclass(frozen=True)
class Install:
    """One copy of the game. It runs in `cwd`, the only folder that it should write to."""

    command: list[str]
    data: Path
    cwd: Path
    environment: dict[str, str] = field(default_factory=dict)
    user: int | None = None
    display: str = ""
    """An X display for its window."""
    network: Network | None = None
    """An isolated network to run in."""

    @property
    def for_windows(self) -> bool:
        return self.command[-1].endswith(".com")

    @property
    def under_wine(self) -> bool:
        return self.for_windows and sys.platform != "win32"

    def without_console(self) -> "Install":
        """The same copy, as a double click starts it."""
        if not self.under_wine:
            return self
        return replace(self, command=[self.command[0], str(Path(self.command[1]).with_suffix(".exe"))])

    @contextlib.contextmanager
    def ready(self) -> Iterator["Install"]:
        """Keeps Wine up meanwhile: started by the game, its services would hold the game's pipes open."""
        if not self.under_wine:
            yield self
            return
        server = _find_wine("wineserver")
        try:
            self._spawn([server, "--persistent"], {}, subprocess.DEVNULL).wait()
            # Wine 8 claims to be Windows 7 but has the pipes of Windows 10, which hangs multiprocessing.
            self._spawn([self.command[0], "winecfg", "-v", "win10"], {}, subprocess.DEVNULL).wait()
            yield self
        finally:
            self._spawn([server, "--kill"], {}, subprocess.DEVNULL).wait()

    @contextlib.contextmanager
    def started(self, *words: str, **environment: str) -> Iterator[subprocess.Popen[bytes]]:
        """Running, with no Python on the PATH and no locale but what `environment` gives."""
        with self._spawn([*self.command, *words], environment, subprocess.PIPE) as game:
            try:
                yield game
            finally:
                game.kill()

    def run(self, *words: str, status: int = 0, **environment: str) -> str:
        """What it prints, once it has ended with `status`."""
        with self.started(*words, **environment) as game:
            return self.outcome(game, status)

    def outcome(self, game: subprocess.Popen[bytes], status: int) -> str:
        """Wait for `game` to end with `status`, and return what it printed."""
        try:
            printed, errors = (out.decode(errors="replace") for out in game.communicate(timeout=TIMEOUT))
        except subprocess.TimeoutExpired as error:
            raise BuildError(str(error)) from error
        # A helper process can crash while the command itself ends well.
        crashes = "".join(path.read_text(encoding="utf-8") for path in self.cwd.rglob("crash.log"))
        if game.returncode != status or crashes:
            raise BuildError(f"{game.args!r} ended with {game.returncode}:\n{printed}{errors}{crashes}")
        return printed.replace("\r\n", "\n")

    def _spawn(self, command: list[str], environment: dict[str, str], output: int) -> subprocess.Popen[bytes]:
        bare = {"PATH": "/nonexistent", "HOME": str(self.cwd), "ALSOFT_DRIVERS": "null"}
        if self.under_wine:  # Only Linux can draw with no display.
            bare["DISPLAY"] = self.display
        user = self.user
        if self.network:  # Only root can enter it, so the user is changed afterwards.
            command, user = [*self.network.prefix_for(user), *command], None
        return subprocess.Popen(
            command,
            env=bare | self.environment | environment,
            cwd=self.cwd,
            user=user,
            group=user,
            extra_groups=None if user is None else [],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )


def unpack(target: Target, scratch: Path) -> Path:
    """Unpack `target`'s archive under an awkward path, make it read-only, and return its folder."""
    if not target.archive.is_file():
        raise BuildError(f"{target.archive} is missing: run 'python -m tools.build {target.name}' first")
    parent = scratch / AWKWARD_NAME
    shutil.unpack_archive(target.archive, parent)
    (parent / "navicelle" / target.executable).chmod(0o755)  # Python unzips without the modes.
    for path in (parent, *parent.rglob("*")):
        path.chmod(path.stat().st_mode & ~0o222)
    return parent / "navicelle"


def from_archive(target: Target, scratch: Path) -> Install:
    """An archive on the system that it is for."""
    folder, user = unpack(target, scratch), _user()
    cwd = _new_cwd(scratch, user)
    if target is not WINDOWS:
        return Install([str(folder / target.executable)], folder / target.data, cwd, user=user)
    # Python's sockets need SYSTEMROOT, and Windows does not find the user's folder through HOME.
    environment = {
        "SYSTEMROOT": os.environ["SYSTEMROOT"],
        "TEMP": str(cwd),
        "NAVICELLE_HOME": str(cwd / "user"),
    }
    return Install([str(folder / "navicelle.com")], folder, cwd, environment)


def in_wine(scratch: Path) -> Install:
    """The Windows archive, on Linux."""
    folder, user = unpack(WINDOWS, scratch), _user()
    cwd = _new_cwd(scratch, user)
    wine = _find_wine("wine64", "wine")
    environment = {
        "LC_ALL": "C.UTF-8",  # Wine itself needs it to read the path.
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",  # Or it asks to download Mono and Gecko.
    }
    _make_folder(cwd / ".wine", user)
    return Install([wine, str(folder / "navicelle.com")], folder, cwd, environment, user)


def from_wheel(scratch: Path) -> Install:
    """Build the source archive, then the wheel from that, and install it."""
    _uv("build", "--out-dir", str(scratch), str(ROOT))
    return _in_new_environment(str(next(scratch.glob("*.whl"))), scratch)


def from_git(scratch: Path) -> Install:
    """Install the last commit by its git URL."""
    return _in_new_environment(f"git+{ROOT.as_uri()}", scratch)


def _in_new_environment(requirement: str, scratch: Path) -> Install:
    home = scratch / AWKWARD_NAME
    _uv("venv", "--no-project", "--python", sys.executable, str(home))
    _uv("pip", "install", "--python", str(home), requirement)
    data = next(home.glob("lib/*/site-packages")) / "game" / "data"
    return Install([str(home / "bin" / "navicelle")], data, _new_cwd(scratch, None))


def _user() -> int | None:
    """The user to run an archive as, or None for this one. Root could write to its read-only folder."""
    return NOBODY if sys.platform == "linux" and os.geteuid() == 0 else None


def _new_cwd(scratch: Path, user: int | None) -> Path:
    """A working directory that `user` can write to, with the stored replays in it."""
    cwd = scratch / "cwd"
    scratch.chmod(0o755)
    _make_folder(cwd, user)
    shutil.copytree(ROOT / "tests" / "replays", cwd / "replays")
    return cwd


def _make_folder(folder: Path, user: int | None) -> None:
    folder.mkdir()
    if user is not None:
        os.chown(folder, user, user)


def _uv(*words: str) -> None:
    uv = os.environ.get("UV") or str(ROOT / ".uv" / "bin" / "uv")
    if subprocess.call([uv, "--quiet", *words]):
        raise BuildError(f"'uv {' '.join(words)}' failed")


def _find_wine(*names: str) -> str:
    for name in names:
        if found := shutil.which(name, path=f"/usr/lib/wine:{os.environ['PATH']}"):
            return found
    raise BuildError("Wine is missing: on Debian, install wine64")
