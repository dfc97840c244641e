import logging
from contextlib import ExitStack

import pytest

from tests.server.threaded import NEVER, Threaded


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by most tests. None of its waits for people ever runs out."""
    waits = dict.fromkeys(
        ["showing", "straggler", "offer", "rescue", "claim", "auction", "grace"], NEVER
    )
    with Threaded(tmp_path_factory.mktemp("shared"), **waits) as shared:
        yield shared


@pytest.fixture
def client(server):
    return server.client


@pytest.fixture
def own_server(tmp_path):
    """Starts a server for this test alone, with the waits given."""
    with ExitStack() as running:
        yield lambda **options: running.enter_context(Threaded(tmp_path, **options))


@pytest.fixture
def fixed_seed(monkeypatch):
    """No request can choose a seed, and some tests need a bot to land where they expect."""
    monkeypatch.setattr("passgo.api.game.read_seed", lambda _seed: bytes(32))


@pytest.fixture(autouse=True)
def no_tracebacks(caplog):
    """The server outlives a fault in a bot or a socket, so only its log would show one."""
    yield
    faults = [record for record in caplog.get_records("call") if record.exc_info]
    assert not faults, logging.Formatter().format(faults[0])
