"""The complete search of a last turn, against searches that assume nothing."""

import random
from contextlib import suppress
from functools import cache
from itertools import permutations

import pytest

from black_angel import Game
from black_angel.coach.puzzles.library import all_puzzles, final_score
from black_angel.coach.puzzles.mining.search import (
    Search,
    TooLarge,
    ceiling,
    is_closing_turn,
    solve,
)
from black_angel.content import terms
from black_angel.content.loading import standard_pack
from black_angel.engine.dice import NO_DIE, make_die
from black_angel.engine.rules.flow import step_moves
from black_angel.engine.rules.turns import Turn
from black_angel.game import game_at, position


class TooManyLines(Exception):
    pass


def brute_force(game, seat, allowance):
    """Returns the best final score of all lines. Each takes an item from the `allowance`."""
    score = final_score(game, seat)
    if score is None:
        return max(brute_force(after(game, move), seat, allowance) for move in game.legal_moves())
    if next(allowance, None) is None:
        raise TooManyLines
    return score


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def random_line(game, seat, chance):
    """Returns the game at each of the seat's choices, and then at the end of its turn."""
    line = [game]
    while final_score(line[-1], seat) is None:
        moves = line[-1].legal_moves()
        line.append(after(line[-1], chance.choice([m for m in moves if str(m) != "sequence-b"])))
    return line


def played_out(game, chance):
    game = game.copy()
    while not game.is_over:
        game.play(chance.choice(game.legal_moves()))
    return game


@cache
def careless_last_turn(players, seed):
    """Careless players leave what bots do not: unturned tiles, captives and unspent goods."""
    game, chance = Game.new(players, seed, advanced=seed % 2), random.Random(seed)
    state = position(game)
    while not (isinstance(state.step, Turn) and is_closing_turn(state)):
        if game.is_over:
            return careless_last_turn(players, seed + 100)
        moves = game.legal_moves()
        game.play(chance.choice([m for m in moves if str(m) != "sequence-b"] or moves))
    return game_at(state)


def test_brute_force_agrees_wherever_it_can_finish():
    chance = random.Random(1)
    games = [careless_last_turn(players, seed) for players in (1, 2, 3, 4) for seed in range(3)]
    games += [each.game() for each in chance.sample(all_puzzles(), 12)]
    steps = set()
    for start in games:
        seat = start.current_seat
        # One search serves all the lines, so a key that confuses two positions gives a wrong score.
        search = Search(position(start))
        for _ in range(6):
            with suppress(TooManyLines):
                for game in reversed(random_line(start, seat, chance)[:-1]):
                    most = brute_force(game, seat, iter(range(120)))
                    result = search.solve(position(game))
                    assert result.best <= most <= max(result.best, result.lucky)
                    steps.add(position(game).step.name)
    assert steps >= {
        *("turn", "take-die", "use-die", "discover", "slide", "repair", "cube", "destroy"),
        *("command", "commanded-flight", "activate", "fire", "reward", "discard"),
    }


def test_no_random_line_beats_a_puzzles_best_and_nothing_after_the_turn_changes_a_best_line():
    chance = random.Random(2)
    for each in chance.sample(all_puzzles(), 20):
        start = each.game()
        for seed in range(8):
            game = start.sample(each.seat, seed)
            assert played_out(game, chance).scores()[each.seat] <= each.best
            for move in each.solution:
                game.play(move)
            assert played_out(game, chance).scores()[each.seat] == each.best


def test_hal_raises_a_score_but_never_past_its_ceiling():
    chance = random.Random(3)
    raised = 0
    for seed in range(8):
        for deal in range(10):
            game = random_line(careless_last_turn(1, seed).sample(0, deal), 0, chance)[-1]
            if not game.is_over:
                final = played_out(game, chance).scores()[0]
                assert final_score(game, 0) <= final <= ceiling(position(game))
                raised += final > final_score(game, 0)
    assert raised


def discovering(stack):
    """Returns a last turn with two pips to spend on tiles. The one on offer pays nothing."""
    state = position(careless_last_turn(3, 0)).copy()
    tiles = {tile.id: tile for tile in standard_pack().advanced_tiles}
    me = state.players[state.active]
    me.dice, me.locker = (make_die(terms.ORANGE, 2),), NO_DIE
    me.missions = me.ravagers = me.ejected_tiles = me.spare_tiles = ()
    me.grid, me.places = (None,) * 9, (None,) * 3
    me.resources = me.debris = me.cubes = 0
    me.ships, me.robots = 1, 3
    state.damage, state.raiders = (0,) * 6, ((),) * 6
    state.advanced_row = (tiles["advanced-3"],)
    state.advanced_stack = tuple(tiles[f"advanced-{number}"] for number in stack)
    state.legal = step_moves(state)
    game = game_at(state)
    game.play("die orange 2")
    game.play("action 2")
    return game


def test_a_face_down_tile_counts_as_the_best_that_it_could_be_and_proves_nothing():
    # They pay for debris, of which there is none, 2 VP for the ship, and 3 VP for the robots.
    games = [discovering(stack) for stack in permutations((1, 5, 13))]
    seat = games[0].current_seat
    results = [solve(position(game)) for game in games]
    (best,) = {result.best for result in results}
    assert {brute_force(game, seat, iter(range(999))) - best for game in games} == {0, 2, 3}
    assert {(result.lucky, result.is_proved) for result in results} == {(best + 3, False)}


def test_a_face_down_tile_that_could_only_match_the_best_still_spoils_the_proof():
    result = solve(position(discovering((1, 2))))
    assert result.lucky == result.best
    assert not result.is_proved
    assert solve(position(discovering(()))).is_proved


def test_the_search_gives_up_past_its_limit():
    with pytest.raises(TooLarge):
        solve(position(all_puzzles()[-1].game()), limit=20)


def test_the_search_refuses_a_turn_that_another_seat_will_follow():
    with pytest.raises(ValueError, match="last turn"):
        solve(position(Game.new(2, 1)))


def test_the_standard_pack_has_the_facts_that_the_equivalences_rest_on():
    pack = standard_pack()
    uncounted = (terms.DICE, terms.HELD_MISSIONS, terms.GRID_TILES, terms.FLYING_SHIPS)
    for tile in pack.advanced_tiles:
        assert tile.end_scoring.colour == terms.COLOURLESS
        assert tile.end_scoring.item not in uncounted
    free = [tile.effect for tile in pack.all_tiles] + [card.reward for card in pack.all_missions]
    activations = [card.effect for card in pack.all_missions if card.activation]
    assert all(option.cost is None for effect in free for option in effect.options)
    for effect in free + activations:
        assert not any(option.per_space or option.per_ejected for option in effect.options)
    for card in pack.all_missions:
        (reward,) = card.reward.options
        assert set(reward.gains) <= {"goods", "vp"}
