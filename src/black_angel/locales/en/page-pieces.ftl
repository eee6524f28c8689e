### Cards, tiles and dice. The words on a face shrink to fit, so the shorter the better.

# A colour at the start of a label.
capital-colour = { $colour ->
    [orange] Orange
    [gray] Gray
   *[green] Green
}
# For screen readers: a counter's name and its number.
counter-label = { $name }: { $n }

## On faces

# Between a number of VP and the icon of a Mission.
face-per = per
# Between two rows of icons.
face-or = or
# On an advanced tile, under a number of VP and the icon of what it counts.
face-each = each
face-when = { $kind ->
    [activation] For each pip
   *[neutralization] When ejected
}
# Before the reward for placing a Mission. The second is for a reward of several icons.
face-placing = On placing
face-placing-short = Placing
# Before what an ejected Mission pays its owner, and each ship on it.
face-owner = Owner
face-ship = Ship
face-ravager-cards = { $n ->
    [one] Ravager card
   *[other] Ravager cards
}
# Above the three colours of tile that a Ravager card fires.
face-fires-all = Fires all
# On the boost side of a tile. Room for about 9 letters.
face-boost = { $kind ->
    [set] set to 3
    [recolour] recolour
    [lock] free lock
   *[action] action { $action }
}
# On the half of his card that Hal has used.
face-used = Used

## Dice

# A die of $colour that shows $n. A boost can let it count as the colour $as.
die-face = { rolled-die }
die-face-recoloured = { rolled-die }, counting as { $as }
die-note = It gives { n-pips } to spend on one { colour } action or Mission.

## A piece drawn large

closeup-mission = { $kind ->
    [activation] { capital-colour } activation Mission
   *[neutralization] { capital-colour } neutralization Mission
}
closeup-tile = { $kind ->
    [starting] { capital-colour } starting tile
    [standard] { capital-colour } standard tile
   *[advanced] Advanced tile
}
closeup-boost-up = Boost side, up
closeup-turned = Once turned over
closeup-action = { $number }. { $name }
closeup-damaged = Its two damage cubes lower the die by one.
# $label is that of a Ravager card under the top one.
closeup-underneath = { $label } (underneath)
closeup-rear-strip = The rear strip
closeup-rear-strip-note = At the next advance its ships are lost and its Missions ejected. It returns to the front, showing this side:
# A counter's name, before what it is for.
closeup-counter = { $name }.

## Tags that show what a move would do to a piece. Each has room for about 10 letters.

mark-fire = Fires
mark-idle = Can’t fire
mark-eject = Ejected
# On a Ravager.
mark-penalty = Strikes
mark-damage = +1 damage
# On a supply from which $n dice would be rolled.
mark-roll = Roll { $n }
# On a Mission.
mark-pay = Pays
