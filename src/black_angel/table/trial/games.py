"""Plays a trial's games, and adds each to the tally."""

from collections import Counter
from collections.abc import Callable

from black_angel.bots.planning_bot import PlanningBot
from black_angel.bots.roster import normal_weights
from black_angel.bots.search.planner import Breadth
from black_angel.content.pack import Pack
from black_angel.engine.arguments import key_from
from black_angel.engine.events import Event
from black_angel.engine.recording import play_recorded
from black_angel.engine.rules.points import SOURCE_NAMES
from black_angel.game import Game, position
from black_angel.table.trial.faces import Uptake, design_ids
from black_angel.table.trial.schemas import Occasion, Paid, Tally

# The bot is `normal` with a narrower search, as it takes many games to show a mistyped face. `easy`
# is quicker still, but hardly buys a tile.
_BREADTH = Breadth(openings=1, width=1)
SOURCES = ("placement", "activation", "owners-use", "ejection", "tiles", "advanced-tiles")


# The events that name a face before it pays, and the occasion that each of them is.
_OCCASIONS: dict[str, Occasion] = {
    "place": "placed", "activate": "used", "owners-use": "used", "payout": "ejected",
    "fire": "fired", "cube": "fired",
}  # fmt: skip
# What is gained after one of these comes from no face.
_BREAKS = ("turn", "repair-action", "repair-die", "final-scoring")


class Payments:
    """The `most` that each face paid at a time in one game, by measure, occasion and face."""

    def __init__(self) -> None:
        self.most: dict[tuple[Paid, Occasion, str], int] = {}
        self._paying: tuple[Occasion, str] | None = None

    def note(self, event: Event) -> None:
        if occasion := _OCCASIONS.get(event["kind"]):
            self._paying = occasion, str(event.get("card") or event.get("tile"))
        elif event["kind"] in _BREAKS:
            self._paying = None
        elif event["kind"] == "score" and event["source"] in SOURCES:
            self._pay("vp", event["vp"])
        elif event["kind"] == "gain":
            self._pay("goods", sum(event["goods"].values()))

    def _pay(self, what: Paid, amount: int) -> None:
        if self._paying:
            key = what, *self._paying
            self.most[key] = max(amount, self.most.get(key, 0))


def play_next(pack: Pack, tally: Tally, check_time: Callable[[], None] = lambda: None) -> None:
    """Plays the tally's next game. Its number sets the deal, and goes round the player counts."""
    number = tally.games
    game = Game.new(number % 4 + 1, f"trial {number}", pack=pack)
    keys = [key_from(f"trial {number} {seat}") for seat in range(game.players)]
    bots = [PlanningBot(key, normal_weights(), _BREADTH) for key in keys]
    state, uptake, payments = position(game), Uptake(), Payments()
    while (seat := game.current_seat) is not None:
        check_time()
        move = bots[seat].choose(game)
        uptake.note(state, move)
        for event in play_recorded(state, move):
            payments.note(event)
    tally.games += 1
    if game.players == 1:
        # Hal takes faces by rote and is paid by his chart, so his games say nothing of them.
        _add_solo(tally, game)
    else:
        _add_result(tally, game)
        _add_faces(tally, design_ids(pack), uptake, payments)


def _add_solo(tally: Tally, game: Game) -> None:
    own, hals = game.scores()
    tally.add("score-1", own)
    tally.add("hal-score", hals)
    tally.add("hal-beaten", own > hals)


def _add_result(tally: Tally, game: Game) -> None:
    state, players, winners = position(game), game.players, game.winners()
    # The players of one game are not independent, so each game counts once.
    tally.add(f"score-{players}", sum(game.scores()) / players)
    tally.add("rounds", state.turn // players)
    tally.add("ravagers", game.ending == "ravagers")
    for index, source in enumerate(SOURCE_NAMES):
        if source in SOURCES:
            tally.add(source, sum(p.ledger[index] for p in state.players[:players]) / players)
    for place in range(players):
        won = (state.first + place) % players in winners
        tally.add(f"wins {players} {place}", won / len(winners))


def _add_faces(tally: Tally, designs: dict[str, str], uptake: Uptake, payments: Payments) -> None:
    taken = Counter(face for face, _ in uptake.taken)
    for face in uptake.offered:
        tally.add(f"taken {designs[face]}", taken[face] > 0)
        taken[face] -= 1
    for (what, occasion, face), amount in payments.most.items():
        tally.add(f"{what} {occasion} {designs[face]}", amount)
