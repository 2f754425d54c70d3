"""Run a command in the project's environment, setting it up first: ``python3 tools/run.py navicelle``.

Needs only Python 3.11+ and pip. It installs into `.uv` and `.venv` in the checkout, and nowhere else.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
UV = "uv==0.13.15"
OLDEST_PYTHON = (3, 11)
USAGE = """Name a command:
  python3 tools/run.py navicelle    plays
  python3 tools/run.py pytest       tests"""


def main(command: "list[str]") -> int:  # Quoted so that an old Python gets as far as being told.
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Navicelle needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if not command or command[0].startswith("-"):
        sys.exit(USAGE)
    uv = _install_uv()
    playing = command[0] == "navicelle"
    if not _script(ROOT / ".venv", "navicelle" if playing else "pytest").exists():
        _say(
            f"Installing {'the game' if playing else 'the game and its tools'} in .venv. This happens once..."
        )
    project = ["--quiet", "--project", str(ROOT), "--python", sys.executable]
    # Playing needs none of the tools, and leaves them be if they are there.
    _set_up([str(uv), "sync", *project, "--inexact", *(["--no-dev"] if playing else [])], "the libraries")
    run = [str(uv), "run", *project, "--no-sync", *command]
    if os.name != "nt":  # Windows cannot hand its process over.
        os.execv(uv, run)
    try:
        return subprocess.call(run)
    except KeyboardInterrupt:
        return 130


def _install_uv() -> Path:
    home = ROOT / ".uv"
    uv = home / "bin" / ("uv.exe" if os.name == "nt" else "uv")
    if not uv.exists():
        _say("Fetching the installer, uv...")
        # --target works on systems whose Python refuses global installs, and needs no venv module.
        _set_up([sys.executable, "-m", "pip", "install", "--upgrade", "--target", str(home), UV], "uv")
    return uv


def _script(environment: Path, name: str) -> Path:
    return environment / "Scripts" / f"{name}.exe" if os.name == "nt" else environment / "bin" / name


def _set_up(command: "list[str]", what: str) -> None:
    """Run one step of the set-up, and show its chatter only if it fails."""
    try:
        step = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command will carry on from here.")
    if step.returncode:
        said = step.stdout.decode(errors="replace").strip()
        no_pip = "No module named pip" in said
        fix = "Install pip (python3-pip on Debian)" if no_pip else "Check the network and the message above"
        sys.exit(f"{said}\n\nCould not install {what}. {fix}, then run the same command again.")


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
