"""The route for the cards that have been seen, and its twin in the browser."""

from black_angel import Game
from black_angel.bots import make_bot
from tests.in_browser.host import Device, ask
from tests.server.running import Table


def test_every_role_and_both_hosts_are_told_the_same(client):
    game, bot = Game.new(2, 1), make_bot("easy", seed=1)
    while not any(hex["mission"] for strip in game.view()["space"] for hex in strip["hexes"]):
        game.play(bot.choose(game))
    table, played = Table.load(client, game), len(game.history())

    def get(route, seat):
        return client.get(f"{table.path}/seen/{route}", headers=table.headers(seat))

    records = Device().load(game.dumps())
    seen = ask("seen.cards", records=records, index=played, better=None, stored=None)
    assert seen["missions"]
    for seat in (0, 1, None):
        assert get(played, seat).json() == seen
    assert get(played - 1, 0).json()["missions"] == []
    assert get(played + 1, 0).status_code == 404
    assert get("0?better=1", 0).status_code == 404
