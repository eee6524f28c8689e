"""Plays seeded games against a real server, and writes down every answer and socket message.

Run it on two checkouts and compare the files, to show that a change to the server is not seen from
outside. Ids, tokens and times differ between runs, so each is replaced by a name.
"""

import argparse
import json
import random
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count, product
from pathlib import Path
from typing import Any, TextIO

import httpx
from websockets.sync.client import ClientConnection, connect

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from black_angel import Game, Move
from tests.support.server import PATIENCE_SECONDS, Server, eventually

Json = Any

BOT = "steady"
VARYING = re.compile(r'"(?:[0-9a-f]{32}|[\w-]{43}|\d{4}-\d\d-\d\dT[\d:.]+Z)"')


class SteadyBot:
    """Chooses by the legal moves alone. The server seeds its own bots afresh for each turn."""

    def __init__(self, seed: int) -> None:
        pass

    def choose(self, game: Game) -> Move:
        moves = game.legal_moves()
        return random.Random(str([str(move) for move in moves])).choice(moves)


class Recorder:
    """A browser whose requests and answers are written to a file."""

    def __init__(self, url: str, out: TextIO) -> None:
        self.client = httpx.Client(base_url=url, timeout=PATIENCE_SECONDS, trust_env=False)
        self.out = out
        self.path = "/api/tables"

    def write(self, about: str, text: str) -> None:
        print(about, VARYING.sub('"*"', text), file=self.out)

    def ask(self, method: str, route: str, token: str | None = None, **body: object) -> Json:
        answer = self.send(method, route, token, body)
        self.write(f"{method} {route} {answer.status_code}", answer.text)
        return answer.json() if answer.content else None

    def send(self, method: str, route: str, token: str | None, body: Json = None) -> httpx.Response:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        sent = None if method == "GET" else body
        return self.client.request(method, self.path + route, headers=headers, json=sent)

    def settled(self) -> Json:
        """Waits for the bots, and returns the table as a spectator sees it."""

        def look() -> Json:
            table = self.send("GET", "", None).json()
            seat = table["current_seat"]
            occupant = {} if seat is None else table["seats"][seat]
            return None if BOT in (occupant.get("kind"), occupant.get("stand_in")) else table

        return eventually(look)


def record_game(page: Recorder, port: int, players: int, advanced: bool) -> None:
    """Records a whole game. From three seats up, a bot soon stands in for the last."""
    save = json.loads(Game.new(players, f"{players} {advanced}", advanced).dumps())
    save["seats"] = [{"name": f"P{n}", "bot": None} for n in range(players)]
    made = page.ask("POST", "/import", save=json.dumps(save))
    page.path += f"/{made['id']}"
    tokens = [seat["token"] for seat in made["seats"]]
    tokens[0] = page.ask("POST", "/seats/0/link")["token"]
    with ExitStack() as stack:
        sockets = []
        for token in [*tokens, None]:
            address = f"ws://127.0.0.1:{port}{page.path}/updates"
            sockets.append(stack.enter_context(connect(address, proxy=None, max_queue=None)))
            sockets[-1].send(json.dumps({"token": token, "since": 0}))
            page.write("socket", str(sockets[-1].recv(PATIENCE_SECONDS)))
        play(page, tokens, sockets)
    after_the_end(page, tokens)


def hear(page: Recorder, sockets: list[ClientConnection], version: int) -> None:
    """Writes down each socket's messages up to a version. Presence depends on timing."""
    for socket in sockets:
        reached = 0
        while reached < version:
            text = str(socket.recv(PATIENCE_SECONDS))
            message = json.loads(text)
            if message["kind"] != "presence":
                page.write("socket", text)
            reached = message.get("table", {}).get("version", 0)


def play(page: Recorder, tokens: list[str], sockets: list[ClientConnection]) -> None:
    chance = random.Random(len(tokens))
    standing_in = None
    for number in count():
        table = page.settled()
        if table["is_over"]:
            return
        token = tokens[table["current_seat"]]
        table = page.ask("GET", f"?since={table['version'] - 1}", token)
        version = table["version"]
        moves = [offer["move"] for offer in table["moves"]]
        if number % 40 == 0:
            ask_around(page, tokens, token, version, moves[0])
        if number == 30:
            page.ask("PUT", "/name", token, name="Zoë")
        elif number >= 60 and standing_in is None and token != tokens[-1] and len(tokens) > 2:
            standing_in = len(tokens) - 1
            page.ask("PUT", f"/seats/{standing_in}/bot", bot=BOT)
        elif table["can_undo"] and chance.random() < 0.1:
            page.ask("POST", "/undo", token, version=version)
        else:
            weights = [0.05 if move in ("sequence-b", "done") else 1 for move in moves]
            (move,) = chance.choices(moves, weights)
            page.ask("POST", "/moves", token, version=version, move=move, patches=number % 2 > 0)
        hear(page, sockets, page.settled()["version"])


def ask_around(page: Recorder, tokens: list[str], token: str, version: int, move: str) -> None:
    """Makes the requests that leave the position as it is, most of which are refused."""
    page.ask("POST", "/chat", token, text="Hello", key=str(version))
    page.ask("POST", "/moves", token, version=version - 1, move=move)
    page.ask("POST", "/moves", token, version=version, move="fly to the moon")
    page.ask("POST", "/hint", token, version=version - 1)
    for asker in [*tokens, None, "wrong"]:
        page.ask("POST", "/hint", asker, version=version)
        for route in ("", "/export", "/review", "/lesson"):
            page.ask("GET", route, asker)
        if asker != token:
            for route, body in (("/moves", {"move": move}), ("/undo", {}), ("/rematch", {})):
                page.ask("POST", route, asker, version=0, **body)
    page.ask("GET", "/own")


def after_the_end(page: Recorder, tokens: list[str]) -> None:
    for token in (tokens[0], None):
        for route in ("?since=0", "/export", "/own", "/pack"):
            page.ask("GET", route, token)

        def is_reviewed(token: str | None = token) -> bool:
            review = page.send("GET", "/review", token).json()
            return bool(review["done"] == review["total"])

        eventually(is_reviewed)
        for position in positions(page.ask("GET", "/review", token)):
            page.ask("GET", f"/review/positions/{position}", token)
    page.ask("POST", "/resign", tokens[0])
    page.ask("POST", "/branch", tokens[0], index=0, bot=BOT)
    page.send("POST", "/rematch", tokens[0])
    page.ask("GET", "", tokens[0])
    page.ask("DELETE", "")
    page.ask("GET", "")


def positions(review: Json) -> Iterator[str]:
    yield from ("0", "1", "9999", "0?better=99")
    for turn in review["turns"][:4]:
        yield from (str(turn["index"]), f"{turn['index']}?better={len(turn['line'])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="where to write the transcript")
    with (
        parser.parse_args().file.open("w", encoding="utf-8") as out,
        tempfile.TemporaryDirectory() as folder,
        Server(
            Path(folder), f"--bot={BOT}=scripts.transcript:SteadyBot", "--limit=bot_seconds=600"
        ) as server,
    ):
        for players, advanced in product((1, 2, 3, 4), (False, True)):
            record_game(Recorder(server.url, out), server.port, players, advanced)
        learner = Recorder(server.url, out)
        made = learner.ask("POST", "/guided", moves=5)
        learner.path += f"/{made['id']}"
        for route in ("?since=0", "/lesson"):
            learner.ask("GET", route, made["seats"][0]["token"])


if __name__ == "__main__":
    main()
