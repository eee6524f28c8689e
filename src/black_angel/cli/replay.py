"""`black-angel replay`"""

from collections.abc import Iterator
from pathlib import Path

from black_angel.cli.console import fail, messages
from black_angel.content.shapes import Word
from black_angel.engine.recording import seen_by
from black_angel.engine.saves.format import SaveError
from black_angel.engine.saves.serialization import read_save
from black_angel.game import Game, game_from, position, recorded
from black_angel.present.log import log_lines

_MOST_MEGABYTES = 20
_ENDINGS = {"spes": "The Black Angel reached Spes.", "ravagers": "The Ravagers overran the voyage."}


def replay(file: Path) -> None:
    """Print a saved game's story and scores. The file can have up to 20 MB."""
    try:
        saved = read_save(_content_of(file))
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}")
    except SaveError as error:
        fail(f"{file}: {error}")
    game = game_from(saved)
    names = [f"Player {seat + 1}" for seat in range(game.players)]
    names = [seat.name for seat in saved.seats] if saved.seats else names
    names.append("Hal" if game.players == 1 else "Neutral")
    try:
        print(*_story(game, names), sep="\n", end="\n\n")
    except SaveError as error:
        messages.print(f"warning: there is no story, as {error}")
    print(*_scores(game, names), sep="\n")


def _content_of(file: Path) -> bytes:
    most = _MOST_MEGABYTES * 1_000_000
    with file.open("rb") as opened:
        content = opened.read(most + 1)
    if len(content) > most:
        raise SaveError(f"it is over the limit of {_MOST_MEGABYTES} MB for a save")
    return content


def _story(game: Game, names: list[str]) -> list[str]:
    """Each player's own cards are named, as the file hides nothing."""

    def said(words: list[Word]) -> str:
        return "".join(names[word["seat"]] if "seat" in word else word["text"] for word in words)

    told: list[str] = []
    for events in recorded(game):
        for line in log_lines(
            position(game).pack, [seen_by(event, event["seat"]) for event in events]
        ):
            if line["joins"] and told:
                told[-1] += said(line["words"])
            else:
                who = "" if line["seat"] is None else f"{names[line['seat']]} "
                told.append(who + said(line["words"]))
    return told


def _scores(game: Game, names: list[str]) -> Iterator[str]:
    if game.is_over and game.ending:
        yield f"{_ENDINGS[game.ending]} Final scores:"
    else:
        yield "The game is not over. Scores so far:"
    winners = game.winners() or ([game.players] if game.is_over else [])
    for seat, vp in enumerate(game.scores()):
        yield f"{vp:5}  {names[seat]}{' (wins)' if seat in winners else ''}"
