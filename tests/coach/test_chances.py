import pytest

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.coach.chances import chances, forecast
from black_angel.coach.chart import chances_at, pieces_of
from black_angel.coach.review import stops_of
from black_angel.game import position
from tests.support.endgames import endgame
from tests.support.faces import advanced, hal_card, mission, missions, ravagers
from tests.support.positions import Seat, table


def finished(players, seed):
    game = Game.new(players, f"unseen {seed}", advanced=seed % 2)
    bots = [make_bot(("easy", "normal")[(seed + n) % 3 > 0], n) for n in range(players)]
    while not game.is_over:
        game.play(bots[game.current_seat].choose(game))
    return game


@pytest.mark.parametrize("players", [1, 2, 4])
def test_chances_use_no_secret_and_rise_with_a_lead(players):
    game = Game.new(players, 2)
    even = chances(game)
    assert len(even) == len(game.scores())
    assert sum(even) == pytest.approx(1)
    assert chances(game.sample(None, 1)) == even
    position(game).players[0].vp += 15
    assert chances(game)[0] > even[0] + 0.1


def test_a_win_of_hals_is_his_at_the_end():
    game, bot = Game.new(1, 1), make_bot("random", 1)
    while not game.is_over:
        game.play(bot.choose(game))
    assert chances(game) == [0, 1]


@pytest.mark.parametrize("ending", ["spes", "ravagers"])
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_last_turn_that_is_sure_to_win_from_far_behind_is_given_as_a_win(players, ending):
    rich = {(4, 0): (mission("gray", activation="9 vp"), 0)}
    rivals = [Seat(vp=30) for _ in range(players - 1)]
    game = table(
        Seat(dice="gray 3"),
        *rivals,
        players=players,
        hal="green 0" if players == 1 else "",
        hal_vp=30,
        placed=rich,
        ending=ending,
        advances={"ravagers": 0, "spes": 10 if players > 2 else 7}[ending],
        turns_left=max(players, 2),
    ).game
    assert game.scores()[0] == min(game.scores()) == 10
    assert chances(game, 0)[0] > max(0.85, forecast(game, 0)[0])


def test_a_last_turn_that_hals_card_decides_is_given_the_odds_of_his_deck():
    # Three of his cards destroy two Ravagers for 4 VP, and one finds nothing to repair, for 3.
    actions = ["destroy clockwise"] * 3 + ["repair clockwise"]
    cards = [hal_card(action, "discover") for action in actions]
    game = table(
        # The pips make Sequence B, and with it the other half of his card, too dear.
        Seat(dice="", locker="gray 3", vp=14, robots=0),
        players=1,
        hal="green 2, gray 1",
        hal_cards=cards,
        raiders={1: ravagers(2, 1)},
        ending="ravagers",
        turns_left=2,
    ).game
    assert chances(game, 0)[0] == pytest.approx(1 / 4, abs=0.12)


def test_a_last_turn_may_win_by_a_tile_that_it_turns_up():
    game = table(
        Seat(dice="orange 2", resources=4),
        Seat(vp=13),
        players=2,
        advanced_row=[advanced("1 vp per ejected tile") for _ in range(3)]
        + [advanced("1 vp per robot in break room")],
        advanced_stack=[advanced("1 vp per resource")],
        prices={"display": [1] * 6, "advanced": 1},
        ending="ravagers",
        turns_left=1,
    ).game
    assert chances(game, 0)[0] > 0.9


def test_a_seats_chances_use_its_own_hand_and_nobody_elses():
    def with_hand(reward):
        cards = [
            mission("gray", reward=reward),
            mission("gray", reward="20 vp" if reward == "1 vp" else "1 vp"),
        ]
        me = Seat(dice="gray 1", ships=1, hand=cards[:1])
        decks = {"gray": [cards[1], *missions("gray", 6)]}
        return table(
            me, Seat(vp=25), players=2, mission_decks=decks, ending="ravagers", turns_left=1
        ).game

    winning, losing = with_hand("20 vp"), with_hand("1 vp")
    assert chances(winning, 0)[0] > 0.9
    assert chances(losing, 0)[0] < 0.1
    for viewer in (1, None):
        assert chances(winning, viewer)[0] < 0.4


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_played_out_chances_are_the_same_however_the_viewers_secrets_lie(viewer):
    *_, (_, last_turn), _ = stops_of(endgame())
    lookalike = last_turn.sample(viewer, "another deal")
    assert chances(lookalike, viewer) == chances(last_turn, viewer)


def test_the_charts_pieces_cover_each_stop_once_and_play_out_one_at_most():
    game, bot = Game.new(4, 1), make_bot("random", 1)
    while not game.is_over:
        game.play(bot.choose(game))
    stops, pieces = dict(stops_of(game)), pieces_of(game)
    assert [index for piece in pieces for index in piece] == list(stops)
    assert not any(stops[index].ending for piece in pieces for index in piece[:-1])
    assert chances_at(game, 0, pieces[-1]) == [chances(game)]


@pytest.mark.slow
def test_the_shipped_weights_forecast_new_games_better_than_even_chances():
    errors, even_errors = [], []
    for seed in range(8):
        *stops, end = (now for _, now in stops_of(finished(seed % 4 + 1, seed)))
        won = chances(end)
        for now in stops:
            errors += [(p - share) ** 2 for p, share in zip(forecast(now, None), won, strict=True)]
            even_errors += [(1 / len(won) - share) ** 2 for share in won]
    assert sum(errors) < 0.85 * sum(even_errors)
