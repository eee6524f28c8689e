"""How many presses `normal`'s turns take through the page, by the shortest way.

Each way plays the same solo games, and must end them with the same scores. A drag is one press.
"""

import sys
from collections import deque
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from statistics import mean

import typer
from playwright.sync_api import Browser, Locator, sync_playwright

from benchmarks.page import saved_game, temporary_server
from benchmarks.speed import print_table
from black_angel import Game
from black_angel.bots import make_bot
from black_angel.content.messages import Message
from black_angel.engine.rules.turns import Turn
from black_angel.game import position
from black_angel.present.offers import offers
from black_angel.present.shapes import Offer
from tests.browser.chromium import find_chromium
from tests.browser.visitor import DESKTOP, Visitor


@dataclass(frozen=True)
class Way:
    name: str
    shortcuts: bool = False
    drags: bool = False


@dataclass(frozen=True)
class Planned:
    """One of `normal`'s moves, with its step, its turn, and the pieces that make it."""

    move: str
    step: str
    turn: int
    picks: list[str]


def plan(seed: int) -> tuple[list[Planned], set[int], list[int]]:
    """Returns a game's moves, its turns of Sequence A, and its scores."""
    game, bot = Game.new(1, f"benchmark {seed}"), make_bot("normal", seed)
    planned, sequence_a = [], set()
    while not game.is_over:
        state, move = position(game), str(bot.choose(game))
        [offer] = [offer for offer in offers(state) if offer["move"] == move]
        picks = [] if offer["button"] else offer["picks"]
        planned.append(Planned(move, state.step.name, state.turn, picks))
        if isinstance(state.step, Turn) and move not in ("sequence-b", "pass"):
            sequence_a.add(state.turn)
        game.play(move)
    return planned, sequence_a, game.scores()


class Replayer:
    """Plays planned moves through the page, and counts the presses in each turn."""

    def __init__(self, visitor: Visitor, way: Way, seed: int, planned: list[Planned]) -> None:
        self.presses: dict[int, int] = {}
        self.game = Game.new(1, f"benchmark {seed}")
        self._visitor, self._way = visitor, way
        self._left = deque(planned)

    def run(self) -> None:
        while controls := {control["move"] for control in self._visitor.controls()}:
            self._catch_up()
            turn = self._left[0].turn
            self.presses[turn] = self.presses.get(turn, 0) + 1
            self._press(controls)
        self._catch_up()

    def _catch_up(self) -> None:
        """Strikes out the moves that the table has played, and those that it made needless."""
        table = self._visitor.table
        headers = {"Authorization": f"Bearer {table['host_token']}"}
        save = self._visitor.page.request.get(f"/api/tables/{table['id']}/export", headers=headers)
        for move in Game.loads(save.text()).history()[len(self.game.history()) :]:
            self.game.play(move)
            turn = self._left[0].turn
            made = (each for each in self._left if (each.move, each.turn) == (str(move), turn))
            if planned := next(made, None):
                self._left.remove(planned)
        if self._left and self._left[0].step == "fire" != position(self.game).step.name:
            self._left.popleft()

    def _press(self, controls: set[str]) -> None:
        visitor, now = self._visitor, self._left[0]

        def control(name: str) -> Locator:
            return visitor.page.locator(f'[data-move="{name}"]').last

        if self._way.shortcuts and (quick := self._quick_way(now, controls)):
            visitor.press(quick)
            return
        run = len([*takewhile(lambda each: each == now, self._left)])
        repeats = [f"{now.move} x{n}" for n in range(run, 1, -1)] if self._way.shortcuts else []
        # Another release may make the move with other pieces.
        [offer] = [offer for offer in visitor.state(0)["moves"] if offer["move"] == now.move]
        picked = min(visitor.page.locator("[data-piece][aria-pressed=true]").count(), 1)
        pieces = [] if offer["button"] else offer["picks"][picked : picked + 1]
        wanted = [*repeats, now.move, *pieces, "more"]
        name = next((name for name in wanted if name in controls), None)
        if name is None:
            sys.exit(f"{self._way.name}: none of {sorted(controls)} plays {now.move}")
        if self._way.drags and name in now.picks and (target := self._place_of(now)):
            visitor.drag(control(name), control(target))
            # The drop's move is sent only once the lift's has been answered.
            visitor.page.wait_for_timeout(200)
        else:
            visitor.press(control(name))

    def _quick_way(self, now: Planned, controls: set[str]) -> Locator | None:
        """Returns the half of a piece that plays this move, or the place of its sequel."""
        page = self._visitor.page
        half = page.locator(f'[data-half="{now.move}"]')
        if half.count():
            return half
        for sequel in self._offer(now).get("sequels", []):
            if sequel["move"] != self._left[1].move:
                continue
            if not sequel["picks"]:
                half = page.locator(f'[data-move="{now.picks[0]}"] [data-half="{sequel["move"]}"]')
                return half if half.count() else None
            if sequel["picks"][0] in controls:
                return page.locator(f'[data-move="{sequel["picks"][0]}"]')
        return None

    def _offer(self, now: Planned) -> Offer[Message]:
        [offer] = [offer for offer in offers(position(self.game)) if offer["move"] == now.move]
        return offer

    def _place_of(self, now: Planned) -> str | None:
        """Returns the piece to which a drag takes this move's first, if that saves a press."""
        if len(now.picks) == 2:
            return now.picks[1]
        then = self._left[1] if self._offer(now)["onto"] == "next" else None
        follows = {"use-die", "fly", "commanded-flight", "slide", "cube"}
        return then.picks[0] if then and then.picks and then.step in follows else None


def presses_a_turn(browser: Browser, url: str, way: Way, games: int) -> list[int]:
    counts = []
    for seed in range(games):
        planned, sequence_a, scores = plan(seed)
        visitor = Visitor(browser, url, DESKTOP)
        if way.shortcuts:
            visitor.take_shortcuts()
        visitor.load(saved_game(1, seed))
        replayer = Replayer(visitor, way, seed, planned)
        replayer.run()
        if replayer.game.scores() != scores:
            sys.exit(f"game {seed} ended on {replayer.game.scores()}, and not on {scores}")
        counts += [replayer.presses[turn] for turn in sequence_a]
        visitor.page.context.close()
    return counts


def main(games: int = 4, release: Path | None = None) -> None:
    """Counts presses. `release` is another release's `black-angel` command, to compare with."""
    chromium = find_chromium() or sys.exit("no Chromium was found: set BLACK_ANGEL_CHROMIUM")
    with ExitStack() as stack:
        url = stack.enter_context(temporary_server())
        old = stack.enter_context(temporary_server(release)) if release else url
        ways = {
            Way("The other release" if release else "Shortcuts off"): old,
            Way("Shortcuts", shortcuts=True): url,
            Way("Shortcuts and drags", shortcuts=True, drags=True): url,
        }
        browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=chromium)
        counts = {way.name: presses_a_turn(browser, at, way, games) for way, at in ways.items()}
    first = sum(next(iter(counts.values())))
    rows = [
        [name, str(len(n)), f"{mean(n):.1f}", f"{min(n)} to {max(n)}", f"{1 - sum(n) / first:.0%}"]
        for name, n in counts.items()
    ]
    print_table("Way | Sequence A turns | Presses a turn | Range | Fewer", rows)


if __name__ == "__main__":
    typer.run(main)
