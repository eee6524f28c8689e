"""A table's clock, as plain data. Its times are seconds of the time that a host has been up."""

from dataclasses import dataclass, replace

from black_angel.table.schemas import ClockFace

PAUSES_EACH = 3
_SHORTEST_PAUSE = 15 * 60
_LONGEST_PAUSE = 14 * 24 * 60 * 60
_PAUSE_IN_TURNS = 7
_EARLIEST_WARNING = 6 * 60 * 60


@dataclass(frozen=True)
class Countdown:
    """The time by which a seat must have made its decisions in one turn."""

    turn: int
    seat: int
    deadline: float

    def later(self, seconds: float) -> "Countdown":
        return replace(self, deadline=self.deadline + seconds)


@dataclass(frozen=True)
class Pause:
    seat: int
    since: float
    until: float


@dataclass(frozen=True)
class Clock:
    """A clock that gives each turn so many `seconds`, as it stands at the time `now`.

    Nothing is `running` while no person is awaited. `earlier` has the countdowns that an undo may
    return to, and `pausers` has a seat for each pause that was taken.
    """

    seconds: int
    now: float = 0
    running: Countdown | None = None
    earlier: tuple[Countdown, ...] = ()
    pause: Pause | None = None
    pausers: tuple[int, ...] = ()

    def at(self, now: float) -> "Clock":
        return replace(self, now=now)

    @property
    def reading(self) -> float:
        """The time against which deadlines count, which stands still in a pause."""
        return self.pause.since if self.pause else self.now

    @property
    def due(self) -> float | None:
        """When the host must next act: to end the pause, or else the turn."""
        if self.pause:
            return self.pause.until
        return self.running.deadline if self.running else None

    @property
    def warning(self) -> float | None:
        """When the player is to be warned, if that is still to come."""
        if self.pause or not self.running:
            return None
        when = self.running.deadline - min(self.seconds / 4, _EARLIEST_WARNING)
        return when if when > self.now else None

    @property
    def seconds_left(self) -> float | None:
        if self.running is None:
            return None
        return min(max(0, self.running.deadline - self.reading), self.seconds)

    @property
    def pause_seconds(self) -> int:
        """The longest that a pause lasts."""
        return min(max(_PAUSE_IN_TURNS * self.seconds, _SHORTEST_PAUSE), _LONGEST_PAUSE)

    def pauses_left(self, seat: int) -> int:
        return PAUSES_EACH - self.pausers.count(seat)

    def paused(self, seat: int) -> "Clock":
        pause = Pause(seat, self.now, self.now + self.pause_seconds)
        return replace(self, pause=pause, pausers=(*self.pausers, seat))

    def resumed(self) -> "Clock":
        rested = self.now - self.reading
        running = self.running and self.running.later(rested)
        earlier = tuple(countdown.later(rested) for countdown in self.earlier)
        return replace(self, running=running, earlier=earlier, pause=None)

    def face(self, seats: int) -> ClockFace:
        """Returns what everyone is told."""
        left, pause = self.seconds_left, self.pause
        return ClockFace(
            seat=self.running.seat if self.running else None,
            seconds_left=None if left is None else round(left, 2),
            paused_by=pause.seat if pause else None,
            pause_seconds=round(max(0, pause.until - self.now)) if pause else self.pause_seconds,
            pauses_left=[self.pauses_left(seat) for seat in range(seats)],
        )
