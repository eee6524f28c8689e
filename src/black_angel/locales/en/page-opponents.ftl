### Choosing a bot. $bot is bot-name.

## In the list of who may play a seat

bots-by-level = Bots, by level
bots-with-style = Bots with a style
bots-of-host = The host’s own bots
# $level is a number, from 0. There is room for about 18 letters in each of these two.
bot-at-level = { $level } · { CAPITAL($bot) } bot
bot-with-style = { CAPITAL($bot) } bot
# $style is bot-style.
bot-and-style = { CAPITAL($bot) }: { $style }

## How a bot plays

# Here $bot is the id.
bot-style =
    { $bot ->
        [trader] sells goods at Missions
        [builder] buys tiles and fires its grid
        [hunter] destroys Ravagers
       *[rusher] hurries the game to its end
    }
# Under the seat that it has been chosen for.
bot-style-and-level = It { $style }. About level { $level }.
