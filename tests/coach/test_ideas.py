"""The line that leads a hint."""

from black_angel import Game
from black_angel.coach.hints import hint
from black_angel.coach.ideas import idea_of
from black_angel.coach.lookahead import foreseen, moves_of
from black_angel.content.translator import languages, translator
from black_angel.engine.moves import named
from black_angel.game import position
from tests.support.faces import mission, tile
from tests.support.playouts import decisions, numbered_game
from tests.support.positions import Seat, row, table


def idea(t, *moves):
    return translator().text(idea_of(position(t.game), [named(move) for move in moves]))


def test_a_hint_has_an_idea_until_its_die_is_in_use():
    rich = mission("gray", activation="1 debris -> 5 vp", name="Mine")
    game = table(Seat(dice="gray 3", debris=3), placed={(5, 0): (rich, 0)}).game
    assert translator().text(hint(game)["idea"]) == "Trade 3 debris for 15 VP at Mine."
    game.play("die gray 3")
    game.play("activate strip 5 lane 0")
    assert hint(game)["idea"] is None


def test_an_idle_die_gives_way_to_the_card():
    card = mission("orange")
    t = table(Seat(dice="gray 0", hand=[card], grid=row(1, tile("orange", "2 vp"))))
    assert idea(t, f"card {card.id} row 1", "fire row 1 column 1", "action 4") == (
        "Fire a tile for 2 VP, and spend a die just to draw a gray Mission."
    )


def test_a_bought_die_is_told_and_a_last_turn_promises_nothing_for_later():
    t = table(Seat(dice="", resources=1), Seat(dice="gray 1"), damage={1: 1})
    assert idea(t, "die gray 1 from seat 1", "action 4", "repair action 1", "cube storage") == (
        "Repair to stock up on 1 debris, with a die bought from seat 1."
    )
    last = table(Seat(), ending="ravagers", turns_left=1)
    assert idea(last, "die gray 0", "action 4") == "Spend a die to end your game."


def test_the_turns_of_whole_games_have_short_ideas_in_every_language():
    found = []
    for number in range(4):
        players, advanced, taste = numbered_game(number)
        game, roots = Game.new(players, number, advanced), []
        for _ in decisions(game, taste, number):
            if position(game).step.name == "turn":
                roots.append((position(game).copy(), len(game.history())))
        moves = game.history()
        found += [idea_of(root, moves_of(foreseen(root, moves[n:]))) for root, n in roots]
    told = [translator(tag).text(it) for it in found if it for tag in languages()]
    assert len(set(told)) > 60
    assert [line for line in told if len(line) > 150 or "{" in line or line[-1] != "."] == []
