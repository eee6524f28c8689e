### Why a request is turned down. The page gives each a capital and a full stop, so they have none.
### The English is the `detail` of the HTTP API, which programs may rely on: do not reword it.
### A translation is read only by players, so it should speak of links and not of tokens or headers.
### $cause is a technical line in English.

## Tables

refusal-no-table = there is no such table
refusal-wrong-token = that token is not for this table; the host may have replaced its link
refusal-stale = the table has changed since that version; fetch it again
refusal-changing-fast = the table is changing too fast; try again
refusal-damaged = this game is damaged and cannot be opened: { $cause }
refusal-earlier-rules = this game was played under earlier rules, and does not replay
refusal-needs-seat = that needs a seat's token, as 'Authorization: Bearer <token>'
refusal-needs-host = only the table's host may do that
refusal-host-cannot-leave = the host cannot leave a table, but can delete it

## New tables

refusal-unknown-bot = there is no bot { $bot } here; the bots are { $bots }
# The editor was asked to change it.
pack-no-such-face = the pack has no such face
# The pack file has this mistake, and $more others.
refusal-bad-pack = { $more ->
    [0] pack: { $mistake }
   *[other] pack: { $mistake } (and { $more } more)
}
# The file is not a saved game that can be opened. A translation should say so before the cause.
refusal-bad-save = { $cause }
refusal-branch-needs-player = only someone who played this game may play on from it
refusal-branch-too-soon = you can play on only from a finished game
refusal-needs-passphrase = making a table on this server needs its passphrase
refusal-wrong-passphrase = that is not this server's passphrase

## Moves

refusal-move-needs-seat = a move needs its seat's token, as 'Authorization: Bearer <token>'
refusal-not-started = the game starts once every seat is taken
# Seats count from 0 here, so a translation does better to say only that another player decides.
refusal-not-your-decision = this decision is seat { $deciding }'s, not seat { $seat }'s
refusal-bot-plays = a bot is playing this seat
refusal-nothing-to-redo = there is nothing to redo
refusal-nothing-to-undo = nothing can be undone past a roll, a draw or another player's move
refusal-export-needs-player = only a player or the host may export a game
refusal-export-too-soon = this game holds other people's secrets; export it once it is over

## Seats

refusal-needs-invitation = taking a seat needs the invitation, as 'Authorization: Bearer <token>'
refusal-table-full = every seat at this table is taken
refusal-seat-taken = that seat is taken
refusal-seat-just-taken = that seat has just been taken
refusal-no-seat = there is no seat { $seat } at this table
refusal-no-person = no person holds that seat
refusal-game-over = the game is over
refusal-resigned = { $name } has resigned
refusal-too-late-to-free = a seat can be freed only before the first move
refusal-link-at-rematch = this game has a rematch; make the new link there
# $names is a list of names.
refusal-link-of-another = this link is for the seat of { $names }, and you already have a place
refusal-link-in-many-browsers = this link is open in too many browsers; ask for a new one

## Names and chat

refusal-long-name = a name has at most { $most } characters
refusal-blank-name = name: it needs a character that can be seen
refusal-reserved-name = the table uses that name for someone else; choose another
refusal-name-taken = someone at this table has that name; choose another
refusal-long-chat = a message has at most { $most } characters

## Rematches

refusal-rematch-needs-player = only a player or the host may ask for a rematch
refusal-rematch-too-soon = a rematch can be made once the game is over
refusal-no-rematch = no rematch is on offer
refusal-rematch-begun = you have already played in the rematch; open it to resign

## Hints, the lesson and reviews

refusal-hint-needs-seat = only a seat may ask for a hint
refusal-no-hints = this table was made without hints
refusal-no-decision = you have no decision to make now
refusal-slow-hint = the hint took too long to find; try again
refusal-no-lesson = this table has no lesson
refusal-lesson-needs-learner = only the learner may see the lesson
refusal-review-too-soon = a game can be reviewed only once it is over
refusal-past-the-end = the game ended after { $moves } moves
refusal-past-the-line = the better line has only { $moves } moves
refusal-no-better-line = the review has no better line from that position
refusal-slow-review = a turn took over { $seconds } s to judge
refusal-review-failed = the server could not judge a turn

## Shared deals, the daily deal and challenges

refusal-deal-needs-player = only a person who played alone against Hal or bots may have a game's deal
refusal-deal-too-soon = a deal can be shared only once its game is over
refusal-bad-deal = this deal is damaged: its pack or its first position cannot be read
refusal-known-deal = this deal is known, so no other person may come to its table
# $date is like 2027-01-31.
refusal-daily-too-soon = it is not yet { $date } anywhere; check this device's date
refusal-export-first-try = a saved game shows the cards to come; export the daily deal once it is over
refusal-no-challenge = there is no such challenge
refusal-slow-par = the par took too long to find; try again

## Clocks

refusal-no-clock = this table has no clock running
refusal-undo-too-late = your time for that turn has run out, so it cannot be undone
refusal-no-pauses-left = you have used your { $most } pauses in this game
refusal-not-your-pause = only the player who asked for this pause may end it
refusal-nobody-to-nudge = no other person is awaited
refusal-nudged-lately = { $name } has been nudged in the last hour

## Players and their alerts

refusal-wrong-player-link = that link is nobody's; it may have been replaced
refusal-player-changed = this player has just been changed on another device; try again
refusal-rivals-in-rated = these two play each other in a rated game; join them once it is over
refusal-no-device = that device is not one of yours
refusal-last-device = this is your only device, and you have no link to come back by
refusal-bad-settings = settings: they must be plain JSON
refusal-large-settings = a player's settings have at most { $most } bytes
refusal-many-players = this server holds its limit of { $most } players
refusal-many-devices = a player has at most { $most } devices; sign one out first
refusal-push-not-https = a subscription's address must be an HTTPS one
refusal-push-not-public = a subscription's address must be on the public internet
refusal-no-alerts = alerts are not turned on for this device

## Clubs

refusal-no-club = there is no such club
refusal-needs-membership = only the club's members may do that; ask one for an invitation
refusal-needs-club-founder = only the member who runs the club may do that
refusal-wrong-club-invitation = that invitation no longer opens this club; ask for a new one
refusal-member-name-taken = someone in this club has that name; choose another
refusal-no-member = one of those players is not in the club
refusal-member-twice = a member can have only one seat
refusal-club-needs-two = a club's table needs two people or more
refusal-rated-needs-two = a rated table needs two people or more
refusal-rated-standard = a rated table has the standard pack and no hints
refusal-rated-one-seat = nobody may hold two seats at a rated table
refusal-rated-members-only = only the club's members may sit at a rated table
refusal-rated-host = at a rated table, the host has no say over a player's seat
refusal-rated-delete = a rated game cannot be deleted until it is over; you can resign
refusal-many-clubs = this server holds its limit of { $most } clubs
refusal-in-many-clubs = a player can be in at most { $most } clubs; leave one first
refusal-many-members = this club has its limit of { $most } members
refusal-many-club-tables = this club has its limit of { $most } unfinished tables
refusal-many-club-games = this club has its limit of { $most } games; found a new one

## A server's limits

refusal-many-tables = this server holds its limit of { $most } tables; delete one first
refusal-many-jobs = the bots have their limit of { $most } jobs; try again in a moment
refusal-many-connections = this server has its limit of { $most } connections; try again later
refusal-many-files-waiting = too many files and replays are waiting; try again in a moment
refusal-many-files-arriving = too many files are arriving; try again in a moment
refusal-too-large = the request is too large: the limit is { $bytes } bytes
refusal-slow-body = the request's body took too long to arrive
refusal-slow-socket = this connection is too slow
refusal-many-sockets =
    { $of ->
        [address] the limit is { $most } sockets from one address
       *[table] the limit is { $most } sockets at one table
    }
refusal-rate =
    { $of ->
        [tables] the limit is { $most } new tables an hour; try again in { $seconds } s
        [packs] the limit is { $most } checks of a pack an hour; try again in { $seconds } s
        [pack-writes] the limit is { $most } changes to packs an hour; try again in { $seconds } s
        [chat] the limit is { $most } messages a minute; try again in { $seconds } s
        [passphrases] the limit is { $most } wrong passphrases a minute; try again in { $seconds } s
        [players] the limit is { $most } new players an hour; try again in { $seconds } s
        [alerts] the limit is { $most } trial alerts an hour; try again in { $seconds } s
        [retries] the limit is { $most } judged tries a minute; try again in { $seconds } s
        [puzzle-moves] the limit is { $most } moves in puzzles a minute; try again in { $seconds } s
        [answers] the limit is { $most } answers to puzzles an hour; try again in { $seconds } s
        [pings] the limit is { $most } pings a minute; try again in { $seconds } s
       *[requests] the limit is { $most } requests a minute; try again in { $seconds } s
    }

## A server's faults

refusal-fault = the server has a fault; its log says where
refusal-stopping = the server is stopping
refusal-cannot-read = the database cannot be read: { $cause }
refusal-cannot-store = nothing was changed, as it cannot be stored: { $cause }
refusal-database-lost = the database was lost as it stored this; try again
