### Around the table: the prompt, the menu, the tabs, the score sheet and the controls.
###
### Where a message has $you and $name, $you is "yes" if it is about the reader. Otherwise $name is
### the name of a player, of Hal or of the neutral faction.

## Names that stand alone, as over a board

player-you = You
player-hal = Hal
# Room for about 12 letters.
player-neutral = Neutral

## The prompt's headline. $task is a clause from prompts.ftl.

prompt-your-task = You must { $task }
prompt-others-task = { $name } must { $task }
# While a turn plays out.
prompt-turn = { $you ->
    [yes] Your turn
   *[no] { $name }’s turn
}
prompt-next-turn = { $you ->
    [yes] Your turn is next
   *[no] { $name }’s turn is next
}
verdict-nobody = Nobody wins
verdict-winner = { $you ->
    [yes] You win
   *[no] { $name } wins
}
# $players are two or more, and $you is "yes" if the reader is among them.
verdict-shared = { $you ->
    [yes] { CAPITAL($players) } share the win
   *[no] { $players } share the win
}
verdict-you-resigned = You resigned, and cannot win.
# $n is the number of $players, and $you is "yes" if the reader is among them.
verdict-resigned = { $you ->
    [yes] { CAPITAL($players) } resigned, and cannot win.
   *[no] { $n ->
        [one] { $players } resigned, and cannot win.
       *[other] { $players } resigned, and cannot win.
    }
}
verdict-tie = A tie goes to Hal.

## The line under the headline

prompt-game-over = The game is over.
prompt-see-card = { $name }: see your new card before you pass the screen on.
prompt-covered = Your hand stays covered until you take over.
prompt-pass-screen = Pass the screen on. Hands stay covered until their owner takes over.
prompt-thinking = Thinking…
prompt-waiting = Waiting for their move.
prompt-watching = You are watching.
prompt-confirm = Confirm, or cancel.
# $things are one or more of the messages that begin with pick-.
prompt-choose = Now choose { LIST($things, type: "disjunction") }.
# Follows prompt-choose on a touch screen.
prompt-hold = Hold one to see what it would do.
pick-option = one of the options
pick-card = a card
pick-slot = a slot
pick-cell = a tile in the grid
pick-place = a colour place
pick-storage = the debris storage
pick-ejected-tiles = the ejected tiles
pick-die = a die
pick-locker = the locker
pick-taken-die = the die
pick-action = an action
pick-damage = a damage cube
pick-stack = a stack of Ravagers
pick-supply = a supply of dice
pick-tile = a tile
pick-advanced = an advanced tile
pick-break-room = the break room
pick-workstation = a workstation
pick-hex = a hex
pick-ship = a ship
pick-new-ship = a new ship
pick-other = a lit piece

## The pieces beside the prompt. $die is die-face, and $text is what the tile says.

prompt-die = The die of this turn: { $die }
prompt-tile = The tile on its way: { $text }

## The prompt's buttons. A phone has room for about 30 letters in two lines on each.

prompt-more = More…
# Skips the showing of others' moves. Room for about 9 letters.
prompt-skip = Skip
prompt-skip-tip = Or press any key
prompt-undo = Undo
prompt-undo-limit = Undo stops at a roll, at a draw, and at another player’s move.
# These two turn to the tab where it can be done.
prompt-use-mission = Use a Mission…
prompt-use-boost = Use a boost…
prompt-new-game = New game
# For screen readers: a group of buttons, each of which plays a move.
prompt-chooser = Choose one

## A screen that several people share

screen-cover = Cover the hand
screen-see-card = See { $name }’s new card
screen-hide-card = Hide { $name }’s new card
screen-pass = Pass the screen on
screen-covered = The screen is covered until { $name } takes over
screen-take-over = Take over
screen-take-over-as = Take over as { $name }

## Notices over the table

table-unreachable = The server cannot be reached. Trying again…
table-updated = The game has been updated. This page will reload.
table-dismiss = Dismiss
# $why is one of: relinked, resigned, stand-in, relieved, changed.
table-move-not-made = { $why ->
    [relinked] Your move was not made, as the seat has been given a new link.
    [resigned] Your move was not made, as you have resigned.
    [stand-in] Your move was not made, as a bot is now playing for you.
    [relieved] Your move was not made, as a bot played for you meanwhile.
   *[changed] Your move was not made, as the game has changed meanwhile.
}
table-not-undone = { $why ->
    [relinked] Nothing was undone, as the seat has been given a new link.
    [resigned] Nothing was undone, as you have resigned.
    [stand-in] Nothing was undone, as a bot is now playing for you.
    [relieved] Nothing was undone, as a bot played for you meanwhile.
   *[changed] Nothing was undone, as the game has changed meanwhile.
}

## The last rounds

ending-cause = { $ending ->
    [spes] Spes is reached
   *[ravagers] The Ravager deck is out
}
# $left is one of the six clauses below. A phone has room for about 45 letters in all.
ending-news = { ending-cause }: { $left }
# The same clause, on a line of its own under ending-cause.
ending-left = { CAPITAL($left) }.
ending-over = the game is over
ending-last-round = last round
ending-one-more-round = one more round
ending-more-turns = { $n ->
    [one] { $n } more turn for you
   *[other] { $n } more turns for you
}
ending-last-turn = your last turn
ending-no-turns = no more turns for you

## The menu

table-menu = Menu
table-menu-scores = Score sheet
table-menu-log = Whole log
table-menu-gallery = Gallery
# $pack is the pack's name.
table-menu-pack = Pack: { TAG("bdi", $pack) }
table-menu-saved = Every move is saved.
speed-of-play = Speed of play
speed-name = { $speed ->
    [slow] Slow
    [fast] Fast
    [instant] Instant
   *[normal] Normal
}

## A phone's tabs. Each name has room for about 9 letters.

table-tab = { $tab ->
    [space] Space
    [frigate] Frigate
    [board] Board
   *[players] Players
}
# For screen readers: the names of all the tabs, and what follows the name of a marked one.
table-tabs = { LIST($tabs, type: "unit") }
table-tab-choice = holds a choice

## Tips

# In bold, before the reason why a piece cannot be used.
tip-not-now = Not now.
tip-others-move = It is { $name }’s move.
# For screen readers: a move's label, and then what it would do.
tip-offer = { $label }.

## The score sheet

scores-final = Final scores
scores-so-far = Scores so far
scores-region = Scores
scores-ending = { $ending ->
    [spes] The Black Angel has reached Spes.
   *[ravagers] The Ravagers overran the voyage before Spes.
}
# These two stand under a player's name, with room for about 10 letters.
scores-winner = Winner
scores-resigned = Resigned
scores-total = Total
scores-tiles-paid = What each advanced tile paid
scores-tiles-would-pay = Advanced tiles would pay
scores-goods-would-pay = Spare goods would pay
scores-if-ended = If it ended now
scores-spes-would-add = Reaching Spes would add
scores-see-table = See the table
# Notes under four of the rows in score-source.
scores-note-owners-use = A use for each visitor’s die
scores-note-hal = VP in place of goods, tiles and idle dice
scores-note-unused-pips = Left over at Sequence B
scores-note-spes = 1 VP for two resources, ships or robots

## The controls: each way to work the table, and what it does

controls = Controls
controls-click = Click or tap
controls-click-does = Plays a piece with a white outline. Any other says why it cannot be used.
controls-hover = Hover, or hold a finger
controls-hover-does = Explains a piece, and shows what it would do, without playing it.
controls-across-does = Go round everything that you can play.
controls-up-down-does = Go to the nearest choice above or below. In the log, go from turn to turn.
controls-enter = Enter or Space
controls-enter-does = Plays it. The focus goes on to your next choice.
controls-look = Shift + arrows, or Tab
controls-look-does = Look around the whole table.
controls-escape = Escape
controls-escape-does = Drops a pick, or closes what is open.
controls-hint-does = Asks for a hint.
controls-undo = Ctrl + Z
controls-undo-does = Undo.
