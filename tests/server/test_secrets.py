"""What a token, or the lack of one, lets a client learn."""

import json
import random
import re
from itertools import count, pairwise

import pytest

from black_angel.engine.saves.snapshot import snapshot_of
from black_angel.game import beginning, position
from black_angel.server.storage.keys import digest
from black_angel.server.storage.schema import metadata
from tests.server.running import Table, card_move, moves_of


def secrets_from(state, viewer):
    """The seed, other hands and all that lies face down: each as answers name it, and its place."""
    snapshot = snapshot_of(state)
    places = {"seed": [snapshot["key"]]}
    for name in ("ravager_deck", "advanced_stack", "hal_deck"):
        places[name] = snapshot[name]
    for colour in range(3):
        places["deck", colour] = snapshot["mission_decks"][colour]
        places["stack", colour] = snapshot["tile_stacks"][colour][:-1]
    for seat, player in enumerate(snapshot["players"]):
        if seat != viewer:
            held = player["missions"] + player["drawn"] + player["ravagers"] + player["slots"]
            places["player", seat] = filter(None, held)
    secrets = {face: place for place, faces in places.items() for face in faces}
    return secrets | {c.name: secrets[c.id] for c in state.pack.all_missions if c.id in secrets}


def leaks(secrets, answer):
    """A secret counts only as a whole word, since `gray-1` is part of `tile-gray-12`."""
    text = json.dumps(answer, ensure_ascii=False)
    present = [word for word in secrets if word in text]
    return [word for word in present if re.search(rf"(?<![\w-]){re.escape(word)}\b", text)]


def record_a_game(server, seats, advanced):
    """Plays a game, and returns all that the guest in seat 1 and a spectator were sent."""
    table = Table.make(server.client(), "human", "open", *seats, advanced=advanced)
    browsers = {1: server.client(), None: server.client()}
    sent = {1: [], None: []}
    for viewer, browser in browsers.items():
        browser.event_hooks["response"] = [sent[viewer].append]
    table.join(browsers[1], "Ben")

    def pry(version):
        for viewer, browser in browsers.items():
            browser.headers.update(table.headers(viewer))
            for path in ("", "?since=0", "/own", "/export", "/review"):
                browser.get(table.path + path)
            for path in (f"/tables/{table.id}", "/api/tables", "/api/server", "/api/record"):
                browser.get(path)
            browser.post(f"{table.path}/moves", json={"version": version, "move": "place green-1"})
            browser.post(f"{table.path}/branch", json={"index": 0})
            browser.post(f"{table.path}/seats/0/link")

    chance = random.Random(2)
    with server.watch(table, 1) as own, server.watch(table) as public:
        state = table.decision()
        for step in count():
            if step % 40 == 0 and not state["view"]["voyage"]["ending"]:
                pry(0 if state["seat"] == 1 else state["version"])
            if state["is_over"]:
                break
            mover = browsers[1] if state["seat"] == 1 else table.client
            body = {"version": state["version"], "move": chance.choice(moves_of(state))}
            mover.post(f"{table.path}/moves", headers=table.headers(state["seat"]), json=body)
            state = table.decision()
        texts = {}
        for viewer, socket in [(1, own), (None, public)]:
            socket.table(lambda pushed: pushed["is_over"])
            browsers[viewer].get(table.path, params={"since": 0})
            texts[viewer] = socket.received + [answer.text for answer in sent[viewer]]
            texts[viewer] += [str(answer.headers.multi_items()) for answer in sent[viewer]]
    return table, texts


@pytest.mark.parametrize(
    ("seats", "advanced"),
    [(["easy"], True), pytest.param(["human", "normal"], False, marks=pytest.mark.slow)],
)
def test_nothing_sent_over_a_whole_game_holds_a_secret(server, seats, advanced):
    table, sent = record_a_game(server, seats, advanced)
    with server.store() as store:
        played = store.history(table.id).game()
    game = beginning(played)
    states = [position(game).copy()]
    for move in played.history():
        game.play(move)
        states.append(position(game).copy())
    keys = [table.tokens[0], table.host_token, table.invitation, *table.client.cookies.values()]
    keys += [digest(key) for key in keys] + [snapshot_of(states[0])["key"]]

    for viewer, texts in sent.items():
        secrets = [secrets_from(state, viewer) for state in states]
        # What a move's story may not name: all that lay in one hidden place before and after it.
        unmoved = [
            [word for word, place in now.items() if was.get(word) == place]
            for was, now in pairwise([secrets[0], *secrets])
        ]
        forbidden = keys if viewer == 1 else [*keys, table.tokens[1]]
        seen = set()
        for text in texts:
            assert [key for key in forbidden if key in text] == []
            answer = json.loads(text) if text.startswith("{") else {}
            state = answer.get("table", answer)
            if "played" not in state:
                assert leaks(secrets_from(states[0], None), text) == []
                continue
            seen.add(state["played"])
            for entry in state.pop("log"):
                assert leaks(unmoved[entry["index"]], entry) == []
            assert leaks(unmoved[state["played"]], state.pop("scenes")) == []
            assert leaks(secrets[state["played"]], answer) == []
        assert seen >= set(range(min(seen), len(states)))
    assert not any(key in server.log for key in [*keys, table.tokens[1]])


def test_a_seat_sees_its_own_hand(server, table):
    seat = table.decision()["seat"]
    with server.store() as store:
        true = store.open(table.id).state
    own = set(secrets_from(true, None)) - set(secrets_from(true, seat))
    assert len(own) == 7
    assert set(leaks(own, table.seen_by(seat))) == own
    assert [player["hand"] for player in table.seen_by(None)["view"]["players"][:2]] == [None, None]


def test_a_card_played_face_down_is_named_only_in_its_owners_log(table):
    state = table.decision()
    seat = state["seat"]
    card = state["view"]["players"][seat]["hand"]["missions"][0]
    table.play(state, next(move for move in moves_of(state) if f"card {card['id']} " in move))
    logs = [table.seen_by(viewer)["log"] for viewer in (seat, 1 - seat, None)]
    assert [card["name"] in json.dumps(log, ensure_ascii=False) for log in logs] == [1, 0, 0]


def test_a_refusal_does_not_tell_whether_anothers_move_was_legal(table):
    state = table.decision()
    other = 1 - state["seat"]
    legal, illegal = (
        table.post("moves", other, version=state["version"], move=move)
        for move in (card_move(state), "end-turn")
    )
    assert (legal.status_code, legal.text) == (illegal.status_code, illegal.text)


def test_the_database_holds_no_token_or_cookie(server, client, guest, friends):
    friends.tokens.append(client.post(f"{friends.path}/seats/0/link").json()["token"])
    stored = str([[*map(tuple, server.sql(f"SELECT * FROM {name}"))] for name in metadata.tables])
    keys = [*friends.tokens, friends.host_token, friends.invitation]
    keys += [*client.cookies.values(), *guest.cookies.values()]
    assert friends.id in stored
    assert [key for key in keys if key in stored] == []
    assert {len(key) for key in keys} == {43}
