"""The cards that have been seen: true to the position, and with no secret in them."""

from functools import cache

import pytest

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.engine.saves.snapshot import snapshot_of
from black_angel.game import game_at, position, recorded, saved_of
from black_angel.table.errors import Refusal
from black_angel.table.history import History
from black_angel.table.seats import Occupant
from black_angel.table.seen import seen_at
from black_angel.table.table import Entry, Table
from tests.support.secrecy import faces_named, hidden_from


def history_of(game):
    entries = [Entry(n, n + 1, False, events) for n, events in enumerate(recorded(game))]
    occupants = (Occupant("human", "Ada"),) * game.players
    table = Table("id", occupants, position(game), played=len(entries) - 1)
    return History(table, saved_of(game).origin, entries)


@cache
def played(players):
    """Returns a whole game's history, and the game after each of its moves."""
    game, bot = Game.new(players, 1), make_bot("easy", seed=1)
    stops = [game.copy()]
    while not game.is_over:
        game.play(bot.choose(game))
        stops.append(game.copy())
    return history_of(game), dict(enumerate(stops))


def ids(cards):
    return [card.id for card in cards]


@pytest.mark.parametrize("players", [1, 3])
def test_every_position_shows_what_lies_open_and_names_only_what_once_did(players):
    history, stops = played(players)
    for index, game in list(stops.items())[::7]:
        seen, state = seen_at(history, index, None, None), position(game)
        where = {(m["where"], m["card"], m["seat"]) for m in seen["missions"]}
        assert {m for m in where if m[0] != "discarded"} == {
            *(("space", placed.card.id, placed.owner) for placed in state.placed),
            *(("board", c.id, p.seat) for p in state.players for c in p.ejected_missions),
        }
        aboard = {r["card"] for r in seen["ravagers"] if r["destroyed_by"] is None}
        assert aboard == {raider.card.id for stack in state.raiders for raider in stack}
        named = faces_named([seen["missions"], seen["ravagers"]])
        assert named <= faces_named(game.events(None))
        assert not named & set(ids(state.removed))
    assert any(r["destroyed_by"] is not None for r in seen["ravagers"])
    assert any(m["where"] != "space" for m in seen["missions"])


def test_hals_cards_follow_his_shuffles_and_tell_nothing_of_his_decks_order():
    history, stops = played(1)
    counts = []
    for index, game in stops.items():
        hal, state = seen_at(history, index, None, None)["hal"], position(game)
        assert hal["left"] == ids(c for c in state.pack.hal_cards if c in state.hal_deck)
        assert hal["gone"] == ids(filter(None, [state.hal_card, *state.hal_discards[::-1]]))
        counts.append(len(hal["gone"]))
    assert 1 in counts[counts.index(12) :]


@pytest.mark.parametrize("players", [1, 3])
def test_a_log_that_begins_at_a_position_gives_the_same_whatever_its_secrets(players):
    for game in list(played(players)[1].values())[20::25]:
        seen = seen_at(history_of(game_at(position(game))), 0, None, None)
        for seat in (None, *range(players)):
            assert seen_at(history_of(game.sample(seat, "another deal")), 0, None, None) == seen
        hidden = hidden_from(snapshot_of(position(game)), None)
        assert not faces_named([seen["missions"], seen["ravagers"]]) & hidden


def test_hals_unnamed_cards_are_counted_until_his_next_shuffle():
    history, stops = played(1)
    start = next(n for n, game in stops.items() if len(position(game).hal_discards) == 3)
    game = game_at(position(stops[start]))
    for move in history.game().history()[start:]:
        game.play(move)
    late = history_of(game)
    first = seen_at(late, 0, None, None)["hal"]
    assert (len(first["gone"]), len(first["left"]), first["unknown"]) == (1, 11, 3)
    assert (
        seen_at(late, late.table.played, None, None)["hal"]
        == seen_at(history, history.table.played, None, None)["hal"]
    )


def test_a_better_line_shows_its_own_cards_and_not_the_games():
    history, stops = played(1)
    moves = [str(move) for move in history.game().history()]
    index = next(n for n, move in enumerate(moves) if move.startswith("place"))
    review = {"turns": [{"index": index, "line": ["done"]}]}
    assert seen_at(history, index, 1, review) != seen_at(history, index + 1, None, None)
    card = moves[index].removeprefix("place ")
    assert card not in faces_named(seen_at(history, index, 1, review))
    with pytest.raises(Refusal):
        seen_at(history, len(stops), None, None)
