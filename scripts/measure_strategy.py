"""Measures what each kind of mistake costs, for the page of strategy.

On each deal `master@0` plays Hal once as it likes, and once for each habit. With a habit, whenever
its best turn avoids that mistake and one of its shortlisted turns makes it, it plays the best of
those. It rewrites web/src/strategy/measured.json. Use the compiled build.
"""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

import typer

from black_angel import Game
from black_angel.bots.master.bot import MasterBot
from black_angel.bots.master.forecast import shipped_forecast
from black_angel.bots.master.judge import Judge
from black_angel.bots.search.node import SearchNode, best_of
from black_angel.coach.alternatives import finished, use_of, uses_of_dice
from black_angel.coach.lookahead import foreseen, is_whole, moves_of
from black_angel.coach.mistakes import FAULTS, Line, MistakeKind
from black_angel.engine.chance import key_of
from black_angel.engine.moves import SEQUENCE_B, Move
from black_angel.engine.rules.turns import Turn
from black_angel.engine.state import State
from black_angel.game import position
from black_angel.lab.work.resuming import kept
from black_angel.lab.work.workers import Workers

MEASURED = Path(__file__).parent.parent / "web/src/strategy/measured.json"
# Any change to a good turn costs something. This habit shows how much: it is no kind of mistake.
SECOND_CHOICE = "second-choice"


class Played(NamedTuple):
    """A game's final lead over Hal, and the turns in which the habit changed the bot's choice."""

    lead: int
    times: int


def candidates(kind: MistakeKind, root: State, shortlist: list[list[Move]]) -> Iterator[list[Move]]:
    """Yields the turns in which to look for the mistake, best first."""
    if kind == "early-roll":
        # To roll at every chance would be to play no game at all.
        if len(root.players[root.active].held_dice()) == 1:
            yield [SEQUENCE_B]
    elif kind == "no-firing":
        # The shortlist seldom has a turn with no card.
        begun = uses_of_dice(SearchNode(root, None, None))
        lines = finished(Judge(root.pack, shipped_forecast()), root, begun)
        yield from map(moves_of, best_of(lines, 1))
    else:
        yield from shortlist


def by_habit(habit: str | None, root: State, shortlist: list[list[Move]]) -> list[Move] | None:
    """Returns the turn that the habit puts in place of the best, if there is one."""
    best, *others = shortlist
    if habit == SECOND_CHOICE and use_of(best):
        return next((moves for moves in others if use_of(moves) not in (None, use_of(best))), None)
    for kind, has_fault in FAULTS.items():
        if kind == habit and has_fault(Line(root, best)) is False:
            return next(
                (m for m in candidates(kind, root, others) if has_fault(Line(root, m))), None
            )
    return None


def play(deal: int, habit: str | None) -> Played:
    game = Game.new(1, f"strategy {deal}")
    bot, times = MasterBot(key_of(deal), shipped_forecast(), 0), 0
    while not game.is_over:
        if not isinstance(position(game).step, Turn):
            game.play(bot.choose(game))
            continue
        root = bot.sample(position(game))
        lines = [foreseen(root, moves_of(node)) for node in bot.ranking(root)]
        shortlist = [moves_of(line) for line in lines if is_whole(line)]
        changed = by_habit(habit, root, shortlist)
        times += changed is not None
        for move in changed or shortlist[0]:
            game.play(move)
    own, hals = game.scores()
    return Played(own - hals, times)


def play_deal(folder: Path | None, deal: int) -> dict[str | None, Played]:
    return {
        habit: Played(*kept(folder, f"{habit}-{deal}", partial(play, deal, habit)))
        for habit in (None, SECOND_CHOICE, *FAULTS)
    }


def summary(habit: str, deals: list[dict[str | None, Played]]) -> dict[str, float]:
    """Returns the habit's `times` in a game, its `loss` of lead, and that loss's 95% `margin`."""
    losses = [deal[None].lead - deal[habit].lead for deal in deals]
    return {
        "times": round(fmean(deal[habit].times for deal in deals), 1),
        "loss": round(fmean(losses), 1),
        "margin": round(1.96 * stdev(losses) / len(losses) ** 0.5, 1),
    }


def main(deals: int = 300, jobs: int | None = None, keep: Path | None = None) -> None:
    """A run resumes from the files in the folder `keep`."""
    with Workers(jobs) as workers:
        played = list(workers.map(partial(play_deal, keep), range(deals)))
    measured = {
        "deals": deals,
        "secondChoice": summary(SECOND_CHOICE, played),
        "kinds": {kind: summary(kind, played) for kind in FAULTS},
    }
    text = json.dumps(measured, indent=2)
    MEASURED.write_text(f"{text}\n", "utf-8")
    print(text)


if __name__ == "__main__":
    typer.run(main)
