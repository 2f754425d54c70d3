import pytest

from game.view.render.pipeline import Pipeline
from tests.support.player import launched


@pytest.fixture
def player(monkeypatch):
    """Someone at the title screen, in English. A shader is compiled only when a picture needs it."""
    monkeypatch.setattr(Pipeline, "render_hidden", lambda self, progress: None)
    with launched() as someone:
        yield someone


@pytest.fixture(scope="module")
def shared_launch(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NAVICELLE_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("LANGUAGE", "en")
        with launched((480, 270)) as someone:
            yield someone


@pytest.fixture
def game(shared_launch):
    """As `player`, but launched once for the module: for tests that leave the settings alone."""
    shared_launch.ui.screens.go_home()
    return shared_launch
