import json
from collections import Counter

import pytest

from black_angel.content.loading import SHIPPED, pack_from_data, shipped_pack, standard_pack
from black_angel.lab.balance.designs import designs_of, variety
from black_angel.lab.balance.game_stats import collect_stats
from black_angel.lab.balance.measures import Survey
from black_angel.lab.balance.targets import targets
from black_angel.lab.tournaments.match import Match
from black_angel.lab.tournaments.tournament import Tournament
from black_angel.lab.work.workers import Workers
from tests.support.faces import plain_pack


def test_what_is_noted_agrees_with_the_games_own_events():
    tournament = Tournament(("easy",) * 3, 1, 4)
    stats = collect_stats(tournament, 1)
    match = Match(tournament, 1)
    list(match.decisions())
    game, seats = match.game, match.seats
    taken = [
        (event.get("card") or event["tile"], seats.index(event["seat"]))
        for event in game.events()
        if event["kind"] in ("place", "buy-tile")
    ]
    assert stats.taken == taken
    assert len(taken) > 10
    assert Counter(face for face, _ in taken) <= Counter(stats.offered)
    assert [sum(ledger) for ledger in stats.ledgers] == stats.outcome.scores


def test_tiles_with_one_colour_and_effect_are_one_design():
    designs = Counter(design.kind for design in set(designs_of(plain_pack()).values()))
    assert designs == {"mission": 60, "tile": 3, "advanced": 1}
    assert variety(plain_pack()) == {"missions": [1, 1, 1], "tiles": [1, 1, 1]}


def test_a_mission_with_no_name_is_called_by_its_number():
    data = json.loads(standard_pack().source)
    del data["missions"][1]["name"]
    names = [design.name for design in designs_of(pack_from_data(data)).values()]
    assert names[:2] == [data["missions"][0]["name"], "Mission 2"]


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_pack_has_the_variety_that_it_aims_for(name):
    counts = variety(shipped_pack(name))
    assert min(counts["missions"]) >= 12
    assert min(counts["tiles"]) >= 8


def test_a_surveys_figures_add_up_and_a_dull_pack_misses_its_targets():
    survey = Survey(plain_pack(), "random", 6, 0, False)
    with Workers(1) as workers:
        assert len(list(survey.run(workers))) == survey.games == 30
    data = survey.data()
    for mode in data["player_counts"]:
        assert sum(rate["value"] for rate in mode["win_rate_by_turn_order"]) == pytest.approx(1)
        assert sum(mode["vp_by_source"].values()) == pytest.approx(mode["score"]["value"])
        assert mode["missions_share"] == 0
    met = {row["measure"]: row["met"] for row in targets(data)}
    assert not met["Different effects among each colour's Missions"]
    assert not met["Missions' share of the VP gained, at 2, 3 and 4 players"]
    assert against_hal(data) == {"10": "45 to 70%"}
    assert against_hal(data | {"pack": shipped_pack("lean").name}) == {
        "10": "60 to 80%",
        "20": "25 to 50%",
    }


def against_hal(data):
    rows = [row for row in targets(data) if "Hal" in row["measure"]]
    return {row["measure"].split()[-1]: row["target"] for row in rows}
