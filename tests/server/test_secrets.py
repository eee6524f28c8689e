"""What a token, or the lack of one, lets a client learn."""

import json
import random
import re
from itertools import islice

import pytest

from black_angel.engine.snapshot import snapshot_of
from tests.server.running import Table, card_move, moves_of


def secrets_from(state, viewer):
    """The seed, the cards in other hands and the Mission decks, as answers would name them."""
    snapshot = snapshot_of(state)
    missions = [card for deck in snapshot["mission_decks"] for card in deck]
    ravagers = []
    for seat, player in enumerate(snapshot["players"]):
        if seat != viewer:
            missions += player["missions"] + player["drawn"]
            ravagers += player["ravagers"]
    names = [card.name for card in state.pack.all_missions if card.id in missions]
    return [snapshot["key"], *ravagers, *missions, *names]


def leaks(secrets, answer):
    """A secret counts only as a whole word, since `gray-1` is part of `tile-gray-12`."""
    text = json.dumps(answer, ensure_ascii=False)
    present = [word for word in secrets if word in text]
    return [word for word in present if re.search(rf"(?<![\w-]){re.escape(word)}\b", text)]


@pytest.mark.parametrize("advanced", [False, True])
def test_no_answer_shows_another_hand_or_the_seed(server, client, advanced):
    table = Table.make(client, "human", "human", "human", advanced=advanced)
    chance = random.Random(2)
    # A card that was once on show may be named in the log for good.
    shown = {viewer: set() for viewer in (0, 1, 2, None)}
    with server.store() as store:
        for state in islice(table.play_on(chance.choice), 30):
            true = store.open(table.id).state
            for viewer in shown:
                secrets = secrets_from(true, viewer)
                answer = table.seen_by(viewer, since=0)
                log = answer.pop("log")
                refusal = table.post("moves", viewer, version=state["version"], move="nonsense")
                assert leaks(secrets, [answer, refusal.json()]) == []
                assert set(leaks(secrets, log)) <= shown[viewer]
                shown[viewer].update(leaks([c.name for c in true.pack.all_missions], answer))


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


def test_the_database_holds_no_token_or_cookie(server, client, table):
    stored = str([server.sql(f"SELECT * FROM {name}") for name in ("tables", "seats")])
    assert table.id in stored
    assert [key for key in (*table.tokens, *client.cookies.values()) if key in stored] == []
