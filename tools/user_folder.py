"""Keeps a tool away from the developer's own settings, mods and replays."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from unittest import mock


@contextlib.contextmanager
def scratch_user_folder() -> Iterator[None]:
    """Meanwhile the game's user folder is an empty, temporary one."""
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, NAVICELLE_HOME=folder):
        yield
