"""Fixtures and settings that every test shares."""

import os
import tempfile

import pytest
from hypothesis import settings

from game.language import set_language
from tests.support.guard import network_guard

# Property tests are seeded, so a failure repeats; and no test is timed.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def user_folder(tmp_path, monkeypatch):
    """An empty user folder, so that no test sees or touches the player's real files."""
    folder = tmp_path / "user"
    monkeypatch.setenv("NAVICELLE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english_afterwards():
    """A game that was launched in Italian leaves that language set for the whole process."""
    yield
    set_language("en")


@pytest.fixture(autouse=True)
def no_file_manager(monkeypatch):
    """Random presses can reach the replays' "Open the folder"."""
    monkeypatch.setattr("game.files.opener.OPENER", "true")


@pytest.fixture(autouse=True)
def usual_vsync(monkeypatch):
    """A game with vsync off sets this in the test's process, and Mesa would report it in later children."""
    monkeypatch.delenv("vblank_mode", raising=False)


@pytest.fixture(scope="session")
def display():
    """The name of a private X display."""
    from tests.support.display import virtual_display

    with virtual_display() as name:
        yield name


@pytest.fixture(scope="module")
def network():
    """A network with no link out, and a mailbox server in it."""
    from tests.support.network import isolated_network

    with isolated_network() as isolated:
        yield isolated


def pytest_configure(config):
    log = tempfile.NamedTemporaryFile(prefix="navicelle-refusals-")  # noqa: SIM115
    config.add_cleanup(log.close)
    network_guard.log_to(log.name)
    network_guard.install()
    os.environ.setdefault("ALSOFT_DRIVERS", "null")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each child process compiles every module again.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its idle threads spin in each process.
    os.environ.pop("DBUS_SESSION_BUS_ADDRESS", None)  # The real desktop's screen saver is left alone.


def pytest_collection_modifyitems(items):
    """The slowest folders go first, so that the workers finish together."""
    items.sort(key=lambda item: item.path.parent.name not in ("end_to_end", "screens", "view"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown():
    try:
        return (yield)
    finally:
        if refusals := network_guard.take_refusals():
            pytest.fail(
                f"It tried to reach another machine: {', '.join(sorted(set(refusals)))}", pytrace=False
            )


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """A file's tests share one worker, so a run of one file needs none."""
    files = {argument.partition("::")[0] for argument in config.args}
    return 0 if len(files) == 1 and files.pop().endswith(".py") else None


def pytest_sessionfinish(session):
    """CI has all that the tests need, so a skip there is a test that has silently stopped running."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nA test was skipped, which fails CI.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
