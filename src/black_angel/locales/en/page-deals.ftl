### Shared deals. A deal is a game's setup, with all its shuffles and rolls.

## On the final score sheet. The two buttons have room for about 18 letters.

deal-again = Deal it again
deal-share = Share this deal
deal-share-about = Whoever opens this link can play the same deal, against the same opponents.
# These go before the link, in what is pasted.
deal-dare = Black Angel: beat my { $n } on this deal
deal-dare-plain = Black Angel: try this deal

## The page that a link opens

deal-title = A shared deal
deal-scored-by = { TAG("bdi", $name) } scored { n-vp } on this deal. Can you beat that?
deal-scored = Can you beat { n-vp } on this deal?
deal-sent-by = { TAG("bdi", $name) } has sent you this deal.
deal-sent = Try this deal.
deal-play = Play this deal
deal-about = You start from the same position, with the same decks. The game does not count for your record.
deal-lacks-bot = One of its bots is not offered here, so the normal bot takes its seat.
deal-link-damaged = This link is damaged or cut short. Ask for it again, and copy all of it.
deal-link-newer = This link was made by a newer release of the game, and cannot be opened here yet.

## A score to beat. $mark is deal-mark-of, or n-vp.

deal-mark-of = { $name }’s { n-vp }
deal-to-beat = To beat: { $mark }
deal-beaten = Beaten! That is { $n } more than { $mark }.
deal-unbeaten = Not beaten: that is { $n } short of { $mark }.
deal-tied = Not beaten, but level with { $mark }.
deal-not-compared = A bot played part of this game, so it cannot beat { $mark }.

## On the home page: facts about a game, and two links at its foot

games-seeded = known deal
games-daily = daily deal
games-challenge = challenge
today-puzzles = Puzzles
today-strategy = Strategy
