"""Encodes a clip with the player's ffmpeg, in two runs: one takes the frames, and one finishes the file.

It works in a temporary folder beside the output, on files with fixed names. So no name of the player's
can be taken for an option, a protocol or a pattern, and the output appears whole or not at all.
"""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from game.commands.options import unwritable
from game.commands.video.clip import GIF, Clip
from game.duel.arena import TICK_RATE
from game.files.errors import BadFileError
from game.files.storage import rename

HOW_TO_INSTALL = {"win32": "winget install ffmpeg", "darwin": "brew install ffmpeg"}
FADE_IN_SECONDS, FADE_OUT_SECONDS = 0.01, 0.1
"""Of the sound, which would click where it is cut."""
SHOWN_LOG_LINES = 4

_SOUND, _LOG, _RESULT = "sound.raw", "ffmpeg.log", "result"
# ffmpeg's own conversion is BT.601, which players do not assume at this size.
_H264 = """
    -vf vflip,scale=out_color_matrix=bt709,format=yuv420p
    -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv
    -c:v h264 -crf 20 frames.mp4
"""
_ADD_SOUND = """
    -i frames.mp4 -f s16le -ar {sample_rate} -ac 2 -i {sound}
    -af afade=t=in:d={fade_in},afade=t=out:d={fade_out}:st={fade_start:.3f}
    -c:v copy -c:a aac -b:a 192k -movflags +faststart -f mp4
"""
# A GIF's palette needs every frame first. In one run, ffmpeg would hold them all in memory.
_LOSSLESS_AND_PALETTE = """
    -filter_complex vflip,format=bgr0,split[frames][copy];[copy]palettegen[palette]
    -map [frames] -c:v ffv1 frames.nut -map [palette] -c:v rawvideo palette.nut
"""
_APPLY_PALETTE = """
    -i frames.nut -i palette.nut
    -filter_complex paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle -loop 0 -f gif
"""


def find_ffmpeg(out: Path) -> Path:
    if found := shutil.which("ffmpeg"):
        return Path(found).absolute()
    command = HOW_TO_INSTALL.get(sys.platform, "sudo apt install ffmpeg")
    advice = f"Install it, for example with '{command}' or from https://ffmpeg.org, and put it on the PATH"
    raise BadFileError(out, "--video", f"a video needs ffmpeg, which was not found. {advice}")


class Encoder:
    """Give it each frame and each step's sound, and then `finish`. `encoding` makes one."""

    def __init__(self, ffmpeg: Path, clip: Clip, folder: Path, target: Path) -> None:
        self._ffmpeg, self._clip, self._folder, self._target = ffmpeg, clip, folder, target
        self._sound = (folder / _SOUND).open("wb")
        size, rate = "{}x{}".format(*clip.size), TICK_RATE // clip.format.frame_steps
        frames = f"-f rawvideo -pix_fmt bgra -video_size {size} -framerate {rate} -i pipe:0"
        try:
            self._process = self._start(frames + (_LOSSLESS_AND_PALETTE if clip.format == GIF else _H264))
        except BaseException:
            self._sound.close()
            raise

    def add_frame(self, pixels: bytes) -> None:
        """BGRA, with the bottom row first."""
        try:
            if self._process.stdin:
                self._process.stdin.write(pixels)
        except OSError as error:  # A broken pipe: ffmpeg has gone.
            raise self._failure() from error

    def add_sound(self, samples: bytes) -> None:
        with _writing(self._clip.out):
            self._sound.write(samples)

    def finish(self, sample_rate: int) -> None:
        """Complete the file, and put it in place of any other of its name."""
        with _writing(self._clip.out):
            self._sound.close()
        self._wait()
        add_sound = _ADD_SOUND.format(
            sample_rate=sample_rate,
            sound=_SOUND,
            fade_in=FADE_IN_SECONDS,
            fade_out=FADE_OUT_SECONDS,
            fade_start=max(0, len(self._clip.steps) / TICK_RATE - FADE_OUT_SECONDS),
        )
        self._process = self._start((_APPLY_PALETTE if self._clip.format == GIF else add_sound) + _RESULT)
        self._wait()
        if not (result := self._folder / _RESULT).is_file():
            raise self._failure()
        with _writing(self._clip.out):
            rename(result, self._target)

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()
        with contextlib.suppress(OSError):
            self._sound.close()

    def _start(self, words: str) -> "subprocess.Popen[bytes]":
        command = [str(self._ffmpeg), "-hide_banner", "-nostdin", "-loglevel", "error", *words.split()]
        with _writing(self._clip.out):
            log = (self._folder / _LOG).open("wb")
        try:
            with log:
                return subprocess.Popen(
                    command, cwd=self._folder, stdin=subprocess.PIPE, stdout=log, stderr=log
                )
        except OSError as error:
            problem = f"{self._ffmpeg} cannot be run ({error.strerror}). Install ffmpeg again"
            raise BadFileError(self._clip.out, "--video", problem) from error

    def _wait(self) -> None:
        self._process.communicate()
        if self._process.returncode:
            raise self._failure()

    def _failure(self) -> BadFileError:
        status, log = self._process.wait(), (self._folder / _LOG).read_text("utf-8", "replace")
        codec = "GIF" if self._clip.format == GIF else "H.264"
        advice = f"Check that the disk has room, and that this ffmpeg can encode {codec}"
        said = "".join(f"\n  {line}" for line in log.strip().splitlines()[-SHOWN_LOG_LINES:])
        problem = f"{self._ffmpeg} made no video, and ended with status {status}. {advice}{said}"
        return BadFileError(self._clip.out, "--video", problem)


@contextlib.contextmanager
def encoding(ffmpeg: Path, clip: Clip) -> Iterator[Encoder]:
    """However the block ends, ffmpeg is stopped and its folder is removed."""
    with contextlib.ExitStack() as stack:
        # Being told to terminate then unwinds as Ctrl+C does.
        stack.callback(
            signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, signal.default_int_handler)
        )
        with _writing(clip.out):
            target = Path(os.path.realpath(clip.out))  # Follow a symbolic link, and do not replace it.
            if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
                raise unwritable(clip.out, "--video")
            folder = tempfile.TemporaryDirectory(
                prefix=".navicelle-", dir=target.parent, ignore_cleanup_errors=True
            )
            encoder = Encoder(ffmpeg, clip, Path(stack.enter_context(folder)), target)
        yield stack.enter_context(contextlib.closing(encoder))


@contextlib.contextmanager
def _writing(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise unwritable(out, "--video") from error
