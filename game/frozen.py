"""Where a standalone build starts: it finds its own files, then runs the command line.

Until `_find_home` has run, no module with a compiled part can be imported: hence the late imports.
"""

import io
import os
import sys

UTF_8_LOCALE = "C.UTF-8"
_LANGUAGE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def main() -> int:
    _find_home()
    if sys.platform == "linux":
        _insist_on_utf_8()
    from game import cli
    from game.files.places import data_folder

    os.environ.setdefault("PYSDL2_DLL_PATH", str(data_folder() / "sdl"))
    if sys.stdout is not None and sys.stderr is not None:
        return cli.main()
    # Windows opens the game with no console, where a failure would otherwise be silent.
    complaints = io.StringIO()
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or complaints
    try:
        status = cli.main()
    except SystemExit as refusal:  # A shortcut with a bad flag.
        status = cli.BAD_INPUT if refusal.code else 0
    if status and complaints.getvalue():
        _show_error(complaints.getvalue())
    return status


def _find_home() -> None:
    """Panda3D's launcher looks for libraries beside the name it was called by, which a link or PATH hides."""
    if sys.platform == "darwin":  # There it does put the application's Frameworks folder first.
        sys.executable = os.path.realpath(f"{sys.path[0]}/../MacOS/navicelle")
        del sys.path[1:]
    else:
        sys.executable = os.path.realpath("/proc/self/exe" if sys.platform == "linux" else sys.executable)
        sys.path[:] = [os.path.dirname(sys.executable)]  # noqa: PTH120


def _insist_on_utf_8() -> None:
    """Start again in a UTF-8 locale: in any other, Panda3D cannot open a path with an accent in it."""
    if sys.getfilesystemencoding() == "utf-8" or os.environ.get("LC_ALL") == UTF_8_LOCALE:
        return
    language = next(filter(None, map(os.environ.get, _LANGUAGE_VARIABLES)), "")
    environment = {**os.environ, "LC_ALL": UTF_8_LOCALE, "LANGUAGE": language}
    os.execve(sys.executable, [sys.executable, *sys.argv[1:]], environment)


def _show_error(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, text, "Navicelle", error_icon)


if __name__ == "__main__":
    sys.exit(main())
