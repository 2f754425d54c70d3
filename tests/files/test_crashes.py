"""The crash log."""

from game import __version__
from game.files.crashes import log_crash, unseen_crash


def an_error():
    try:
        raise RuntimeError("più \udcff")
    except RuntimeError as error:
        return error


def test_a_crash_leaves_a_log_that_is_pointed_out_once():
    assert unseen_crash() is None
    sentence, path = log_crash(an_error()), unseen_crash()
    log = path.read_text(encoding="utf-8")
    assert str(path) in sentence and unseen_crash() is None
    assert __version__ in log and "in an_error" in log and "RuntimeError: più" in log


def test_when_the_disk_refuses_the_sentence_holds_the_report(break_disk):
    break_disk()
    assert "RuntimeError: più" in log_crash(an_error())
    assert unseen_crash() is None
