### The guided game, in the order in which it is read.
###
### A step's text has room for about 200 characters. ICON("ship", "ships") is the second word with
### an icon beside it: translate only that word. $mission is a Mission's name. Each "ask" tells the
### learner what to press next. Keep every number: the game is arranged so that they are true.

lesson-chapter-voyage = The voyage
lesson-welcome = Welcome aboard. Your robots crew the Black Angel, a frigate flying to the planet Spes. Have more { ICON("vp", "victory points") } (VP) than Hal, your rival, when the voyage ends.
lesson-turns = Most turns go the same way: play a card, take a die, and use it. We will play eight turns together, with a head start.

lesson-chapter-cards = Cards and tiles
lesson-grid = This grid holds your tiles. Lay a card at its edge, and the tiles of that colour in the row or column fire: they pay you. The card’s own text is ignored.
lesson-ask-gray-card = Choose the gray card, then the top row.
lesson-fire = Your card reaches two gray tiles, and skips the orange one. A tile gives what it shows: this one, two { ICON("resource", "resources") }.
lesson-ask-first-tile = Fire the first tile.
lesson-choice = A stroke means a choice: here, a { ICON("resource", "resource") } or a { ICON("debris", "debris") } cube. We take the resource.
lesson-ask-second-tile = Fire the second tile.

lesson-chapter-dice = Dice and Missions
lesson-die = Next comes the die. Its colour says where it can go, and its pips say how much it does.
lesson-ask-orange-2 = Take your orange 2.
lesson-actions = The frigate has six actions, two in each colour. One of each pair is Command, which flies a ship and lets it place a Mission of that colour.
lesson-ask-orange-command = Choose the orange Command.
lesson-launch = A new { ICON("ship", "ship") } sets out from the Black Angel, with one of your { ICON("robot", "robots") } as its pilot.
lesson-ask-launch = Launch a new ship.
lesson-fly = It flies one hex for each pip. An orange Mission needs an orange hex: one with a planet.
lesson-ask-planet = Fly to the marked planet.
lesson-place = The cards in your hand are also Missions, and they bring most of your VP. The foot of this one shows what placing it pays: 5 VP.
lesson-ask-place = Place { $mission }.
lesson-noticed = The Mission is yours, but it was noticed. Each { ICON("ravager", "red icon") } next to a new Mission brings a raider, called a Ravager, down on the frigate.
lesson-draw = This one landed on Repair, and left a { ICON("debris", "damage cube") }. As a turn ends, you draw a card of your die’s colour. You may keep six.
lesson-ask-watch-hal = End your turn, and watch Hal.

lesson-chapter-buying = Buying a die
lesson-buy-die = Hal bought your gray 3! His cards say which colour he takes. Anyone may buy another’s die, for one { ICON("resource", "resource") }. This turn, skip the card.
lesson-ask-buy-die = Buy Hal’s orange 3.
lesson-activate = In place of an action, a die can go on a Mission of its colour: one that you own, or have a ship on.
lesson-ask-activate = Choose your { $mission }, in space.
lesson-uses = Each pip is one use: pay a { ICON("resource", "resource") }, gain 3 VP. Tiles make goods, and Missions turn them into VP.
lesson-ask-use = Use it once.
lesson-ask-use-again = Use it again.
lesson-ask-use-third = And a third time.
lesson-hals-mission = Nine VP from one die! Hal has placed a Mission too. With a ship on it you could use it, but then he would get one use as well.
lesson-ask-end-turn = End your turn.

lesson-chapter-turning = Turning a die
lesson-poor-dice = Your dice are poor now. But a die of your own can be turned over: a 0 becomes a 2, and a 1 becomes a 3.
lesson-ask-green-0 = Take your green 0.
lesson-turn-die = Turning costs one { ICON("debris", "debris") }. A die that you bought cannot be turned.
lesson-ask-turn-to-2 = Turn it to a 2.

lesson-chapter-second-mission = A second Mission
lesson-commands = All three Commands work alike. This die can place a green Mission, on a green hex.
lesson-ask-green-command = Choose the green Command.
lesson-fly-back = This time, fly backwards. When the Black Angel next advances, the red rear strip is ejected. Some Missions wait for just that.
lesson-ask-fleet = Fly to the marked green fleet.
lesson-neutralization = { $mission } is the second kind of Mission. It takes no die. It pays once, when it is ejected: 7 VP.

lesson-chapter-sequence-b = Sequence B
lesson-roll = Those turns were Sequence A. When your dice run low, play Sequence B: roll a new die for each robot of yours in a workstation.
lesson-robot-move = For more dice, use a { ICON("robot-move", "robot move") }, which some tiles give. It sends a robot from the break room to a workstation.
lesson-unused-pips = Sequence B also advances the Black Angel. Unused dice cost 1 VP for each pip, so your gray 1 is a small price.
lesson-ask-sequence-b = Play Sequence B.
lesson-lock = A good roll, and Hal would like it too. For one { ICON("resource", "resource") } you may lock one die away from him. Then the Black Angel flies on.
lesson-ask-lock = Lock the orange 3, and watch the rear strip.
lesson-ejected = The rear strip was ejected, with all that was on it. You lost that ship, but { $mission } paid 7 VP, and now lies on your board.
lesson-hals-sequence-b = Hal was out of dice, so he played Sequence B too. Each one, yours or his, brings Spes a step closer, and every Mission closer to the rear.

lesson-chapter-ravagers = Ravagers
lesson-wild-card = Sequence B also cleared the card from your grid. A { ICON("ravager-card", "Ravager card") } in your hand is wild: it fires tiles of every colour.
lesson-ask-wild-card = Play it on the left column.
lesson-spare-robot = You are down to one spare { ICON("robot", "robot") }, in the break room. Every new ship needs one, and so does every Mission.
lesson-ask-gray-tile = Fire the gray tile.
lesson-ask-orange-tile = Fire the orange tile.
lesson-penalty = Green’s other action is Destroy. Beware: a Ravager strikes whoever uses the action that it sits on. This one will seize a { ICON("robot", "robot") } of yours.
lesson-ask-green-3 = Take your green 3.
lesson-ask-destroy = Choose Destroy.
lesson-destroy = Each pip destroys one Ravager, a whole stack at a time. They become wild cards in your hand, and a captured robot goes free.
lesson-ask-destroy-two = Destroy the two Ravagers on Repair.
lesson-ask-destroy-captor = Destroy the one that holds your robot.

lesson-chapter-repair = Repair
lesson-damage = The Ravagers’ { ICON("debris", "damage") } stays. Two cubes on an action take a pip off the die, so your 3 will count as 2.
lesson-ask-gray-3 = Take your gray 3.
lesson-ask-repair = Choose Repair.
lesson-store = Each pip takes a cube, from any action. Once it is yours, it is { ICON("debris", "debris") }. Stored, it can turn a die.
lesson-ask-cube = Take a cube from Repair.
lesson-ask-store = Store it.
lesson-cube-on-tile = Or put the cube on a tile, to fire that tile at once. It goes to your storage at your next Sequence B.
lesson-ask-other-cube = Take the other cube.
lesson-ask-cube-on-tile = Put it on the marked tile.

lesson-chapter-technology = Technology
lesson-discover = Orange’s other action is Discover, which buys tiles for the pips shown under them.
lesson-ask-locker = Take the orange 3 from your locker.
lesson-ask-discover = Choose Discover.
lesson-advanced-tile = { ICON("advanced", "Advanced tiles") } score at the end. This one pays 3 VP for each Ravager card, and you hold three. But it has a cap of 4 VP.
lesson-cap = To lift that cap, push the tile out of your grid. A new tile shoves the others along, and the last in a full line falls off.
lesson-ask-advanced-tile = Buy the marked advanced tile.
lesson-ask-slide-row = Slide it into the bottom row.
lesson-colour-place = Your old tile goes in a colour place. Each ejected Mission of that colour lifts its cap by 2, so beside { $mission } it can score 6.
lesson-ask-green-place = Choose the green place.
lesson-line-up = Two pips are left. Line up tiles of one colour, and one card fires them all.
lesson-ask-green-tile = Buy the marked green tile.
lesson-ask-slide-column = Slide it up the third column.

lesson-chapter-flying = Flying ahead
lesson-gray-command = One action is left: the gray Command. Its Ravager will damage a die, which costs whoever rolls it 1 VP.
lesson-ask-gray-1 = Take your gray 1.
lesson-ask-turn-to-3 = Turn it to a 3.
lesson-ask-gray-command = Choose the gray Command.
lesson-fly-again = A ship in space can fly again, and needs no new pilot. A Mission that takes dice lasts longest at the front.
lesson-ask-ship = Choose your ship, on { $mission }.
lesson-ask-station = Fly to the marked station.

lesson-chapter-end = The end
lesson-spes-token = This token counts down the voyage. When its strip is ejected, the planet Spes appears at the front, two advances away.
lesson-end = The end is set off when the Black Angel reaches Spes, or the Ravager deck runs out. One more round follows, and the guide will be back for it.
lesson-plan = A sound plan: play a card on most turns, for ships and robots. Place Missions often, and spend your best dice on them.
lesson-hand-over = The rest of this game is yours. Point at anything, or hold a finger on it, to learn what it does. A hint and the rules are always at hand.

## The guide comes back with one of these when the end of the game is set off.

lesson-ending-spes-title = Spes is reached
lesson-ending-spes = Space moves no more. After your last turn, { ICON("advanced", "advanced tiles") } score, and spare { ICON("resource", "resources") }, { ICON("ship", "ships") } and { ICON("robot", "robots") } pay 1 VP for every two.

lesson-ending-ravagers-title = The Ravager deck is out
lesson-ending-ravagers = The voyage stops short, and space moves no more. After your last turn only { ICON("advanced", "advanced tiles") } score, so spend what they do not count.
