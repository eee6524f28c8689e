"""The server is killed again and again in mid-play, and no answered move or alert is lost."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from black_angel.game import beginning
from tests.server.running import Server, Table, moves_of
from tests.support.server import eventually

KILLS = 100
DAY = 24 * 60 * 60


class Player:
    """Plays as fast as it can, and sends each move again until it is answered."""

    def __init__(self, server, service, seats, seed):
        self.client = server.client()
        self.inbox = service.subscribe(self.client)
        self.seats = seats
        self.chance = random.Random(seed)
        self.tables = []
        # By table and index: the move, and the view that it was answered with.
        self.answered = {}
        self.cut_off = 0

    def persist(self, request):
        while True:
            try:
                return request()
            except httpx.TransportError as error:
                self.cut_off += not isinstance(error, httpx.ConnectError)
                time.sleep(0.02)

    def play_until(self, stop):
        while not stop.is_set():
            table = self.persist(lambda: Table.make(self.client, *self.seats, turn_seconds=DAY))
            self.tables.append(table)
            while not stop.is_set() and not (state := self.persist(table.decision))["is_over"]:
                self.move(table, state)

    def move(self, table, state):
        move = self.chance.choice(moves_of(state))
        seat, version = state["seat"], state["version"]
        answer = self.persist(lambda: table.post("moves", seat, version=version, move=move))
        # 409 says that the first try was stored, and only its answer was lost.
        assert answer.status_code in (200, 409), answer.text
        view = answer.json()["view"] if answer.is_success else None
        self.answered[table.id, state["played"] + 1] = (move, view)


def check(store, table, answered):
    """Its history has each answered move in its place, and leads to its position."""
    game = store.history(table.id).game()
    history = game.history()
    assert game.events()
    assert store.open(table.id).version == len(history) + 1
    own = {index: move for (table_id, index), move in answered.items() if table_id == table.id}
    by_people = [entry.index for entry in store.history(table.id).entries[1:] if not entry.by_bot]
    assert by_people == list(own)
    again = beginning(game)
    for index, move in enumerate(history, 1):
        again.play(move)
        if index in own:
            sent, view = own[index]
            assert sent == str(move)
            assert view is None or view == again.view(view["seat"])


def check_alerts(player):
    """The last alert from each table tells of its end, or of the turn that it stopped at."""
    last = {push.alert["table"]: push.alert["kind"] for push in player.inbox.pushes}
    for table in player.tables:
        state = table.seen_by(None, since=0)
        movers = {entry["seat"] for entry in state["log"][1:]} | {state["current_seat"]}
        if state["is_over"] or len(movers) > 1:
            assert last[table.id] == ("end" if state["is_over"] else "turn")


def check_timeouts(server, idle):
    """At a table where nobody moves, each player's clock runs out three times, and no more."""
    eventually(lambda: server.pass_time(1) or idle.seen_by(None)["is_over"])
    end, notices = idle.seen_by(None), server.notices(idle)
    for name in ("Ada", "Ben"):
        told = ["three times" in notice for notice in notices if notice.startswith(name)]
        assert told == [False, False, True]
    assert end["version"] == 1 + end["played"] + len(notices)


# A group is handed out first, so the longest test does not end the suite alone.
@pytest.mark.xdist_group("kills")
@pytest.mark.slow
def test_a_hundred_kills_lose_no_move_and_play_none_twice(tmp_path, service):
    chance = random.Random(1)
    stop = threading.Event()
    with (
        Server(tmp_path, *service.options, env=service.env) as server,
        ThreadPoolExecutor() as pool,
    ):
        idle = Table.make(server.client(), "human", "human", names=["Ada", "Ben"], turn_seconds=10)
        tables = [["human", "human"], ["human"], ["human", "easy", "human"], ["human", "normal"]]
        players = [Player(server, service, seats, seed) for seed, seats in enumerate(tables)]
        playing = [pool.submit(player.play_until, stop) for player in players]
        bots_cut_off = 0

        def moves():
            assert not any(future.done() and not future.result() for future in playing)
            return sum(len(player.answered) for player in players)

        with server.store() as store:
            try:
                for kill in range(KILLS):
                    # Every fifth life is long enough for the bots' workers to start and play.
                    wanted = moves() + (100 if kill % 5 == 0 else chance.randint(1, 10))
                    eventually(lambda wanted=wanted: moves() >= wanted)
                    time.sleep(chance.random() * 0.02)
                    server.stop()
                    bots_cut_off += len(store.awaiting_bots(0))
                    # Few lives are long enough for a clock to run, so it is helped along.
                    server.pass_time(1)
                    server.start()
            finally:
                stop.set()
            for player, future in zip(players, playing, strict=True):
                future.result()
                for table in player.tables:
                    # It returns only if any bot's turn has been taken up again.
                    table.decision()
                    check(store, table, player.answered)
        check_timeouts(server, idle)
        eventually(lambda: not server.sql("SELECT 1 FROM outbox"))
        for player in players:
            check_alerts(player)
    requests_cut_off = sum(player.cut_off for player in players)
    answered = sum(len(player.answered) for player in players)
    print(f"{answered} moves; {requests_cut_off} requests and {bots_cut_off} bots' turns cut off")
    assert requests_cut_off >= KILLS
    assert bots_cut_off > 0
    assert "Traceback" not in server.own_log
