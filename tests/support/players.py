"""Quick players for playouts. Random play seldom places a Mission, so some have a taste."""

from random import Random

from black_angel import Game, Move
from black_angel.content.terms import COMMAND, DESTROY, DISCOVER, RAVAGER, REPAIR
from black_angel.engine import moves
from black_angel.engine.dice import NO_DIE, counts_as, value_of
from black_angel.engine.rules.effects import can_pay
from black_angel.engine.rules.grid import fired_by
from black_angel.engine.rules.missions import free_sites, ravagers_drawn
from black_angel.engine.state import State
from black_angel.game import position

TASTES = ("random", "missions", "tiles", "ravagers")

_RELUCTANT = {moves.SEQUENCE_B: 0.002, moves.DONE: 0.03, moves.TURN_DIE: 0.3}
_ACTIONS = {
    "missions": {COMMAND: 10, DISCOVER: 3, REPAIR: 2, DESTROY: 2},
    "tiles": {COMMAND: 1, DISCOVER: 20, REPAIR: 3, DESTROY: 1},
    "ravagers": {COMMAND: 20, DISCOVER: 1, REPAIR: 1, DESTROY: 4},
}
_KINDS = {
    "boost": 3,
    "flip": 0.1,
    "robot-out": 0.2,
    "buy-advanced": 3,
}


def choose(game: Game, taste: str, rng: Random) -> Move:
    legal = game.legal_moves()
    if taste == "random":
        return rng.choice(legal)
    state = position(game)
    return rng.choices(legal, [_appeal(state, taste, move) for move in legal])[0]


def _appeal(state: State, taste: str, move: Move) -> float:
    player = state.players[state.step.seat]
    if move.kind == "action":
        action = state.pack.actions[move.target]
        has_card = any(card.colour == action.colour for card in player.missions)
        idle = action.kind == COMMAND and not (has_card and player.robots)
        return 0.5 if idle else _ACTIONS[taste][action.kind]
    if move.kind == "fly":
        return _appeal_of_hex(state, taste, move.target)
    if move.kind == "card":
        if move.target == moves.RAVAGER_KEY:
            return 1 if fired_by(player, RAVAGER, move.detail) else 0.01
        fires = fired_by(player, state.pack.mission(move.target).colour, move.detail)
        return len(player.missions) ** 2 / 4 if fires else 0.01
    if move.kind == "activate":
        return 40 if _can_use(state, move.target) else 1
    if move.kind == "take":
        colour = counts_as(move.target)
        wanted = (taste == "tiles" and colour == DISCOVER) or any(
            placed.card.colour == colour and _can_use(state, placed.hex) for placed in state.placed
        )
        return (1 + value_of(move.target)) * (1 if wanted else 0.1)
    if move.kind == "slide":
        # One line, so that tiles are pushed all the way out.
        return 10 if move is moves.SLIDES[2] else 1
    return _RELUCTANT.get(move, _KINDS.get(move.kind, 1))


def _can_use(state: State, hex: int) -> bool:
    player = state.players[state.step.seat]
    placed = state.mission_at(hex)
    cost = placed.card.effect.options[0].cost
    in_reach = placed.owner == player.seat or bool(player.fleet >> hex & 1)
    return placed.card.activation and in_reach and (cost is None or can_pay(player, cost))


def _appeal_of_hex(state: State, taste: str, hex: int) -> float:
    if state.occupied >> hex & 1:
        return 300 if state.mission_at(hex).card.activation else 30
    if state.die == NO_DIE or not free_sites(state, counts_as(state.die)) >> hex & 1:
        return 1
    if taste == "ravagers":
        return 10 + 200 * ravagers_drawn(state, hex) ** 2
    return 60 / (1 + ravagers_drawn(state, hex))
