### Clubs.

## On the home page

club-yours = Your clubs
club-none = A club gives your group its own tables, results and standings. Found one, or open a friend’s invitation.
club-n-members =
    { $n ->
        [one] { $n } member
       *[other] { $n } members
    }
club-n-open =
    { $n ->
        [one] { $n } table has a seat for you
       *[other] { $n } tables have a seat for you
    }
club-found = Found a club
club-found-about = You get a link to send to your friends. Nobody needs an account.
club-found-verb = Found the club
club-name = The club’s name
club-passphrase-about = Ask whoever runs it. You need it to found a club, but its members need none for its tables.

## For someone who is not a member

club-invited =
    { $n ->
        [one] You are invited to this club, which has { $n } member. Join it to play at its tables, live or over days.
       *[other] You are invited to this club, which has { $n } members. Join it to play at its tables, live or over days.
    }
club-join = Join the club
club-elsewhere = { TAG("b", "Already a member on another device?") } Do not join twice: { TAG("link", "use your own link") }, which brings your clubs and games here.
club-gone = There is no such club
club-gone-advice = A club is deleted when its last member leaves. If this one should still be there, check that you have the whole link.
club-replaced = This invitation no longer works
club-replaced-advice = It was replaced, or whoever sent it has left. Ask any member for a new one.
club-outsider = You are not in this club
club-outsider-advice = Only its members can see it. Ask any of them for the invitation.

## The club's page

club-n-games =
    { $n ->
        [one] { $n } game played
       *[other] { $n } games played
    }
club-invitation-about = Anyone who opens this link can join the club.
club-invitation-new-about = Every invitation that any member has sent stops working. The members stay.
club-alerts = Never miss your turn
club-alerts-dismiss = Do not show this again
club-open = Open tables
club-open-none = No table is waiting for players. Make a new one with an open seat, and any member can take it.
club-playing = Games in play
club-playing-none = None just now. A game begins once its last seat is taken, or at once if you seat members by name.
club-sit = Take a seat
club-watch = Watch
# In place of a table's title.
club-untitled = Club game
# Two small tags beside a table's title.
club-rated = Rated
club-unrated = Not rated

## Facts about a table, in small print with dots between them. $time is such as "2 days".

club-no-clock = no clock
club-turn-time = { $time } a turn
club-hints = hints allowed

## Results and standings

club-results = Results
club-results-none = Finish a game at one of the club’s tables, and its result stays here.
# In place of the name of someone who has deleted themselves.
club-former = Former member
# Two notes after a name. Whoever resigned, or was absent at the end, forfeited.
club-bot = bot
club-forfeited = forfeited
club-newer = Newer
club-older = Older
club-page = { $first }–{ $last } of { $all }
club-export-results = Save the results as CSV
club-export-standings = Save the standings as CSV
club-standings = Standings
club-standings-none = The standings begin with the first rated game. Tick “Rated” when you make a table.
# The headings of five narrow columns.
club-rank = Rank
club-member = Member
club-rating = Rating
club-games = Games
club-wins = Wins
club-rating-about = Only rated games count, by place and not by score, and bots are left out. A rating (OpenSkill) starts at 1000. It gains most from beating stronger players, and tends to rise over the first games as it grows surer.

## Members

club-members = Members
club-runs = runs the club
club-remove-who = Remove { $name }
club-remove = Remove
club-remove-about = Remove { TAG("bdi", $name) } from the club? Their games go on and their results stay. To keep them from joining again, also make a new invitation.
club-rename = Rename the club
club-rename-verb = Rename
club-leave = Leave the club
club-leave-verb = Leave
club-leave-about = Your games go on, and you leave the standings. With an invitation you can come back, and have your rating again.
club-leave-heir = { TAG("bdi", $name) } will then run the club.
club-leave-last = You are the last member, so the club and its results are deleted for good.

## The form for a table

club-new-table = New table
club-title = Title
club-title-optional = Optional
# Who plays a seat. There is room for about 22 letters.
club-seat-open = Open to any member
club-new-rated = { TAG("b", "Rated.") } It counts for the standings: members only, the standard pack and no hints. Whoever resigns or times out for good is last.
club-rated-no-clock = With no clock, one absent player stops a rated game, and nobody can delete it.
club-post = Post the table

## At a club's table

club-back = Back to the club
# In the prompt of a finished game.
club-go = To the club
club-awaits-member = waiting for a member
club-table-posted = Every member sees this table on the club’s page, and can take a seat there.
club-resign-rated = This game is rated, and whoever resigns is last.
club-sit-about = This table is open to the members of { TAG("bdi", $club) }. You play under your name there.
club-table-link-about = Every member sees this table on the club’s page. With this link, a member can take a seat and anyone else can watch.
club-watching-about = The game will appear here. It is rated, so only the club’s members can play in it.
club-waiting-clock = The clock allows { $time } a turn.
club-rematch-unrated = A rematch is not rated.
