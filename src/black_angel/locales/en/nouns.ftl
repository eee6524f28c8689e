### The game's things, as noun phrases that other messages hold.
###
### A message can ask for one in a grammatical form, as in FORM($die, "dative"), and the noun then
### sees that as $form. $colour is always one of the keys orange, gray and green.

## Joining whole sentences and clauses

# A sentence, and the sentences after it.
paragraph = { $first } { $rest }
# A choice between clauses that may hold lists: "gain 1 ship and 1 robot, or gain 2 VP".
alternatives = { FORM($first, $form) }, or { FORM($rest, $form) }

## Colours. Other messages refer to these two, and a language may add more for its genders and cases.

colour = { $colour ->
    [orange] orange
    [gray] gray
   *[green] green
}
a-colour = { $colour ->
    [orange] an orange
    [gray] a gray
   *[green] a green
}

## Amounts. Most are drawn as an icon with a number, and these words say what it means.

n-vp = { $n } VP
n-resources = { $n ->
    [one] { $n } resource
   *[other] { $n } resources
}
n-debris = { $n } debris
n-ships = { $n ->
    [one] { $n } ship
   *[other] { $n } ships
}
n-robots = { $n ->
    [one] { $n } robot
   *[other] { $n } robots
}
# In a player's hand.
n-ravager-cards = { $n ->
    [one] { $n } Ravager card
   *[other] { $n } Ravager cards
}
# On the frigate.
n-ravagers = { $n ->
    [one] { $n } Ravager
   *[other] { $n } Ravagers
}
n-tiles = { $n ->
    [one] { $n } tile
   *[other] { $n } tiles
}
n-advanced-tiles = { $n ->
    [one] { $n } advanced tile
   *[other] { $n } advanced tiles
}
# The right to move a robot into a workstation, or out of one.
n-robot-moves = { $n ->
    [one] { $n } robot move
   *[other] { $n } robot moves
}
n-ship-moves = { $n ->
    [one] { $n } ship move
   *[other] { $n } ship moves
}
# The points of a die's value.
n-pips = { $n ->
    [one] { $n } pip
   *[other] { $n } pips
}
n-hexes = { $n ->
    [one] { $n } hex
   *[other] { $n } hexes
}

## Pieces

# A die that shows the value $n.
rolled-die = { colour } { $n }
a-die = { a-colour } die
a-mission = { a-colour } Mission
# Stands for the name of a Mission that has none, on the card and in sentences.
mission-unnamed = Mission { $number }
a-ravager-card = a Ravager card
a-tile = { a-colour } tile
an-advanced-tile = an advanced tile
# The lines of a player's grid of tiles. Each has a slot for a card.
slot-row = row { $n }
slot-column = column { $n }
# As printed on the frigate, where there is little room.
action-name = { $kind ->
    [discover] Discover technology
    [repair] Repair
    [destroy] Destroy Ravagers
   *[command] Command
}
# What VP are lost for.
loss-cause = { $source ->
    [unused-pips] unused pips
   *[damaged-dice] damaged dice
}

## Effects. An effect is a clause with no subject, which follows a colon, fills a button, or
## completes "You cannot yet …". In the form "received" it follows "The Mission pays Ada:".

option-gain = { $form ->
    [received] { $gains }
   *[plain] gain { $gains }
}
option-trade = pay { $cost } for { $gains }
effect-sentence = { CAPITAL($effect) }.
# In place of $gains.
nothing = nothing
vp-per-space = { $n } VP for each { colour } Mission in space that you own or have a ship on
vp-per-ejected = { $n } VP for each of your ejected { colour } Missions
a-ship-move = a ship move of up to { n-hexes }

## What an advanced tile counts. Each follows "2 VP for each". Here $colour may also be "any".

item-resource = resource
item-debris = debris
item-stored-ship = ship in your storage
item-flying-ship = ship of yours in space
item-resting-robot = robot of yours in the break room
item-working-robot = { $colour ->
    [any] robot of yours in workstations
   *[other] robot of yours in { colour } workstations
}
item-ravager-card = Ravager card in your hand
item-held-mission = { $colour ->
    [any] Mission in your hand
   *[other] { colour } Mission in your hand
}
item-owned-mission = { $colour ->
    [any] Mission that you own in space
   *[other] { colour } Mission that you own in space
}
item-ejected-mission = { $colour ->
    [any] ejected Mission of yours
   *[other] ejected { colour } Mission of yours
}
item-grid-tile = { $colour ->
    [any] standard or starting tile in your grid
   *[other] { colour } standard or starting tile in your grid
}
item-ejected-tile = ejected standard or starting tile of yours
item-advanced-tile = advanced tile of yours
item-die = { $colour ->
    [any] die in your compartment
   *[other] { colour } die in your compartment
}
