"""When the Black Angel will advance and the game will end, if all use their dice and then roll."""

from typing import Final

from black_angel.bots.evaluation.horizon import advances_left, workers
from black_angel.bots.master.features.writing import (
    COUNTED,
    FLAG,
    QUARTERS,
    TO_3,
    TO_4,
    flag,
    put,
)
from black_angel.engine.dice import NO_DIE
from black_angel.engine.state import AT_SPES, State

# The network has an output for each of these numbers of turns left, in quarters, and blends the
# two nearest. A row starts with their shares. Each gap divides WHOLE, so the shares are exact.
KNOTS: Final[tuple[int, ...]] = (4, 8, 12, 20, 36, 68, 100)
PHASES: Final = 7
WHOLE: Final = 32


def _shares(turns: int) -> bytes:
    shares = [0] * PHASES
    for phase in range(PHASES - 1):
        low, high = KNOTS[phase], KNOTS[phase + 1]
        if low <= turns <= high:
            shares[phase + 1] = (turns - low) * WHOLE // (high - low)
            shares[phase] = WHOLE - shares[phase + 1]
    return bytes(shares)


_SHARES: Final = [_shares(turns) for turns in range(KNOTS[-1] + 1)]


class Clock:
    """The time left once turn number `played` is over, and so many Ravagers are `arriving`.

    `advances` and `to_ravagers` count everyone's turns from then.
    """

    __slots__ = (
        "advances", "arriving", "deck", "first", "limit", "played", "rounds", "spes", "takers",
        "to_ravagers",
    )  # fmt: skip

    def __init__(self, state: State, played: int, arriving: int) -> None:
        takers = self.takers = state.turn_takers()
        self.first = state.first
        self.played = played
        self.arriving = arriving
        self.deck = max(0, len(state.ravager_deck) - arriving)
        self.limit = state.turn_limit
        if not self.limit and not self.deck:
            self.limit = (state.turn // takers + 2) * takers
        self.advances: list[int] = []
        self.to_ravagers = 0 if self.limit else self.deck * 5 // 2
        if self.limit:
            self.rounds = self.limit // takers * QUARTERS
            self.spes = FLAG if state.ending == AT_SPES else 0
        else:
            self._schedule(state)
            end = min(self.advances[-1], self.to_ravagers)
            self.rounds = ((played + end) * QUARTERS + 2) // takers + 6
            self.spes = self.chance_of(len(self.advances) - 1)

    def _schedule(self, state: State) -> None:
        players = state.players
        dice = [len(player.dice) + (0 if player.locker == NO_DIE else 1) for player in players]
        left = advances_left(state)
        turn = 0
        while len(self.advances) < left:
            turn += 1
            seat = (self.first + self.played + turn) % self.takers
            if dice[seat]:
                dice[seat] -= 1
            else:
                self.advances.append(turn)
                dice[seat] = workers(players[seat])

    def wait(self, seat: int) -> int:
        """Returns how many others play before the seat."""
        return (seat - self.first - self.played - 1) % self.takers

    def _taken(self, seat: int) -> int:
        return (self.played - (seat - self.first) % self.takers) // self.takers + 1

    def turns(self, seat: int) -> int:
        """Returns the seat's turns left, in quarters. It is 0 only if none is left."""
        turns = self.rounds - self._taken(seat) * QUARTERS
        return max(0, turns) if self.limit else min(max(turns, QUARTERS), KNOTS[-1])

    def lifetime(self, seat: int, strip: int) -> int:
        """Returns the seat's turns, in quarters, before the strip is ejected or the game ends."""
        turns = self.turns(seat)
        if strip >= len(self.advances):
            return turns
        return min(turns, max(0, self.advances[strip] - self.wait(seat)) * QUARTERS // self.takers)

    def chance_of(self, strip: int) -> int:
        """Returns the rough chance, in sixteenths, that the strip is ejected before the end."""
        if strip >= len(self.advances):
            return 0
        turn = self.advances[strip]
        return min(FLAG, max(1, 9 + 24 * (self.to_ravagers - turn) // (turn + 4)))

    def piece(self, seat: int) -> bytes:
        """Returns the start of the seat's row."""
        turns = self.turns(seat)
        wait = self.wait(seat)
        place = (seat - self.first) % self.takers
        pieces = [_SHARES[turns]]
        put(pieces, turns // 2)
        TO_3.put(pieces, wait)
        flag(pieces, wait == self.takers - 1)
        flag(pieces, place == self.takers - 1)
        put(pieces, place * FLAG // (self.takers - 1))
        to_spes = 0
        if self.advances:
            to_spes = (self.played + self.advances[-1]) // self.takers + 2 - self._taken(seat)
        TO_4.put(pieces, 6 - to_spes if to_spes else 0)
        for strip in range(3):
            put(pieces, min(self.lifetime(seat, strip), 24) * COUNTED // QUARTERS)
        return b"".join(pieces)
