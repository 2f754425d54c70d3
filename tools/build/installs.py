"""Puts the game where a player would have it, far from the checkout, and starts it as they would."""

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
PATIENCE = 180
"""Seconds. Only a game that hangs should ever meet it."""


@dataclass(frozen=True)
class Install:
    """One copy of the game. It runs in `desk`, the only folder that it should write to."""

    command: list[str]
    data: Path
    desk: Path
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

    def on_desktop(self) -> "Install":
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
            printed, complaints = (out.decode(errors="replace") for out in game.communicate(timeout=PATIENCE))
        except subprocess.TimeoutExpired as error:
            raise BuildError(str(error)) from error
        # A helper process can crash while the command itself ends well.
        crashes = "".join(path.read_text(encoding="utf-8") for path in self.desk.rglob("crash.log"))
        if game.returncode != status or crashes:
            raise BuildError(f"{game.args!r} ended with {game.returncode}:\n{printed}{complaints}{crashes}")
        return printed.replace("\r\n", "\n")

    def _spawn(self, command: list[str], environment: dict[str, str], output: int) -> subprocess.Popen[bytes]:
        bare = {"PATH": "/nonexistent", "HOME": str(self.desk), "ALSOFT_DRIVERS": "null"}
        if self.under_wine:  # Only Linux can draw with no display.
            bare["DISPLAY"] = self.display
        user = self.user
        if self.network:  # Only root can enter it, so the user is changed afterwards.
            command, user = [*self.network.prefix_for(user), *command], None
        return subprocess.Popen(
            command,
            env=bare | self.environment | environment,
            cwd=self.desk,
            user=user,
            group=user,
            extra_groups=None if user is None else [],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )


def unpack(target: Target, room: Path) -> Path:
    """Unpack `target`'s archive under an awkward path, make it read-only, and return its folder."""
    if not target.archive.is_file():
        raise BuildError(f"{target.archive} is missing: run 'python -m tools.build {target.name}' first")
    shelf = room / AWKWARD_NAME
    shutil.unpack_archive(target.archive, shelf)
    (shelf / "navicelle" / target.executable).chmod(0o755)  # Python unzips without the modes.
    for path in (shelf, *shelf.rglob("*")):
        path.chmod(path.stat().st_mode & ~0o222)
    return shelf / "navicelle"


def from_archive(target: Target, room: Path) -> Install:
    """An archive on the system that it is for."""
    folder, user = unpack(target, room), _user()
    desk = _desk(room, user)
    if target is not WINDOWS:
        return Install([str(folder / target.executable)], folder / target.data, desk, user=user)
    # Python's sockets need SYSTEMROOT, and Windows does not find the user's folder through HOME.
    environment = {
        "SYSTEMROOT": os.environ["SYSTEMROOT"],
        "TEMP": str(desk),
        "NAVICELLE_HOME": str(desk / "user"),
    }
    return Install([str(folder / "navicelle.com")], folder, desk, environment)


def in_wine(room: Path) -> Install:
    """The Windows archive, on Linux."""
    folder, user = unpack(WINDOWS, room), _user()
    desk = _desk(room, user)
    wine = _find_wine("wine64", "wine")
    environment = {
        "LC_ALL": "C.UTF-8",  # Wine itself needs it to read the path.
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",  # Or it asks to download Mono and Gecko.
    }
    _give(desk / ".wine", user)
    return Install([wine, str(folder / "navicelle.com")], folder, desk, environment, user)


def from_wheel(room: Path) -> Install:
    """Build the source archive, then the wheel from that, and install it."""
    _uv("build", "--out-dir", str(room), str(ROOT))
    return _in_new_environment(str(next(room.glob("*.whl"))), room)


def from_git(room: Path) -> Install:
    """Install the last commit by its git URL."""
    return _in_new_environment(f"git+{ROOT.as_uri()}", room)


def _in_new_environment(requirement: str, room: Path) -> Install:
    home = room / AWKWARD_NAME
    _uv("venv", "--no-project", "--python", sys.executable, str(home))
    _uv("pip", "install", "--python", str(home), requirement)
    data = next(home.glob("lib/*/site-packages")) / "game" / "data"
    return Install([str(home / "bin" / "navicelle")], data, _desk(room, None))


def _user() -> int | None:
    """No folder is read-only to root."""
    return NOBODY if sys.platform == "linux" and os.geteuid() == 0 else None


def _desk(room: Path, user: int | None) -> Path:
    desk = room / "desk"
    room.chmod(0o755)
    _give(desk, user)
    shutil.copytree(ROOT / "tests" / "replays", desk / "replays")
    return desk


def _give(folder: Path, user: int | None) -> None:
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
