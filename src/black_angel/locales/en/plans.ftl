### A turn in a few sentences: the plan that a hint gives, or a turn in a review. For example:
###
###     Play Dune Caravan on row 1, fire 2 tiles, gain 2 resources. Take gray 3.
###     Command with 3 pips: launch a ship and fly 2 hexes, place Scrap Foundry, gain 3 VP.
###
### Room is short. $die and $to are dice with their values, drawn as icons, as are amounts such as
### $cost, $gains and $vp. $mission is a Mission's name.

## Sentences. $clauses are one or more of the steps below.

# It also makes a sentence of one aside, of a title, or of the label of a move.
plan-sentence = { CAPITAL(LIST($clauses, type: "unit")) }.
plan-titled = { $title }: { LIST($clauses, type: "unit") }.
plan-then = Then { LIST($clauses, type: "unit") }.
plan-then-again = Then use { $mission } again: { LIST($clauses, type: "unit") }.
plan-titled-idle = { $title }, which only uses up the die.
plan-idle = This only uses up the die.
# $mission is "a gray Mission".
plan-draw = You draw { $mission }.
plan-final-scoring = As things would stand, final scoring adds { $vp }.

## Why a hint says to stop, or to decline

plan-decline-fire = The tiles that are left would not leave you better off.
plan-decline-discover = No tile on offer would help your grid.
plan-decline-ship = Your ships are best where they are.
plan-decline-place = Keep the card and the robot for later.
plan-decline-robot = Your robots are best where they are.
plan-decline-lock = No die is worth locking.
plan-decline-other = Nothing here would leave you better off.

## Titles

plan-action = { $action } with { n-pips }
plan-activate = Activate { $mission }
plan-sequence-b = Sequence B
plan-advance = The Black Angel advances
plan-pass = Pass

## Steps. Each is a complete instruction that starts in lower case. Use the mood of the labels of
## moves, as one of those opens each hint. $more is "yes" after a label that told the first such step.

plan-with-aside = { $clause } ({ $aside })
plan-repeated = { $n ->
    [2] { $clause } (twice)
   *[other] { $clause } ({ $n } times)
}

plan-trade = pay { $cost } for { $gains }
plan-pay = pay { $cost }
plan-gain = gain { $gains }
plan-lose-vp = lose { $vp } for { $cause }
plan-move-robots = { $way ->
    [out] move { plan-robots } back from the { colour } workstation
   *[in] move { plan-robots } to the { colour } workstation
}
plan-robots = { $more ->
    [yes] { $n ->
        [one] { $n } more robot
       *[other] { $n } more robots
    }
   *[no] { $n ->
        [one] { $n } robot
       *[other] { $n } robots
    }
}

# $card is a Mission's name, or "a Ravager card".
plan-play-card = play { $card } on { $slot }
plan-place = place { $mission }
plan-attack = suffer an attack by { $ravagers }
plan-keep = keep { $mission }
plan-discard = discard { $mission }

plan-take-die = take { $die }
plan-buy-die = buy { $die } from { $owner } for { $cost }
# "It" is the die.
plan-turn-die = turn it to { $to } for { $cost }
plan-choose-die = choose { $die }
plan-choose-and-recolour = choose { $die } and make it { colour }
plan-recolour-die = let { $die } count as { colour }
plan-set-die = set { $die } to { $to }
plan-lock = lock { $die }, so that nobody can buy it
plan-pay-to-lock = lock { $die } for { $cost }, so that nobody can buy it
plan-choose-to-lock = choose { $die }, so that nobody can buy it

# "Its Ravager" sits on the action that is being taken.
plan-penalty = { $penalty ->
    [damage-action] let its Ravager damage the next action
    [damage-die] let its Ravager damage a die
    [lose-mission] lose a Mission to its Ravager
    [lose-ravager] lose a card to its Ravager
   *[capture] lose a robot to its Ravager
}
plan-take-ravagers = { $more ->
    [yes] take { $cards } more
   *[no] take { $cards }
}
plan-free-robots = free { $robots }
plan-take-cubes = { $more ->
    [yes] { $n ->
        [one] take { $n } more cube
       *[other] take { $n } more cubes
    }
   *[no] { $n ->
        [one] take { $n } cube
       *[other] take { $n } cubes
    }
}

plan-fly = { $ship ->
    [new] launch a ship and fly { n-hexes }
    [chosen] fly { n-hexes }
   *[any] fly a ship { n-hexes }
}
plan-fly-to = { $ship ->
    [new] launch a ship and fly to { $mission }
    [chosen] fly to { $mission }
   *[any] fly a ship to { $mission }
}
plan-launch = launch a ship
# "It" is the ship.
plan-stay = leave it where it is

plan-fire = { $more ->
    [yes] { $n ->
        [one] fire { $n } more tile
       *[other] fire { $n } more tiles
    }
   *[no] { $n ->
        [one] fire { $n } tile
       *[other] fire { $n } tiles
    }
}
plan-use-boosts = { $more ->
    [yes] { $n ->
        [one] use { $n } more boost
       *[other] use { $n } more boosts
    }
   *[no] { $n ->
        [one] use { $n } boost
       *[other] use { $n } boosts
    }
}
plan-turn-tiles = { $more ->
    [yes] { $n ->
        [one] turn { $n } more tile over for firing
       *[other] turn { $n } more tiles over for firing
    }
   *[no] { $n ->
        [one] turn { $n } tile over for firing
       *[other] turn { $n } tiles over for firing
    }
}
# $tile is "a gray tile", and $slot is "row 1".
plan-buy-tile = buy { $tile }
plan-buy-and-slide = buy { $tile } ({ $aside }) and slide it into { $slot }
plan-slide = slide it into { $slot }
plan-eject-tiles = { $n ->
    [one] eject { $n } tile
   *[other] eject { $n } tiles
}
plan-place-tile = put an advanced tile in the { colour } place

plan-roll = { $n ->
    [one] roll { $n } die
   *[other] roll { $n } dice
}
plan-clear-slots = { $n ->
    [one] clear { $n } slot
   *[other] clear { $n } slots
}
plan-lose-ships = lose { $ships }
plan-eject-mission = eject your { $mission }

## Asides. Each is a complete clause that starts in lower case. It follows a step in brackets, or
## the label of a move as a sentence. $effect is a clause such as "pay 1 debris for 3 VP".

# About a tile.
aside-when-fired = when fired, { $effect }
aside-pays-for-each = it pays { $vp } for each { $item }
aside-cap = there its cap is { $vp }
aside-higher-cap = once pushed out of the grid, it can have a higher cap
aside-in-line = { $n ->
    [one] it is then in line with { $n } { colour } tile
   *[other] it is then in line with { $n } { colour } tiles
}

# About a Mission.
aside-for-each-pip = for each pip, { $effect }
aside-when-ejected = when it is ejected, { $effect }
aside-spare = you can spare it best

# About a die.
aside-set = this sets it to { $to }
aside-recoloured = this makes { $die } count as { colour }
aside-locked = nobody can then buy it

aside-rescue = this saves the ship from the next ejection
aside-more-dice = you will roll more dice
# After "Sequence B: roll, lose 2 VP."
aside-unused-pips = that loss is for your unused pips
