### The kinds of mistake that a review names, and the page of strategy that they link to.

# For screen readers: the name of a row of links.
mistake-kinds = Kinds of mistake
# Short labels. The last stands for a kind that a later release has added.
mistake-kind = { $kind ->
    [no-mission] Passed over a Mission
    [no-firing] Fired no tile
    [wasted-pips] Wasted pips
    [unturned-die] Left a die unturned
    [early-roll] Rolled too soon
    [no-robots] Ran out of robots
    [exposed-die] Left a die to be bought
    [no-advanced-tile] Passed over an advanced tile
   *[other] Another mistake
}

strategy-title = Strategy
strategy-intro = The mistakes that a review can name, with the costliest first. We had a strong bot make each on purpose, and counted what it lost.
# $name is one of the labels above.
strategy-mistake = The mistake: { $name }
strategy-advice = { $kind ->
    [no-mission] Look to Missions first
    [no-firing] Play a card before your die
    [wasted-pips] Give every pip a job
    [unturned-die] Turn your low dice
    [early-roll] Use your dice before you roll
    [no-robots] Keep a robot in the break room
    [exposed-die] Mind who can buy your 3s
   *[no-advanced-tile] Buy advanced tiles that suit you
}
strategy-reason = { $kind ->
    [no-mission] Placing a Mission pays its reward at once, and activating one pays for each pip. Before you spend a die on the frigate, see what it could do in space.
    [no-firing] A card fires the tiles of its colour in one line, and a Ravager card fires all colours. It takes no die, and each die that you use draws you a new Mission.
    [wasted-pips] Each pip buys a use of a Mission, a cube, a Ravager card or part of a tile. Check that you can pay for every use, and that two damage cubes will not take a pip away.
    [unturned-die] One debris turns your own 1 into a 3, or your 0 into a 2. That is two more pips, and debris counts for nothing in the Spes bonus.
    [early-roll] Sequence B takes a whole turn, and costs 1 VP for each pip that you give back. It also advances the Black Angel, which brings the end nearer.
    [no-robots] It takes a robot to launch a ship, and another to mark a Mission. With the break room empty you can do neither, so know where the next will come from.
    [exposed-die] A rival can buy any die outside your locker for one resource, and you cannot refuse. If a 3 matters to your plan, use it first, or lock it when you roll.
   *[no-advanced-tile] An advanced tile scores up to 4 VP at the end, for things that you may have anyway. Pushed out into a colour place, its cap rises by 2 for each ejected Mission of that colour.
}

## What a mistake cost

# $cost is "1.5 VP".
strategy-each = About { TAG("b", $cost) } lost each time
strategy-unclear = No clear loss was measured
strategy-measured = Done { NUMBER($times, minimumFractionDigits: 1, maximumFractionDigits: 1) } times a game, it cost the bot { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($margin, minimumFractionDigits: 1, maximumFractionDigits: 1) } VP of its final lead.
strategy-method-title = How this was measured
strategy-method = The master bot, at its quickest setting, played Hal on { $deals } deals of the base game. It then played the same deals again for each mistake. Whenever its best turn avoided the mistake and another good turn made it, it played that one. It rolled too soon only with one die left.
strategy-limits = Each ± and each white line is a 95% interval. These are a bot’s games with the standard pack, and not people’s. Any of these “mistakes” can be the best turn, so a review names one only when it has found a better turn that avoids it.
strategy-second-choice = For comparison, any change to a good turn costs something. This is the same bot when it simply put its die in the second-best place. A mistake that cost about as much is no worse than any other second choice.
