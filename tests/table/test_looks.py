"""A person's colour and emblem are kept with their seat."""

import random
from dataclasses import replace

import pytest

from black_angel.table import commands, create
from black_angel.table.apply import apply
from black_angel.table.errors import Refusal
from black_angel.table.looks import Look
from black_angel.table.policy import Policy
from black_angel.table.roles import HOST, INVITED
from black_angel.table.schemas import NewTable, NextLevel, json_text
from black_angel.table.stored import occupants_from

ADAS = Look(colour="aqua", emblem="crown")


def new_table(*seats):
    return create.dealt(NewTable(seats=seats, look=ADAS), Policy()).tables[0]


def looks(table):
    return [occupant.look for occupant in table.occupants]


def test_the_makers_look_goes_to_the_first_person():
    assert looks(new_table("easy", "human", "human")) == [Look(), ADAS, Look()]


def test_what_another_chose_first_is_not_given():
    claim = commands.Claim("Ben", look=Look(colour="aqua", emblem="moon"))
    (table,) = apply(new_table("human", "open"), INVITED, claim).tables
    assert looks(table) == [ADAS, Look(emblem="moon")]

    (table,) = apply(table, 0, commands.ChooseLook(Look(colour="pink", emblem="moon"))).tables
    assert looks(table)[0] == Look(colour="pink", emblem="crown")


@pytest.mark.parametrize("role", [None, HOST, INVITED])
def test_only_a_seat_has_a_look_to_choose(role):
    with pytest.raises(Refusal):
        apply(new_table("human"), role, commands.ChooseLook(Look()))


def test_a_rematch_and_the_next_level_keep_it():
    table, chance = new_table("human"), random.Random(1)
    while not table.is_over:
        move = commands.Play(table.version, str(chance.choice(table.state.legal)))
        (table,) = apply(table, 0, move).tables

    rematch = apply(table, 0, commands.Rematch(None)).tables[-1]
    (harder,) = create.at_next_level(table, 0, NextLevel(hal_start=15), Policy()).tables

    assert rematch.id != table.id
    assert looks(rematch) == looks(harder) == [ADAS]


def test_it_is_stored_and_seats_from_before_it_still_load():
    (old,) = occupants_from('[{"kind": "human", "name": "Ada"}]')
    assert old.look == Look()

    new = (replace(old, look=ADAS),)
    assert occupants_from(json_text(new)) == new
