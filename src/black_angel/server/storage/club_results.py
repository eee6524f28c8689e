"""A club's finished games, which outlive their tables."""

from dataclasses import asdict
from datetime import UTC
from itertools import groupby

from sqlalchemy import Connection, delete, func, insert, select, update

from black_angel.content.messages import msg
from black_angel.server.club_schemas import ClubGame, ClubPlace
from black_angel.server.limits import Limits
from black_angel.server.storage.database import now
from black_angel.server.storage.schema import club_games, club_places, clubs, keys, players, tables
from black_angel.table.changes import AddClubResult
from black_angel.table.errors import Refusal


def check_room(connection: Connection, club_id: str, limits: Limits) -> None:
    """Refuses a new table in a club that has its limit of unfinished ones, or of all games."""
    playing, finished = (
        connection.execute(count).scalar_one()
        for count in (
            select(func.count()).select_from(tables).filter_by(club=club_id, is_over=False),
            select(func.count()).select_from(club_games).filter_by(club=club_id),
        )
    )
    if playing >= limits.club_tables:
        raise Refusal(429, msg("refusal-many-club-tables", most=str(limits.club_tables)))
    if playing + finished >= limits.club_games:
        raise Refusal(429, msg("refusal-many-club-games", most=str(limits.club_games)))


def add(connection: Connection, result: AddClubResult) -> None:
    """Adds the game, unless its club is gone. A player who is gone is left nameless."""
    table, options = result.table, result.table.options
    club = select(clubs.c.id).filter_by(id=options.club).with_for_update(read=True, key_share=True)
    if connection.scalar(club) is None:
        return
    absent = (
        seat for seat, each in enumerate(table.occupants) if each.forfeits and not each.resigned
    )
    rated = options.rated and all(_knew_of(connection, table.id, seat) for seat in absent)
    game = {"title": options.title, "rated": rated, "advanced": table.state.advanced}
    connection.execute(
        insert(club_games).values(table_id=table.id, club=options.club, finished=now(), **game)
    )
    seated = [place.player for place in result.places if place.player]
    known = {None, *connection.scalars(select(players.c.id).where(players.c.id.in_(seated)))}
    rows = [
        {**asdict(place), "table_id": table.id, "name": place.name if place.player in known else ""}
        for place in result.places
    ]
    connection.execute(insert(club_places), rows)


def _knew_of(connection: Connection, table_id: str, seat: int) -> bool:
    """Returns False if a member was seated by name, and none of their devices has asked since."""
    rows = connection.execute(select(keys).filter_by(table_id=table_id, role=seat)).all()
    return not (rows and all(row.player and not row.browser for row in rows))


def games_of(connection: Connection, club_id: str, names: dict[str, str]) -> list[ClubGame]:
    """Returns the club's games, oldest first. Its members go by their present `names`."""
    rows = connection.execute(
        select(club_games, *list(club_places.c)[1:], tables.c.id.label("kept"))
        .select_from(club_games.join(club_places))
        .outerjoin(tables, tables.c.id == club_games.c.table_id)
        .where(club_games.c.club == club_id)
        .order_by(
            club_games.c.finished, club_games.c.table_id, club_places.c.place, club_places.c.seat
        )
    )
    games = []
    for _, group in groupby(rows, lambda row: row.table_id):
        first, *_ = seats = list(group)
        places = [
            ClubPlace(
                player=seat.player,
                name=names.get(seat.player, seat.name),
                bot=seat.bot,
                score=seat.score,
                place=seat.place,
                forfeited=seat.forfeited,
            )
            for seat in seats
        ]
        games.append(
            ClubGame(
                table=first.kept,
                title=first.title,
                rated=first.rated,
                advanced=first.advanced,
                finished=first.finished.replace(tzinfo=UTC),
                places=places,
            )
        )
    return games


def hand_over(connection: Connection, source: str, target: str) -> None:
    connection.execute(update(club_places).filter_by(player=source).values(player=target))


def forget_name(connection: Connection, player: str) -> None:
    """Takes the player's name off their results, which stay for the others' ratings."""
    connection.execute(update(club_places).filter_by(player=player).values(name=""))


def remove_all(connection: Connection, club_id: str) -> None:
    games = select(club_games.c.table_id).filter_by(club=club_id)
    connection.execute(delete(club_places).where(club_places.c.table_id.in_(games)))
    connection.execute(delete(club_games).filter_by(club=club_id))
