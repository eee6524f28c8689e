### The home page.

# The browser's tab, when others wait for the reader in $n games.
home-tab-owed = ● Your turn ({ $n })
home-pitch = Humanity’s last frigate is bound for the planet Spes. Lead its robots, trade with three alien species and hold off the Ravagers.
# For screen readers: the links to the rules and the gallery.
home-reference = Reference
home-rules = Rules
home-gallery = Gallery and pack editor
home-credits = An unofficial edition of Black Angel, designed by Sébastien Dujardin, Xavier Georges and Alain Orban and published by Pearl Games. The card faces and the art are our own.

## The large buttons. A name has room for about 26 letters, and the line under it for 45.

home-learn = Learn to play
home-learn-about = A guided first game, a step at a time
home-learn-on = Go on learning
home-learn-on-about = Pick up your guided game where you left it
home-solo = Play solo against Hal
home-resume = Go on with your game
# Among facts with dots between them. $names is a list.
home-against = against { $names }
# Under next-level-hal or next-level-bots.
home-level-about = You won your last game
home-again = Play again
home-new-about = Choose players, bots and variant
# Among facts with dots between them.
home-pack = pack: { $pack }
home-pack-kept = New games use the pack { $pack }.
home-friends-here = Play at this screen
home-friends = Play with friends
home-friends-about = Send a link; play live or over days

## Your games

games-title = Your games
games-none = None yet. Every move is saved, so you can leave a game and resume it from here.
games-more = Show more
games-fewer = Show fewer
games-import = Import a saved game
# In place of the reader's name, beside their score.
games-you = You
games-damaged-about = This game cannot be opened. The others are not affected.
# Three buttons, each with room for about 10 letters.
games-review = Review
games-resume = Resume
games-open = Open
games-delete = Delete this game
games-delete-verb = Delete
games-delete-own = Delete this game for good?
games-delete-shared = Delete this game for good, for everyone at the table?
games-forget = Take this game off the list
games-forget-verb = Take it off
games-forget-about = This browser forgets the game, which stays for the others. Only your link brings it back.

## How a game stands, in bold

games-damaged = Damaged
games-you-won = You won
# $names is a list of $n names.
games-won =
    { $n ->
       *[other] { $names } won
    }
games-nobody-won = Nobody won
games-hal-won = Hal won
games-hal-won-tie = Hal won the tie
games-waiting =
    { $n ->
        [one] Waiting for { $n } player
       *[other] Waiting for { $n } players
    }

## Facts about a game, in small print with dots between them

games-to-spes =
    { $n ->
        [one] Spes in { $n } advance
       *[other] Spes in { $n } advances
    }
games-guided = guided game
games-imported = imported
# It goes on from a position in the review of another game.
games-branch = played on
games-advanced = advanced variant

## Your record

record-title = Your record
# The headings of three narrow columns.
record-against = Against
record-won = Won
record-best = Best score
# $level is hal-level-name, and $bot is bot-name.
record-hal = { $level } Hal
record-bot = { CAPITAL($bot) } bot
record-wins = { TAG("b", $wins) } of { $games }
record-none = Finish a game against Hal or the bots, and your wins and best scores show here. Only a new deal counts, played from its start.

## New game

new-title = New game
new-players = Players
# Four of these share a phone's width.
new-count =
    { $n ->
        [1] Solo
       *[other] { $n } players
    }
# For screen readers.
new-seat-name = Name of seat { $number }
new-seat-player = Player of seat { $number }
# In place of the field for an invited friend's name.
new-guest-names = Picks their own name
new-name-optional = Name (optional)
# Who plays a seat. There is room for about 17 letters.
new-seat-human = At this screen
new-seat-open = Invited friend
new-hal-level = Hal’s level: he starts on { $n } VP
new-shared-screen = People share this screen. Each hand stays covered until its owner takes over.
new-advanced = { TAG("b", "Advanced variant.") } Tiles come boost side up, and you draw two Missions to keep one.
new-hints-you = { TAG("b", "Hints.") } You may ask the master bot for a move.
new-hints-everyone = { TAG("b", "Hints.") } Everyone may ask the master bot for a move.
new-start = Start the game
new-invite = Make the table and invite
new-pack = Pack
new-pack-title = Pack of cards and tiles
new-pack-see = See its faces
new-pack-clear = Use the standard pack
