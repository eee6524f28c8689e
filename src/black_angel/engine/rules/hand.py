"""Drawing and discarding (rules 4.4 and 12.3)."""

from typing import ClassVar, Final

from black_angel.content.terms import COLOURS
from black_angel.engine.moves import DISCARDS, KEEPS, Move
from black_angel.engine.player import Player
from black_angel.engine.rules.supplies import discard_mission, draw_mission
from black_angel.engine.state import Record, State, Step
from black_angel.engine.tuples import without

HAND_LIMIT: Final = 6


def draw_for_turn(state: State, player: Player, colour: int) -> None:
    card = draw_mission(state, colour)
    if card is None:
        return
    second = draw_mission(state, colour) if state.advanced else None
    if state.log is not None:
        cards = [card.id] if second is None else [card.id, second.id]
        name = COLOURS[colour]
        state.log.append(
            {
                "kind": "draw",
                "seat": player.seat,
                "colour": name,
                "count": len(cards),
                "secret": {"cards": cards},
            }
        )
    if len(player.missions) >= HAND_LIMIT:
        state.push(Discard(player.seat, HAND_LIMIT))
    if second is None:
        player.missions += (card,)
    else:
        player.drawn = (card, second)
        state.push(Keep(player.seat))


def discard_ravagers(state: State, player: Player, count: int) -> None:
    state.ravager_discards += player.ravagers[:count]
    player.ravagers = player.ravagers[count:]


class Keep(Step):
    __slots__ = ()
    name: ClassVar[str] = "keep"

    def moves(self, state: State) -> list[Move]:
        return [KEEPS[card.key] for card in state.players[self.seat].drawn]

    def play(self, state: State, move: Move) -> None:
        player = state.players[self.seat]
        for card in player.drawn:
            if card.key == move.target:
                player.missions += (card,)
                if state.log is not None:
                    state.log.append(
                        {"kind": "keep", "seat": self.seat, "secret": {"card": card.id}}
                    )
            else:
                discard_mission(state, card)
        player.drawn = ()


class Discard(Step):
    """The step of discarding Missions until `keep` are left, for the hand limit or a penalty."""

    __slots__ = ("keep",)
    name: ClassVar[str] = "discard"

    def __init__(self, seat: int, keep: int) -> None:
        self.seat = seat
        self.keep = keep

    def record(self) -> Record:
        return [self.name, self.seat, self.keep]

    def moves(self, state: State) -> list[Move]:
        return [DISCARDS[card.key] for card in state.players[self.seat].missions]

    def play(self, state: State, move: Move) -> None:
        player = state.players[self.seat]
        card = state.pack.mission(move.target)
        player.missions = without(player.missions, card)
        discard_mission(state, card)
        if state.log is not None:
            state.log.append(
                {
                    "kind": "discard",
                    "seat": self.seat,
                    "colour": COLOURS[card.colour],
                    "secret": {"card": card.id},
                }
            )
        if len(player.missions) > self.keep:
            state.push(self)
