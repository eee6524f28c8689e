### The middle of the table: the voyage, space, the frigate and the technology. A message that ends
### in -label is only for screen readers, and one that ends in -note is a tip. $text is what a card
### or tile says.

## The voyage

voyage = Voyage
voyage-title = The voyage
# $news is the next message, or ending-news.
voyage-label = Voyage. { $news }
voyage-left = { $n ->
    [one] Spes in { $n } advance
   *[other] Spes in { $n } advances
}
# For a phone.
voyage-left-short = Spes in { $n }
voyage-note = Each Sequence B advances the Black Angel. Once it reaches Spes, the round is finished and one more is played.
ravager-deck = Ravager deck
ravager-deck-label = Ravager deck: { n-cards }
ravager-deck-note = Placed Missions draw Ravagers from here, and its last card triggers the end. { $n } in the discards.

## Space

space-label = Space
# A tag on the rear strip. Room for two lines of about 8 letters.
space-ejected-next = Ejected next
space-ejected-next-label = The rear strip is ejected next
# Under an arrow. Room for about 9 letters.
space-to-spes = To Spes
# On the planet.
space-spes = SPES
# On a ship that is about to be launched.
space-new-ship = New
space-token = Spes token
space-token-note = When this strip is ejected, it returns to the front bearing the planet Spes.

hex-terrain = { $terrain ->
    [orange] Orange planet
    [gray] Gray station
    [green] Green fleet
    [asteroids] Asteroids
   *[spes] The planet Spes
}
# $title is a Mission's name, or hex-terrain.
hex-label = { $title }, strip { $strip }, lane { $lane }.

## A hex's tip is some of these. $you is "yes" for the reader, and $name is another player.

hex-free = It can take one { colour } Mission.
hex-asteroids = Ships cannot pass through them.
hex-spes = When the Black Angel arrives, the last rounds begin. It takes ships, but no Mission.
hex-owner = { $you ->
    [yes] Your Mission.
   *[no] { $name }’s Mission.
}
hex-angel = The Black Angel is here.
hex-ship = { $you ->
    [yes] Your ship is here.
   *[no] { $name }’s ship is here.
}
hex-ravagers = { $n ->
    [one] { $n } Ravager icon, counted when a Mission is placed next door.
   *[other] { $n } Ravager icons, counted when a Mission is placed next door.
}
hex-hals-mission = Its ejection earns Hal 3 VP, whatever the card says.
hex-comet = A comet: Hal earns VP for a Mission here.
hex-doomed = It is ejected at the next advance.
hex-token = Its strip bears the Spes token, and will return with the planet.
hex-draws = A Mission here would draw { n-ravagers }.

## The frigate

frigate-label = Frigate
break-room-note = Robots wait here to fly a new ship, own a Mission or move to a workstation.
# The short name of an action, on the frigate and in the log. Room for about 10 letters.
bay-name = { $kind ->
    [discover] Discover
    [repair] Repair
    [destroy] Destroy
   *[command] Command
}
bay-label = Action { $number }, { $name }, { colour }. { $text }
bay-damage = { $n ->
    [one] { $n } damage cube
   *[other] { $n } damage cubes
}
bay-damage-label = { bay-damage } on action { $action }
bay-damage-note = Two cubes lower a die used here by one, and any more land on the dice in the supply. Repair removes them.
# Under two damage cubes. Room for about 8 letters.
bay-slowed = Die −1
bay-ravagers-label = { n-ravagers } on action { $action }. { $text }
bay-captives-note = { n-robots } held captive.
bay-no-ravagers = No Ravagers
bay-no-ravagers-label = No Ravagers on action { $action }
bay-no-ravagers-note = Up to three can land here. The top one strikes whoever uses this action.

# With the number of its cards. Room for about 16 letters.
sector-deck = Mission deck { $n }
sector-deck-title = { capital-colour } Mission deck
sector-deck-label = { sector-deck-title }: { n-cards }
sector-deck-note = A turn played with a die of this colour ends with a card from its Mission deck, which holds { $n }, with { $discards } in the discards.
# $title is sector-workstation-title or sector-supply-title, and $contents says what is there.
sector-room-label = { $title }. { $contents }
# Room for about 12 letters.
sector-workstation = Workstation
sector-workstation-title = { capital-colour } workstation
# The number of one player's robots there.
sector-workstation-robots = { $name }: { $n }.
sector-workstation-note = Each robot here rolls one { colour } die in Sequence B.
# Room for about 9 letters.
sector-supply = Supply
sector-supply-title = Supply of { colour } dice
sector-supply-dice = { $n ->
    [one] { $n } die, { $damaged } damaged.
   *[other] { $n } dice, { $damaged } damaged.
}
sector-supply-note = Taking a damaged die costs 1 VP.
sector-supply-empty = Empty

## Technology

technology-label = Technology
technology-next = Next tiles
technology-display = Technology display
# In the advanced variant, over the sides that lie face down.
technology-other-sides = Once turned over
# Room for about 30 letters.
technology-advanced = Advanced · { $n } more in the stack
# Under a tile. Each has room for about 8 letters.
technology-left = { $n } left
technology-price = { $n ->
    [one] { TAG("b", $n) } pip
   *[other] { TAG("b", $n) } pips
}
# $place is one of the two messages after these three.
technology-tile-label = { $place }: { colour } tile. { $text }
technology-advanced-label = { $place }: advanced tile. { $text }
technology-empty-label = { $place }: empty
technology-for-price = For { n-pips }
technology-stack-top = Top of the { colour } stack
technology-empty = Empty
technology-stack-note = The next of { $n } in the { colour } stack. A placed Mission with this colour’s technology icon feeds it into the display.
technology-display-note = Discover technology buys a tile from here for { n-pips }. Only placed Missions refill the display.
technology-advanced-note = Discover technology buys a tile from here for { n-pips }. An advanced tile never fires. It pays VP at the end, up to its cap.
