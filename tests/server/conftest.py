import pytest

from tests.server.running import Server, Table
from tests.support.postgres import Postgres, find_programs
from tests.support.push import PushService


@pytest.fixture(scope="package")
def postgres():
    programs = find_programs()
    if programs is None:
        pytest.skip("PostgreSQL is not installed")
    with Postgres(programs) as running:
        yield running


@pytest.fixture(
    scope="package", params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)]
)
def new_database(request):
    """Makes the URL of an empty database. None stands for a SQLite file in the server's folder."""
    if request.param == "sqlite":
        return lambda: None
    return request.getfixturevalue("postgres").new_database


@pytest.fixture(scope="package")
def server(tmp_path_factory, new_database):
    with Server(tmp_path_factory.mktemp("server"), database=new_database()) as running:
        yield running


@pytest.fixture(scope="package")
def service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as running:
        yield running


@pytest.fixture
def client(server):
    return server.client()


@pytest.fixture
def table(client):
    return Table.make(client, "human", "human")


@pytest.fixture
def guest(server):
    return server.client()


@pytest.fixture
def friends(client, guest):
    """A table at which the host, Ada, has seat 0, and the guest, Ben, has seat 1."""
    table = Table.make(client, "human", "open", names=["Ada"])
    table.join(guest, "Ben").raise_for_status()
    return table
