import pytest

from tests.serving import Served
from tests.terminal.sitting import Room


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("games")) as served:
        yield served


@pytest.fixture
def room(server):
    return Room(server.address)
