"""The socket that pushes moves, chat and presence."""

import json
import random
from itertools import islice

import pytest
from websockets.exceptions import InvalidStatus

from black_angel.engine.recording import play_recorded
from black_angel.game import beginning, position
from black_angel.present import english
from black_angel.present.english import ENGLISH
from black_angel.present.forms import MESSAGES
from black_angel.present.view import unshared, view_of
from black_angel.table.responses import Responses
from black_angel.table.seats import Occupant
from black_angel.table.table import Entry
from black_angel.table.table import Table as Stored
from tests.server.running import (
    Socket,
    Table,
    card_move,
    finished_game,
    lasting,
    make_move,
    patched,
    reason,
)


def test_each_watcher_is_sent_its_own_view_of_moves_and_undos(server, table):
    state = table.decision()
    seat = state["seat"]
    with (
        server.watch(table, seat) as own,
        server.watch(table, seat) as second_tab,
        server.watch(table, 1 - seat) as other,
        server.watch(table) as spectator,
    ):
        sockets = [(own, seat), (second_tab, seat), (other, 1 - seat), (spectator, None)]

        def check(since):
            for socket, viewer in sockets:
                assert lasting(socket.table()) == table.seen_by(viewer, since=since)

        check(0)
        state = table.play(state, card_move(state))
        check(1)
        table.undo(state)
        check(2)


@pytest.mark.parametrize("form", [ENGLISH, MESSAGES], ids=["english", "messages"])
@pytest.mark.parametrize(("players", "advanced"), [(1, False), (2, True), (4, True)])
def test_patches_lead_each_viewer_from_view_to_view(players, advanced, form):
    played = finished_game(players, advanced)
    game = beginning(played)
    occupants = (Occupant("human", "Ada"),) * players
    views = {viewer: unshared(view_of(position(game), viewer, form.say)) for viewer in (0, None)}
    for move in played.history():
        before = position(game).copy()
        entry = Entry(1, 2, False, play_recorded(position(game), move))
        responses = Responses(Stored("id", occupants, position(game).copy()), [entry], before)
        for viewer, view in views.items():
            views[viewer] = patched(
                view, json.loads(json.dumps(responses.in_form(form).update(viewer)["patches"]))
            )
            assert views[viewer] == view_of(position(game), viewer, form.say)


def test_every_move_of_a_bot_is_a_message_of_its_own(server, client):
    table = Table.make(client, "human", "easy", "easy")
    first = table.decision()
    with server.watch(table) as spectator:
        spectator.table()
        *_, last = islice(table.play_on(random.Random(4).choice), 25)
        for played in range(first["played"] + 1, last["played"] + 1):
            state = spectator.table()
            assert [entry["index"] for entry in state["log"]] == [state["played"]] == [played]
            assert state["scenes"]


def test_a_socket_that_comes_back_is_sent_what_it_missed(server, table):
    *_, state = islice(table.play_on(random.Random(4).choice), 6)
    for since, entries in [(3, [3, 4, 5]), (6, []), (99, [0, 1, 2, 3, 4, 5])]:
        with server.watch(table, state["seat"], since=since) as socket:
            assert [entry["index"] for entry in socket.table()["log"]] == entries


def test_seats_show_who_is_connected(server, table):
    with server.watch(table, 0) as first:
        first.await_presence([0])
        with server.watch(table, 1), server.watch(table, 1), server.watch(table):
            first.await_presence([0, 1], spectators=1)
        first.await_presence([0])
        with server.watch(table, present=table.tokens) as shared_screen:
            shared_screen.await_presence([0, 1])
            assert shared_screen.table()["seat"] is None


def test_chat_is_for_players_and_stays_text(server, friends):
    said = "<b>'; DROP TABLE moves; --</b> %s \u202e🎲"
    with server.watch(friends, 0) as host, server.watch(friends) as spectator:
        assert host.chat() == spectator.chat() == ["Ben took a seat."]
        version = host.table()["version"]
        assert friends.post("chat", 1, text=f" {said} ").status_code == 204
        (message,) = host.next("chat")["messages"]
        assert (message["seat"], message["name"], message["text"]) == (1, "Ben", said)
        assert friends.seen_by(0)["version"] == version
        friends.post("resign", 1)
        assert spectator.chat() == ["Ben resigned, and a bot plays on."]
    with server.watch(friends, 1) as later:
        assert later.chat()[1] == said


@pytest.mark.parametrize(
    ("seat", "text", "status"),
    [(None, "hi", 403), (0, " ", 422), (0, "x" * 501, 422), (0, "a\0b", 422), (0, "a\nb", 422)],
)
def test_a_bad_message_is_refused(table, seat, text, status):
    assert reason(table.post("chat", seat, text=text), status)


def test_a_move_that_another_process_did_not_announce_is_found(server, table):
    with server.watch(table) as socket, server.store() as store:
        socket.table()
        store.database.announce = lambda *arguments: None
        make_move(store, store.open(table.id), "sequence-b")
        assert socket.table()["played"] == 1


def test_a_ping_is_answered(server, table):
    with server.watch(table) as socket:
        socket.connection.send("ping")
        assert socket.next("pong") == {"kind": "pong"}


@pytest.mark.parametrize(
    ("hello", "code"),
    [("hello", 4422), (b"{}", 4422), ('{"since": -1}', 4422), ('{"token": "guess"}', 4403)],
)
def test_a_bad_first_message_is_told_why_and_nothing_else(server, table, hello, code):
    with server.connect(table) as connection:
        connection.send(hello)
        socket = Socket(connection)
        closed_with, why = socket.closing()
    assert (closed_with, socket.received) == (code, [])
    assert why


def test_the_socket_closes_when_its_table_is_deleted(server, client, table):
    with server.watch(table) as socket:
        socket.table()
        client.delete(table.path)
        assert socket.closing() == (4404, "there is no such table")
    with server.connect(table) as connection:
        connection.send(json.dumps({}))
        assert Socket(connection).closing()[0] == 4404


def test_another_site_cannot_watch(server, table):
    with (
        pytest.raises(InvalidStatus, match="403"),
        server.connect(table, origin="http://a.example"),
    ):
        pass


def test_each_client_at_a_table_is_answered_in_the_form_that_it_asks_for(server, client, table):
    state = table.decision()
    seat = state["seat"]
    asking = {"Authorization": f"Bearer {table.tokens[seat]}", "Black-Angel-Wording": "messages"}
    with (
        server.watch(table, seat) as program,
        server.watch(table, seat, wording="messages") as page,
    ):
        assert lasting(page.table()) == lasting(client.get(table.path, headers=asking).json())
        program.table()
        move = {"version": state["version"], "move": card_move(state)}
        answer = client.post(f"{table.path}/moves", json=move, headers=asking).json()
        messages, words = page.table(), program.table()

    assert messages == answer
    assert english.text(messages["view"]["decision"]["task"]) == words["view"]["decision"]["task"]
    assert [english.offer(offer) for offer in messages["moves"]] == words["moves"]
    assert {key: english.text(why) for key, why in messages["reasons"].items()} == words["reasons"]
    assert english.lines(messages["log"][0]["lines"], seat) == words["log"][0]["lines"]
    for path in f"{table.path}/pack", "/api/packs/standard":
        assert client.get(path).json()["missions"][0]["name"] == "Amber Bazaar"
        assert (
            client.get(path, headers=asking).json()["missions"][0]["name"]["id"] == "mission-name"
        )
