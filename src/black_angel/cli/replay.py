"""`black-angel replay`"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from black_angel.cli.console import fail, messages
from black_angel.content.messages import Message, msg, seat_msg
from black_angel.content.translator import languages, translator
from black_angel.engine.recording import seen_by
from black_angel.engine.saves.format import SaveError, SeatPart
from black_angel.engine.saves.serialization import read_save
from black_angel.game import Game, game_from, position, recorded
from black_angel.present.log.writer import log_lines
from black_angel.present.shapes import Line
from black_angel.table.table import winners_among

_MOST_MEGABYTES = 20


def replay(
    file: Path,
    language: Annotated[str, typer.Option(help="The story's language, such as fr or de.")] = "en",
) -> None:
    """Print a saved game's story and scores. The file can have up to 20 MB."""
    if language not in languages():
        fail(f"there is no language {language!r}; choose one of {', '.join(languages())}")
    try:
        saved = read_save(_content_of(file))
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}")
    except SaveError as error:
        fail(f"{file}: {error}")
    game = game_from(saved)
    text = translator(language).text
    seats = saved.seats or []
    names = [seat.name for seat in seats]
    names = names or [text(msg("replay-player", n=seat + 1)) for seat in range(game.players)]
    names.append(text(msg("replay-hal") if game.players == 1 else msg("replay-neutral")))
    try:
        print(*[text(sentence, names) for sentence in _story(game)], sep="\n", end="\n\n")
    except SaveError as error:
        messages.print(f"warning: there is no story, as {error}")
    print(text(_heading(game)))
    for vp, player in zip(game.scores(), _standings(game, seats), strict=True):
        print(f"{vp:5}  {text(player, names)}")
    if game.is_over and game.players == 1 and len(set(game.scores())) == 1:
        print(text(msg("replay-tie-with-hal")))


def _content_of(file: Path) -> bytes:
    most = _MOST_MEGABYTES * 1_000_000
    with file.open("rb") as opened:
        content = opened.read(most + 1)
    if len(content) > most:
        raise SaveError(f"it is over the limit of {_MOST_MEGABYTES} MB for a save")
    return content


def _story(game: Game) -> Iterator[Message]:
    """Returns the lines of the log. They name each player's cards, as a save hides nothing."""
    runs: list[list[Line]] = []
    for line in _lines(game):
        seat = line["seat"]
        if runs and line["follows"] and seat is not None and seat == runs[-1][0]["seat"]:
            runs[-1].append(line)
        else:
            runs.append([line])
    for run in runs:
        seat, clauses = run[0]["seat"], [line["message"] for line in run]
        if seat is None:
            yield clauses[0]
        else:
            yield msg("replay-line", player=seat_msg(seat), clauses=clauses)


def _lines(game: Game) -> Iterator[Line]:
    """Each player's own cards are named, as the file hides nothing."""
    for events in recorded(game):
        lines = log_lines(position(game).pack, [seen_by(event, event["seat"]) for event in events])
        yield from (line for line in lines if line["kind"] != "turn")


def _heading(game: Game) -> Message:
    if game.is_over and game.ending:
        return msg("replay-final-scores", ending=game.ending)
    return msg("replay-scores-so-far")


def _standings(game: Game, seats: list[SeatPart]) -> Iterator[Message]:
    """Yields each player who has a score, marked if they win or have resigned."""
    resigned = [number for number, seat in enumerate(seats) if seat.resigned]
    stayed = [seat for seat in range(game.players) if seat not in resigned]
    winners = winners_among(position(game), stayed)
    if game.is_over and not winners:
        # Hal, if he plays.
        winners = [game.players]
    for seat in range(len(game.scores())):
        if seat in resigned:
            yield msg("replay-resigned", player=seat_msg(seat))
        elif seat in winners:
            yield msg("replay-wins", player=seat_msg(seat))
        else:
            yield seat_msg(seat)
