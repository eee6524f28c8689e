"""Plays whole seeded games, and checks them as they go."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from black_angel import Game, Pack
from black_angel.engine.recording import play_recorded
from black_angel.game import position
from tests.support import checks
from tests.support.occurrences import occurrences
from tests.support.players import TASTES, choose

MODES = [(players, advanced) for players in (1, 2, 3, 4) for advanced in (False, True)]
_MOST_MOVES = 5000


@dataclass
class Result:
    moves: int
    costly_checks: int
    scores: list[int]
    occurred: Counter[str]


def numbered_game(number: int) -> tuple[int, bool, str]:
    """The players, the variant and the taste of a game. Any 32 in a row have each combination."""
    return *MODES[number % len(MODES)], TASTES[number // len(MODES) % len(TASTES)]


def decisions(game: Game, taste: str, seed: int) -> Iterator[Game]:
    """The game itself at each of its decisions, and at its end."""
    rng = Random(seed)
    yield game
    while not game.is_over:
        game.play(choose(game, taste, rng))
        yield game


def playout(
    players: int, advanced: bool, taste: str, seed: int, every: int = 1, pack: Pack | None = None
) -> Result:
    """The costly checks come after one move in `every`, and after the last."""
    game = Game.new(players, seed, advanced, pack=pack)
    pack = position(game).pack
    rng, spare_rng = Random(seed), Random(seed)
    # The twin plays with events on, and is replaced by each save that is reloaded.
    twin = game.copy()
    result = Result(0, 0, [], Counter())
    try:
        _check_setup(game)
        result.occurred.update(occurrences(pack, "setup", game.events()))
        while not game.is_over:
            result.moves += 1
            assert result.moves < _MOST_MOVES, "the game does not end"
            move = choose(game, taste, rng)
            earlier = game.copy()
            step = str(position(game).step.name)
            game.play(move)
            events = play_recorded(position(twin), move)
            result.occurred.update(occurrences(pack, step, events))
            checks.check_moves(game)
            checks.check_pieces(game)
            if (result.moves + seed) % every == 0 or game.is_over:
                result.costly_checks += 1
                assert checks.snapshot(twin) == checks.snapshot(game), "the twin went another way"
                checks.check_events(checks.snapshot(earlier), game, events)
                checks.check_copy(game, spare_rng)
                checks.check_offers(game)
                checks.check_views(game, spare_rng)
                twin = checks.check_save(game)
    except Exception as error:
        error.add_note(f"{players=}, {advanced=}, {taste=}, {seed=}, at move {result.moves}")
        raise
    result.scores = game.scores()
    return result


def _check_setup(game: Game) -> None:
    checks.check_moves(game)
    checks.check_pieces(game)
    for seat in checks.viewers(game):
        checks.check_setup_events(game, seat)
