### Why a piece cannot be used now. The deciding player reads one on pointing at the piece.
###
### $die is such as "a gray die", $mission such as "a gray Mission", and $name is an action's name.

# $task is a clause from prompts.ftl.
why-first = First { $task }.
why-boosted-action = You took the boost for action { $action }, so the die must go there.
why-take-die-first = Take { $die } first.

## Buttons

why-stranded = That would leave you with no resource to buy a die.
why-pass-not-last-turn = You may pass only on your last turn of the game.
why-pass-with-die = You may pass only with no die of your own, and none that you can buy.
why-pass-mid-turn = You may pass only at the start of your turn.
why-sequence-b-mid-turn = Sequence B is a whole turn, so it is chosen at the start of yours.

## Cards and slots

# One of the next two sentences follows this one.
why-must-earn = With no die and no resource, you need a card that earns a resource.
why-card-earns-nothing = This one cannot.
# No card would earn one in this slot.
why-slot-earns-nothing = None would here.
why-barred-slot = There, this card would not earn the resource that you need for a die.
why-slots-full = All six of your slots are full. Sequence B clears them.
why-keep = Choose between the two Missions that you drew.
why-discard = It is a Mission that you must discard.
why-not-a-mission = Only a Mission can be placed in space.
why-no-robot-to-mark = You would have no break-room robot to mark the Mission with.
why-no-die-to-follow = A card must be followed by a die, and there is none to take or buy.
why-one-card = You may play only one card in a turn.
why-card-too-late = A card is played at the start of your turn, before you take a die.
why-advanced-corner = An advanced tile must enter at the bottom-left corner.
why-slot-taken = This slot already holds a card. Sequence B clears it.
why-no-card = You have no card to play.
why-card-first = Choose a card first, and then its slot.
why-cannot-place = { CAPITAL($die) } cannot place { $mission }.
why-fly-first = To place it, first fly a ship to a free { colour } hex.

## The player's tiles and storage

# $costs are one or more of why-cost, as alternatives.
why-cannot-pay = You need { $costs } to fire it.
why-cost = { FORM($goods, $form) }
why-needs-card = To fire it, play { a-colour } or Ravager card on its row or column.
why-no-tile = There is no tile here.
why-choose-arrow = Choose an arrow at the edge of the grid, where the new tile enters.
why-advanced-unsold = An advanced tile cannot be sold.
why-advanced-never-fires = An advanced tile never fires. It scores at the end.
why-flip-strands = Turning it over would begin Sequence A, and you could not then get a die.
why-boost-side-up = It cannot fire while its boost side is up, and this is no moment to turn it over.
why-not-in-line = A card fires only the tiles of its colour in its own line, and each just once.
why-has-cube = This tile already holds a cube. Sequence B clears it.
why-not-firing = A tile is fired by a card at the start of your turn, or by a cube from Repair.
why-place-taken = This place already holds an advanced tile.
why-place-unused = An advanced tile goes in a colour place only when it is pushed out of your grid.
why-storage = Debris is spent by turning a die, or on a Mission or tile that costs it.
why-no-ejected-tile = You have no ejected tile.
why-ejected-tile = An ejected tile can only be sold, to an effect that costs a tile.

## Dice and lockers

why-boost-colour = This boost is for { $die }.
why-no-resource-to-buy = You need 1 resource to buy this die.
why-die-taken = You have already taken this turn's die.
why-others-die = This is another player's die.
why-die-used = The die has been used.
why-no-debris-to-turn = You need 1 debris in storage to turn the die.
why-cannot-turn = A die cannot be turned if it was bought, or has been turned already.
why-turn-after-taking = You can turn a die of your own just after you take it.
why-shows-3 = This die already shows 3.
why-recolour-taken-die = Once you have taken a die, only that one can be recoloured.
why-no-resource-to-lock = You need 1 resource to lock a die.
why-lock-own-die = You can lock only a die of your own.
why-locker-full = Your locker is full.
why-others-locker = This locker is not yours.
why-others-locked-die = Only its owner can use a locked die.
why-choose-die-to-lock = Choose the die to lock.
why-locker-empty = Your locker is empty. When you roll new dice, 1 resource locks one in it.
why-no-die-to-lock = You have no die to lock.

## The frigate

why-action-colour = { CAPITAL($die) } cannot use { a-colour } action.
why-needs-repair = Cubes are taken by { $name }, with { $die }.
why-no-damaged-die = No { colour } die is damaged.
why-needs-destroy = Ravagers are removed by { $name }, with { $die }.
why-stack-too-high = { $cards ->
    [one] A stack goes whole. This has { $cards } card, and you have { n-pips }.
   *[other] A stack goes whole. This has { $cards } cards, and you have { n-pips }.
}
why-needs-discover = Tiles are bought by { $name }, with { $die }.
# $left is the number of pips that the player has.
why-too-dear = It costs { n-pips }, and you have { $left }.
why-turns-die-used = You have already used this turn's die.
why-no-damage = This action has no damage.
why-supply = Dice leave the supply only in Sequence B, one for each robot in a workstation.
why-no-ravager = There is no Ravager here.
why-needs-robot-move = Moving a robot takes a robot move, from a tile or a Mission.
why-choose-workstation = Choose the workstation that a robot is to enter or leave.
why-no-robot-to-move = You have no robot here, and none in the break room.

## Space

why-needs-command = Ships fly by { $name }, with any die, or by a ship move.
why-too-far = Too far: this ship can fly { n-hexes }.
why-cannot-activate = { CAPITAL($die) } cannot activate { $mission }.
why-ship-first = Choose the ship first.
why-choose-mission = The Mission goes where your ship stopped. Choose the card.
why-no-mission = No Mission is here.
why-own-ship-here = You already have a ship here.
why-hex-full = Two ships are here already.
why-asteroids = Ships cannot enter asteroids.
why-way-blocked = Asteroids block the way.
why-takes-no-die = This Mission takes no die. It pays when it is ejected.
why-needs-ship = This Mission is not yours, so you need a ship on it.
why-ship-chosen = You have already chosen the ship.
why-no-stored-ship = You have no ship in storage.
why-no-pilot = A new ship needs a pilot, and you have no robot in the break room.
why-nowhere-to-stop = A new ship would have nowhere to stop.
