"""OpenSpiel's information-set MCTS against one of our bots, in games of two."""

import sys
import time
from typing import Any

import numpy as np
import pyspiel
import typer
from open_spiel.python.algorithms import ismcts, mcts

from black_angel.bots import make_bot
from black_angel.intervals import Mean, wilson
from black_angel.lab.openspiel import SeatedBot

UCT_C = 1.4


def searcher(game: Any, simulations: int, seed: int) -> Any:
    random = np.random.RandomState(seed)
    evaluator = mcts.RandomRolloutEvaluator(1, random)
    bot = ismcts.ISMCTSBot(game, evaluator, UCT_C, simulations, random_state=random)
    # Its own sampler is seeded by the clock.
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, random.uniform))
    return bot


def play(rival: str, simulations: int, seed: int) -> tuple[float, int, int]:
    """Returns the searcher's share of the win, its VP and its rival's.

    It goes first on even seeds.
    """
    game = pyspiel.load_game("python_black_angel", {"players": 2})
    state = game.new_initial_state()
    for byte in seed.to_bytes(game.max_chance_nodes_in_history()):
        state.apply_action(byte)
    seat = (state.game.view()["first_seat"] + seed) % 2
    bots = {seat: searcher(game, simulations, seed), 1 - seat: SeatedBot(make_bot(rival, seed))}
    while not state.is_terminal():
        state.apply_action(bots[state.current_player()].step(state))
    scores = state.game.scores()
    return (state.returns()[seat] + 1) / 2, scores[seat], scores[1 - seat]


def main(rival: str = "normal", games: int = 30, simulations: int = 100) -> None:
    wins, own, other = 0.0, Mean(), Mean()
    for seed in range(games):
        win, vp, rivals_vp = play(rival, simulations, seed)
        print(f"Game {seed}: {vp} to {rivals_vp}", file=sys.stderr, flush=True)
        wins += win
        own.add(vp)
        other.add(rivals_vp)
    print("IS-MCTS wins {:.1%} ({:.1%} to {:.1%})".format(wins / games, *wilson(wins, games)))
    for name, mean in (("IS-MCTS", own), (rival, other)):
        interval = " to ".join(f"{end:.1f}" for end in mean.interval() or ())
        print(f"{name}: {mean.mean:.1f} VP ({interval})")
    print(f"{time.process_time() / games:.1f} s of CPU a game")


if __name__ == "__main__":
    typer.run(main)
