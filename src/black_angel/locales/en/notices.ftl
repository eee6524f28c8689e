### What everyone at a table is told in its chat. $name is a player's name.
### Notices are stored by id, so an id here can never be renamed or removed.

notice-seated = { $name } took a seat.
notice-renamed = { $was } is now called { $name }.
notice-left = { $name } left the table. The cards are dealt again.
notice-freed = The host freed { $name }'s seat. The cards are dealt again.
notice-resigned = { $name } resigned, and a bot plays on.
notice-seat-back = { $name } has their seat back.

## Bots. $bot is any id in bot-name, or the name of a host's own bot. $by is random, easy or normal.

notice-bot-seated = The host gave a free seat to a bot ({ $bot }).
notice-stand-in = The host handed { $name }'s seat to a bot ({ $bot }).
notice-bot-replaced =
    { $fault ->
        [overran] The bot in { $name }'s seat ({ $bot }) took too long, so a simpler one ({ $by }) moved instead.
       *[failed] The bot in { $name }'s seat ({ $bot }) failed, so a simpler one ({ $by }) moved instead.
    }

## Links

notice-new-link = The host made a new link for { $name }'s seat. The old one no longer works.
notice-new-link-exposed = { notice-new-link } Until now the host held every seat, and could see every hand and deck.
# $names is a list of names.
notice-link-shares-screen = The link of { $names } was opened at a screen that someone else uses too.
notice-new-host-link = The host replaced their own link. The old one no longer works.
notice-one-player = One player now holds the seats of { $names }.

## Rematches

notice-offers-rematch = { $name } offers a rematch.
notice-host-offers-rematch = The host offers a rematch.
notice-joined-rematch = { $name } joined the rematch.
notice-declined-rematch = { $name } declined the rematch.
notice-declined-for-bot = { $name } declined the rematch, and a bot has the seat.

## Clocks

notice-out-of-time = { $name } ran out of time, and a bot finishes the turn.
notice-absent = { $name } ran out of time three times in a row. A bot plays until they return.
notice-paused = { $name } paused the clock.
notice-pause-over = The pause is over, and the clock runs again.
notice-nudged = { $by } nudged { $name }.
