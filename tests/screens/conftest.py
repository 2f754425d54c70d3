import pytest

from tests.support.player import launched


@pytest.fixture
def player():
    """Someone at the title screen, in English."""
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
