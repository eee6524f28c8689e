"""Each player's chance of winning, from what one seat or a spectator sees.

Each player has a strength, a weighted sum of a few measures of their standing, and the forecast
is the softmax of the strengths. `scripts/calibrate.py` fits the weights to bot games. Near the
end, where one turn decides more than those measures show, the game is played out as well.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib import resources
from math import exp, sqrt
from statistics import fmean

from black_angel.bots.evaluation.horizon import turns_left
from black_angel.bots.master.forecast import shipped_forecast
from black_angel.bots.master.judge import Judge
from black_angel.bots.master.playing import to_next_turn
from black_angel.bots.search.node import SearchNode
from black_angel.coach.playouts import (
    is_near_the_end,
    playouts,
    shares_of_the_win,
    turns_to_come,
)
from black_angel.engine.rules.scoring import scores
from black_angel.engine.state import State
from black_angel.game import Game, position

MEASURES = 5
# The hands that the viewer cannot see are dealt so many times, and averaged.
_DEALS = 4


def chances(game: Game, viewer: int | None = None) -> list[float]:
    """Returns the chances by seat, with Hal's last. At the end the winners share 1."""
    state = position(game)
    if game.is_over:
        return shares_of_the_win(state)
    shares = forecast(game, viewer)
    if is_near_the_end(state):
        wins = playouts(Judge(state.pack, shipped_forecast()), state, viewer)
        # The forecast counts as one playout for each turn to come: the more there are, the fewer
        # playouts there is time for, and the less these say about how people will play.
        weight = turns_to_come(state)
        shares = [
            (sum(won[player] for won in wins) + weight * share) / (len(wins) + weight)
            for player, share in enumerate(shares)
        ]
    return shares


def forecast(game: Game, viewer: int | None) -> list[float]:
    """Returns the chances that the fitted weights give, with nothing played out."""
    weights = _weights()[kind_of(game.players)]
    strengths = [
        sum(measure * weight for measure, weight in zip(row, weights, strict=True))
        for row in measures(game, viewer)
    ]
    raised = [exp(strength - max(strengths)) for strength in strengths]
    return [part / sum(raised) for part in raised]


def kind_of(players: int) -> str:
    """Hal scores in his own way, so games against him have their own weights."""
    return "solo" if players == 1 else "rivals"


def measures(game: Game, viewer: int | None = None) -> list[list[float]]:
    """Returns a row for each player, with Hal's last.

    It has the final score that `master` expects of them, which tells of their skill. Then, counting
    for more as the turns run out: that score again, their VP, whether they are Hal, and his turns.
    """
    state = position(game)
    judge = Judge(state.pack, shipped_forecast())
    deals = [_expected(judge, position(game.sample(viewer, deal))) for deal in range(_DEALS)]
    turns = fmean(turns_left(state, seat) + (seat == state.active) for seat in range(state.seats))
    # What is still to be played blurs a lead as the square root of its length.
    blur = sqrt(turns + 0.5)
    rows = []
    for player, dealt in zip(state.players, zip(*deals, strict=True), strict=False):
        score, hal = fmean(dealt), player.is_hal()
        rows.append([score, *(measure / blur for measure in (score, player.vp, hal, hal * turns))])
    return rows


def _expected(judge: Judge, deal: State) -> Sequence[float]:
    """Returns the final scores that the network expects. It values positions between turns."""
    if not to_next_turn(deal, judge):
        return scores(deal)
    outcome = judge.outcome(SearchNode(deal, None, None), deal.active, judge.before(deal))
    judge.score([outcome], deal.active)
    return outcome.scores


@cache
def _weights() -> dict[str, list[float]]:
    text = resources.files("black_angel.coach").joinpath("data/chances.json").read_text("utf-8")
    weights: dict[str, list[float]] = json.loads(text)
    return weights
