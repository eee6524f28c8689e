"""A club's standings, by OpenSkill's Plackett-Luce model, and its tables as CSV."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from openskill.models import PlackettLuce, PlackettLuceRating

from black_angel.server.club_schemas import ClubGame, Standing

# The members in one rated game, each with their place.
_Ranking = tuple[tuple[str, int], ...]

_FIRST_RATING = 1000
_POINTS_A_UNIT = 20
# A spreadsheet reads these as a formula, a number, a date or a truth value, and not as a name.
_NOT_TEXT = re.compile(
    r"^(?![^\W\d]|$)"
    r"|^(?=(true|false|vrai|faux|wahr|falsch)$)"
    r"|^(?=(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]?\d+$)"
    # Where semicolons part the cells, another cell begins after each.
    r"|(?<=;)(?=[\s\"]*[-=+@])",
    re.IGNORECASE,
)


def standings(games: Sequence[ClubGame], names: dict[str, str]) -> list[Standing]:
    """Returns the members who have a rated game, best first. `games` are oldest first."""
    rankings = tuple(ranking for game in games if (ranking := _ranking(game)))
    skills = _skills(rankings)
    played = Counter(player for ranking in rankings for player, _ in ranking)
    won = Counter(
        place["player"]
        for game in games
        if _ranking(game)
        for place in game["places"]
        if place["place"] == 1 and not place["forfeited"]
    )
    # The rating is a skill that the player is very likely to have, so it starts low and rises.
    ratings = {
        player: round(_FIRST_RATING + _POINTS_A_UNIT * skill.ordinal())
        for player, skill in skills.items()
        if player in names
    }
    return [
        Standing(
            player=player,
            name=names[player],
            rank=1 + sum(other > rating for other in ratings.values()),
            rating=rating,
            mu=round(skills[player].mu, 3),
            sigma=round(skills[player].sigma, 3),
            games=played[player],
            wins=won[player],
        )
        for player, rating in sorted(ratings.items(), key=lambda pair: (-pair[1], names[pair[0]]))
    ]


def _ranking(game: ClubGame) -> _Ranking:
    """Returns a game's members and places, or nothing if it does not count."""
    ranking = tuple(
        (place["player"], place["place"]) for place in game["places"] if place["player"]
    )
    # Two players may since have turned out to be one.
    distinct = len(dict(ranking)) == len(ranking)
    return ranking if game["rated"] and distinct and len(ranking) > 1 else ()


@lru_cache(maxsize=32)
def _skills(rankings: tuple[_Ranking, ...]) -> dict[str, PlackettLuceRating]:
    model = PlackettLuce()
    skills: defaultdict[str, PlackettLuceRating] = defaultdict(model.rating)
    for ranking in rankings:
        teams = [[skills[player]] for player, _ in ranking]
        rated = model.rate(teams, ranks=[place for _, place in ranking])
        skills.update((player, skill) for (player, _), [skill] in zip(ranking, rated, strict=True))
    return dict(skills)


def standings_csv(rows: Sequence[Standing]) -> bytes:
    columns = ("rank", "name", "rating", "mu", "sigma", "games", "wins")
    return _csv(
        columns,
        (
            (
                r["rank"],
                _as_text(r["name"]),
                r["rating"],
                r["mu"],
                r["sigma"],
                r["games"],
                r["wins"],
            )
            for r in rows
        ),
    )


def results_csv(games: Sequence[ClubGame]) -> bytes:
    """Returns a row for each seat of each game."""
    columns = ("game", "finished", "title", "rated", "advanced")
    return _csv(
        (*columns, "place", "name", "bot", "score", "forfeited"),
        (
            (
                *(number, f"{game['finished']:%Y-%m-%d %H:%M:%S}", _as_text(game["title"])),
                *(int(game["rated"]), int(game["advanced"]), place["place"]),
                *(_as_text(place["name"]), _as_text(place["bot"] or "")),
                *(place["score"], int(place["forfeited"])),
            )
            for number, game in enumerate(games, 1)
            for place in game["places"]
        ),
    )


def _as_text(name: str) -> str:
    """Returns the name with an apostrophe wherever a spreadsheet would not read text."""
    return _NOT_TEXT.sub("'", name)


def _csv(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([columns, *rows])
    # Without the mark, Excel reads the file in the computer's own encoding.
    return text.getvalue().encode("utf-8-sig")
