import pytest

from tests.support.fixtures import fixed_pack
from tests.support.occurrences import EVERYTHING
from tests.support.odd_packs import odd_pack
from tests.support.players import TASTES
from tests.support.playouts import MODES, numbered_game, playout


@pytest.mark.parametrize("number", range(len(MODES)), ids=map(str, MODES))
def test_every_check_holds_after_every_move(number):
    taste = TASTES[(number + 1) % len(TASTES)]
    result = playout(*MODES[number], taste, seed=number)
    assert result.costly_checks == result.moves


def test_players_of_each_taste_reach_both_endings_and_every_effect_penalty_and_boost():
    occurred = set()
    for number in range(64):
        result = playout(*numbered_game(number), seed=number, every=200, pack=fixed_pack())
        occurred.update(result.occurred)
    assert EVERYTHING - occurred == set()


@pytest.mark.parametrize("number", range(16))
def test_odd_packs_play_to_the_end(number):
    players, advanced = MODES[number // 2]
    taste = TASTES[number % 3 + 1]
    result = playout(players, advanced, taste, seed=number, every=30, pack=odd_pack(number))
    assert result.occurred["game-over"] == 1
