### The voyage of challenges.

## Goals. Each is an order, on a line of its own, and is judged when the game ends.

challenge-goal-win = Win the game
challenge-goal-lead = Win by { n-vp } or more
challenge-goal-score = Finish with { n-vp } or more
challenge-goal-ending = { $ending ->
    [spes] Reach Spes before the Ravager deck runs out
   *[ravagers] Empty the Ravager deck before Spes
}
challenge-goal-points = { $source ->
    [placement] Score { n-vp } by placing Missions
    [activation] Score { n-vp } by activating Missions
    [owners-use] Score { n-vp } from visits to your Missions
    [ejection] Score { n-vp } from ejected Missions
    [tiles] Score { n-vp } by firing tiles
    [boosts] Score { n-vp } from boosts
    [spes] Score { n-vp } for spare goods at Spes
   *[advanced-tiles] Score { n-vp } from advanced tiles
}
challenge-goal-ejected = { $n ->
    [one] Have { $n } { $colour ->
        [any] Mission
       *[other] { colour } Mission
    } ejected
   *[other] Have { $n } { $colour ->
        [any] Missions
       *[other] { colour } Missions
    } ejected
}
challenge-goal-hold = Let no rival score more than { n-vp }
challenge-goal-leave = { $what ->
    [damage] Leave at most { $n } damage on the frigate and its dice
   *[ravagers] Leave at most { n-ravagers } on the frigate
}

## Each challenge has a title, a story, a twist that says how its game differs from the usual, and
## a lesson that gives advice. The stories tell one voyage. Keep every number, in figures.

challenge-casting-off-title = Casting off
challenge-casting-off-story = Earth is a blue spark astern, and all that is left of humankind sleeps in the hold. Hal, the mind that flies the Black Angel, wakes you with a first order: go out and meet the neighbours.
challenge-casting-off-twist = A short game of 4 advances. You start with a full hand, 3 ships and 10 robots.
challenge-casting-off-lesson = Placing a Mission pays at once. It takes a card, a die and a hex of one colour, and a robot to leave there.

challenge-market-day-title = Market day
challenge-market-day-story = The Melurians have never tasted anything from Earth, and they will pay absurdly for it. Their market stays open for as long as the frigate is in sight.
challenge-market-day-twist = You own a Mission that buys resources, and tiles that make them. Spes is 4 advances away.
challenge-market-day-lesson = Each pip is one use of a Mission. Gather the goods first, and then sell them all with a high die.

challenge-assembly-line-title = The assembly line
challenge-assembly-line-story = Between the stars there is nobody to trade with, and decades to fill. Your robots have spent them rebuilding the workshop. They would like you to throw the switch.
challenge-assembly-line-twist = Your grid starts full, with its colours in rows. Spes is 5 advances away.
challenge-assembly-line-lesson = One card fires every tile of its colour in a line. Play a card each turn, and keep like colours together.

challenge-boarders-title = Boarders
challenge-boarders-story = They came out of a comet’s tail, with their engines cold. Now there are Ravagers in the corridors, and some of your crew have stopped answering. The Tsoths offer a bounty for each one.
challenge-boarders-twist = The frigate has 8 Ravagers aboard, who hold 3 of your robots. You own a Mission that buys Ravager cards. Spes is 5 advances away.
challenge-boarders-lesson = Destroying Ravagers frees your robots and wins you their cards. Sell a card, or play it to fire a whole line.

challenge-in-ruins-title = In ruins
challenge-in-ruins-story = The meteor storm is over, and the frigate is leaking air from every deck. Hal reads out the list of damage. A Xhavit scrap dealer, who has come alongside, hears a list of prices.
challenge-in-ruins-twist = Every action starts with 2 damage cubes. You own a Mission that buys debris, and extra tiles. Spes is 5 advances away.
challenge-in-ruins-lesson = A repaired cube pays twice: set it on a tile to fire that tile, and after Sequence B it is yours to sell.

challenge-parting-gifts-title = Parting gifts
challenge-parting-gifts-story = In this part of the sky, it is rude to thank a guest who is still in the room. Your envoys will be honoured richly, but only once the frigate has left them behind for good.
challenge-parting-gifts-twist = Your hand is full of neutralization Missions. Spes is 5 advances away.
challenge-parting-gifts-lesson = A neutralization pays only when its strip is ejected. Count the advances that are left, and place it far enough to the rear.

challenge-toll-road-title = The toll road
challenge-toll-road-story = There is one safe channel through the nebula, and you charted it first. Now two other factions are queuing at your stations. You are delighted to see them.
challenge-toll-road-twist = You own a Mission of each colour, and both rivals have ships docked. Spes is 6 advances away.
challenge-toll-road-lesson = Whenever a visitor activates your Mission, you get a use too. Place Missions that others will want, within their reach.

challenge-prototypes-title = Prototypes
challenge-prototypes-story = Behind a bulkhead that is on no plan, your robots find crates from the shipyard on Earth. Each is stencilled “untested”. Each has one large button.
challenge-prototypes-twist = The advanced variant, with a full grid and its boost sides up. Spes is 5 advances away.
challenge-prototypes-lesson = A boost works once, and its tile cannot fire until it is turned. Plan your turns to use the boosts early.

challenge-no-green-dice-title = Lost for words
challenge-no-green-dice-story = A flare has wiped the only robot that spoke Tsoth, just as their great fleet draws near. Hal still has an interpreter. He is willing to discuss a fee.
challenge-no-green-dice-twist = Your hand is all green, but you have no green die, and no robot in that workstation. Spes is 6 advances away.
challenge-no-green-dice-lesson = A resource buys a rival’s die, and a robot move staffs a workstation. Choose your colours, and do not wait for them.

challenge-skeleton-crew-title = Skeleton crew
challenge-skeleton-crew-story = This far out, the cold gets into everything. One by one your robots have lain down in the hold to save power, and the break room is dark. Somebody has to go and wake them.
challenge-skeleton-crew-twist = Your break room is empty, but you have tiles that bring robots. Spes is 6 advances away.
challenge-skeleton-crew-lesson = Every new ship and every Mission takes a robot. Fire tiles for robots before you need them, and fly one ship far.

challenge-guest-of-honour-title = Guest of honour
challenge-guest-of-honour-story = While you slept, a rival faction signed treaties with every port ahead. It invites you, most graciously, to come and spend your goods there. You accept.
challenge-guest-of-honour-twist = A trader starts with 3 Missions in space. You have a ship on each, and goods to sell. Spes is 5 advances away.
challenge-guest-of-honour-lesson = A ship lets you use a rival’s Mission. Visit with high dice, and when its owner has nothing to pay with.

challenge-short-fuse-title = A short fuse
challenge-short-fuse-story = The whole Ravager fleet is listening for you, and every signal that you send draws it closer. Hal, who has never learned to whisper, goes on making calls.
challenge-short-fuse-twist = The Ravager deck has only 7 cards. Spes is 5 advances away.
challenge-short-fuse-lesson = You have a say in how the game ends. Place Missions on Ravager icons and not beside them, and hurry with Sequence B.

challenge-the-archive-title = The archive
challenge-the-archive-story = The children of Spes will need more than a safe landing. They will need medicine, music and mathematics. A rival is already writing their library, and you do not care for its taste.
challenge-the-archive-twist = You start with advanced tiles in your grid, against a builder. Your win must come from such tiles.
challenge-the-archive-lesson = An advanced tile pays at most 4 VP. Push it out into a colour place, where each ejected Mission of that colour adds 2 to its cap.

challenge-full-burn-title = Full burn
challenge-full-burn-story = Spes is a point of light at last, and one faction cannot bear to wait. It has locked itself in the engine room. The whole frigate is beginning to shake.
challenge-full-burn-twist = A rusher has a head start of 8 VP, and rolls few dice, so the strips fly by. Spes is 4 advances away.
challenge-full-burn-lesson = Count the turns that are left. When they are few, leave your grid alone and take the VP that pay now.

challenge-hal-awake-title = Hal, awake
challenge-hal-awake-story = For the whole voyage, Hal has given you a sliver of his attention. Now the course is set, and he has nothing else to do. He would like to see whether you are fit to inherit a world.
challenge-hal-awake-twist = Hal starts on 20 VP, with the best dice and 2 Missions in space.
challenge-hal-awake-lesson = Hal scores from what you leave him. Lock or buy the high dice, and take the tiles, cubes and Ravagers that he would.

challenge-landfall-title = Landfall
challenge-landfall-story = Spes fills the windows, green and clouded and real. Four factions have come all this way, and the sleepers will wake to the voice of only one. Make it yours.
challenge-landfall-twist = A trader, a builder and a hunter each have a head start of 3 VP. Spes is 6 advances away.
challenge-landfall-lesson = With four at the table, dice and hexes go fast. Take what will not be there next turn, and keep spare goods for Spes.
