"""A real server process, and a client that plays at its tables."""

import json
import re
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from black_angel.server.database import open_database
from black_angel.server.store import Store

ROOT = Path(__file__).parents[2]
BLACK_ANGEL = (sys.executable, "-m", "black_angel")
PATIENCE_SECONDS = 90


def eventually(look):
    """What `look` returns, as soon as that is something true."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def reason(answer, status):
    """The one line of a refusal with that status."""
    assert answer.status_code == status, answer.text
    assert list(answer.json()) == ["detail"]
    (line,) = answer.json()["detail"].splitlines()
    return line


def heard(watcher):
    return json.loads(watcher.recv(PATIENCE_SECONDS))


class Server:
    """By default it takes any free port, and keeps its database in `folder`."""

    def __init__(self, folder, command=BLACK_ANGEL, options=None, env=None, cwd=ROOT):
        self.folder = folder
        self.database = folder / "games.sqlite"
        if options is None:
            options = ["--port", "0", "--database", f"sqlite:///{self.database}"]
        self._command = [*command, "serve", "--no-browser", *options]
        self._settings = {"env": env, "cwd": cwd}
        self._log = folder / "server.log"
        self._clients = []

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.kill()
        for client in self._clients:
            client.close()

    @property
    def log(self):
        return self._log.read_text("utf-8", "replace")

    def start(self):
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(self._command, stdout=log, stderr=log, **self._settings)
        try:
            self.url = eventually(self._address)
        except BaseException:
            self.kill()
            raise
        self.port = httpx.URL(self.url).port
        for client in self._clients:
            client.base_url = self.url

    def _address(self):
        assert self.process.poll() is None, self.log
        announced = re.search(r"is at (http://\S+/) ", self.log)
        return announced and announced[1]

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def client(self):
        """Like a new browser, it has cookies of its own. It follows the server to a new port."""
        # There is no TLS here, and loading the certificates takes longer than most tests.
        client = httpx.Client(
            base_url=self.url, timeout=PATIENCE_SECONDS, trust_env=False, verify=False
        )
        self._clients.append(client)
        return client

    def watch(self, table, **options):
        # A socket of our own, so that no proxy setting can come between.
        direct = socket.create_connection(("127.0.0.1", self.port))
        return connect(f"ws://127.0.0.1:{self.port}{table.path}/changes", sock=direct, **options)

    def sql(self, statement, *values):
        with (
            closing(sqlite3.connect(self.database, timeout=PATIENCE_SECONDS)) as database,
            database,
        ):
            return database.execute(statement, values).fetchall()

    @contextmanager
    def store(self):
        """The server's own store, which knows every secret."""
        engine = open_database(str(self.database))
        try:
            yield Store(engine)
        finally:
            engine.dispose()


class Table:
    """A table, as one who holds the tokens of its human seats."""

    def __init__(self, client, made):
        self.client = client
        self.id = made["id"]
        self.path = f"/api/tables/{self.id}"
        self.tokens = [seat["token"] for seat in made["seats"]]

    @classmethod
    def make(cls, client, *seats, **options):
        made = client.post("/api/tables", json={"seats": seats, **options})
        return cls(client, made.raise_for_status().json())

    def headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def seen_by(self, seat, **query):
        answer = self.client.get(self.path, headers=self.headers(seat), params=query)
        return answer.raise_for_status().json()

    def decision(self):
        """Waits for the bots, and returns the table as the one who must decide sees it."""

        def look():
            seat = self.seen_by(None)["current_seat"]
            return (seat is None or self.tokens[seat]) and self.seen_by(seat)

        return eventually(look)

    def post(self, route, seat, **body):
        return self.client.post(f"{self.path}/{route}", headers=self.headers(seat), json=body)

    def play(self, state, move):
        answer = self.post("moves", state["seat"], version=state["version"], move=move)
        return answer.raise_for_status().json()

    def undo(self, state):
        answer = self.post("undo", state["seat"], version=state["version"])
        return answer.raise_for_status().json()

    def play_on(self, choose):
        """Plays the human seats to the end, and yields each decision before it is made."""
        state = self.decision()
        while not state["is_over"]:
            yield state
            state = self.play(state, choose(moves_of(state)))
            if not state["moves"]:
                state = self.decision()


def moves_of(state):
    return [offer["move"] for offer in state["moves"]]


def card_move(state):
    """A turn can open with one, which reveals nothing and leaves the decision where it is."""
    return next(move for move in moves_of(state) if move.startswith("card ravager"))
