"""What each seat remembers of a game: every move as it saw it, and all that it then observed."""

from hashlib import blake2b
from typing import NamedTuple, assert_never

from black_angel.engine.moves import RAVAGER_KEY, Move
from black_angel.game import Game, position
from black_angel.lab.spaces import ACTIONS, observer_for

_DIGEST_BYTES = 8
RECENT_MOVES = 32


class Seen(NamedTuple):
    """A move as one seat saw it. `action` is None if it names a card hidden from that seat."""

    mover: int
    action: int | None


class Memory(NamedTuple):
    text: str
    recent: tuple[Seen, ...]


def _is_secret(move: Move) -> bool:
    """Returns whether the move's notation names a card that only its player may see."""
    match move.kind:
        case "keep" | "discard":
            return True
        case "card":
            return move.target != RAVAGER_KEY
        case (
            "fire" | "use" | "take" | "pick" | "action" | "activate" | "robot-in" | "robot-out"
            | "ship" | "fly" | "place" | "sell" | "buy" | "buy-advanced" | "slide" | "place-tile"
            | "repair" | "repair-die" | "cube" | "destroy" | "lock" | "flip" | "boost" | "colour"
            | "sequence-b" | "pass" | "end-turn" | "done" | "turn-die" | "new-ship"
            | "sell-ejected" | "store"
        ):  # fmt: skip
            return False
        case _:
            assert_never(move.kind)


def _digest(game: Game, seat: int) -> str:
    state = position(game)
    observation = observer_for(state.pack).observe(state, seat)
    return blake2b(observation, digest_size=_DIGEST_BYTES).hexdigest()


def _first_memory(game: Game, seat: int) -> Memory:
    return Memory(f"seat {seat} sees {_digest(game, seat)}", ())


def _after(memory: Memory, game: Game, seat: int, mover: int, move: Move) -> Memory:
    # A hidden card's colour and slot are public, and are in the observation.
    hidden = seat != mover and _is_secret(move)
    notation = f"{move.notation.partition(' ')[0]} ?" if hidden else move.notation
    seen = Seen(mover, None if hidden else ACTIONS[move])
    return Memory(
        f"{memory.text}\n{mover}: {notation} > {_digest(game, seat)}",
        (seen, *memory.recent[: RECENT_MOVES - 1]),
    )


class Recall:
    """Memories are brought up to date only when asked for, so that a rollout pays nothing."""

    def __init__(self, game: Game) -> None:
        self.game = game
        # These two are replaced and never changed, so copies share them.
        self._remembered = game.copy()
        self._memories: dict[int, Memory] = {}
        self._since: list[Move] = []

    def play(self, move: Move) -> None:
        self.game.play(move)
        self._since.append(move)

    def memory(self, seat: int) -> Memory:
        if self._since or seat not in self._memories:
            self._catch_up()
        return self._memories[seat]

    def _catch_up(self) -> None:
        game = self._remembered.copy()
        seats = range(game.players)
        memories = [self._memories.get(seat) or _first_memory(game, seat) for seat in seats]
        for move in self._since:
            mover = position(game).step.seat
            game.play(move)
            memories = [_after(memories[seat], game, seat, mover, move) for seat in seats]
        self._remembered, self._memories, self._since = game, dict(enumerate(memories)), []

    def resampled(self, seat: int, seed: str) -> "Recall":
        """Returns a copy in which all that the seat cannot see is dealt afresh.

        The other seats' memories hold their secrets, so those start empty.
        """
        recall = Recall(self.game.sample(seat, seed))
        recall._memories = {seat: self.memory(seat)}
        return recall

    def __deepcopy__(self, memo: object) -> "Recall":
        copy = Recall(self.game.copy())
        copy._remembered, copy._memories = self._remembered, self._memories
        copy._since = self._since.copy()
        return copy
