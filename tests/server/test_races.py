"""Changes that meet: one is stored between another's read and its write, or wants its rows."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from black_angel.server.memberships import remember
from black_angel.server.routes.dependencies import COOKIE
from black_angel.server.schemas import Remember
from black_angel.server.storage.database import open_database
from black_angel.server.storage.store import Store
from black_angel.server.storage.writer import Conflict, lock
from black_angel.table import create
from black_angel.table.apply import apply
from black_angel.table.changes import Change, Delete, MarkShared
from black_angel.table.commands import Claim
from black_angel.table.policy import Policy
from black_angel.table.roles import INVITED
from black_angel.table.schemas import NewTable
from tests.server.running import Table, finished_game
from tests.support.server import eventually


def test_a_repeated_claim_does_not_outlive_the_link_that_was_replaced_meanwhile(
    server, client, guest, friends
):
    with server.store() as store:
        again = apply(store.open(friends.id), INVITED, Claim("Ben", held=[1]))
        assert store.write(again, guest.cookies[COOKIE]).tokens == {1: friends.tokens[1]}
        client.post(f"{friends.path}/seats/1/link").raise_for_status()
        with pytest.raises(Conflict):
            store.write(again, guest.cookies[COOKIE])
    assert guest.get("/api/tables").json() == []


def test_a_link_that_is_opened_as_a_rematch_is_made_opens_that_too(server, client):
    table = Table.load(client, finished_game(2))
    link, browser = Remember(tokens=[table.tokens[1]]), "b" * 43
    with server.store() as store:
        with store.database.reading() as connection:
            early = remember(connection, table.id, link, browser)
        rematch = table.post("rematch", 0).json()["id"]
        with pytest.raises(Conflict):
            store.write(early, browser)
        with store.database.reading() as connection:
            again = remember(connection, table.id, link, browser)
        assert store.write(again, browser).changed == [table.id, rematch]


@pytest.mark.slow
@pytest.mark.parametrize("deleting", [False, True])
def test_changes_of_a_game_and_its_rematch_do_not_deadlock(postgres, deleting):
    database = open_database(postgres.new_database())
    store = Store(database)
    made = [create.dealt(NewTable(seats=["human"]), Policy()) for _ in range(2)]
    game, rematch = sorted(store.write(change).changed[0] for change in made)
    with database.writing() as connection:
        link = text("UPDATE tables SET rematch = :rematch WHERE id = :game")
        connection.execute(link, {"game": game, "rematch": rematch})
    backwards = [Delete(rematch)] if deleting else [MarkShared(rematch), MarkShared(game)]

    with ThreadPoolExecutor() as pool:
        with database.writing() as connection:
            lock(connection, game)
            waiting = pool.submit(store.write, Change(*backwards))
            eventually(lambda: connection.scalar(text("SELECT 1 FROM pg_locks WHERE NOT granted")))
            lock(connection, rematch)
        assert set(waiting.result().changed) == {game, rematch}
    database.close()
