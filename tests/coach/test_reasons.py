from black_angel.coach.alternatives import alternative
from black_angel.coach.reasons import why_better, why_hinted
from black_angel.engine.moves import named
from black_angel.game import position
from tests.support.advice import prose
from tests.support.faces import mission, tile
from tests.support.positions import Seat, row, table


def moves(*names):
    return [named(name) for name in names]


def why(t, *plan):
    root = position(t.game)
    return prose(why_hinted(root, moves(*plan), alternative(root, moves(*plan))))


def with_two_missions():
    placed = {
        (5, 0): (mission("gray", activation="2 vp"), 0),
        (5, 1): (mission("green", activation="1 robot + 1 vp"), 0),
    }
    return table(Seat(dice="gray 3, green 1"), placed=placed, hexes={(5, 1): "green"})


def test_the_richest_plan_is_compared_with_the_next_richest():
    assert why(with_two_missions(), "die gray 3", "activate strip 5 lane 0", *["use"] * 3) == (
        "Compared with green 1 on Errand, you score 5 VP more, and you keep your green 1 for later."
    )


def test_a_patient_plan_says_what_it_forgoes_and_what_for():
    assert why(with_two_missions(), "die green 1", "activate strip 5 lane 1", "use") == (
        "With gray 3 on Errand you would have 5 VP more now, "
        "but this way you keep your gray 3 for later, and you end with 1 robot more."
    )


def test_a_better_line_admits_the_vp_that_it_forgoes():
    patient = moves("die green 1", "activate strip 5 lane 1", "use")
    rich = moves("die gray 3", "activate strip 5 lane 0", *["use"] * 3)
    assert prose(why_better(position(with_two_missions().game), patient, rich)) == (
        "This way you score 5 VP less now, "
        "but you keep your gray 3 for later, and you end with 1 robot more."
    )


def test_a_flight_is_credited_with_the_mission_that_it_reaches():
    card = mission("orange")
    me = Seat(dice="gray 3, green 0", hand=[card], fleet=[(4, 0)])
    me.grid = row(1, tile("orange", "ship move 1"))
    t = table(me, Seat(), placed={(5, 0): (mission("gray", activation="2 vp"), 1)})
    flight = [f"card {card.id} row 1", "fire row 1 column 1", "ship strip 4 lane 0"]
    told = why(t, *flight, "fly strip 5 lane 0", "die green 0", "action 6")
    assert told.endswith("Thanks to the flight, Errand is in reach of your gray 3.")


def test_a_plan_whose_action_a_boost_settles_has_an_alternative():
    grid = row(1, tile("orange", boost="vp on repair"))
    t = table(Seat(dice="gray 1", grid=grid, boosts=[(1, 1)]), variant=True)
    other = alternative(position(t.game), moves("die gray 1", "boost row 1 column 1"))
    assert other
    for move in other:
        t.game.play(move)


def test_sequence_b_is_compared_with_the_dice_that_are_left():
    assert why(table(Seat(dice="gray 0")), "sequence-b") == (
        "Compared with gray 0 on Command, you roll 3 new dice."
    )


def test_putting_off_sequence_b_is_credited_with_what_it_would_eject():
    placed = {(0, 0): (mission("gray", activation="2 vp"), 0)}
    root = position(table(Seat(dice="gray 1", fleet=[(0, 1)]), placed=placed).game)
    waiting = moves("die gray 1", "activate strip 0 lane 0", "use")
    assert prose(why_better(root, waiting, moves("sequence-b"))) == (
        "This way you score 3 VP more, Errand is in reach of a later die, "
        "and you have 1 ship more in space."
    )


def test_a_mission_that_the_voyage_will_never_eject_is_not_promised_to_pay():
    card = mission("gray", neutralization="9 vp")
    for advances, promised in ((6, True), (7, False)):
        root = position(table(Seat(hand=[card], ships=1), advances=advances).game)
        placing = moves("die gray 0", "action 3", "ship new", f"place {card.id}")
        told = prose(why_better(root, placing, moves("die gray 0", "action 4")))
        assert ("will pay you on ejection" in told) == promised


def test_the_last_advance_is_said_to_set_off_the_end():
    root = position(table(Seat(), advances=9).game)
    waiting = moves("die gray 0", "action 4")
    assert "do not set off the end" in prose(why_better(root, waiting, moves("sequence-b")))
