"""Deals that are known in advance: seeded, shared, daily and challenges."""

import json
from datetime import UTC, date, datetime, timedelta

import pytest

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.coach.challenges.voyage import challenges
from black_angel.content.loading import standard_text
from black_angel.engine.saves.snapshot import snapshot_of
from black_angel.game import game_at, position
from black_angel.table import commands, create, daily, deals
from black_angel.table.apply import apply
from black_angel.table.challenges import goals_at
from black_angel.table.changes import AddProgress, AddResult
from black_angel.table.deal_schemas import NewDeal
from black_angel.table.errors import Refusal
from black_angel.table.hints import mark_for_hint
from black_angel.table.history import History
from black_angel.table.policy import Policy
from black_angel.table.roles import BOT, HOST
from black_angel.table.schemas import Import, NewClubTable, NewGuided, NewTable, NextLevel

POLICY = Policy()
TODAY = {"kind": "daily", "date": datetime.now(UTC).date()}
FIRST_CHALLENGE = {"kind": "challenge", "id": challenges()[0].id}


class Hosted:
    """A table with its log, and what its changes gave to a player's record and progress."""

    def __init__(self, change):
        made = change.writes[0]
        self.origin, self.entries, self.results, self.progress = made.origin, [], [], {}
        self.store(change)
        self.beginning = snapshot_of(self.table.state)

    def store(self, change):
        self.table = change.tables[0]
        self.entries += change.writes[0].entries
        for write in change.writes:
            if isinstance(write, AddResult):
                self.results.append(write.result)
            elif isinstance(write, AddProgress):
                self.progress[write.entry.kind] = write.entry

    def do(self, role, command):
        self.store(apply(self.table, role, command))
        return self

    def finished(self, bot="random"):
        player = make_bot(bot, seed=1)
        while not (table := self.table).is_over:
            move = str(player.choose(game_at(table.state)))
            role = BOT if table.bot_to_move else table.current_seat
            self.do(role, commands.Play(table.version, move))
        return self

    @property
    def history(self):
        return History(self.table, self.origin, self.entries)


def dealt(*seats, **options):
    return Hosted(create.dealt(NewTable(seats=seats, **options), POLICY))


def started(deal, tried=False, **more):
    return Hosted(deals.started(NewDeal(deal=deal, **more), POLICY, tried))


def refusal(call, *arguments, **named):
    with pytest.raises(Refusal) as refused:
        call(*arguments, **named)
    return refused.value.status, str(refused.value)


@pytest.mark.parametrize("seed", ["", "7", "Zoë's deal"])
def test_a_seed_deals_what_the_engine_deals(seed):
    hosted = dealt("easy", "human", seed=seed, advanced=True)
    assert hosted.beginning == snapshot_of(position(Game.new(2, seed, advanced=True)))
    assert hosted.table.source == "seeded"


def test_a_seed_is_refused_to_two_people_in_a_club_too():
    for other in ("human", "open"):
        assert refusal(dealt, "human", other, seed="x")[0] == 422
    request = NewClubTable(seats=["human", "open"], members=["a", None], seed="x", rated=True)
    status, why = refusal(create.in_club, request, POLICY, "club", "a", {"a": "Ada"})
    assert (status, why[:5]) == (422, "seed:")


def test_no_second_person_comes_to_a_known_deal():
    for hosted in (dealt("human", "easy", seed="x"), started(TODAY), started(FIRST_CHALLENGE)):
        assert "no other person" in refusal(hosted.do, HOST, commands.Vacate(0))[1]


def own_pack():
    pack = standard_text().replace('name = "', 'name = "My own ', 1)
    return dealt("easy", "human", advanced=True, pack=pack)


def lean():
    return dealt("human", pack="lean")


def from_a_position():
    save = Game.new(1, seed=1, hal_start=20).sample(0, seed=1).dumps()
    return Hosted(create.imported(Import(save=save), POLICY))


def lesson():
    return Hosted(create.guided(NewGuided(), POLICY))


@pytest.mark.parametrize("make", [lambda: dealt("human"), own_pack, lean, from_a_position, lesson])
def test_a_finished_game_is_dealt_again_as_it_began(make):
    first = make().finished()
    played = json.loads(deals.played_deal(first.history, HOST).model_dump_json())

    again = started(played["deal"], to_beat={"name": "A\u202eda" * 20, "score": played["score"]})

    assert (played["deal"]["pack"] == "lean") == (make is lean)
    assert again.beginning == first.beginning
    old, new = first.table, again.table
    assert (new.state.pack.source, new.state.hal_start, new.state.advanced) == (
        (old.state.pack.source, old.state.hal_start, old.state.advanced)
    )
    assert [o.kind for o in new.occupants] == [o.kind for o in old.occupants]
    assert new.options.to_beat.name == "Ada" * 8
    assert new.options.to_beat.score == old.summary()["scores"][old.people[0]]


def test_a_deal_is_kept_from_spectators_and_until_the_end():
    hosted = dealt("human")
    assert refusal(deals.played_deal, hosted.history, 0)[0] == 409
    assert refusal(deals.played_deal, hosted.finished().history, None)[0] == 403
    assert refusal(deals.played_deal, dealt("human", "human").history, 0)[0] == 403


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"seats": ["human", "human"], "hal_start": None}, "one person"),
        ({"seats": ["easy"]}, "one person"),
        ({"hal_start": None}, "hal_start"),
        ({"pack": "{"}, "damaged"),
        ({"pack": "[]"}, "damaged"),
        ({"pack": "laen"}, "damaged"),
        ({"pack": "[" * 100_000}, "damaged"),
        ({"origin": "{}"}, "damaged"),
    ],
    ids=range(8),
)
def test_a_damaged_deal_is_refused(fault, cause):
    deal = {"kind": "keyed", "key": "0" * 64, "seats": ["human"], "advanced": False}
    status, why = refusal(started, deal | {"hal_start": 10} | fault)
    assert status == 422
    assert cause in why


def test_a_bot_that_the_host_lacks_is_replaced():
    deal = {"kind": "keyed", "key": "0" * 64, "advanced": False, "hal_start": None}
    table = started(deal | {"seats": ["open", "human", "os:system"]}).table
    assert [occupant.kind for occupant in table.occupants] == ["normal", "human", "normal"]


@pytest.mark.parametrize(
    ("make", "recorded"),
    [
        (lambda: started(TODAY, to_beat={"name": "", "score": 1}), True),
        (lambda: started(TODAY, tried=True), False),
        (lambda: dealt("human", seed="x"), False),
        (lambda: started(FIRST_CHALLENGE), False),
    ],
)
def test_what_counts_for_the_record_and_what_follows_is_an_ordinary_game(make, recorded):
    hosted = make().finished()
    assert (bool(hosted.results), hosted.progress["game"].recorded) == (recorded, recorded)

    rematch = apply(hosted.table, 0, commands.Rematch(None)).tables[1]
    (harder,) = create.at_next_level(hosted.table, 0, NextLevel(hal_start=20), POLICY).tables
    for table in (rematch, harder):
        assert (table.source, table.options) == ("dealt", dealt("human").table.options)
        assert table.state.chance.key != hosted.table.state.chance.key


def test_a_days_deal_and_its_par_never_change():
    day = date(2020, 2, 29)
    assert snapshot_of(position(daily.daily_game(day))) == snapshot_of(
        position(Game.new(1, "daily 2020-02-29"))
    )
    assert daily.par(day) == 55


def test_a_date_lasts_from_its_first_midnight_on_earth_to_its_last():
    day, minute = date(2027, 1, 2), timedelta(minutes=1)
    begins, ends = datetime(2027, 1, 1, 10, tzinfo=UTC), datetime(2027, 1, 3, 12, tzinfo=UTC)
    assert refusal(daily.check_has_come, day, begins - minute)[0] == 422
    daily.check_has_come(day, begins)
    assert [daily.has_passed(day, now) for now in (ends - minute, ends)] == [False, True]


def test_only_a_first_try_on_its_day_counts_and_is_marked_by_a_hint():
    first = started(TODAY)
    assert first.progress["daily"].table == first.table.id
    assert mark_for_hint(first.table, 0).entry.key == first.table.id
    passed = started(TODAY | {"date": "2020-02-29"})
    for practice in (started(TODAY, tried=True), started(TODAY, practice=True), passed):
        assert (practice.table.options.practice, practice.progress) == (True, {})
        assert mark_for_hint(practice.table, 0) is None
        assert practice.history.export(0)


def test_a_first_try_is_exported_only_once_it_is_over():
    hosted = started(TODAY)
    for role in (0, HOST):
        assert refusal(hosted.history.export, role)[0] == 403
    save = hosted.finished().history.export(0)
    assert create.imported(Import(save=save), POLICY).tables[0].options.daily is None


def test_a_first_try_with_a_stand_in_has_no_score():
    helped = started(TODAY).do(HOST, commands.HandToBot(0, "easy")).do(0, commands.HandBack(0))
    assert "game" not in helped.finished().progress
    assert deals.played_deal(helped.history, 0).score is None
    assert started(TODAY).do(0, commands.Resign()).finished().progress["game"].forfeited


def test_a_challenge_earns_its_grade_but_not_with_a_stand_in():
    played = started(FIRST_CHALLENGE).finished("easy")
    assert played.progress["challenge"].grade == goals_at(played.table).grade > 0
    assert goals_at(played.table).next == challenges()[1].id

    for command, role in ((commands.HandToBot(0, "easy"), HOST), (commands.Resign(), 0)):
        helped = started(FIRST_CHALLENGE).do(role, command).finished("easy")
        assert snapshot_of(helped.table.state) == snapshot_of(played.table.state)
        assert (helped.progress["challenge"].grade, goals_at(helped.table).void) == (0, True)


def test_a_challenge_seats_its_rivals_and_an_unknown_one_is_refused():
    last = challenges()[-1]
    table = started({"kind": "challenge", "id": last.id}).table
    assert len(table.occupants) == last.players
    assert goals_at(table).next is None
    assert refusal(started, {"kind": "challenge", "id": "none"})[0] == 404
    assert refusal(goals_at, dealt("human").table)[0] == 404
