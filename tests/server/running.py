"""A client that plays at the tables of a real server process."""

import json
import socket
from contextlib import closing, contextmanager, suppress
from functools import reduce
from operator import getitem

import httpx
import pytest
from sqlalchemy import text
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.server.storage.database import open_database
from black_angel.server.storage.store import Store
from black_angel.table.apply import apply
from black_angel.table.commands import Play
from tests.support.forked import ForkedServer
from tests.support.server import PATIENCE_SECONDS, eventually


def reason(answer, status):
    """The one line of a refusal with that status."""
    assert answer.status_code == status, answer.text
    assert list(answer.json()) == ["detail"]
    (line,) = answer.json()["detail"].splitlines()
    return line


def bearer(token):
    return {} if token is None else {"Authorization": f"Bearer {token}"}


def patched(view, patches):
    view = json.loads(json.dumps(view))
    for (*path, last), value in patches:
        reduce(getitem, path, view)[last] = value
    return view


class Socket:
    """`received` has the text of every message so far."""

    def __init__(self, connection):
        self.connection = connection
        self.received = []
        self._unread = []

    def _receive(self):
        self.received.append(self.connection.recv(PATIENCE_SECONDS))
        message = json.loads(self.received[-1])
        if message["kind"] == "move":
            view = patched(self._view, message["patches"])
            message = {"kind": "table", "table": message["table"] | {"view": view}}
        if message["kind"] == "table":
            self._view = message["table"]["view"]
        self._unread.append(message)

    def next(self, kind):
        """The next message of a kind, a move being made a whole table. Others wait their turn."""
        while not (found := [message for message in self._unread if message["kind"] == kind]):
            self._receive()
        self._unread.remove(found[0])
        return found[0]

    def table(self, wanted=lambda state: True):
        while not wanted(state := self.next("table")["table"]):
            pass
        return state

    def chat(self):
        """The texts of the next message that has any."""
        while not (messages := self.next("chat")["messages"]):
            pass
        return [message["text"] for message in messages]

    def await_presence(self, seats, spectators=0):
        wanted = {"kind": "presence", "seats": seats, "spectators": spectators}
        while self.next("presence") != wanted:
            pass

    def closing(self):
        """The code and the reason with which the server closes it."""
        with pytest.raises(ConnectionClosed) as closed:
            self.next("nothing")
        return closed.value.rcvd.code, closed.value.rcvd.reason


class Server(ForkedServer):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self._clients = []

    def __exit__(self, *exception):
        super().__exit__(*exception)
        for client in self._clients:
            client.close()

    def client(self):
        """Like a new browser, it has cookies of its own."""
        # There is no TLS here, and loading the certificates takes longer than most tests.
        client = httpx.Client(
            base_url=self.url, timeout=PATIENCE_SECONDS, trust_env=False, verify=False
        )
        self._clients.append(client)
        return client

    def connect(self, table, **options):
        # A socket of our own, so that no proxy setting can come between.
        direct = socket.create_connection(("127.0.0.1", self.port))
        address = f"ws://127.0.0.1:{self.port}{table.path}/updates"
        return connect(address, sock=direct, max_queue=None, max_size=None, **options)

    @contextmanager
    def watch(self, table, seat=None, **hello):
        with self.connect(table) as connection:
            token = None if seat is None else table.tokens[seat]
            # One that is over a limit may be closed already.
            with suppress(ConnectionClosed):
                connection.send(json.dumps({"token": token, **hello}))
            yield Socket(connection)

    def notices(self, table):
        texts = "SELECT text FROM messages WHERE table_id = :id ORDER BY number"
        return [text for (text,) in self.sql(texts, id=table.id)]

    def pass_time(self, seconds):
        """Moves every clock on, as from the server's next beat."""
        self.sql("UPDATE server SET time = time + :seconds", seconds=seconds)

    def sql(self, statement, **values):
        with self.store() as store, store.database.writing() as connection:
            result = connection.execute(text(statement), values)
            return result.all() if result.returns_rows else None

    @contextmanager
    def store(self):
        """The server's own store, which knows every secret."""
        with closing(open_database(self.database)) as database:
            yield Store(database)


def make_move(store, table, move):
    """Stores a move for whoever decides, as a process other than the server would."""
    store.write(apply(table, table.current_seat, Play(table.version, move)))


class Table:
    """A table, as one who holds the tokens of its human seats."""

    def __init__(self, client, made):
        self.client = client
        self.id = made["id"]
        self.path = f"/api/tables/{self.id}"
        self.tokens = [seat["token"] for seat in made["seats"]]
        self.host_token = made["host_token"]
        self.invitation = made["invitation"]

    @classmethod
    def make(cls, client, *seats, **options):
        made = client.post("/api/tables", json={"seats": seats, **options})
        return cls(client, made.raise_for_status().json())

    @classmethod
    def load(cls, client, game, *bots):
        """From a `Game`. `bots` names a bot, or None for a person, for each seat."""
        save = json.loads(game.dumps())
        if bots:
            save["seats"] = [{"name": f"Seat {n}", "bot": bot} for n, bot in enumerate(bots)]
        made = client.post("/api/tables/import", json={"save": json.dumps(save)})
        return cls(client, made.raise_for_status().json())

    def join(self, guest, name, **claim):
        """The guest's answer. Their token is kept with the others."""
        answer = guest.post(
            f"{self.path}/seats", headers=bearer(self.invitation), json={"name": name, **claim}
        )
        if answer.is_success:
            self.tokens[answer.json()["seat"]] = answer.json()["token"]
        return answer

    def headers(self, seat):
        return bearer(None if seat is None else self.tokens[seat])

    def seen_by(self, seat, **query):
        answer = self.client.get(self.path, headers=self.headers(seat), params=query)
        return answer.raise_for_status().json()

    def decision(self):
        """Waits for the bots, and returns the table as the one who must decide sees it."""

        def look():
            seat = self.seen_by(None)["current_seat"]
            state = (seat is None or self.tokens[seat]) and self.seen_by(seat)
            return state if state and (state["moves"] or state["is_over"]) else None

        return eventually(look)

    def post(self, route, seat, **body):
        return self.client.post(f"{self.path}/{route}", headers=self.headers(seat), json=body)

    def play(self, state, move):
        answer = self.post("moves", state["seat"], version=state["version"], move=move)
        return answer.raise_for_status().json()

    def undo(self, state):
        answer = self.post("undo", state["seat"], version=state["version"])
        return answer.raise_for_status().json()

    def finish_turn(self):
        """Plays for whoever decides, until another seat does. Returns that seat."""
        state = self.decision()
        seat = state["seat"]
        while state["current_seat"] == seat:
            state = self.play(state, moves_of(state)[-1])
        return state["current_seat"]

    def play_on(self, choose):
        """Plays the human seats to the end, and yields each decision before it is made."""
        state = self.decision()
        while not state["is_over"]:
            yield state
            state = self.play(state, choose(moves_of(state)))
            if not state["moves"]:
                state = self.decision()


def finished_game(players, advanced=False, but=0):
    """A game of seed 1, played to its end `but` for so many moves."""
    game, again = (Game.new(players, seed=1, advanced=advanced) for _ in range(2))
    bot = make_bot("random", seed=1)
    while not game.is_over:
        game.play(bot.choose(game))
    for move in game.history()[: -but or None]:
        again.play(move)
    return again


def lasting(state):
    """Without the scenes, which are sent only as the move is made."""
    return state | {"scenes": []}


def moves_of(state):
    return [offer["move"] for offer in state["moves"]]


def card_move(state):
    """A turn can open with one, which reveals nothing and leaves the decision where it is."""
    return next(move for move in moves_of(state) if move.startswith("card ravager"))
