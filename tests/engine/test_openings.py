"""Rule 3.1 against brute force: a player with no die is offered exactly what can be finished."""

from collections import Counter
from random import Random

from black_angel.engine.dice import NO_DIE
from black_angel.engine.moves import named
from black_angel.engine.saves.snapshot import snapshot_of
from black_angel.game import position
from tests.support.faces import COLOURS, mission, ravager, ravagers, tile, tiles
from tests.support.odd_packs import COSTS
from tests.support.positions import Seat, row, table
from tests.support.tables import SLOTS

GAINS = ["1 resource"] * 4 + ["1 debris", "1 ship", "2 robots", "robot move", "ship move 1"]
OPENING = ("turn", "card")


def trade(rng):
    gain = " + ".join(rng.sample(GAINS, rng.choice([1, 1, 2])))
    return f"{rng.choice(COSTS)} -> {gain}" if rng.random() < 0.85 else gain


def dieless(rng):
    """It is the last round, so that `pass` keeps Sequence B from playing by itself."""
    effects = [" or ".join(trade(rng) for _ in range(rng.choice([1, 1, 2]))) for _ in range(3)]
    grid = row(1, *(tile(rng.choice(COLOURS[:2]), effect) for effect in effects))
    boosts = [cell for cell in grid if rng.random() < 0.2]
    me = Seat(
        dice="",
        resources=rng.choice([0, 0, 1]),
        debris=rng.randint(0, 1),
        ships=rng.randint(0, 1),
        robots=rng.randint(0, 2),
        workstations=(0, rng.randint(0, 1), 0),
        hand=[mission("orange"), *ravagers(rng.randint(1, 2))],
        slots={name: ravager() for name in SLOTS[1:5]},
        grid=grid,
        boosts=boosts,
        cubes=[cell for cell in grid if cell not in boosts and rng.random() < 0.3],
        ejected=tiles(rng.randint(0, 1)),
    )
    walls = dict.fromkeys([(2, 1), (2, 2), (2, 3), (3, 1), (3, 3)], "asteroids")
    return table(me, variant=True, hexes=walls, ending="ravagers", turns_left=3).game


def candidates(state):
    """Every move but the taking of a die, whether or not it leads to one."""
    if state.step.name not in OPENING:
        return [move for move in state.step.moves(state) if move.kind != "take"]
    me = snapshot_of(state)["players"][0]
    cards = me["missions"] + ["ravager"] * bool(me["ravagers"])
    free = [name for name, card in zip(SLOTS, me["slots"], strict=True) if card is None]
    flips = [f"flip row 1 column {cell + 1}" for cell in me["boosts"]]
    return [named(move) for move in (*(f"card {c} {s}" for c in cards for s in free), *flips)]


def leads_to_a_die(state, move):
    state = state.copy()
    state.apply(move)
    if state.step.name in (*OPENING, "take-die") and state.players[0].resources:
        return True
    return any(leads_to_a_die(state, later) for later in candidates(state))


def test_3_1_exactly_the_moves_that_can_be_finished_are_offered():
    rng = Random(0)
    refused = Counter()
    for _ in range(400):
        game = dieless(rng)
        state = position(game)
        while state.die == NO_DIE:
            offered = [
                move
                for move in game.legal_moves()
                if move.kind != "take" and str(move) not in ("sequence-b", "pass")
            ]
            possible = candidates(state)
            assert set(offered) == {move for move in possible if leads_to_a_die(state, move)}
            refused.update(str(move).split()[0] for move in possible if move not in offered)
            if not offered:
                break
            game.play(rng.choice(offered))
    assert {"card", "flip", "fire", "sell", "done"} <= refused.keys()
