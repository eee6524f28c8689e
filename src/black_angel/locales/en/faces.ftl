### What the cards, tiles and boards say. $effect is a clause from nouns.ftl, such as "gain 2 VP".

## Missions. A card's text is two or three of these sentences.

mission-activation = For each pip of { $die }: { $effect }.
mission-ejection = When ejected: { $effect }.
# $visitor is the effect for any player who has a ship on the Mission.
mission-shared-ejection = When ejected: { $effect } as its owner; { $visitor } with a ship on it.
mission-reward = On placing: { $effect }.
# The colours of the tiles that enter the display when the Mission is placed.
mission-technologies = New on the display: { $colours }.
in-turn = { $first }, then { $rest }

## Tiles

tile-fired = When fired: { $effect }.
tile-end-scoring = At the end: { $vp } VP for each { $item }, up to this tile's cap.
# $boost is one of the four clauses below, which also complete label-boost.
tile-boost = Turn this tile over to { $boost }.
boost-set = set { $die } to 3
boost-recolour = let { $die } count as another colour this turn
boost-lock = lock { $die } for free in Sequence B
# $action is the action's number, and $name its name.
boost-action = gain { $vp } VP as you take action { $action }, { $name }

## The frigate

action-text = { $kind ->
    [discover] Spend the die's pips on tiles for your grid.
    [repair] Each pip takes a damage cube. Store it as debris, or put it on a tile to fire that tile.
    [destroy] Each pip destroys a Ravager card, in whole stacks. The cards go to your hand.
   *[command] Fly one ship a hex for each pip. It may then place a Mission on a hex of this colour.
}
# The aliens of each colour.
species = { $colour ->
    [orange] Melurians
    [gray] Xhavits
   *[green] Tsoths
}

## Ravager cards. A label is printed on the card, and has room for about 16 letters.

# $penalty is one of the whole clauses below, which also follow a colon in preview-penalty.
ravager-text = When you take action { $action } with this card on top, { $penalty }.
penalty-label-damage-action = Hits action { $action }
penalty-damage-action = action { $action } is damaged
penalty-label-damage-die = Hits a die
penalty-damage-die = { $die } in the supply is damaged
penalty-label-lose-mission = Lose a Mission
penalty-lose-mission = you discard a Mission from your hand
penalty-label-lose-ravager = Lose a Ravager
penalty-lose-ravager = you discard a Ravager card from your hand
penalty-label-capture = Takes a robot
penalty-capture = it holds one of your break-room robots until it is destroyed

## The halves of Hal's cards. $name is an action's.

hal-half-command = { $name } ({ colour })
hal-half-standard-only = { $name }, standard tiles only
hal-half-upward = { $name }, from action 1 up
hal-half-downward = { $name }, from action 6 down

## The rows of the score sheet

score-source = { $source ->
    [start] Starting VP
    [bonus] Turn order bonus
    [placement] Placing Missions
    [activation] Activating Missions
    [owners-use] Visits to own Missions
    [ejection] Ejected Missions
    [tiles] Fired tiles
    [boosts] Boosts
    [hal] Hal's other gains
    [unused-pips] Unused pips
    [damaged-dice] Damaged dice
    [spes] Spare goods at Spes
   *[advanced-tiles] Advanced tiles
}
