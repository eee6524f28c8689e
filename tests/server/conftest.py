import pytest

from tests.server.running import Server, Table


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def client(server):
    return server.client()


@pytest.fixture
def table(client):
    return Table.make(client, "human", "human")
