### The manual: the rules' frame, the search and the glossary of icons.

help-title = Rules and icons
help-gallery = Cards and tiles
# Four buttons that share a phone's width.
help-contents = Contents
help-rules = Rules
help-icons = Icons
help-this-step = This step
help-manual = The manual
help-search = Search the rules and icons
help-found =
    { $icons ->
        [one] { $icons } icon
       *[other] { $icons } icons
    } and { $rules ->
        [one] { $rules } rule
       *[other] { $rules } rules
    }
help-not-found = Nothing was found. Try one word, such as “debris”.
help-failed = The rules could not be fetched. Check your connection.
help-failed-for-good = The rules could not be fetched. Check your connection, and reload the page.

## The rules, whose text is in rules.md

# The word that opens each ruling in this language's rules.md.
rules-ruling = Ruling
# A rule's title under the name of its action.
rules-title-in-topic = { $topic }: { $title }
# Marks the rules about the decision in hand.
rules-now = Now
# For screen readers. $rule is a number such as 5.10.
rules-link = Rule { $rule }

## The search. Write words that players of this language would type, rather than a translation.
## It ignores case and accents, reads ß as ss, and forgives a slip in a long word.

# Words of a question that say nothing of its subject, and what an apostrophe cuts off. Here accents
# count, so that French can list "de" and still find "dé".
search-fillers = an are can do does for how i in is it me my of on s the to what when where which who why
# Endings that make other forms of the same word. They are cut off again and again, the longest
# first, as long as three letters are left.
search-endings = s e ed ing ty ties
# Groups of single words that count as one, with commas between the groups: other spellings, and
# forms that no ending explains.
search-synonyms =
    gray grey, colour color, recolour recolor, neighbour neighbor, centre center,
    neutralization neutralisation, die dice, vp vps points, buy bought, tie tied, use used using,
    win winner winning, activate activation, eject ejection
# More words by which a rule is found. [rule-4-2] is rule 4.2. Any rule may be added.
search-keywords =
    { $rule ->
        [rule-1-2] faces opposite
        [rule-1-3] maximum meeple worker cube
        [rule-1-4] board
        [rule-1-6] adjacent neighbour movement
        [rule-2-4] setup starting
        [rule-2-5] first player
        [rule-3-1] turn order phase
        [rule-3-2] negative score zero minimum
        [rule-4-1] trigger activate tile play card
        [rule-4-2] reroll flip turn over buy steal opponent die
        [rule-4-4] hand limit size maximum hold many cards end of turn
        [rule-5-1] price market tech
        [rule-5-2] refill market
        [rule-5-3] push insert
        [rule-5-5] fix
        [rule-5-7] attack fight kill combat enemy
        [rule-5-8] move movement range spaceship
        [rule-7-1] enemy attack spawn
        [rule-8-1] penalty unspent
        [rule-8-2] refresh reset
        [rule-8-3] protect reserve save die
        [rule-8-5] move movement
        [rule-9-1] hidden information private
        [rule-10-1] game over end trigger length
        [rule-10-2] skip turn
        [rule-10-3] final scoring end game VP
        [rule-10-4] final scoring end game VP
        [rule-10-5] final scoring win tie tiebreak draw VP
        [rule-11-1] dummy 2 player
        [rule-13-1] single player automa difficulty
        [rule-13-12] win tie
       *[other] { "" }
    }

## The glossary of icons. Each has a name, and a -text that says what it means.

# A name, in bold before its text.
glossary-term = { $name }.

glossary-group-goods = Goods and points
glossary-vp = Victory points
glossary-vp-text = The number is how many VP. The most VP wins.
glossary-resource = Resource
glossary-resource-text = Buys another player’s die, locks one of yours, and pays for some Missions.
glossary-debris = Debris, or damage
glossary-debris-text = On the frigate a cube is damage. Once yours it is debris, which turns a die over.
glossary-ship = Ship
glossary-ship-text = A ship in your storage. It takes a robot to launch it.
glossary-robot = Robot
glossary-robot-text = A robot in the break room, ready to pilot a ship or mark a Mission.
glossary-ravager-card = Ravager card
glossary-ravager-card-text = A Ravager in your hand. Played in a slot, it fires tiles of all three colours.
glossary-mission = Mission
glossary-mission-text = A Mission card. Play it in a slot to fire tiles, or place it in space.
glossary-tile = Tile
glossary-tile-text = A standard or starting tile. As a cost, you sell one.
glossary-advanced-tile = Advanced tile
glossary-advanced-tile-text = Never fires, but scores at the end, up to its cap.

glossary-group-dice = Colours and dice
glossary-orange = Orange
glossary-orange-text = The Melurians, whose hexes show planets.
glossary-gray = Gray
glossary-gray-text = The Xhavits, whose hexes show stations.
glossary-green = Green
glossary-green-text = The Tsoths, whose hexes show fleets.
glossary-die = Die
glossary-die-text = Its number is its pips, from 0 to 3. With no number, it has not been rolled.
glossary-turning-a-die = Turning a die
glossary-turning-a-die-text = There is no reroll. Pay 1 debris to turn your own die over: 0 and 2 are opposite, as are 1 and 3.
glossary-damaged-die = Damaged die
glossary-damaged-die-text = A die in the supply with a cube on it. Taking it costs 1 VP.
glossary-locker = Locker
glossary-locker-text = A die in it cannot be bought.

glossary-group-actions = Actions
glossary-command = Command
glossary-command-text = Fly a ship one hex for each pip. It may then place a Mission of the die’s colour.
glossary-discover-technology = Discover technology
glossary-discover-technology-text = Spend an orange die’s pips on tiles.
glossary-repair = Repair
glossary-repair-text = Take a damage cube for each pip of a gray die.
glossary-destroy-ravagers = Destroy Ravagers
glossary-destroy-ravagers-text = Take a Ravager card for each pip of a green die, in whole stacks.

glossary-group-faces = On Missions and tiles
glossary-activation = Activation
glossary-activation-text = Spend a die of the Mission’s colour on it, for one use with each pip.
glossary-neutralization = Neutralization
glossary-neutralization-text = The Mission pays when it is ejected. “Owner” and “Ship” say who gets what.
glossary-trade = Trade
glossary-trade-text = Pay what is before the arrow, to gain what is after it.
glossary-or = Or
glossary-or-text = Choose one side of the stroke.
glossary-robot-move = Robot move
glossary-robot-move-text = Move a robot from the break room to a workstation, or back. Each robot there rolls a die.
glossary-ship-move = Ship move
glossary-ship-move-text = Fly or launch a ship, up to this many hexes. It places no Mission.
glossary-vp-per-space = VP per Mission in space
glossary-vp-per-space-text = For each of that colour that you own or have a ship on.
glossary-vp-per-ejected = VP per ejected Mission
glossary-vp-per-ejected-text = For each of that colour beside your board.
glossary-technology = Technology
glossary-technology-text = At a Mission’s corner: placing it brings a tile of this colour into the display.

glossary-group-counted = What advanced tiles count
glossary-working-robot = Working robot
glossary-working-robot-text = A robot of yours in a workstation.
glossary-ship-in-space = Ship in space
glossary-ship-in-space-text = A ship of yours on the map.
glossary-mission-in-space = Mission in space
glossary-mission-in-space-text = A Mission that you own on the map.
glossary-ejected-mission = Ejected Mission
glossary-ejected-mission-text = A Mission of yours that has left with the rear strip.
glossary-ejected-tile = Ejected tile
glossary-ejected-tile-text = A standard or starting tile that was pushed out of your grid.
glossary-colour-place = Colour place
glossary-colour-place-text = Takes one ejected advanced tile. Each ejected Mission of its colour lifts the cap by 2.

glossary-group-ravagers = Ravagers and penalties
glossary-ravager = Ravager
glossary-ravager-text = On a hex, it brings a Ravager when a Mission is placed next to it. On an action, it strikes whoever goes there.
glossary-hits-an-action = Hits an action
glossary-hits-an-action-text = The next action takes a damage cube.
glossary-hits-a-die = Hits a die
glossary-hits-a-die-text = A die of this colour in the supply takes a damage cube.
glossary-lose-a-mission = Lose a Mission
glossary-lose-a-mission-text = You discard a Mission from your hand.
glossary-lose-a-ravager = Lose a Ravager
glossary-lose-a-ravager-text = You discard a Ravager card from your hand.
glossary-takes-a-robot = Takes a robot
glossary-takes-a-robot-text = It holds one of your break-room robots until it is destroyed.

glossary-group-space = Space
glossary-black-angel = The Black Angel
glossary-black-angel-text = New ships start from its hex. It advances at each Sequence B.
glossary-pieces = A player’s pieces
glossary-pieces-text = A robot marks a Mission’s owner. A ship on a Mission may use it.
glossary-asteroids = Asteroids
glossary-asteroids-text = No ship may enter, and no Mission be placed.
glossary-spes = Spes
glossary-spes-text = The end of the voyage. Reaching it sets off the last rounds.

glossary-group-boosts = Boosts, in the advanced variant
glossary-boost-side = Boost side
glossary-boost-side-text = The tile does not fire until you turn it over, taking its boost if you wish.
glossary-boost-set = Set
glossary-boost-set-text = A die of this colour becomes a 3.
glossary-boost-recolour = Recolour
glossary-boost-recolour-text = A die of this colour acts as another, for this turn.
glossary-boost-action = Action
glossary-boost-action-text = Score 2 VP as you take the action with this number.
glossary-boost-lock = Lock
glossary-boost-lock-text = In Sequence B, lock a die of this colour for free.

glossary-group-hal = Hal and the neutral faction
glossary-hal = Hal
glossary-hal-text = Your opponent in a solo game. He follows his cards, and takes VP in place of goods.
glossary-direction = Direction
glossary-direction-text = On Hal’s card: he works from action 1 up, or from action 6 down.
glossary-comet = Comet
glossary-comet-text = Hal scores 3 VP for placing a Mission on it.
glossary-neutral = The neutral faction
glossary-neutral-text = In a game of two it never plays, but its dice are for sale.

glossary-group-controls = This edition’s controls
glossary-undo = Undo
glossary-undo-text = Takes back your last move, unless a roll, a draw or another player’s move has followed it. Its keys are Ctrl + Z.
glossary-hint = Hint
glossary-hint-text = The bulb, or the key H, suggests a move and says why, at a table that allows hints.
glossary-menu = Menu
glossary-menu-text = It has the score sheet, the log, the keyboard’s controls, the speed, and the seats, where you can resign. Every move is saved.
