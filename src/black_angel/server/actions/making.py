"""The ways in which a table comes to be: dealt, guided, imported or branched."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from black_angel.coach.lesson.script import guided_game
from black_angel.content.loading import parse_pack, standard_pack
from black_angel.content.pack import Pack, PackError
from black_angel.engine.recording import move_event
from black_angel.engine.saves.format import SaveError
from black_angel.engine.saves.serialization import read_save
from black_angel.engine.state import State
from black_angel.game import Game, beginning, game_at, game_from, recorded, saved_of
from black_angel.server.bodies import Branch, NewGuided, NewTable, Source
from black_angel.server.names import clean_name, is_in_use
from black_angel.server.options import TableOptions
from black_angel.server.refusals import Refusal, replaying
from black_angel.server.settings import Settings
from black_angel.server.storage import keys
from black_angel.server.storage.store import Store
from black_angel.server.table import (
    HOST,
    HUMAN,
    INVITED,
    OPEN,
    Entry,
    Sitter,
    Table,
    new_id,
    seat_in,
    with_distinct_names,
)

_BOT_NAMES = ("Atlas", "Vega", "Rigel", "Lyra")
_SPARE_BOT_NAMES = ("Altair", "Deneb", "Mira", "Sirius")
# It plays for those who resign or decline, and in place of a bot that this server lacks.
DEFAULT_BOT = "normal"


@dataclass(frozen=True)
class Plan:
    """A table that is ready to be stored."""

    table: Table
    origin: State | None
    entries: list[Entry]


def new_sitter(seat: int, kind: str, name: str = "", others: Sequence[str] = ()) -> Sitter:
    """Returns a sitter with the name, or else with a default that is not among `others`."""
    if kind == OPEN:
        return Sitter(OPEN, name or "Open seat")
    if kind == HUMAN:
        return Sitter(HUMAN, clean_name(name) or f"Player {seat + 1}")
    stars = _BOT_NAMES[seat : seat + 1] + _SPARE_BOT_NAMES[seat:] + _SPARE_BOT_NAMES
    return Sitter(kind, clean_name(name) or next(s for s in stars if not is_in_use(s, others)))


def plan_table(
    game: Game, sitters: Sequence[Sitter], source: Source, options: TableOptions | None = None
) -> Plan:
    saved = saved_of(game)
    try:
        log = recorded(game)
    except SaveError:
        # The history was played under other rules, so the log begins at the position.
        return plan_table(game_at(saved.state), sitters, source, options)
    entries = [
        Entry(
            index,
            index + 1,
            index > 0 and not sitters[move_event(events)["seat"]].is_person,
            events,
        )
        for index, events in enumerate(log)
    ]
    shared = any(sitter.kind == OPEN for sitter in sitters)
    sitters = with_distinct_names(sitters)
    table = Table(new_id(), sitters, saved.state, source, options or TableOptions(), shared)
    return Plan(replace(table, version=len(log), played=len(log) - 1), saved.origin, entries)


def dealt_again(table: Table, sitters: Sequence[Sitter]) -> Plan:
    """Returns a table with the same options and pack, and a new deal."""
    state = table.state
    game = Game.new(state.seats, None, state.advanced, state.hal_start or None, state.pack)
    return plan_table(game, sitters, "dealt", table.options)


def dealt(request: NewTable, settings: Settings) -> Plan:
    if len(request.names) > len(request.seats):
        raise Refusal(422, "names: there are more names than seats")
    names = [*map(settings.limits.check_name, request.names), *[""] * len(request.seats)]
    kinds = [kind if kind in (HUMAN, OPEN) else settings.check_bot(kind) for kind in request.seats]
    sitters = [new_sitter(seat, kind, names[seat], names) for seat, kind in enumerate(kinds)]
    options = TableOptions(**request.model_dump(include=set(TableOptions.model_fields)))
    game = Game.new(len(sitters), None, request.advanced, request.hal_start, _pack(request))
    return plan_table(game, sitters, "dealt", options)


def _pack(request: NewTable) -> Pack:
    try:
        return standard_pack() if request.pack is None else parse_pack(request.pack)
    except PackError as error:
        raise Refusal(422, f"pack: {error}") from None


def guided(request: NewGuided, settings: Settings) -> Plan:
    game = guided_game(request.moves)
    learner = new_sitter(0, HUMAN, settings.limits.check_name(request.name))
    return plan_table(
        game, [learner, *(new_sitter(n, "easy") for n in range(1, game.players))], "guided"
    )


def imported(text: str, settings: Settings) -> Plan:
    """A save with no seats is all people. A bot that this server lacks becomes `normal`."""
    try:
        saved = read_save(text)
    except SaveError as error:
        raise Refusal(422, str(error)) from None
    sitters = [new_sitter(seat, HUMAN) for seat in range(saved.state.seats)]
    for seat, part in enumerate(saved.seats or []):
        kind = HUMAN if part.bot is None else part.bot if part.bot in settings.bots else DEFAULT_BOT
        sitters[seat] = new_sitter(seat, kind, part.name.strip()[: settings.limits.name_length])
        if part.resigned and kind == HUMAN:
            sitters[seat] = sitters[seat].after_resigning(DEFAULT_BOT)
    return plan_table(game_from(saved), sitters, "imported")


def branched(
    store: Store, table_id: str, token: str | None, request: Branch, settings: Settings
) -> Plan:
    """The same rolls and draws lie ahead, so that another line can be compared fairly."""
    table, role = store.open_as(table_id, token)
    if seat_in(role) is None:
        raise Refusal(403, "only someone who played this game may play on from it")
    if not table.is_over:
        raise Refusal(409, "you can play on only from a finished game")
    if request.index >= table.played:
        raise Refusal(422, f"index must be under {table.played}, where the game ended")
    finished = store.game_of(table_id)
    game = beginning(finished)
    with replaying():
        for move in finished.history()[: request.index]:
            game.play(move)
    bot = settings.check_bot(request.bot)
    sitters = [
        Sitter(bot if seat != role and sitter.is_person else sitter.kind, sitter.name)
        for seat, sitter in enumerate(table.sitters)
    ]
    return plan_table(game, sitters, "branch")


def add_table(store: Store, connection: Connection, plan: Plan, settings: Settings) -> None:
    most = settings.limits.tables
    if store.count(connection) >= most:
        raise Refusal(429, f"this server holds its limit of {most} tables; delete one first")
    store.add(connection, plan.table, plan.origin, plan.entries)


def host(store: Store, plan: Plan, browser: str, settings: Settings) -> Table:
    """Stores the table. The browser is its host, and holds its human seats."""
    table = plan.table
    roles = [HOST, *(seat for seat, sitter in enumerate(table.sitters) if sitter.kind == HUMAN)]
    with store.database.writing() as connection:
        add_table(store, connection, plan, settings)
        for role in roles if table.started else [*roles, INVITED]:
            keys.grant(connection, table.id, role, browser)
    return table
