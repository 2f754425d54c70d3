import pytest

from tests.support.studio import shared_studio


@pytest.fixture(scope="module")
def in_studio():
    with shared_studio() as run:
        yield run
