### The labels of moves, on buttons and in choosers. A phone has little room for them.
###
### $mission is a Mission's name, $die a die such as "gray 2", and $price an amount.

## Stopping and declining

label-pass = Pass
label-end-turn = End turn
# The rest of the tiles that a card can fire.
label-skip-firing = Skip the rest
label-stop-buying = Stop buying
label-stop-repairing = Stop repairing
label-stop-destroying = Stop destroying
label-no-command = Command no ship
label-no-ship-move = Move no ship
label-no-mission = Place no Mission
label-decline = Decline
# Stop using a Mission.
label-stop = Stop
label-no-robot-move = Move no robot
label-no-lock = Lock no die
# Finish Sequence B.
label-finish = Finish

## Space

label-new-ship = Launch a new ship
label-ship = Choose this ship
label-stay = Don't move
label-fly = Fly to this hex
label-fly-to-mission = Fly to { $mission }
label-activate = Activate { $mission }
# One way to take an effect, such as "pay 1 ship for 3 VP".
label-option = { CAPITAL($option) }

## The player's board

label-flip = Turn over, without its boost
label-cube = Put the cube on this tile and fire it
label-sell = Sell this tile
label-sell-ejected = Sell an ejected tile
# $boost is a clause from faces.ftl.
label-boost = Turn over to { $boost }
label-store = Store { $debris }
label-slide = Slide into { $slot }
label-place-tile = Put it in the { colour } place

## Cards

# $card is a Mission's name, or "a Ravager card".
label-play-card = Play { $card } on { $slot }
label-place = Place { $mission }
label-discard = Discard { $mission }
label-keep = Keep { $mission }

## Dice

label-sequence-b = Sequence B: roll
label-sequence-b-at-a-loss = Sequence B: roll, lose { $vp }
label-take-die = Take { $die }
label-buy-die = Buy { $die } from { $seller } for { $price }
label-turn-die = Turn to { $die } for { $price }
label-lock = Lock { $die } for { $price }
label-pick-die = Choose { $die }
# The colour that a die is to count as. It is drawn as a blank die.
label-colour = { colour } die

## The frigate

# $name is the action's.
label-action = { $name } with { n-pips }
label-repair = Take a cube from action { $action }
label-repair-die = Take a cube from the { colour } dice
label-destroy = Destroy the Ravagers on action { $action }
label-buy = Buy this tile for { n-pips }
label-buy-advanced = Buy this advanced tile for { n-pips }
label-robot-in = Move a robot into the { colour } workstation
label-robot-out = Move a robot out of the { colour } workstation
