from functools import cache
from random import Random

import pytest

from black_angel import Game
from black_angel.coach.hints import hint
from black_angel.coach.lookahead import foreseen, moves_of
from black_angel.coach.plans import tell_plan, tell_turn
from black_angel.coach.reasons import why_better
from black_angel.coach.review import turns_of
from black_angel.engine.moves import SEQUENCE_B, named
from black_angel.engine.rules.steps import STEPS
from black_angel.engine.state import Step
from black_angel.game import position
from tests.support.advice import prose, sentences
from tests.support.faces import advanced, mission, tile
from tests.support.odd_packs import odd_pack
from tests.support.players import TASTES, choose
from tests.support.positions import Seat, row, table


def positions(game, taste, seed):
    rng = Random(seed)
    while not game.is_over:
        yield game.copy()
        game.play(choose(game, taste, rng))


@cache
def one_of_each_decision():
    found = {}
    for seed in range(24):
        for game in positions(Game.new(seed % 3 + 1, seed, True), TASTES[seed % 4], seed):
            found.setdefault(position(game).step.name, game)
    return found


def test_every_kind_of_decision_has_a_hint_that_uses_no_secret():
    games = one_of_each_decision()
    assert set(games) == {name for name, step in STEPS.items() if step.moves is not Step.moves}
    for game in games.values():
        seat = game.current_seat
        before = game.dumps()
        given = hint(game)
        assert named(given["move"]) in game.legal_moves()
        assert min(map(len, sentences(given["plan"]))) > 3
        assert game.dumps() == before
        lookalike = game.sample(seat, "another deal")
        assert lookalike.view(seat) == game.view(seat)
        assert hint(lookalike) == given


def with_a_rich_mission():
    me = Seat(dice="gray 3, green 0", debris=2, hand=[mission("orange")])
    me.grid = row(1, tile("orange", "1 debris"))
    return table(me, placed={(5, 0): (mission("gray", activation="1 debris -> 5 vp"), 0)}).game


def test_following_hints_plays_the_turn_that_the_first_one_told():
    game = with_a_rich_mission()
    given = hint(game)
    assert sentences(given["plan"]) == [
        "Play Errand on row 1.",
        "Fire 1 tile, gain 1 debris.",
        "Take gray 3.",
        "Activate Errand: pay 3 debris for 15 VP.",
    ]
    assert prose(given["why"]).startswith("Compared with ")
    planned = [given["move"], *given["then"]]
    while given["move"] != "end-turn":
        game.play(given["move"])
        given = hint(game.sample(0), given["then"])
    assert [str(move) for move in game.history()] == planned
    assert game.scores()[0] == 10 + 15
    assert sentences(given["plan"]) == ["End turn.", "You draw a gray Mission."]


def test_advice_lists_the_missions_that_it_names_and_no_other():
    # One name is a part of the other, which a search of the words would fall for.
    named = mission("gray", activation="5 vp", name="Deep Mine")
    other = mission("green", neutralization="1 vp", name="Mine")
    placed = {(5, 0): (named, 0), (5, 1): (other, 1)}
    t = table(Seat(dice="gray 3"), Seat(), placed=placed, hexes={(5, 1): "green"})
    assert hint(t.game)["plan"]["missions"] == [named.id]
    t.game.play("die gray 3")
    plan = hint(t.game)["plan"]
    assert sentences(plan) == ["Activate Deep Mine.", "Gain 15 VP."]
    assert plan["missions"] == [named.id]


def test_a_plan_is_kept_to_while_it_is_legal_and_no_longer():
    game = with_a_rich_mission()
    game.play("die gray 3")
    fresh = hint(game)
    assert fresh["move"] == "activate strip 5 lane 0"
    assert hint(game, ["action 3"])["move"] == "action 3"
    for plan in (["action 1"], ["action 3", "sequence-b"], ["nonsense"], ["end-turn"]):
        assert hint(game, plan) == fresh


def test_a_plan_goes_on_past_a_boost_to_the_card_that_must_pay_for_its_die():
    card = mission("orange")
    grid = row(1, tile("orange", "1 resource"), tile("green", boost="set gray die"))
    me = Seat(dice="", hand=[card], grid=grid, boosts=[(1, 2)])
    game = table(me, Seat(dice="gray 1, gray 2"), variant=True).game
    game.play("boost row 1 column 2")
    given = hint(game)
    assert given["move"].startswith("pick")
    for move in [given["move"], *given["then"]]:
        game.play(move)
    assert str(game.legal_moves()[0]) == "end-turn"


def test_a_line_is_foreseen_only_up_to_a_tile_that_is_still_face_down():
    row_of_four = [advanced() for _ in range(4)]
    me, prices = Seat(dice="orange 3"), {"display": [1] * 6, "advanced": 1}
    t = table(me, advanced_row=row_of_four, advanced_stack=[advanced()], prices=prices)
    opening = ["die orange 3", "action 2", "buy advanced 4"]
    for tile_bought, kept in (
        ("buy advanced 1", opening),
        ("buy advanced 2", [*opening, "buy advanced 2"]),
    ):
        line = foreseen(position(t.game), [named(move) for move in [*opening, tile_bought]])
        assert [str(move) for move in moves_of(line)] == kept


def test_sequence_b_is_told_without_its_roll():
    me = Seat(dice="gray 2", resources=1, fleet=[(0, 1)])
    t = table(me, placed={(0, 0): (mission("gray", neutralization="4 vp"), 0)})
    advance = "The Black Angel advances: lose 1 ship, eject your Errand, gain 4 VP."
    assert sentences(tell_turn(position(t.game), [SEQUENCE_B])) == [
        "Sequence B: lose 2 VP for unused pips, roll 3 dice.",
        advance,
    ]
    assert sentences(tell_plan(position(t.game), [SEQUENCE_B])) == [
        "Sequence B: roll, lose 2 VP.",
        "That loss is for your unused pips.",
        advance,
    ]


@pytest.mark.parametrize("seed", range(8))
def test_any_turn_is_told_alike_however_the_secrets_lie(seed):
    game = Game.new(seed % 4 + 1, seed, seed > 3, pack=odd_pack(seed) if seed % 3 else None)
    list(positions(game, TASTES[seed % 4], seed))
    turns = turns_of(game, 0)
    assert turns
    for turn in turns:
        deals = [position(turn.sample.sample(0, n)) for n in range(2)]
        moves = moves_of(foreseen(deals[0], turn.moves))
        assert tell_plan(deals[0], moves) == tell_plan(deals[1], moves)
        for pair in ((moves, [SEQUENCE_B]), ([SEQUENCE_B], moves)):
            assert why_better(deals[0], *pair) == why_better(deals[1], *pair)
