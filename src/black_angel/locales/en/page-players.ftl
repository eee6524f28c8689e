### The players' boards and hands. A message that ends in -label is only for screen readers, and
### one that ends in -note is a tip.
###
### Where a message has $you and $name, $you is "yes" if it is about the reader. Otherwise $name is
### the name of a player, of Hal or of the neutral faction. $text is what a card or tile says.

## Whose things these are

board-title = { $you ->
    [yes] Your board
   *[no] { $name }’s board
}
board-hand = { $you ->
    [yes] Your hand
   *[no] { $name }’s hand
}
board-goods-and-cards = { $you ->
    [yes] Your goods and cards
   *[no] { $name }’s goods and cards
}
board-dock-label = { $you ->
    [yes] Your dice and goods
   *[no] { $name }’s dice and goods
}
board-open-label = Open { $name }’s board
board-open-grid-label = Open { $name }’s grid
board-about-label = About { $name }
# $dice is a list of die-face.
board-glance-label = { $n ->
    [0] See { $name }: { $vp } VP, no dice
   *[other] See { $name }: { $vp } VP, { LIST($dice, type: "unit") }
}
board-glance-neutral-label = { $n ->
    [0] See { $name }: no dice
   *[other] See { $name }: { LIST($dice, type: "unit") }
}

## Remarks beside a name

remark-neutral = takes no turns
remark-open = open seat
# $bot is bot-name.
remark-bot = { $bot } bot
remark-first = first player

## The score

board-vp-label = Victory points
board-score = { $you ->
    [yes] Your score: { $vp } VP
   *[no] { $name }’s score: { $vp } VP
}
board-score-note = If the game ended now, it would be { $vp }.
# Under the score. The second is for a phone, with room for about 12 letters.
board-if-ended = { TAG("b", $vp) } if it ended now
board-if-ended-short = { TAG("b", $vp) } if ended

## Dice. $die is die-face.

board-die = { $you ->
    [yes] Your die: { $die }
   *[no] { $name }’s die: { $die }
}
board-dice-label = { board-die }, { $n } of them
board-no-dice = No dice
board-locker = { $you ->
    [yes] Your locker: { $die }
   *[no] { $name }’s locker: { $die }
}
board-locker-empty = { $you ->
    [yes] Your locker: empty
   *[no] { $name }’s locker: empty
}
board-locker-note = In Sequence B, one new die may be locked in here. Nobody else can take it.

## Counters. In the storage, each of the first five names has room for about 10 letters.

counter-resources = Resources
counter-debris = Debris
counter-ships = Ships
counter-break-room = Break room
counter-ejected-tiles = Ejected tiles
counter-resources-note = One buys another’s die, or locks one of your own in Sequence B.
counter-debris-note = One turns your own die to its opposite face: 0 and 2, 1 and 3.
counter-ships-note = To launch one takes a robot from the break room.
counter-break-room-note = These robots can fly a new ship, own a Mission or move to a workstation. A gain of robots brings more from the supply.
counter-ejected-tiles-note = Tiles pushed off the grid. They no longer fire, but can be sold.
counter-missions = { capital-colour } Missions in hand
counter-ravager-cards = Ravager cards
counter-ejected-missions = Ejected { colour } Missions
# $counters is a list of counter-label.
counter-lines-label = { $title }. { LIST($counters, type: "unit") }
# Before a line of counters. Room for about 8 letters.
counter-line-hand = Hand
counter-line-ejected = Ejected
board-storage = Storage
board-robot-supply = { n-robots } in supply

## The grid

grid-cell = Row { $row }, column { $column }
grid-cell-label = { grid-cell }: { $text }
grid-cell-empty-label = { grid-cell }: empty
grid-cell-empty-note = An empty cell. It absorbs a push.
grid-cell-debris-note = It holds debris until the next Sequence B.
grid-cell-advanced-note = Ejected to a place, its cap can rise.
grid-slot = { $line ->
    [row] Row { $n } slot
   *[column] Column { $n } slot
}
# $card is such as "a gray Mission" or "a Ravager card".
grid-slot-holding = { grid-slot }, holding { $card }
grid-slot-note = A card played here fires the tiles of its colour along this line. A bought tile may slide in here.
grid-slot-full-note = It takes no other card until Sequence B clears it. A bought tile may still slide in.

## Advanced tiles and their places

# On a tile's edge: its VP now, and its cap. Room for about 8 letters.
worth-tag = { TAG("b", $vp) } of { $cap }
worth-note = It counts { $items } now, and is worth { $vp } VP of at most { $cap }.
places-title = Places and ejected Missions
places-title-short = Places
places-spare = { $n ->
    [one] { $n } more advanced tile
   *[other] { $n } more advanced tiles
}
places-spare-vp = { places-spare }: { $vp } VP
places-spare-note = With no place free, they lie beside the board.
place-title = { capital-colour } place
place-label = { $n ->
    [one] { place-title }: { $n } Mission, cap { $cap }.
   *[other] { place-title }: { $n } Missions, cap { $cap }.
}
place-vacant-note = An advanced tile ejected to here pays up to { $cap } VP.
place-cap-note = Each ejected { colour } Mission raises that cap.
place-missions-note = Ejected: { $missions }.
# Room for about 12 letters.
place-no-missions = No Missions
# Before a number of VP. Room for about 6 letters.
place-cap = Cap

## The hand

hand-mission-label = { $mission }, { colour } Mission. { $text }
# Tags on a card that has just joined the hand, and on the two from which one is to be kept.
hand-new = New
hand-drawn = Drawn
hand-empty = No cards in hand
hand-ravager-note = Played in a slot, it fires the tiles of every colour in that row or column. It does not count toward the limit of six.
hand-covered = { $you ->
    [yes] Your hand is covered.
   *[no] { $name }’s hand is covered.
}
hand-covered-label = { board-hand }, covered

## Hal and the neutral faction

hal-panel-note = He takes the highest unlocked die of his card’s colour, his or yours, and all that he gains becomes VP. With no dice, he rolls again and advances the Black Angel. You must finish ahead of him.
n-cards = { $n ->
    [one] { $n } card
   *[other] { $n } cards
}
hal-deck = Hal’s deck
hal-deck-label = Hal’s deck: { n-cards }
hal-deck-note = { n-cards } to come, and { $used } used. It is reshuffled when it runs out.
# Under the number of cards in his deck. The second is for none.
hal-deck-to-come = to come
hal-deck-empty = shuffles next
hal-card-title = Hal’s card
hal-card-note = He uses half A after your Sequence A, and half B after anything else. With no die for that half he tries the other, and failing both he scores 3 VP.
# $a and $b are what the halves say.
hal-card-label = { $used ->
    [a] Hal’s last card. A, used: { $a }. B: { $b }.
    [b] Hal’s last card. A: { $a }. B, used: { $b }.
   *[none] Hal’s last card. A: { $a }. B: { $b }.
}
hal-no-card-label = Hal has turned no card yet
hal-no-card = Hal turns a card after each of your turns, while he has a die.
neutral-title = Neutral faction
neutral-note = It takes no turns. Either player may buy its dice, which it rolls again in each Sequence B. A robot moved into a workstation removes the neutral robot there.
neutral-dice = Either player may buy its dice.
