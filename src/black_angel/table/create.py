"""The ways in which a table comes to be: dealt, guided, imported or branched."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from black_angel.coach.lesson.script import guided_game
from black_angel.content.messages import msg, verbatim
from black_angel.engine.recording import move_event
from black_angel.engine.saves.format import SaveError
from black_angel.engine.saves.serialization import DamagedPack, read_save
from black_angel.game import Game, beginning, game_at, game_from, recorded, saved_of
from black_angel.table.changes import Change, Create, Grant, GrantToPlayer
from black_angel.table.errors import Refusal, replaying
from black_angel.table.history import History
from black_angel.table.looks import NO_WISH
from black_angel.table.names import clean_name
from black_angel.table.options import Choices, TableOptions
from black_angel.table.packs import playable
from black_angel.table.policy import Policy
from black_angel.table.roles import HOST, INVITED, Role, seat_in
from black_angel.table.schemas import (
    Branch,
    Import,
    NewClubTable,
    NewGuided,
    NewTable,
    NextLevel,
    Source,
)
from black_angel.table.seats import (
    DEFAULT_BOT,
    HUMAN,
    OPEN,
    Occupant,
    new_occupant,
    with_distinct_names,
)
from black_angel.table.table import Entry, Table, new_id

FEWEST_RATED = 2


def dealt(request: NewTable, policy: Policy) -> Change:
    """Returns the change that adds a table with a new deal."""
    return hosted(_deal(request, policy))


def in_club(
    request: NewClubTable, policy: Policy, club: str, maker: str, members: Mapping[str, str]
) -> Change:
    """Returns the change that adds a club's table. `members` has their names, by id."""
    seated = [member for member in request.members if member is not None]
    if [kind == HUMAN for kind in request.seats] != [m is not None for m in request.members]:
        raise Refusal(422, verbatim("members: give one for each human seat, and null for the rest"))
    if not set(seated) <= members.keys():
        raise Refusal(409, msg("refusal-no-member"))
    if len(set(seated)) < len(seated):
        raise Refusal(422, msg("refusal-member-twice"))
    if sum(kind in (HUMAN, OPEN) for kind in request.seats) < FEWEST_RATED:
        raise Refusal(422, msg("refusal-club-needs-two"))
    if request.rated and (request.hints or request.pack not in (None, "standard")):
        raise Refusal(422, msg("refusal-rated-standard"))
    names = [members[member][: policy.name_length] if member else "" for member in request.members]
    deal = _deal(request.model_copy(update={"names": names}), policy)
    occupants = tuple(
        replace(occupant, player=member, look=request.look if member == maker else NO_WISH)
        for occupant, member in zip(deal.table.occupants, request.members, strict=True)
    )
    options = deal.table.options.model_copy(
        update={"club": club, "title": clean_name(request.title)}
    )
    table = replace(deal.table, occupants=occupants, options=options, shared=True)
    grants = [
        Grant(table.id, seat) if member == maker else GrantToPlayer(table.id, seat, member)
        for seat, member in enumerate(request.members)
        if member is not None
    ]
    roles = [HOST] if table.started else [HOST, INVITED]
    return Change(replace(deal, table=table), *grants, *(Grant(table.id, role) for role in roles))


def _deal(request: NewTable, policy: Policy) -> Create:
    if len(request.names) > len(request.seats):
        raise Refusal(422, verbatim("names: there are more names than seats"))
    names = [*map(policy.check_name, request.names), *[""] * len(request.seats)]
    kinds = [kind if kind in (HUMAN, OPEN) else policy.check_bot(kind) for kind in request.seats]
    occupants = [new_occupant(seat, kind, names[seat], names) for seat, kind in enumerate(kinds)]
    if HUMAN in kinds:
        first = kinds.index(HUMAN)
        occupants[first] = replace(occupants[first], look=request.look)
    seed = request.seed
    if seed is not None and sum(occupant.is_person for occupant in occupants) > 1:
        raise Refusal(422, verbatim("seed: it shows every secret, so it is for one person's table"))
    pack = None if request.pack is None else playable(request.pack)
    game = Game.new(len(occupants), seed, request.advanced, request.hal_start, pack)
    return table_for(game, occupants, "dealt" if seed is None else "seeded", _options(request))


def _options(request: Choices) -> TableOptions:
    return TableOptions(**request.model_dump(include=set(TableOptions.model_fields)))


def guided(request: NewGuided, policy: Policy) -> Change:
    """Returns the change that adds a table at which the lesson is played."""
    game = guided_game(request.moves)
    learner = replace(new_occupant(0, HUMAN, policy.check_name(request.name)), look=request.look)
    bots = [new_occupant(seat, "easy") for seat in range(1, game.players)]
    return hosted(table_for(game, [learner, *bots], "guided"))


def imported(request: Import, policy: Policy) -> Change:
    """Returns the change that adds a table from a save.

    A save with no seats is all people. A bot that the host lacks becomes `normal`.
    """
    try:
        saved = read_save(request.save)
    except DamagedPack as error:
        raise Refusal(422, msg("refusal-bad-saved-pack", mistake=error.cause.messages[0])) from None
    except SaveError as error:
        raise Refusal(422, msg("refusal-bad-save", cause=str(error))) from None
    names = [name[: policy.name_length] for name in request.names] + [""] * saved.state.seats
    occupants = [new_occupant(seat, HUMAN, names[seat]) for seat in range(saved.state.seats)]
    for seat, part in enumerate(saved.seats or []):
        kind = HUMAN if part.bot is None else part.bot if part.bot in policy.bots else DEFAULT_BOT
        name = clean_name(part.name.strip()[: policy.name_length])
        occupants[seat] = new_occupant(seat, kind, name or (names[seat] if kind == HUMAN else ""))
        if part.resigned and kind == HUMAN:
            occupants[seat] = occupants[seat].after_resigning()
    return hosted(table_for(game_from(saved), occupants, "imported", _options(request)))


def branched(history: History, role: Role, request: Branch, policy: Policy) -> Change:
    """Returns the change that adds a table at a position of a finished game.

    The same rolls and draws lie ahead, so that another line can be compared fairly.
    """
    table = history.table
    if seat_in(role) is None:
        raise Refusal(403, msg("refusal-branch-needs-player"))
    if not table.is_over:
        raise Refusal(409, msg("refusal-branch-too-soon"))
    if request.index >= table.played:
        raise Refusal(422, verbatim(f"index must be under {table.played}, where the game ended"))
    finished = history.game()
    game = beginning(finished)
    with replaying():
        for move in finished.history()[: request.index]:
            game.play(move)
    bot = policy.check_bot(request.bot)
    occupants = [
        occupant.afresh(bot if seat != role and occupant.is_person else None)
        for seat, occupant in enumerate(table.occupants)
    ]
    return hosted(table_for(game, occupants, "branch"))


def at_next_level(table: Table, role: Role, request: NextLevel, policy: Policy) -> Change:
    """Returns the change that adds a table like one person's finished one, at another level."""
    if table.people != [seat_in(role)]:
        raise Refusal(403, verbatim("only a table's one person may change its level"))
    if not table.is_over:
        raise Refusal(409, verbatim("the game is not over"))
    solo = table.state.seats == 1
    if (request.hal_start is not None, request.bot is not None) != (solo, not solo):
        raise Refusal(422, verbatim("give hal_start for a game against Hal, and otherwise bot"))
    bot = request.bot is not None and policy.check_bot(request.bot)
    occupants = [
        occupant.afresh(bot if bot and not occupant.is_person else None)
        for occupant in table.occupants
    ]
    deal = dealt_again(table, occupants, request.hal_start)
    # A game alone is no club's, even if it began as one.
    options = TableOptions(**table.options.model_dump(include=set(Choices.model_fields)))
    return hosted(replace(deal, table=replace(deal.table, options=options)))


def dealt_again(
    table: Table, occupants: Sequence[Occupant], hal_start: int | None = None
) -> Create:
    """Returns a new table with the same options and pack, and a new deal.

    Hal starts as he did, unless `hal_start` is given.
    """
    state = table.state
    hal_start = hal_start or state.hal_start or None
    game = Game.new(state.seats, None, state.advanced, hal_start, state.pack)
    return table_for(game, occupants, "dealt", table.options.for_a_new_deal())


def table_for(
    game: Game, occupants: Sequence[Occupant], source: Source, options: TableOptions | None = None
) -> Create:
    """Returns a new table for the game, with the moves so far as its log."""
    saved = saved_of(game)
    try:
        setup, *moves = recorded(game)
    except SaveError:
        # The history was played under other rules, so the log begins at the position.
        return table_for(game_at(saved.state), occupants, source, options)
    entries = [Entry(0, 1, False, setup)]
    for index, events in enumerate(moves, 1):
        by_bot = not occupants[move_event(events)["seat"]].is_person
        entries.append(Entry(index, index + 1, by_bot, events))
    shared = any(occupant.kind == OPEN for occupant in occupants)
    occupants = with_distinct_names(occupants)
    table = Table(new_id(), occupants, saved.state, source, options or TableOptions(), shared)
    return Create(replace(table, version=len(entries), played=len(moves)), saved.origin, entries)


def hosted(create: Create) -> Change:
    """Returns the change that adds the table, with the asker as its host and in its human seats."""
    table = create.table
    seats = [seat for seat, occupant in enumerate(table.occupants) if occupant.kind == HUMAN]
    roles = [HOST, *seats] if table.started else [HOST, *seats, INVITED]
    return Change(create, *(Grant(table.id, role) for role in roles))
