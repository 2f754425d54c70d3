import pytest

from tests.support.player import launched


@pytest.fixture
def player():
    """Someone at the title screen, in English."""
    with launched() as someone:
        yield someone
