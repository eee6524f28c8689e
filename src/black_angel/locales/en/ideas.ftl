### The one line that leads a hint for a whole turn. For example:
###
###     Place a green Mission for 5 VP, and put a robot to work.
###
### Room is short. $gains, $cost, $debris and $vp are amounts, drawn as icons.

idea-one = { CAPITAL($aim) }.
idea-two = { CAPITAL($aim) }, and { $also }.
idea-with-bought-die = { CAPITAL($aim) }, with a die bought from { $owner }.

## Each of the rest is a complete instruction that starts in lower case, in the mood of plans.ftl.
## Any may come first or second.

# $mission is "a green Mission".
idea-place = place { $mission }
idea-place-for = place { $mission } for { $gains }
idea-place-to-activate = place { $mission } to activate later
idea-place-to-pay = place { $mission } that pays on ejection
idea-spend-die = spend a die just to draw { $mission }
idea-spend-last-die = spend a die to end your game

# $mission is a Mission's name.
idea-activate = activate { $mission } for { $gains }
idea-trade = trade { $cost } for { $gains } at { $mission }
idea-visit-to-activate = fly to { $mission } to activate it later
idea-visit-to-share = fly to { $mission } for a share of its payout
idea-rescue = save a ship from the next ejection
idea-launch = launch a ship
idea-fly = move a ship into position

idea-buy-standard = { $n ->
    [one] add a tile to your grid
   *[other] add { $n } tiles to your grid
}
idea-buy-advanced = { $n ->
    [one] buy an advanced tile to score at the end
   *[other] buy { $n } advanced tiles to score at the end
}
idea-buy-both = buy { $n } tiles, { $advanced } of them advanced
idea-raise-cap = raise an advanced tile’s cap

idea-repair = repair to stock up on { $debris }
idea-repair-to-score = repair to score { $vp } from your tiles
idea-repair-to-fire = { $n ->
    [one] repair to fire a tile
   *[other] repair to fire { $n } tiles
}
idea-destroy = { $n ->
    [one] destroy a Ravager for its card
   *[other] destroy { $n } Ravagers for their cards
}
idea-free = { $n ->
    [one] free a robot
   *[other] free { $n } robots
}

idea-fire = { $n ->
    [one] fire a tile for { $gains }
   *[other] fire { $n } tiles for { $gains }
}
idea-robots = { $n ->
    [one] put a robot to work
   *[other] put { $n } robots to work
}
idea-final-scoring = add { $vp } to your final scoring

idea-roll = { $n ->
    [one] roll a new die
   *[other] roll { $n } new dice
}
idea-roll-early = { $n ->
    [one] give up your dice to roll a new one
   *[other] give up your dice to roll { $n } new ones
}
idea-reach-spes = set off the end by reaching Spes
idea-collect = collect { $gains } from the ejection
idea-clear-slots = { $n ->
    [one] free a slot for cards
   *[other] free { $n } slots for cards
}
