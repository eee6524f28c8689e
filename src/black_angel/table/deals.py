"""Playing a deal that is known: one from a finished game or a link, a day's, or a challenge's."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import assert_never

from black_angel.content.loading import SHIPPED, pack_from_source, shipped_name, shipped_pack
from black_angel.content.messages import msg, verbatim
from black_angel.content.pack import Pack
from black_angel.engine.rules.scoring import scores
from black_angel.engine.rules.setup import set_up
from black_angel.engine.saves.format import Options, Snapshot
from black_angel.engine.saves.restore import restore
from black_angel.engine.state import OVER
from black_angel.game import Game, game_at
from black_angel.table import challenges, daily
from black_angel.table.changes import AddProgress, Change
from black_angel.table.create import hosted, table_for
from black_angel.table.deal_schemas import (
    ChallengeDeal,
    DailyDeal,
    Deal,
    KeyedDeal,
    NewDeal,
    PlayedDeal,
)
from black_angel.table.errors import Refusal
from black_angel.table.history import History
from black_angel.table.names import clean_name
from black_angel.table.options import TableOptions, ToBeat
from black_angel.table.policy import Policy
from black_angel.table.progress import DailyBegun
from black_angel.table.roles import HOST, Role
from black_angel.table.schemas import Source
from black_angel.table.seats import DEFAULT_BOT, HUMAN, new_occupant
from black_angel.table.stored import snapshot_text


def played_deal(history: History, role: Role) -> PlayedDeal:
    """Returns the deal of one person's finished game. It shows every secret, as a save does."""
    table = history.table
    if len(table.people) != 1 or role not in (HOST, *table.people):
        raise Refusal(403, msg("refusal-deal-needs-player"))
    if not table.is_over:
        raise Refusal(409, msg("refusal-deal-too-soon"))
    (seat,) = table.people
    score = None if table.occupants[seat].relieved else scores(table.state)[seat]
    return PlayedDeal(deal=_deal_of(history), score=score)


def _deal_of(history: History) -> Deal:
    table, state, origin = history.table, history.table.state, history.origin
    if table.options.daily:
        return DailyDeal(kind="daily", date=table.options.daily)
    if table.options.challenge:
        return ChallengeDeal(kind="challenge", id=table.options.challenge)
    if origin is not None and origin.step is OVER:
        raise Refusal(409, msg("refusal-earlier-rules"))
    return KeyedDeal.model_validate(
        {
            "kind": "keyed",
            "key": state.chance.key.hex(),
            "seats": [occupant.kind for occupant in table.occupants],
            "advanced": state.advanced,
            "hal_start": state.hal_start or None,
            "pack": _pack_in_deal(state.pack),
            "origin": origin and snapshot_text(origin),
        }
    )


def _pack_in_deal(pack: Pack) -> str | None:
    """Returns the pack as a deal holds it. A shipped one goes by name, to keep the link short."""
    name = shipped_name(pack.source)
    return None if name == "standard" else name or pack.source


def _pack_of(deal: KeyedDeal) -> Pack:
    pack = "standard" if deal.pack is None else deal.pack
    return shipped_pack(pack) if pack in SHIPPED else pack_from_source(pack)


def started(request: NewDeal, policy: Policy, tried: bool = False) -> Change:
    """Returns the change that adds a table for the deal.

    A daily deal is practice if the asker has `tried` it, or if its day has passed.
    """
    deal, table = request.deal, partial(_table, request, policy)
    match deal:
        case KeyedDeal():
            return table(_keyed_game(deal), deal.seats, "seeded", TableOptions())
        case ChallengeDeal():
            challenge = challenges.named(deal.id)
            options = TableOptions(challenge=challenge.id)
            return table(challenge.game(), [HUMAN, *challenge.rivals], "challenge", options)
        case DailyDeal(date=day):
            now = datetime.now(UTC)
            daily.check_has_come(day, now)
            practice = tried or request.practice or daily.has_passed(day, now)
            options = TableOptions(daily=day, practice=practice)
            change = table(daily.daily_game(day), [HUMAN], "daily", options)
            if practice:
                return change
            begun = DailyBegun(key=day.isoformat(), table=change.tables[0].id)
            return Change(*change.writes, AddProgress(begun.table, 0, begun, must_be_new=True))
        case _:
            assert_never(deal)


def _table(
    request: NewDeal,
    policy: Policy,
    game: Game,
    seats: Sequence[str],
    source: Source,
    options: TableOptions,
) -> Change:
    """Returns the change that adds the table. A bot that the host lacks becomes `normal`."""
    name = policy.check_name(request.name)
    occupants = [
        replace(new_occupant(seat, HUMAN, name), look=request.look)
        if kind == HUMAN
        else new_occupant(seat, kind if kind in policy.bots else DEFAULT_BOT, others=[name])
        for seat, kind in enumerate(seats)
    ]
    to_beat = request.to_beat and _cleaned(request.to_beat, policy)
    options = options.model_copy(update={"to_beat": to_beat})
    return hosted(table_for(game, occupants, source, options))


def _cleaned(to_beat: ToBeat, policy: Policy) -> ToBeat:
    """Returns the score under a name that suits this host, as it may come from another."""
    return ToBeat(name=clean_name(to_beat.name)[: policy.name_length], score=to_beat.score)


def _keyed_game(deal: KeyedDeal) -> Game:
    players = len(deal.seats)
    if deal.seats.count(HUMAN) != 1:
        raise Refusal(422, verbatim("seats: a deal shows every secret, so it is for one person"))
    if (deal.hal_start is None) == (players == 1):
        raise Refusal(422, verbatim("hal_start: give it for one seat, and null for more"))
    options = Options(players=players, advanced=deal.advanced, hal_start=deal.hal_start or 0)
    try:
        pack = _pack_of(deal)
        origin = deal.origin and restore(pack, options, Snapshot.model_validate_json(deal.origin))
    except (ValueError, RecursionError):
        raise Refusal(422, msg("refusal-bad-deal")) from None
    if not origin:
        key = bytes.fromhex(deal.key)
        return Game(set_up(pack, players, deal.advanced, options.hal_start, key, None), None, None)
    if origin.step is OVER:
        raise Refusal(422, msg("refusal-bad-deal"))
    return game_at(origin)
