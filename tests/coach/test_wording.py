"""A hint says nothing twice. It begins with its move's label, and the plan's words follow."""

import re
from functools import cache
from random import Random
from typing import get_args

import pytest

from black_angel import Game
from black_angel.coach.hints import hint
from black_angel.coach.lookahead import foreseen, moves_of
from black_angel.coach.plans import tell_plan
from black_angel.coach.review import replay
from black_angel.engine.moves import SELL_EJECTED, MoveKind
from black_angel.game import position
from black_angel.present.labels import label_of
from tests.support.advice import sentences
from tests.support.faces import mission, tile
from tests.support.odd_packs import odd_pack
from tests.support.players import TASTES, choose
from tests.support.positions import Seat, row, table

# How a plan words the move of each kind, which must not come straight after its label.
RETOLD = {
    "flip": r"turn 1 tile",
    "boost": r"use 1 boost|set .* to|let .* count|lock",
    "repair": r"take \d cube",
    "repair-die": r"take \d cube",
    "fire": r"fire \d tile",
    "cube": r"fire \d tile",
    "buy": r"buy",
    "buy-advanced": r"buy (?!an advanced)",
    "slide": r"slide",
    "ship": r"fly a ship",
    "place": r"place",
    "keep": r"keep",
    "lock": r"lock",
}


def play_through(game, seed, hoards):
    """A player who `hoards` turns tiles over several at a time, which is when clauses repeat."""
    rng = Random(seed)
    while not game.is_over:
        turning = [move for move in game.legal_moves() if move.kind in ("flip", "boost")]
        move = choose(game, TASTES[seed % 4], rng)
        if hoards and turning and position(game).turn % 5 == 4:
            move = rng.choice(turning)
        elif hoards and move in turning:
            move = rng.choice(
                [move for move in game.legal_moves() if move not in turning] or turning
            )
        game.play(move)


@cache
def plans():
    """Returns (first move, its label, the plan) at each decision of some seeded games."""
    found = []
    for seed in range(14):
        game = Game.new(seed % 4 + 1, seed, True, pack=odd_pack(seed) if seed > 11 else None)
        play_through(game, seed, hoards=seed >= 8)
        history = game.history()
        for index, (now, move) in enumerate(zip(replay(game), history, strict=False)):
            root = position(now)
            found.append(told(root, moves_of(foreseen(root, history[index:])) or [move]))
    # None of those games sells an ejected tile.
    me = Seat(dice="gray 1", grid=row(1, tile()), ejected=[tile()])
    selling = table(me, placed={(5, 0): (mission("gray", activation="1 tile -> 4 vp"), 0)})
    selling.play("die gray 1", "activate strip 5 lane 0", "use")
    return [*found, told(position(selling.game), [SELL_EJECTED])]


def told(root, moves):
    label = label_of(root, root.players[root.step.seat], moves[0])
    return moves[0], *sentences([label]), sentences(tell_plan(root, moves))


def clauses(sentence):
    """Asides and amounts are left out, as two tiles may do the same."""
    bare = re.sub(r" \([^)]*\)|\.$", "", sentence).lower()
    return [part for part in re.split(r"[,:] ", bare) if not re.match(r"\d|buy an? ", part)]


def test_every_kind_of_move_begins_its_plan_with_its_label():
    assert {move.kind for move, _, _ in plans()} == set(get_args(MoveKind))
    for _, label, plan in plans():
        assert plan[0].lower() == f"{label.lower()}."


def test_a_plan_is_made_of_whole_sentences():
    for _, _, plan in plans():
        assert all(re.fullmatch(r"[A-Z][^.]*\.", sentence) for sentence in plan), plan


def test_no_plan_tells_its_move_again_or_repeats_a_clause():
    for move, _, plan in plans():
        assert len(set(plan)) == len(plan), plan
        for sentence in plan[1:]:
            assert len(set(clauses(sentence))) == len(clauses(sentence)), sentence
        if move.kind in RETOLD:
            assert not re.match(rf"(?i)(Then )?({RETOLD[move.kind]})", " ".join(plan[1:])), plan


@pytest.mark.parametrize(
    ("turned", "opening"),
    [
        (0, ["Turn over, without its boost.", "Then turn 2 more tiles over for firing."]),
        (1, ["Turn over, without its boost.", "Then turn 1 more tile over for firing."]),
        (2, ["Turn over, without its boost."]),
    ],
)
def test_tiles_that_are_turned_over_are_counted(turned, opening):
    grid = row(1, *(tile("orange", "3 vp") for _ in range(3)))
    me = Seat(dice="gray 0", hand=[mission("orange")], grid=grid, boosts=tuple(grid))
    # In a last turn, firing at once is no matter of judgement.
    game = table(me, variant=True, ending="ravagers", turns_left=1).game
    for _ in range(turned):
        game.play(hint(game)["move"])
    card = "Play Errand on row 1, fire 3 tiles, gain 9 VP."
    assert sentences(hint(game)["plan"])[: len(opening) + 1] == [*opening, card]
