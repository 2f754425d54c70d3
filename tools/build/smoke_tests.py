"""What every copy of the game must do. Each test raises `BuildError` at the first thing that is wrong."""

import contextlib
import io
import json
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PIL import Image, ImageGrab

from game import __version__, cli
from game.files.replays.codec import read_replay
from game.view.errors import NoOpenGLError
from tools.build import pictures, seal
from tools.build.installs import AWKWARD_NAME, TIMEOUT, Install
from tools.build.targets import ROOT, BuildError, data_files
from tools.net.headless import SHORT_RULES

SIZE = "640x360"
SMALL = ("--size", SIZE, "--quality", "low")
SCENARIO = """
ships = ["spacex-2099", "hellraiser"]
ticks = {ticks}
seed = 7
p1 = "right:4 idle:4 right:4 special:1 fire:600"
p2 = "fire:600"
"""
WATCHED_TICKS = 120
FEW_PIXELS = 50
WAVE_HEADER = 128


def expect(holds: object, failure: str) -> None:
    if not holds:
        raise BuildError(failure)


def wait_until(
    condition: Callable[[], object], game: Install, process: subprocess.Popen[bytes], failure: str
) -> None:
    """Fails if `process` ends first, or the time runs out."""
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        if process.poll() is not None:
            game.outcome(process, 0)
        expect(process.returncode is None and time.monotonic() < deadline, failure)
        time.sleep(0.1)


def count_lines(path: Path) -> int:
    return path.read_bytes().count(b"\n") if path.exists() else 0


def check_data(data: Path) -> None:
    """Every file of the checkout's is in `data`, unchanged."""
    for path in data_files():
        copy = data / path
        expect(copy.is_file() and copy.read_bytes() == (ROOT / path).read_bytes(), f"{path} is not the same")


def has_all_its_data(game: Install) -> None:
    check_data(game.data)


def answers_on_the_command_line(game: Install) -> None:
    expect(game.run("--version") == f"navicelle {__version__}\n", "--version is wrong")
    described = " ".join(game.run("--help").split())
    for name, command in cli.COMMANDS.items():
        summary = " ".join(str(command.__doc__).split()[:4])
        expect(f"{name} {summary}" in described, f"--help does not describe {name}")
    game.run("check", _scenario(game, 1))
    game.run("check", str(game.data / "models" / "roadster.glb"))
    game.run("check", "missing.toml", status=cli.BAD_INPUT)
    if not game.for_windows:
        (game.cwd / "navicelle").symlink_to(game.command[0])
        replace(game, command=["navicelle"]).run("--version", PATH=str(game.cwd))


def reads_every_promised_encoding(game: Install) -> None:
    """A frozen build holds only the codecs that the freezer was told of, or found."""
    for encoding in ("utf-8", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
        (game.cwd / "encoded.toml").write_bytes((SHORT_RULES + "# più breve\n").encode(encoding))
        expect("Short; first to 1" in game.run("check", "encoded.toml"), f"{encoding} is misread")


def verifies_the_stored_replays(game: Install) -> None:
    replays = sorted(game.cwd.glob("replays/*.navreplay"))
    expect(replays, "there are no stored replays")
    for path in replays:
        expect("verified" in game.run("replay", f"replays/{path.name}", "--verify"), f"{path.name} differs")


def records_the_same_checksums_as_the_checkout(game: Install) -> None:
    scenario = _scenario(game, 600)
    trace = game.run("sim", scenario, "--record", "there.navreplay")
    there, here = game.cwd / "there.navreplay", game.cwd / "here.navreplay"
    expect(trace == in_checkout("sim", str(game.cwd / scenario), "--record", str(here)), "the traces differ")
    theirs, ours = read_replay(there), read_replay(here)
    expect(ours.checksums and theirs.checksums == ours.checksums, "the checksums differ")
    expect(theirs.fingerprints == ours.fingerprints, "the fingerprints differ")


def balances_in_several_processes(game: Install) -> None:
    (game.cwd / "short.toml").write_text(SHORT_RULES, encoding="utf-8")
    words = ("balance", "--matches", "1", "--json", "--rules")
    figures = game.run(*words, "short.toml", "--jobs", "2")
    expected = in_checkout(*words, str(game.cwd / "short.toml"), "--jobs", "1")
    expect(json.loads(figures) == json.loads(expected), "the figures differ")


def draws_a_fight_in_both_languages(game: Install) -> None:
    """As the checkout does: with no locale at all, and with an Italian one that is not installed."""
    words = ("sim", _scenario(game, 16), *SMALL, "--screenshot")
    elsewhere = {"PYTHONPATH": str(ROOT), "HOME": str(game.cwd.parent)}
    checkout = Install([sys.executable, "-m", "game"], ROOT, game.cwd, elsewhere)
    checkout.run(*words, "expected.png")
    _screenshot(game, *words, "perché.png")
    _screenshot(game, *words, "italian.png", **{"LANGUAGE" if game.under_wine else "LC_ALL": "it_XX.UTF-8"})
    expected, english, in_italian = (
        Image.open(game.cwd / name) for name in ("expected.png", "perché.png", "italian.png")
    )
    expect(pictures.shows_a_fight(english), "the picture shows no fight")
    expect(pictures.changed_pixels(english, expected) < FEW_PIXELS, "the picture is not the checkout's")
    expect(pictures.shows_a_fight(in_italian), "the Italian picture shows no fight")
    expect(pictures.changed_pixels(english, in_italian) >= FEW_PIXELS, "Italian looks the same as English")


def makes_a_video_with_the_systems_ffmpeg(game: Install) -> None:
    words = ("replay", "replays/modded.navreplay", "--video", "città.mp4", "--to", "0.5", *SMALL)
    game.run(*words, status=cli.BAD_INPUT)  # Its PATH has no ffmpeg.
    ffmpeg = shutil.which("ffmpeg")
    expect(ffmpeg, "ffmpeg is missing: on Debian, install ffmpeg")
    (game.cwd / "ffmpeg").symlink_to(ffmpeg)
    game.run(*words, PATH=str(game.cwd))
    unpack = [ffmpeg, "-v", "error", "-i", "città.mp4", "-update", "1", "last.png", "-f", "u8", "-"]
    sound = subprocess.run(unpack, cwd=game.cwd, capture_output=True).stdout
    expect(len(set(sound)) > 20, "the video is silent")
    expect(pictures.shows_a_fight(Image.open(game.cwd / "last.png")), "the video shows no fight")


def draws_a_fight_or_finds_no_opengl(game: Install) -> str:
    """For a machine that may have no GPU. Returns which of the two happened."""
    with game.started("sim", _scenario(game, 16), *SMALL, "--screenshot", "fight.png") as drawing:
        try:
            game.outcome(drawing, 0)
        except BuildError as error:
            if drawing.returncode != cli.NO_OPENGL or str(NoOpenGLError()) not in str(error):
                raise
            return "no OpenGL, so drawing was NOT tried"
    expect(pictures.shows_a_fight(Image.open(game.cwd / "fight.png")), "the picture shows no fight")
    return "it drew"


def is_sealed(game: Install) -> None:
    app = game.data.parents[1]
    expect(subprocess.call([*seal.VERIFY, app]) == 0, "codesign refuses it: run 'python -m tools.build.seal'")


def keeps_the_screen_awake(game: Install) -> None:
    """wakepy reaches D-Bus through modules that it loads late, and fails in silence without them."""
    from tests.support.screen_saver import screen_saver  # Only Linux has its D-Bus library.

    words = ("--cpu1", "easy", "--cpu2", "easy", *SMALL)
    with (
        screen_saver(game.cwd) as (bus, inhibited),
        game.started(*words, DISPLAY=game.display, DBUS_SESSION_BUS_ADDRESS=bus),
    ):
        expect(inhibited.wait(TIMEOUT), "the screen saver was never held off")


def plays_in_a_window_with_sound_and_its_own_sdl(game: Install) -> None:
    trace, sound = game.cwd / "live.jsonl", game.cwd / "heard.wav"
    (game.cwd / "alsoft.conf").write_text(f"[wave]\nfile = {sound.name}\n", encoding="utf-8")
    words = ("--cpu1", "expert", "--cpu2", "expert", "--seed", "1", "--trace", trace.name, *SMALL)
    setting = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": "alsoft.conf", "LANG": "C.UTF-8"}
    with game.without_console().started(*words, DISPLAY=game.display, **setting) as live:
        wait_until(lambda: count_lines(trace) >= WATCHED_TICKS, game, live, "the fight never began")
        picture = ImageGrab.grab(xdisplay=game.display)
        loaded = Path(f"/proc/{live.pid}/maps").read_text(encoding="utf-8").splitlines()
    picture.save(game.cwd / "window.png")
    expect(pictures.shows_a_fight(picture), "the window shows no fight")
    expect(any("SDL2" in line and AWKWARD_NAME in line for line in loaded), "its own SDL is not loaded")
    expect(sound.exists() and len(set(sound.read_bytes()[WAVE_HEADER:])) > 200, "it is silent")


WITHOUT_DRAWING = (
    has_all_its_data,
    answers_on_the_command_line,
    reads_every_promised_encoding,
    verifies_the_stored_replays,
    records_the_same_checksums_as_the_checkout,
    balances_in_several_processes,
)
UNDER_WINE = (*WITHOUT_DRAWING, draws_a_fight_in_both_languages, plays_in_a_window_with_sound_and_its_own_sdl)
ON_LINUX = (*UNDER_WINE, keeps_the_screen_awake, makes_a_video_with_the_systems_ffmpeg)
ON_WINDOWS = (*WITHOUT_DRAWING, draws_a_fight_or_finds_no_opengl)
ON_MACOS = (is_sealed, *ON_WINDOWS)


def _scenario(game: Install, ticks: int) -> str:
    name = f"città {ticks}.toml"
    (game.cwd / name).write_text(SCENARIO.format(ticks=ticks), encoding="utf-8")
    return name


def _screenshot(game: Install, *words: str, **environment: str) -> None:
    try:
        game.run(*words, **environment)
    except BuildError as error:
        # Wine on software OpenGL cannot close an offscreen buffer. The picture is saved by then.
        if not (game.under_wine and "X_ShmPutImage" in str(error)):
            raise


def in_checkout(*words: str) -> str:
    """What the checkout's own code prints for this command."""
    with contextlib.redirect_stdout(io.StringIO()) as printed, contextlib.redirect_stderr(io.StringIO()):
        cli.main(words)
    return printed.getvalue()
