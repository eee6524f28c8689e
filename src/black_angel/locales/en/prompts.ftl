### The prompt: what the deciding player must do, and a line of detail.
###
### A task is an infinitive clause that completes "You must …", "Ada must …" and why-first. So it
### has no "you" or "your". A detail is one or more sentences, which every player can read.

## The start of a turn

# $tasks are one or more of the next four.
task-one-of = { LIST($tasks, type: "disjunction") }
task-play-card = play a card
task-take-die = take a die
task-roll = roll new dice
task-pass = pass
task-turn-tile = turn a tile over
detail-card-first = A card fires tiles before the die is taken.
detail-buying = Another's die costs 1 resource.
detail-card-must-earn = With no die to take, a card must earn the resource to buy one.
detail-no-die = No die can be taken. Sequence B rolls a die for each workstation robot.
detail-boost = A boost tile may be turned over.
task-fire = choose tiles to fire
detail-fire = In any order. Any of them may be skipped.

## The die

task-use-die = use the die
detail-actions = On one of the { colour } actions.
detail-actions-or-mission = On one of the { colour } actions, or on a Mission in reach.
detail-turn-die = Paying 1 debris turns it over.
task-take-action = take action { $action }
detail-boosted-action = The boost was for this action.
task-pick-to-lock = choose { $die } to lock
detail-pick-to-lock = The boost pays for it.
task-pick-to-set = choose { $die } to set to 3
detail-pick-to-set = It may be another's, unless it is in their locker.
task-pick-to-recolour = choose { $die } to recolour
detail-pick-to-recolour = It counts as the new colour for this turn.
task-recolour = choose the die's colour
detail-recolour = It still draws a Mission of its own colour.

## The frigate's actions

task-discover = choose technology to buy
detail-discover = { n-pips } to spend.
task-slide = slide the tile into the grid
detail-slide = It pushes the tiles ahead of it, up to a gap.
detail-slide-advanced = An advanced tile enters at the bottom left, and pushes others along.
task-place-tile = choose a colour place for the ejected tile
detail-place-tile = Its cap there is { $base } VP, plus { $more } for each ejected Mission of that colour.
task-repair = choose damage to repair
detail-repair = { n-pips } left: one for each cube.
task-place-cube = store the cube or fire a tile with it
detail-place-cube = Debris on a tile cannot be spent.
task-destroy = choose Ravagers to destroy
detail-destroy = { n-pips } left: one for each card.

## Space

task-command = choose a ship to command
task-move-ship = choose a ship to move
# How far the ship can fly.
detail-range = { $n ->
    [0] It cannot move.
   *[other] Up to { n-hexes }.
}
detail-launching = A new one takes a stored ship and a robot.
task-fly = choose where the ship goes
detail-new-ship = New ship.
detail-badges = A badge shows the Ravagers that a Mission there would draw.
detail-no-robot = No robot is left to place a Mission.
# $mission is such as "a gray Mission".
task-place = choose { $mission } to place
detail-place = { $n ->
    [0] It takes a robot, and draws no Ravager.
   *[other] It takes a robot, and draws { n-ravagers }.
}

## Effects. $mission is a Mission's name.

task-activate = use { $mission }, or stop
detail-activate = { $n ->
    [one] { $n } use left: { $effect }.
   *[other] { $n } uses left: { $effect }.
}
task-owners-use = decide on the owner's use of { $mission }
detail-owners-use = Once, after a visitor: { $effect }.
task-payout = take the reward of { $mission }
task-tile-effect = choose what the tile does
task-bonus = take the bonus
task-placement-reward = take the placement reward
task-sell = choose a tile to sell
detail-sell = A standard or starting tile, in the grid or ejected.
task-move-robot = choose a robot to move
detail-move-robot = From the break room to a workstation, or back. A workstation's robots roll its dice.

## The end of a turn

task-end-turn = end the turn
detail-end-turn = The die returns to its supply, and a Mission of its colour is drawn.
task-discard = discard a Mission
detail-discard-penalty = That is the penalty of the Ravager on this action.
detail-hand-limit = A hand holds at most { $n }.
task-keep = keep one of the two Missions
detail-keep = The other is discarded.
task-lock = lock a die, or not
detail-lock = For 1 resource, nobody else can take it.
task-finish-sequence-b = finish Sequence B
detail-finish-sequence-b = Then the slots are cleared.
# While the rest of a turn plays itself.
task-finish-turn = finish the turn
