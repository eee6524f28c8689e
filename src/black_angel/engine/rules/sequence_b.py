"""Sequence B (section 8), with the neutral faction's dice (rule 11.2)."""

from typing import ClassVar

from black_angel.content.faces import Mission, Ravager
from black_angel.engine.dice import NO_DIE, colour_of, value_of
from black_angel.engine.moves import DONE, LOCKS, Move, add_distinct
from black_angel.engine.player import ALL_SLOTS, NO_CARDS, UNUSED_PIPS, Player
from black_angel.engine.rules.boosts import LOCKING, add_boosts, lock_die, turn_tile
from black_angel.engine.rules.points import score
from black_angel.engine.rules.supplies import discard_mission, return_die, roll_dice, show_die
from black_angel.engine.rules.voyage import advance
from black_angel.engine.space import size
from black_angel.engine.state import State, Step


def begin_sequence_b(state: State, player: Player) -> None:
    dice = player.held_dice()
    if state.log is not None:
        state.log.append(
            {"kind": "sequence-b", "seat": player.seat, "returned": [show_die(die) for die in dice]}
        )
    pips = 0
    for die in dice:
        pips += value_of(die)
        return_die(state, die)
    player.dice = ()
    player.locker = NO_DIE
    score(state, player, -pips, UNUSED_PIPS)
    if state.players[-1].is_neutral():
        _refresh_neutral(state, state.players[-1])
    roll_dice(state, player, player.workstations)
    state.push(Advance(player.seat))
    if player.is_seat():
        state.push(Lock(player.seat))


def store_cubes(player: Player) -> int:
    """Moves the debris on the player's tiles to storage, and returns how much there was."""
    cubes = size(player.cubes)
    player.debris += cubes
    player.cubes = 0
    return cubes


def _refresh_neutral(state: State, neutral: Player) -> None:
    wanted = list(neutral.workstations)
    kept = []
    for die in neutral.dice:
        if value_of(die):
            kept.append(die)
            wanted[colour_of(die)] = 0
        else:
            return_die(state, die)
    if state.log is not None and len(kept) < len(neutral.dice):
        returned = [show_die(die) for die in neutral.dice if not value_of(die)]
        state.log.append({"kind": "return-dice", "seat": neutral.seat, "returned": returned})
    neutral.dice = tuple(kept)
    roll_dice(state, neutral, tuple(wanted))


class Lock(Step):
    __slots__ = ()
    name: ClassVar[str] = "lock"

    def moves(self, state: State) -> list[Move]:
        player = state.players[self.seat]
        moves: list[Move] = []
        if player.resources and player.locker == NO_DIE:
            add_distinct(moves, LOCKS, player.dice)
        if player.boosts:
            add_boosts(moves, state, player, LOCKING)
        moves.append(DONE)
        return moves

    def play(self, state: State, move: Move) -> None:
        if move is DONE:
            return
        player = state.players[self.seat]
        state.push(self)
        if move.kind == "lock":
            player.resources -= 1
            lock_die(state, player, move.target, True)
        else:
            turn_tile(state, player, move, LOCKING)


class Advance(Step):
    """Rules 8.4 and 8.5."""

    __slots__ = ()
    name: ClassVar[str] = "advance"

    def play(self, state: State, move: Move) -> None:
        player = state.players[self.seat]
        if state.scene_ends is not None:
            state.end_scene()
        cards = 0
        if player.free_slots != ALL_SLOTS:
            for card in player.slots:
                if isinstance(card, Mission):
                    discard_mission(state, card)
                    cards += 1
                elif isinstance(card, Ravager):
                    state.ravager_discards += (card,)
                    cards += 1
            player.slots = NO_CARDS
            player.free_slots = ALL_SLOTS
        cubes = store_cubes(player)
        if state.log is not None and (cards or cubes):
            state.log.append(
                {"kind": "clear-board", "seat": self.seat, "cards": cards, "debris": cubes}
            )
        advance(state)
        if state.scene_ends is not None:
            state.end_scene()
