"""What the log's lines say as data, so that the page need not read their words."""

from collections import Counter

import pytest

from black_angel import Game
from black_angel.engine.recording import seen_by
from black_angel.game import beginning, position, recorded
from black_angel.present import english
from black_angel.present.log.writer import log_lines
from tests.support.playouts import MODES, decisions


def last_moments(players, advanced):
    """Returns a game at its last decision, and at its end."""
    moments = decisions(Game.new(players, players, advanced), "missions", players)
    return [game.copy() for game in moments][-2:]


def log_of(game):
    """Returns the lines after the setup."""
    moves = [[seen_by(event, None) for event in events] for events in recorded(game)[1:]]
    return [line for events in moves for line in log_lines(position(game).pack, events)]


def totals_of(game):
    totals = Counter()
    for line in log_of(game):
        for amount in line["amounts"]:
            totals[line["seat"], amount["of"]] += amount["n"]
        if seller := line["message"].get("args", {}).get("seller"):
            totals[seller["args"]["seat"], "resource"] += 1
    return totals


@pytest.mark.parametrize(("players", "advanced"), MODES)
def test_a_seats_amounts_add_up_to_what_it_has(players, advanced):
    late, over = last_moments(players, advanced)
    # The final scoring stores the debris on tiles, and no event tells of that.
    for game, of, field in (
        (over, "vp", "vp"),
        (over, "resource", "resources"),
        (late, "debris", "debris"),
    ):
        totals = totals_of(game)
        for seat in range(players):
            first, last = (position(moment).players[seat] for moment in (beginning(game), game))
            assert totals[seat, of] == getattr(last, field) - getattr(first, field)


@pytest.mark.parametrize(("players", "advanced"), MODES)
def test_every_turn_has_a_headline_about_its_own_seat(players, advanced):
    lines = log_of(last_moments(players, advanced)[1])
    starts = [n for n, line in enumerate(lines) if line["kind"] == "turn"]
    assert len(starts) > 10
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        headlines = [line for line in lines[start:end] if line["headline"]]
        assert {line["seat"] for line in headlines} == {lines[start]["seat"]}
        assert len(headlines) <= 3


def test_what_english_tacks_on_is_a_clause_of_its_own():
    events = [
        {"kind": "move", "seat": 1, "final": False},
        {"kind": "slide", "seat": 1, "tile": "tile-gray-1", "slot": 0},
        {"kind": "neutral-leaves", "seat": 2, "colour": "gray"},
        {"kind": "damage-die", "seat": None, "colour": "orange"},
    ]
    lines = log_lines(position(Game.new()).pack, events)
    assert [(line["seat"], english.text(line["message"])) for line in lines] == [
        (1, "slid it into row 1"),
        (1, "ousted the neutral robot"),
        (None, "An orange die took damage"),
    ]
