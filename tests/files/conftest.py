"""Fixtures for the tests of files."""

import errno
import os
from pathlib import Path

import pytest


@pytest.fixture
def write(tmp_path):
    """Writes text to a path, taken from the test's own folder if it is relative, and returns that path."""

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    return write


@pytest.fixture(params=["read-only", "full"])
def break_disk(request):
    """Call it, and the disk refuses until the function that it returns is called. Root ignores permissions.

    A read-only disk refuses every change. A full one makes and removes files, but takes no bytes.
    """
    real_open = Path.open
    broken = pytest.MonkeyPatch()

    def refuse(*_, **__):
        code = errno.EROFS if request.param == "read-only" else errno.ENOSPC
        raise OSError(code, os.strerror(code))

    class Refusing:
        def __init__(self, file):
            self.file, self.fileno, self.close = file, file.fileno, file.close

        def __enter__(self):
            return self

        def __exit__(self, *_):
            self.close()

        write = refuse

    def open_file(path, mode="r", *rest, **options):
        if not set(mode) & set("wxa") and (request.param == "full" or "+" not in mode):
            return real_open(path, mode, *rest, **options)
        return refuse() if request.param == "read-only" else Refusing(real_open(path, mode, *rest, **options))

    def break_disk():
        broken.setattr(Path, "open", open_file)
        if request.param == "read-only":
            for change in ("mkdir", "rename", "replace", "unlink", "touch"):
                broken.setattr(Path, change, refuse)
        return broken.undo

    yield break_disk
    broken.undo()
