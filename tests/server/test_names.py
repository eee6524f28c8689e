"""Nobody at a table can be taken for someone else."""

import json

import pytest

from tests.server.running import Table, finished_game, reason

JOSE = "Jos\u00e9"
LIKE_JOSE = [
    "Jose\u0301",
    "Jos\u00e9\u200b",
    "\u202eJOS\u00c9",
    "J\u043es\u00e9",
    "\uff2aos\u00e9",
    "Jo\u200ds\u00e9\ufe0f",
    "Jos\u00e9\u3164",
]


def names(table):
    return [seat["name"] for seat in table.seen_by(None)["seats"]]


@pytest.mark.parametrize("name", [*LIKE_JOSE, "You", "free  seat", "Neutral"])
def test_a_guest_cannot_take_a_name_that_looks_like_another(client, guest, name):
    table = Table.make(client, "human", "open", names=[JOSE])
    assert "choose another" in reason(table.join(guest, name), 409)


@pytest.mark.parametrize("name", ["\u200b", "\u202e", "\u3164", "\u200d\ufe0f", "\u2800 \u00a0"])
def test_a_name_that_cannot_be_seen_is_refused_to_a_guest_and_replaced_for_a_host(
    client, guest, name
):
    table = Table.make(client, "human", "open", names=[name])
    assert "can be seen" in reason(table.join(guest, name), 422)
    assert names(table)[0] == "Player 1"


@pytest.mark.parametrize(
    "name",
    ["Jose", "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627", "\U0001f469\u200d\U0001f680", "Hal"],
)
def test_a_name_that_differs_is_kept_as_it_is_spelled(client, guest, name):
    table = Table.make(client, "human", "open", names=[JOSE])
    assert table.join(guest, name).is_success
    assert names(table) == [JOSE, name]


@pytest.mark.parametrize(
    ("seats", "sent", "shown"),
    [
        (
            ["human"] * 4,
            [JOSE, *LIKE_JOSE[:2], "You"],
            [JOSE, f"{JOSE} (2)", f"{JOSE} (3)", "You (4)"],
        ),
        (["human"] * 3, ["Ada (3)", "Ada", "Ada"], ["Ada (3)", "Ada", "Ada (3) (3)"]),
        (["human", "human"], ["Player 2"], ["Player 2", "Player 2 (2)"]),
        (["human", "easy"], ["Vega"], ["Vega", "Deneb"]),
        (["easy", "human"], ["Ada", "Ada"], ["Ada (1)", "Ada"]),
        (["human"], ["Hal"], ["Hal (1)"]),
    ],
)
def test_a_new_table_tells_its_seats_apart(client, seats, sent, shown):
    assert names(Table.make(client, *seats, names=sent)) == shown


def test_a_bot_seated_after_a_guest_leaves_them_their_name(client, guest):
    table = Table.make(client, "human", "open", "open")
    table.join(guest, "Rigel")
    client.put(f"{table.path}/seats/2/bot", json={})
    assert names(table) == ["Player 1", "Rigel", "Mira"]


def test_a_stored_table_or_a_save_with_such_names_opens_with_its_seats_told_apart(server, client):
    table = Table.make(client, "human", "human", "human")
    stored = [JOSE, LIKE_JOSE[0], "\u200b"]
    seats = json.dumps([{"kind": "human", "name": name} for name in stored])
    server.sql("UPDATE tables SET seats = :seats WHERE id = :id", seats=seats, id=table.id)
    shown = [JOSE, f"{JOSE} (2)", "Player 3"]
    assert names(table) == shown
    assert [seat["name"] for seat in client.get("/api/tables").json()[0]["seats"]] == shown

    save = json.loads(finished_game(players=3).dumps())
    save["seats"] = [{"name": name, "bot": None} for name in stored]
    made = client.post("/api/tables/import", json={"save": json.dumps(save)}).json()
    assert names(Table(client, made)) == shown
