import pytest

from tests.server.clients import open_client


@pytest.fixture
def client(tmp_path):
    with open_client(tmp_path) as client:
        client.services.default_bot = "heavy"  # so that no test waits for the engine
        yield client
