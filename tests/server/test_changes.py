"""The WebSocket that announces each new version."""

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.server.running import card_move, heard


def test_every_watcher_hears_of_moves_and_undos(server, table):
    state = table.decision()
    with server.watch(table) as first, server.watch(table) as second:
        assert heard(first) == heard(second) == {"version": 1}
        state = table.play(state, card_move(state))
        assert heard(first) == heard(second) == {"version": 2}
        first.close()
        table.undo(state)
        assert heard(second) == {"version": 3}


def test_the_socket_closes_when_its_table_is_deleted(server, client, table):
    with server.watch(table) as watcher:
        heard(watcher)
        client.delete(table.path)
        with pytest.raises(ConnectionClosed) as closed:
            heard(watcher)
    assert closed.value.rcvd.code == 4404


def test_another_site_cannot_watch(server, table):
    with pytest.raises(InvalidStatus, match="403"), server.watch(table, origin="http://a.example"):
        pass
