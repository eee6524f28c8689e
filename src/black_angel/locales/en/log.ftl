### The log.
###
### Most lines are clauses with no subject and no full stop. They are shown beside the name of the
### player, who may be the reader, so choose a form that needs no person: a participle, for
### instance. A turn's lines are read in order, and "it" is what the line before has named.
###
### The variants named [joined] serve only the English that programs get. Other languages need
### only the [plain] one, with no selector.

## Turns

log-turn = began a turn
log-first-player = will go first
log-bonus = took the turn order bonus
log-sequence-b = played Sequence B
log-sequence-b-returning = played Sequence B, returned { $dice }
log-pass = passed
log-clear-board = stored { $debris } from tiles

## Goods and VP

log-gain = gained { $goods }
log-pay = paid { $goods }
# $cause is "unused pips" or "damaged dice".
log-loss = lost { $vp } for { $cause }
log-final-score = { $source ->
    [spes] scored { $vp } for arriving at Spes
   *[advanced-tiles] scored { $vp } from advanced tiles
}
log-robot-in = moved a robot to the { colour } workstation
log-robot-out = moved a robot from the { colour } workstation
log-neutral-leaves = { $form ->
    [joined] ousting the neutral robot
   *[plain] ousted the neutral robot
}

## Dice. $die is such as "gray 2". $seller and $owner are players, and may be the reader.

log-roll = rolled { $dice }
log-return-dice = returned { $dice }
log-take-die = took { $die }
log-buy-die = bought { $die } for { $price } from { $seller }
log-turn-die = paid { $price } to turn it to { $die }
log-recolour = let { $die } count as { colour }
log-recolour-others = let { $die } of { $owner } count as { colour }
log-set-die = set { $die } to { $to }
log-set-others-die = set { $die } of { $owner } to { $to }
log-lock = locked { $die } for { $price }
log-lock-free = locked { $die }
# "It" is the die. $action is the action's number, and $name its name.
log-action = used it on action { $action }, { $name }
log-damaged-action = used it on action { $action }, { $name } (as a { $n }, for the damage)
log-activate = used it on { $mission }

## Cards. $mission is a name. $card is a name, "a gray Mission" or "a Ravager card".

log-play-card = played { $card } on { $slot }
log-draw = drew { $missions }
log-draw-unseen = { $n ->
    [one] drew { a-colour } Mission
   *[other] drew two { colour } Missions
}
log-keep = kept { $mission }
# One of the two Missions just drawn.
log-keep-unseen = kept one
log-discard = discarded { $card }
log-place = placed { $mission }
log-owners-use = had the owner's use of { $mission }
log-eject-mission = had { $mission } ejected
log-payout = took the reward of { $mission }

## Tiles. $tile is such as "a gray tile".

# "It" is a damage cube that has just been repaired.
log-cube = fired { $tile } with it
log-buy-tile = bought { $tile }
log-slide = { $form ->
    [joined] for { $slot }
   *[plain] slid it into { $slot }
}
log-eject-tile = ejected { $tile }
log-place-tile = { $form ->
    [joined] into the { colour } place
   *[plain] put it in the { colour } place
}
log-sell-tile = sold { $tile }
log-boost = turned a tile over for its boost
log-flip = turned a tile over

## Ships

log-launch = { $n ->
    [0] launched a ship
   *[other] launched a ship and flew { n-hexes }
}
log-fly = flew a ship { n-hexes }
log-eject-ships = lost { $ships } with the strip

## Ravagers and damage

# "Its" is that of the action just taken.
log-penalty = { $penalty ->
    [lose-mission] owed its Ravager a Mission
    [lose-ravager] lost a card to its Ravager
    [capture] lost a robot to its Ravager
   *[other] set off its Ravager
}
log-repair-action = took a cube from action { $action }
# $die is such as "a gray die".
log-repair-die = took a cube from { $die }
log-destroy = destroyed { $ravagers } on action { $action }
log-destroy-freeing = destroyed { $ravagers } on action { $action }, freeing { $robots }

## Hal

log-hal-card = { $half ->
    [a] turned his card and played half A
   *[b] turned his card and played half B
}
log-hal-card-unused = turned his card and found no die for either half
log-hal-idle = found nothing to do
# "It" is the Mission that he has placed.
log-comet = landed it on a comet

## Lines about nobody. These are whole sentences, with no full stop at the end.

log-advance = The Black Angel advanced
log-tiles-enter = { n-tiles } entered the display
log-ravager = { $ravager } landed on action { $action }
# Drawn as an icon, at the start of log-ravager.
log-a-ravager = A Ravager
log-stack-full = A Ravager found action { $action } full, and was discarded
log-no-room = No Ravager could land, so the rest of their deck was discarded
# Drawn as a cube, for $damage in the next three.
log-damage = damage
log-damage-on-landing = { $form ->
    [joined] adding { $damage }
   *[plain] Action { $action } took { $damage }
}
log-damage-action = { $form ->
    [joined] adding { $damage } to action { $action }
   *[plain] Action { $action } took { $damage }
}
log-damage-die = { $form ->
    [joined] adding { $damage } to { $die }
   *[plain] { CAPITAL($die) } took { $damage }
}
log-end-triggered = { $ending ->
    [spes] The Black Angel has reached Spes. One more round follows this one
   *[ravagers] The Ravager deck is empty. One more round follows this one
}
log-final-scoring = The game is over
