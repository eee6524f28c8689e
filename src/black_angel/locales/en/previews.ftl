### Previews: what a move would do, told to the deciding player before it is made.
###
### A preview is one or more of these sentences. $effect is a clause such as "gain 2 VP".

## Firing tiles

preview-fires = { $n ->
    [one] Fires { $n } tile: { $effects }.
   *[other] Fires { $n } tiles: { $effects }.
}
# The effects of several tiles.
preview-effects = { $first }; { $rest }
preview-fires-none = Fires no tile.
preview-boost-side-up = A tile with its boost side up does not fire.
preview-cannot-pay = You cannot yet { $effect }.

## Sliding a tile into the grid

preview-slide = { $n ->
    [0] Moves no other tile.
   *[other] Pushes { n-tiles } along.
}
preview-slide-ejects = Pushes { n-tiles } along, and ejects the last, which then fires no more.
preview-slide-ejects-advanced = Pushes { n-tiles } along, and ejects the advanced tile, to a colour place.
preview-slide-ejects-placeless = Pushes { n-tiles } along, and ejects the advanced tile, which finds no free colour place.
preview-debris-stored = Its debris is stored.

## The frigate's actions. $name is an action's, and $damaged says whether damage costs it a pip.

preview-die = { $damaged ->
    [yes] { $name }: { n-pips }, as its damage takes 1.
   *[no] { $name }: { n-pips }.
}
# $penalty is the label of the Ravager card.
preview-die-under-ravager = { $damaged ->
    [yes] { $name }: { n-pips }, as its damage takes 1, under a Ravager ({ $penalty }).
   *[no] { $name }: { n-pips }, under a Ravager ({ $penalty }).
}
preview-pips = { $damaged ->
    [yes] You get { n-pips }, as its damage takes 1.
   *[no] You get { n-pips }.
}
preview-no-ravager = There is no Ravager here.
preview-harmless-ravager = The Ravager here finds nothing of yours to take.
# $penalty is a whole clause: one from faces.ftl, or the next.
preview-penalty = First the Ravager here strikes: { $penalty }.
preview-damage-lost = its damage has nowhere to land

## Missions

preview-site = { $n ->
    [0] A Mission here would draw no Ravager.
   *[other] A Mission here would draw { n-ravagers }.
}
preview-empties-deck = That empties the Ravager deck, and sets off the end.
preview-may-empty-deck = A Ravager that finds its stack full is replaced, so this may empty the deck and set off the end.
preview-uses = { $n ->
    [one] You get { $n } use, one for each pip: { $effect }.
   *[other] You get { $n } uses, one for each pip: { $effect }.
}
# The owner is never the reader.
preview-owners-use = Then its owner, { $owner }, gets one.

## Sequence B

preview-unused-pips = You lose { $vp } VP for unused pips.
preview-roll = { $n ->
    [0] You roll no dice.
    [one] You roll { $n } die.
   *[other] You roll { $n } dice.
}
preview-roll-damaged = { $n ->
    [one] You roll { $n } die, and lose { $vp } VP for taking damaged ones.
   *[other] You roll { $n } dice, and lose { $vp } VP for taking damaged ones.
}
preview-no-advance = The Black Angel advances no further.
preview-advance-empty = The Black Angel advances, and ejects an empty strip.
# $ejected lists the names of Missions, and then preview-ships.
preview-advance = The Black Angel advances, and ejects { $ejected }.
# $own of the $n ships are the reader's.
preview-ships = { $yours ->
    [all] { n-ships } of yours
    [some] { n-ships } ({ $own } of them yours)
   *[none] { n-ships }
}
# $player may be the reader. $payment is an effect, or an amount.
preview-payout = { $mission } pays { $player }: { FORM($payment, "received") }.
preview-arrival = It arrives at Spes, which sets off the end.

## Turning a tile over without its boost

preview-flip = Turning it over loses the boost for good, and lets it fire: { $effect }.
# $reason is one of the clauses below, in which "it" is the boost.
preview-boost-unusable = Its boost cannot be used now: { $reason }.
unusable-no-die-rolled = you rolled no { colour } die
unusable-no-low-die = no { colour } die that it can reach shows less than 3
unusable-other-boost = another boost has sent your die to action { $action }
unusable-before-action = it is taken when you hold { $die }, just before action { $action }
unusable-other-colour = the die that you took is not { colour }
unusable-no-die = it can reach no { colour } die
unusable-outside-sequence-b = it is taken in Sequence B, after you roll
unusable-locker-full = your locker is full
unusable-outside-sequence-a = it is taken in Sequence A, before you spend your die

# Over an action or a Mission, before a die is taken. A click there takes this one.
preview-takes-die = This takes your { $die }.
