"""The public face of the engine."""

import os
from collections.abc import Callable
from typing import SupportsIndex

from black_angel.content.pack import Pack
from black_angel.engine import arguments
from black_angel.engine.events import Event, SeenEvent
from black_angel.engine.moves import Move
from black_angel.engine.recording import play_recorded, seen_by
from black_angel.engine.rules import scoring
from black_angel.engine.rules.ending import ENDINGS
from black_angel.engine.rules.flow import play
from black_angel.engine.rules.setup import HAL_STARTS, STANDARD_HAL, set_up
from black_angel.engine.sampling import sample_of
from black_angel.engine.saves.format import SaveError
from black_angel.engine.saves.serialization import Saved, read_save, write_save
from black_angel.engine.saves.snapshot import snapshot_of
from black_angel.engine.shapes import Ending, View
from black_angel.engine.state import OVER, State
from black_angel.present.view import unshared, view_of


class _Played:
    """The history from its last move back, which copies of a game share."""

    __slots__ = ("before", "move")

    def __init__(self, move: Move, before: "_Played | None") -> None:
        self.move = move
        self.before = before


class Game:
    """A game of Black Angel, always at a decision or at its end. Make one with `Game.new`."""

    __slots__ = ("_origin", "_played", "_state")

    def __init__(self, state: State, origin: State | None, played: _Played | None) -> None:
        self._state = state
        self._origin = origin
        self._played = played

    @staticmethod
    def new(
        players: SupportsIndex = 2,
        seed: SupportsIndex | str | None = None,
        advanced: SupportsIndex = False,
        hal_start: SupportsIndex | None = STANDARD_HAL,
        pack: Pack | os.PathLike[str] | str | None = None,
    ) -> "Game":
        """One player faces Hal, who starts on 5, 10 (the default), 15 or 20 VP.

        A seed gives the same game everywhere. With none, the game cannot be predicted.
        """
        seats = arguments.one_of("players", players, (1, 2, 3, 4))
        level = STANDARD_HAL if hal_start is None else hal_start
        start = arguments.one_of("hal_start", level, HAL_STARTS)
        state = set_up(
            arguments.pack_from(pack),
            seats,
            arguments.flag("advanced", advanced),
            start if seats == 1 else 0,
            arguments.key_from(seed),
            None,
        )
        return Game(state, None, None)

    @property
    def players(self) -> int:
        """The number of seats. Hal and the neutral faction have none."""
        return self._state.seats

    @property
    def is_over(self) -> bool:
        return self._state.step is OVER

    @property
    def current_seat(self) -> int | None:
        """Who decides now, which is not always the player whose turn it is. None at the end."""
        step = self._state.step
        return None if step is OVER else step.seat

    @property
    def ending(self) -> Ending | None:
        """How the end was triggered, from the moment that it was."""
        return ENDINGS[self._state.ending]

    @property
    def advances(self) -> int:
        return self._state.advances

    def legal_moves(self) -> list[Move]:
        """Empty only at the end."""
        return self._state.legal.copy()

    def play(self, move: object) -> None:
        """Plays a legal `Move` or its notation. Else raises IllegalMove, and nothing changes."""
        state = self._state
        if not isinstance(move, Move) or move not in state.legal:
            move = arguments.legal_move(state, move)
        self._played = _Played(move, self._played)
        play(state, move)

    def scores(self) -> list[int]:
        """VP by seat, with Hal's last. Final scoring is included once the game is over."""
        return scoring.scores(self._state)

    def winners(self) -> list[int]:
        """The seats that share the win. Empty before the end, and when Hal wins."""
        return scoring.winners(self._state)

    def copy(self) -> "Game":
        return Game(self._state.copy(), self._origin, self._played)

    def view(self, seat: SupportsIndex | None = None) -> View:
        """All that the seat may see, ready for JSON. None is a spectator."""
        # Fluent is slow to load, and a game that is only played never needs it.
        from black_angel.present.english import text

        return unshared(view_of(self._state, arguments.seat_in(self._state, seat), text))

    def text(self, seat: SupportsIndex | None = None) -> str:
        """The seat's view as a screen of text."""
        # Like the picture's code, this is loaded only by those who look at a game.
        from black_angel.present.render.text import describe

        return describe(self.view(seat))

    def svg(self, seat: SupportsIndex | None = None) -> str:
        """The seat's view as the text of an SVG file, which a notebook shows as a picture."""
        from black_angel.present.render.picture import draw

        return draw(self.view(seat))

    def sample(self, seat: SupportsIndex | None, seed: SupportsIndex | str | None = None) -> "Game":
        """A game that looks the same to the seat, with its secrets dealt afresh and no history."""
        state = self._state
        origin = sample_of(state, arguments.seat_in(state, seat), arguments.key_from(seed))
        return Game(origin.copy(), origin, None)

    def history(self) -> list[Move]:
        """Every move so far. They name hidden cards, so show players `events` instead."""
        moves = []
        played = self._played
        while played is not None:
            moves.append(played.move)
            played = played.before
        return moves[::-1]

    def events(self, seat: SupportsIndex | None = None) -> list[SeenEvent]:
        """What has happened, as the seat may see it. It is made by replaying the history."""
        viewer = arguments.seat_in(self._state, seat)
        return [seen_by(event, viewer) for events in recorded(self) for event in events]

    def dumps(self) -> str:
        """The whole game as JSON, secrets included."""
        return write_save(saved_of(self))

    @staticmethod
    def loads(text: object) -> "Game":
        """Reopens the text or bytes of a save, or raises SaveError."""
        return game_from(read_save(text))

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Callable[[str], "Game"], tuple[str]]:
        return _reopen, (self.dumps(),)

    def _repr_svg_(self) -> str:
        return str(self.svg())

    def __repr__(self) -> str:
        state = self._state
        where = "over" if self.is_over else f"seat {state.step.seat} to decide"
        return f"<Game of {state.seats}, turn {state.turn}, {where}, scores {self.scores()}>"


def _reopen(text: str) -> Game:
    return Game.loads(text)


def position(game: Game) -> State:
    """The game's own state, for the rest of this package."""
    return game._state


def game_at(state: State) -> Game:
    """A game that starts from a position, which it leaves unchanged."""
    return Game(state.copy(), state, None)


def saved_of(game: Game) -> Saved:
    return Saved(game._state, game._origin, game.history(), None)


def game_from(saved: Saved) -> Game:
    played = None
    for move in saved.history:
        played = _Played(move, played)
    return Game(saved.state.copy(), saved.origin, played)


def _start(game: Game, events: list[Event] | None) -> State:
    if game._origin is not None:
        return game._origin.copy()
    now = game._state
    return set_up(now.pack, now.seats, now.advanced, now.hal_start, now.chance.key, events)


def beginning(game: Game) -> Game:
    """The game as it was before the first move of its history."""
    return Game(_start(game, None), game._origin, None)


def recorded(game: Game) -> list[list[Event]]:
    """The events of the setup and then of each move, secrets included, or else SaveError."""
    setup: list[Event] = []
    state = _start(game, setup)
    entries = [setup]
    for number, move in enumerate(game.history(), 1):
        if move not in state.legal:
            raise SaveError(f"the saved history does not replay: move {number} is not legal")
        entries.append(play_recorded(state, move))
    if snapshot_of(state) != snapshot_of(game._state):
        raise SaveError("the saved history does not lead to the saved position")
    return entries
