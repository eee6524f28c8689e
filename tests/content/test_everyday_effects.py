"""Effects as people type them: what is clear is read, and what is not is refused."""

import pytest

from black_angel import PackError
from black_angel.content.effect_phrases import effect_phrase
from black_angel.content.loading import parse_pack, standard_text
from black_angel.content.phrases import read_effect

READ = {
    "1 resource -> 3 vp": [
        "pay 1 resource for 3 VP",
        "Spend a resource to gain three victory points.",
        "You may trade one resource cube in exchange for 3 pts",
        "Pay 1 resource: score 3 points",
        "Pay 1 resource. Gain 3 VP.",
        "pay 1 resource, then take 3VP",
        "give up 1 resource and get 3 V.P.",
        "convert 1 resource into 3 vp",
        "1 resource for 3 VP",
        "1 resource = 3 VP",
        "1 resource => +3 VP",
        "resource --> 3 vp",
        "1 resource ➔ 3 VP!",
        "For each pip: pay 1 resource -> gain 3 VP",
        "use 1 resource to gain 3 VP per pip",
        "pay 1 resource for 3 VP;",
    ],
    "1 ravager card + 1 tile -> 9 vp": [
        "discard a Ravager from your hand and sell one of your technology tiles for 9 points",
        "pay 1 tile, 1 Ravager card for 9 VP",
    ],
    "1 ship": ["gain 1 ship", "Take a spaceship", "you receive one ship", "+1 ship", "1x ship"],
    "2 vp": ["2 points", "+2 vp", "2VP", "Score two points.", "Reward: 2 VP", "gives 2 VP"],
    "2 ships + 1 robot move": ["Gives 2 ships, then move 1 robot"],
    "1 ship or nothing": ["you may gain 1 ship", "You may take a ship, or do nothing"],
    "1 ship -> 3 vp + 1 robot move": [
        "Pay 1 ship. Gain 3 VP. Move a robot.",
        "Pay 1 ship: gain 3 VP. Move a robot.",
        "pay 1 ship for 3 VP, then move a robot",
    ],
    "1 robot + 2 vp": [
        "1 robot, 2 VP",
        "+1 robot, +2 VP",
        "a robot & 2 points",
        "Gain a robot and score 2 VP",
        "1 robot; 2 VP",
    ],
    "1 ship + 1 robot + 2 vp": ["1 robot, 2 VP and 1 ship", "1 robot, 2 VP, and 1 ship"],
    "1 robot move": ["move 1 robot", "Move a robot", "you may move one of your robots"],
    "2 robot moves": ["move 2 robots", "move up to two robots"],
    "ship move 2": [
        "move a ship up to 2 hexes",
        "Fly one of your ships two spaces",
        "move ship 2",
        "a ship move of 2",
    ],
    "ship move 1 + ship move 1": ["2 ship moves of 1 hex", "move two ships up to 1 hex each"],
    "1 debris -> ship move 3": ["pay 1 debris to move a ship up to 3 hexes"],
    "1 ship or ship move 2": ["Gain a ship, or move a ship up to 2 hexes."],
    "1 ship or 1 robot": [
        "1 ship / 1 robot",
        "ship/robot",
        "gain a ship or a robot",
        "Choose one: 1 ship or 1 robot",
        "choose 1: 1 ship or 1 robot",
        "gain either 1 ship or 1 robot",
    ],
    "1 ship -> 1 robot or 1 debris -> 2 robots": [
        "pay 1 ship for 1 robot or 1 debris for 2 robots",
        "1 ship -> 1 robot / 1 debris -> 2 robots",
    ],
    "1 ship -> 3 vp or 1 robot": [
        "pay 1 ship for 3 VP or gain 1 robot",
        "pay 1 ship to score 3 VP, or take a robot",
        "1 ship => 3 points or 1 robot",
    ],
    "1 robot + 2 vp or 1 ship": ["gain 1 robot and 2 VP, or 1 ship", "1 robot + 2 VP / 1 ship"],
    "1 tile -> 3 vp or nothing": [
        "1 tile -> 3 vp or nothing",
        "sell a tile for 3 VP or do nothing",
    ],
    "1 tile -> nothing": ["pay 1 tile for nothing", "1 tile => nothing"],
    "nothing": ["Gain nothing.", "no effect", "None", "no reward"],
    "3 vp per orange mission in space": [
        "3 VP for each orange Mission in space",
        "score 3 points for every yellow mission in space",
        "3 VP / orange mission in space",
    ],
    "3 vp per ejected green mission": [
        "3 VP for each of your green ejected Missions",
        "3 points per ejected green Mission of yours",
    ],
}

REFUSED = {
    "where each choice ends": [
        "1 robot, 2 VP or 1 ship",
        "1 robot, 2 VP, or 1 ship",
        "1 ship / 1 robot, 2 VP",
        "gain 2 VP and 1 ship or 1 robot",
        "gain 1 ship or 1 robot and gain 2 VP",
        "gain 1 ship or 1 robot, and gain 2 VP",
        "1 ship or 1 robot, then 2 VP",
        "2 vp + (1 ship or 1 robot)",
        "2 VP plus a ship or a robot",
        "Choose one: 1 ship, 1 robot, 2 VP",
        "Choose one of: 1 ship; 1 robot",
        "either 1 ship, 1 robot",
        "1 ship and/or 1 robot",
    ],
    "a gain and a trade cannot be one choice": [
        "1 robot. You may pay 1 ship to gain 3 VP.",
        "1 robot, pay 1 ship for 3 VP",
        "gain 1 robot, then pay 1 ship for 3 VP",
        "1 robot, then 1 ship -> 3 VP",
        "1 robot; 1 ship -> 3 VP",
        "you may pay 1 ship for 3 VP. Then gain 1 robot",
        "pay 1 ship for 3 VP; gain 1 robot",
    ],
    "which choices have a cost": [
        "pay 1 ship or 1 debris for 3 VP",
        "1 ship or 1 debris for 3 VP",
        "1 ship / 1 debris -> 3 vp",
        "pay 1 ship for 3 VP or 1 robot",
        "1 ship -> 3 vp / 1 robot",
        "1 ship -> gain 3 vp or 1 robot",
        "pay 1 ship to gain 3 VP or gain 1 robot",
        "Pay 1 resource: gain 1 ship, or move a ship up to 2 hexes",
        "1 ship -> 3 vp, 1 debris -> 2 vp",
        "1 resource => a ship or a robot",
        "a ship or a robot => 3 points",
        "1 resource -> move a robot or move a ship 2",
    ],
    "what is paid for what": [
        "1 ship for 1 robot",
        "3 VP for 1 resource",
        "gain 1 ship for 3 VP",
        "gain 3 VP and discard 1 tile",
        "-1 ship, +3 VP",
        "pay 1 resource, 3 VP",
        "trade 1 ship with 1 robot",
    ],
    "how many": [
        "2 VP / debris",
        "2 ships/robots",
        "gain 2 ships or robots",
        "choose 2 resources or debris",
        "2 ships / robot moves",
    ],
    "is gained or moved": ["move a robot or a ship", "move a ship 2 hexes and 1 robot"],
    "its own range": [
        "move a ship",
        "2 ship moves",
        "move 2 ships up to 2 hexes",
        "move your ships 2 hexes",
    ],
    "a gain is missing": ["pay 1 tile", "pay 1 tile for"],
    "unknown cost": ["pay up to 2 ships for 3 VP", "pay 2 VP for a ship"],
    "unknown gain": [
        "3 VP for each orange Mission",
        "3 VP for each debris",
        "3 VP for each orange Mission that you own in space",
        "1 robot for each ejected green Mission",
        "gain 2 vp + 1 ship per pip",
        "twenty one VP",
        "1 vp + nothing",
    ],
    "of what": ["2 or 3 VP", "1,5 vp", "1/2 ships"],
}


@pytest.mark.parametrize("short", READ)
def test_everyday_words_are_read(short):
    read = {typed: effect_phrase(read_effect(typed)) for typed in READ[short]}
    assert read == dict.fromkeys(READ[short], short)


@pytest.mark.parametrize(
    ("typed", "reason"), [(typed, reason) for reason in REFUSED for typed in REFUSED[reason]]
)
def test_what_is_not_clear_is_refused(typed, reason):
    with pytest.raises(PackError, match=reason):
        read_effect(typed)


OWNERS_CARDS = """
[[missions]]
name = "The robot buyer"
color = "Blue"
activation = "Sell a robot for 4 points."
reward = "3VP"
technologies = ["Yellow"]

[[missions]]
color = "Blue"
activation = "Get a resource and a victory point"
reward = "take a ship"
technologies = []

[[missions]]
name = ""
color = "Yellow"
neutralisation = "Score 3 points for every yellow mission in space"
reward = "1 robot, 2 VP"
technologies = ["Green", "Blue"]

[[missions]]
color = "Green"
neutralisation = "8 points"
visitor = "+4 points / 2 ships"
reward = "Move one of your ships up to two hexes"
technologies = ["Green"]

[[missions]]
color = "Green"
activation = "Discard a Ravager card to gain 5 VP, or spend 1 ship to move 2 robots"
reward = "You may sell a tile for 3 VP, or do nothing"
technologies = ["Blue"]
"""


def test_five_cards_as_an_owner_types_them():
    pack = parse_pack(standard_text() + OWNERS_CARDS)
    cards = [card for of_a_colour in pack.missions for card in of_a_colour[20:]]
    effects = [(card.effect, card.visitor, card.reward) for card in cards]
    assert [[effect_phrase(e.options) for e in each if e] for each in effects] == [
        ["3 vp per orange mission in space", "1 robot + 2 vp"],
        ["1 robot -> 4 vp", "3 vp"],
        ["1 resource + 1 vp", "1 ship"],
        ["8 vp", "4 vp or 2 ships", "ship move 2"],
        ["1 ravager card -> 5 vp or 1 ship -> 2 robot moves", "1 tile -> 3 vp or nothing"],
    ]
