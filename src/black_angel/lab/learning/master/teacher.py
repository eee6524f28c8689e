"""Has `expert` compare the turns that `master` could play, while `master` has few games to go on.

A game's result says little about which of two like turns was better. `expert`'s opinion is less
true but has no luck in it, so it gives in a thousand games what results would in many more.
"""

from dataclasses import dataclass, field

from black_angel.bots.evaluation.evaluator import Evaluator
from black_angel.bots.master.judge import Judge, Outcome
from black_angel.bots.network_bot import NetworkBot
from black_angel.bots.roster import NORMAL_BREADTH, normal_weights
from black_angel.bots.search.node import SearchNode, run_on
from black_angel.engine.chance import Chance
from black_angel.engine.player import Player
from black_angel.engine.state import State
from black_angel.engine.tuples import add, without

# The best turn is also shown with so many small changes, which teach what goods are worth.
VARIANTS = 4


@dataclass
class Notes:
    """Lessons, each of `sizes` positions. A position has rows, a mover, and the mover's `gains`
    on the mean rival from then to the end."""

    rows: list[bytes] = field(default_factory=list)
    takers: list[int] = field(default_factory=list)
    movers: list[int] = field(default_factory=list)
    gains: list[float] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)


class Teacher:
    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.expert = NetworkBot(b"", normal_weights(), NORMAL_BREADTH, 0)
        self.notes = Notes()

    def teach(self, root: State, outcomes: list[Outcome], chance: Chance) -> None:
        """Notes a lesson on the outcomes of the turn that begins at `root`."""
        seat = root.active
        shown = [o if o.rows else self._outcome(o.node.state, seat) for o in outcomes]
        for _ in range(VARIANTS):
            state = outcomes[0].node.state.copy()
            _change(state.players[seat], chance)
            shown.append(self._outcome(state, seat))
        evaluator = Evaluator(self.expert.prices(root), root, seat)
        nodes = []
        for outcome in shown:
            node = SearchNode(outcome.node.state.copy(), None, None)
            run_on(node.state, seat)
            node.value = evaluator.value(node.state)
            nodes.append(node)
        self.expert.value(nodes, seat)
        # Its hand evaluation orders turns well, but only its network knows who is ahead.
        offset = sum(node.value - node.expected for node in nodes) / len(nodes)
        notes = self.notes
        for outcome, node in zip(shown, nodes, strict=True):
            own, takers = outcome.banked[seat], len(outcome.banked)
            notes.rows.append(outcome.rows)
            notes.takers.append(takers)
            notes.movers.append(seat)
            notes.gains.append(
                node.value - offset - own + (sum(outcome.banked) - own) / (takers - 1)
            )
        notes.sizes.append(len(shown))

    def _outcome(self, state: State, seat: int) -> Outcome:
        return self.judge.outcome(SearchNode(state, None, None), seat, self.judge.after(state))


def _change(player: Player, chance: Chance) -> None:
    kind = chance.below(8)
    amount = (-1, 1, 2)[chance.below(3)]
    if kind == 0:
        player.resources = max(0, player.resources + amount)
    elif kind == 1:
        player.debris = max(0, player.debris + amount)
    elif kind == 2:
        player.ships = max(0, player.ships + amount)
    elif kind == 3 and player.ravagers:
        player.ravagers = player.ravagers[1:]
    elif kind in (4, 5) and player.missions:
        card = player.missions[chance.below(len(player.missions))]
        player.missions = without(player.missions, card)
    elif kind == 6 and player.robots:
        player.robots -= 1
        player.workstations = add(player.workstations, chance.below(3), 1)
    else:
        robots = max(-player.robots, min(amount, player.robot_supply))
        player.robots += robots
        player.robot_supply -= robots
