"""The entry point of a standalone build.

No compiled module can be imported before `_fix_import_path` has run, so the imports are in the functions.
"""

import io
import os
import sys

UTF_8_LOCALE = "C.UTF-8"


def main() -> int:
    _fix_import_path()
    if sys.platform == "linux":
        _restart_in_utf_8()
    _stand_in_for_ssl()
    from game import cli
    from game.config import data_folder

    _serve_if_worker()  # Outside the command line's error handling: a worker may close standard output.
    os.environ.setdefault("PYSDL2_DLL_PATH", str(data_folder() / "sdl"))
    if sys.stdout is not None and sys.stderr is not None:
        return cli.main()
    # Windows opens the game with no console, where a failure would otherwise be silent.
    errors = io.StringIO()
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or errors
    try:
        status = cli.main()
    except SystemExit as exit_request:  # A shortcut with a bad flag.
        status = cli.BAD_INPUT if exit_request.code else 0
    if status and errors.getvalue():
        _show_error(errors.getvalue())
    return status


def _fix_import_path() -> None:
    """Panda3D's launcher looks for libraries beside `argv[0]`, which is wrong through a link or PATH."""
    if sys.platform == "darwin":  # There, the first entry is the application's Frameworks folder.
        sys.executable = os.path.realpath(f"{sys.path[0]}/../MacOS/navicelle")
        del sys.path[1:]
    else:
        sys.executable = os.path.realpath("/proc/self/exe" if sys.platform == "linux" else sys.executable)
        sys.path[:] = [os.path.dirname(sys.executable)]  # noqa: PTH120


def _restart_in_utf_8() -> None:
    """Outside a UTF-8 locale, Panda3D cannot open a path with an accent in it."""
    if sys.getfilesystemencoding() == "utf-8" or os.environ.get("LC_ALL") == UTF_8_LOCALE:
        return
    from game.language import system_language

    environment = {**os.environ, "LC_ALL": UTF_8_LOCALE, "LANGUAGE": system_language()}
    os.execve(sys.executable, [sys.executable, *sys.argv[1:]], environment)


def _stand_in_for_ssl() -> None:
    """The build has no TLS. The online libraries import `ssl` all the same, and asyncio then names these."""
    try:
        import ssl
    except ImportError:
        ssl = sys.modules["ssl"] = type(sys)("ssl")
        for name in ("SSLContext", "SSLSocket", "SSLWantReadError", "SSLSyscallError"):
            setattr(ssl, name, type(name, (Exception,), {}))


def _serve_if_worker() -> None:
    """If this process was started as a worker of `balance`, do its work and exit.

    The build has no Python to start, so multiprocessing starts the game itself with Python's flags.
    """
    import re

    if sys.argv[1:2] == ["--multiprocessing-fork"]:
        from multiprocessing import spawn

        spawn.freeze_support()
    command = r"from multiprocessing\.resource_tracker import main;\s*main\((\d+)\)"
    if tracker := re.fullmatch(command, sys.argv[-1]):
        from multiprocessing import resource_tracker

        resource_tracker.main(int(tracker[1]))
        sys.exit()


def _show_error(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, text, "Navicelle", error_icon)


if __name__ == "__main__":
    sys.exit(main())
