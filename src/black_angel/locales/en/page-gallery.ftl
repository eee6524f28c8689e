### The gallery, which shows every face of a pack.

gallery-title = Gallery
gallery-back = Back to the game
gallery-all-packs = All packs
# For screen readers.
gallery-faces = The pack’s faces
gallery-sections = Sections

## Headings, and the notes beside some

gallery-missions = { capital-colour } Missions
gallery-starting-tiles = Starting tiles
gallery-starting-tiles-note = Each player has one of each.
gallery-tiles = { capital-colour } tiles
gallery-advanced-tiles = Advanced tiles
gallery-ravagers = Ravagers
gallery-strips = Strips
gallery-strips-note = Lanes run from 0 to 4, with the point to the rear.
gallery-hal-cards = Hal’s cards
gallery-hal-chart = Hal’s chart
gallery-hal-chart-note = What he scores in place of each thing.
gallery-actions = Actions
gallery-actions-note = In order round the frigate.
gallery-prices = Prices
gallery-bonuses = Bonuses
gallery-bonuses-note = For starting later in the turn order.

## Entries. $number counts the faces of one kind.

gallery-mission = Mission { $number }
gallery-starting-tile = Starting tile { $number }
gallery-tile = Tile { $number }
gallery-advanced-tile = Advanced tile { $number }
gallery-boost-side = Boost side
gallery-ravager = Ravager { $number }
# $label is what is printed on the card.
gallery-ravager-title = Action { $action } · { $label }
gallery-strip = Strip { $number }
gallery-strip-front = Front
gallery-strip-back = Back
# Under a hex, in a column of about 9 letters. Its Ravagers and its comet are on the lines below.
gallery-terrain = { $terrain ->
    [orange] orange
    [gray] gray
    [green] green
   *[asteroids] asteroids
}
gallery-comet = comet
gallery-hal-card = Hal’s card { $number }
gallery-hal-scores = He scores { $vp } VP.
gallery-action = Action { $number }, { colour }
# $prices is a list of numbers.
gallery-display-prices = From its entry to its end, the spaces cost { $prices } pips.
gallery-advanced-row = Advanced row
gallery-advanced-price = Each advanced tile costs { n-pips }.
# $place is the place in the turn order.
gallery-bonus = { $place ->
    [2] Second player
    [3] Third player
   *[4] Fourth player
}
