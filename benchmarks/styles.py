"""What the bots with a style do in a game, beside the same bot with no bias."""

from collections.abc import Callable
from functools import partial

import typer

from benchmarks.duels import Duel
from benchmarks.speed import print_table
from black_angel.bots import Bot, make_bot
from black_angel.bots.master.forecast import shipped_forecast
from black_angel.bots.master.quick_bot import QuickBot
from black_angel.bots.roster import STYLES
from black_angel.engine.chance import key_of

MEASURES = {
    "Missions activated": "activate",
    "VP from them": "activation vp",
    "Tiles bought": "buy-tile",
    "Tiles fired": "fire",
    "Ravagers destroyed": "ravagers destroyed",
    "Rounds": "rounds",
}


def unbiased(seed: str) -> Bot:
    return QuickBot(key_of(seed), shipped_forecast(), None)


def main(rival: str = "normal", deals: int = 50, seed: str = "styles") -> None:
    """Prints each bot's means for a game of two against the rival."""
    makers: dict[str, Callable[[str], Bot]] = {"No bias": unbiased}
    makers |= {f"`{style}`": partial(make_bot, style) for style in STYLES}
    rows = []
    for name, make in makers.items():
        duel = Duel(make, rival, deals, seed)
        means = [f"{duel.mean(count):.1f}" for count in MEASURES.values()]
        rows.append([name, *means, *duel.result()])
    print_table(" | ".join(["Bot", *MEASURES, "Wins", "Lead in VP"]), rows)


if __name__ == "__main__":
    typer.run(main)
