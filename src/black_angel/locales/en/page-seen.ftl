### The sheet of the cards that have been seen in public, and the marks on dice that are at risk.

# The sheet's title, and its button in the menu.
seen-title = Cards seen
# Ends the tip of a deck.
seen-deck-note = Open it for the cards that have been seen.
# Screen readers say this before the choice of Missions, Ravagers or Hal.
seen-kind = Kind of card
seen-missions = Missions
seen-ravagers = Ravagers

## Missions

seen-missions-note = A Mission is seen once it is placed. Hands, slots and discards stay secret.
seen-show-unseen = Also show those not seen
seen-missions-count = { $n } of { $total } seen
seen-missions-none = None has been seen yet.
seen-mission-label = { $name }. { $text }
# Under a small card, above the player who placed it.
seen-mission-where = { $where ->
    [space] In space
    [board] Ejected
   *[discarded] Discarded
}
seen-owner = { CAPITAL($owner) }
seen-mission-unseen = Not seen

## Ravagers

seen-ravagers-note = Seen on the frigate: { $n } of { $total }. The others may be in the deck, a hand, a slot or the discards.
seen-ravagers-removed = At the setup, { $n } were removed unseen.
seen-ravagers-count = { $n } of { $total } seen
seen-ravager-aboard = On the frigate
seen-ravager-destroyed = Destroyed by { $by }
seen-ravager-unseen = Not seen

## Hal's cards

seen-hal-left = Still to come
seen-hal-left-note = Their order here says nothing of his deck’s. The dice count the colours that they ask for.
seen-hal-shuffles = He shuffles all his cards before he turns the next.
seen-hal-unknown = { $n ->
    [one] One of the cards below had gone before this table’s log began, so nobody can say which.
   *[other] { $n } of the cards below had gone before this table’s log began, so nobody can say which.
}
# Before the number of cards that ask for each colour on that half.
seen-hal-half = { $half ->
    [a] After your Sequence A
   *[b] After your Sequence B
}
seen-hal-asks = { $n ->
    [one] { $n } card asks first for { a-colour } die
   *[other] { $n } cards ask first for { a-colour } die
}
seen-hal-gone = Gone since his last shuffle
seen-hal-gone-note = The latest comes first.

## A die at risk. $label is "Your die: gray 2", and $rivals are $n players.

risk-hal-label = { $label }. Hal may take it, as he has no { colour } die as high.
risk-hal-note = Hal may take it for { a-colour } action, as he has no { colour } die as high. You would gain 1 resource.
risk-rivals-label = { $label }. { risk-rivals }
risk-rivals-note = { risk-rivals } You would get the resource.
risk-rivals-keen = { $n ->
    [one] { $rivals } has no die of its colour as high.
   *[other] { $rivals } have no die of its colour as high.
}
risk-rivals = { $n ->
    [one] { $rivals } has a resource, and may buy it.
   *[other] { $rivals } each have a resource, and may buy it.
}
