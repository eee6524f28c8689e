"""A finished game, dealt again against other opponents."""

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.content.loading import parse_pack, standard_text
from tests.server.running import Table, finished_game, reason


def next_level(client, table, seat=0, **level):
    return client.post(f"{table.path}/next-level", json=level, headers=table.headers(seat))


def test_only_the_level_of_hal_changes(client):
    pack = parse_pack(standard_text().replace('name = "', 'name = "My own ', 1))
    game, bot = Game.new(1, seed=1, advanced=True, pack=pack), make_bot("random", seed=1)
    while not game.is_over:
        game.play(bot.choose(game))
    table = Table.load(client, game)

    made = next_level(client, table, hal_start=15).json()

    assert (made["hal_start"], made["advanced"], made["source"]) == (15, True, "dealt")
    new, old = Table(client, made).seen_by(0), table.seen_by(0)
    assert new["view"]["pack"] == pack.name
    assert (new["seats"], new["options"], new["is_over"]) == (old["seats"], old["options"], False)


def test_every_bot_changes_and_keeps_its_name(client):
    table = Table.load(client, finished_game(players=3), "easy", None, "random")

    seats = next_level(client, table, seat=1, bot="normal").json()["seats"]

    assert [seat["kind"] for seat in seats] == ["normal", "human", "normal"]
    assert [seat["name"] for seat in seats] == [seat["name"] for seat in table.seen_by(1)["seats"]]


def test_what_is_refused(client):
    over = Table.load(client, finished_game(players=2), None, "easy")
    shared = Table.load(client, finished_game(players=3), None, None, "easy")
    assert "one person" in reason(next_level(client, over, seat=None, bot="normal"), 403)
    assert "one person" in reason(next_level(client, shared, bot="normal"), 403)
    assert "not over" in reason(next_level(client, Table.make(client, "human"), hal_start=15), 409)
    assert "otherwise bot" in reason(next_level(client, over, hal_start=15), 422)
    assert "otherwise bot" in reason(next_level(client, over), 422)
    assert "no bot" in reason(next_level(client, over, bot="best"), 422)
