### Playing with others: invitations, seats, links, the chat and rematches.
### $name is a player's name, and says nothing of their gender.

## How a table stands: in the list of games, the browser's tab and a notification

standing-your-turn = Your turn
standing-turn = { $name }’s turn
standing-waiting = Waiting for players
standing-over = Game over
# The browser's tab. $unread counts lines of chat.
standing-tab =
    { $unread ->
        [0] { $standing }
       *[other] ({ $unread }) { $standing }
    }
standing-calling = ● { $standing }

## Being told of one's turn

alerts-title = When it is your turn
# A notification's second line. $rivals is a list of names.
alert-body = Black Angel, with { $rivals }
alert-sound = Play a sound, even if table sounds are off
alert-notification = Show a notification, while this tab is open in the background
alert-unable = This browser does not let a page show notifications.
alert-insecure = Browsers allow notifications only over https, or on the host’s own computer.
alert-blocked = This browser blocks notifications from this site. Its site settings can allow them.
alert-trial = You will be told like this when it is your turn.

## Coming back

# It shares one line of the log's width with the two buttons below.
recap-title = Since your last move
recap-enlarge = Enlarge
recap-dismiss = Got it
recap-moves = The moves that you missed

## The waiting room

waiting-all-here = Everyone is here
waiting-invited = You are invited to play
waiting-for =
    { $n ->
        [one] Waiting for { $n } more player
       *[other] Waiting for { $n } more players
    }
# $pack is the pack's name.
waiting-terms = A game for { $n }, with the { $pack } pack.
waiting-terms-advanced = A game for { $n }, with the advanced variant and the { $pack } pack.
waiting-starts = It starts once every seat is taken.
waiting-go = Go to the table
waiting-join = Join the game
waiting-has-seat = You already have a seat. Whoever takes another in this browser shares the screen with you; a guest should open the invitation on a device of their own.
waiting-invite = Invite your friends
waiting-game = The game
waiting-game-about = Humanity’s last frigate is bound for the planet Spes. You each lead a crew of its robots: spend dice to fly, trade and fight, and have the most VP when the voyage ends.
waiting-watching = You are watching
waiting-watching-about = The game will appear here. To play in it, ask the host for the invitation.
waiting-rules = Read the rules
invitation = Invitation
invitation-about = Anyone who opens this link can take a free seat.
invitation-new = New invitation
invitation-new-about = The invitation that you have sent stops working. Those who have a seat keep it.
invitation-new-verb = Replace it
your-name = Your name
join-seat = Your seat
join-take = Take the seat
join-about = You need no account. Play live, or a turn whenever you have time.
returning-question = Have you already joined, on another device or in another app?
returning-new = No, I am new
returning-as = I am { TAG("bdi", $name) }
# “Your link” is own-link-title.
returning-advice = Your seat is kept, so do not take a second one. Where you joined, copy “Your link” and open it here. If you cannot, ask the host for a new link to your seat.

## Links

link-unreachable = { TAG("b", "Only this computer can open these links.") } To let in other devices on your network, stop the game and start it again with { TAG("code", "black-angel serve --host 0.0.0.0") } (in a clone, { TAG("code", "python play.py") } stands for { TAG("code", "black-angel") }). Your tables are kept.
# A button beside a link, and what it says once pressed.
link-copy = Copy
link-copied = Copied
link-selected = Selected
link-share = Share
link-qr = QR code
link-qr-picture = The link as a QR code
own-link-title = Your link
own-link-about =
    This browser remembers you. Open this link to carry on from another device, and keep it secret: { $powers ->
        [host] whoever has it can run the table.
        [both] whoever has it can play as you and run the table.
       *[play] whoever has it can play as you.
    }
own-link-label = Your secret link
other-link-title = Someone else’s link
# $about is refusal-link-of-another, as a sentence.
other-link-advice = { $about } Send it to them, to open on a device of their own. If they will play at this screen instead, everyone at the table is told.
other-link-verb = Share this screen
spectators-link = Spectators’ link
spectators-link-about = It shows the table, but no hand and no chat.

## The whole table

export-button = Export to a file
export-too-soon = The game can be exported once it is over. The file holds every hand.
delete-table = Delete the table
delete-table-about = The game and its chat are deleted for everyone.
delete-table-verb = Delete for good

## Seats. A button that asks first has an -about, and a -verb on the button that confirms.

seats-and-links = Seats and links
seats-title = Seats
spectators =
    { $n ->
        [one] { $n } spectator
       *[other] { $n } spectators
    }
seat-numbered = Seat { $number }
seat-free = Free seat
# In small print under a seat's name. $bot is bot-name.
seat-awaits-guest = waiting for a guest
seat-is-bot = bot: { $bot }
seat-is-here = at this screen
seat-is-yours = you
seat-bot = Seat a bot
seat-bot-about = The bot takes this seat for the whole game.
seat-bot-verb = Seat the bot
seat-bot-label = Bot
# In a list of choices. $bot is bot-name.
bot-choice = Bot: { $bot }
seat-hand-over = Hand to a bot
seat-hand-over-about = The bot plays for { TAG("bdi", $name) } until the seat is handed back. Its moves stand.
seat-hand-back = Hand back
seat-take-back = Take the seat back
seat-give-link = Give a link
seat-give-link-about = { TAG("bdi", $name) } leaves this screen, and plays on from a device of their own.
seat-give-link-verb = Make the link
seat-new-link = New link
seat-new-link-about = { TAG("bdi", $name) }’s old link stops working on every device, and everyone at the table is told.
seat-new-link-verb = Replace the link
seat-new-link-made = Send this to { TAG("bdi", $name) } alone. It is shown only now.
seat-new-link-label = { $name }’s new link
seat-vacate = Free the seat
seat-vacate-about = { TAG("bdi", $name) }’s link stops working, the seat is free for a guest, and the cards are dealt again.
seat-vacate-verb = Free it
seat-leave = Leave
seat-leave-verb = Leave the table
seat-resign = Resign
seat-resign-about = A bot plays the rest of the game for { TAG("bdi", $name) }. This cannot be taken back.
seat-resign-verb = Resign for good
seat-rename = Rename
seat-rename-label = New name
seat-rename-verb = Save
seat-stand-in = A bot is playing for you.

## Beside a player's name, with room for about 14 letters

status-resigned = resigned
status-stand-in = bot stands in
status-online = online
status-away = away

## The chat

chat-title = Chat
chat-unread = Chat: { $n } unread
chat-messages = Messages
chat-none = Nothing has been said yet. Spectators cannot read the chat.
chat-field = Message
chat-write-as = Write as { $name }
chat-send = Send
chat-sending = Sending…

## Rematches

rematch = Rematch
rematch-join = Join the rematch
rematch-go = Go to the rematch
rematch-watch = Watch the rematch
rematch-decline = Decline
# In the list of games as they are, and over the table as rematch-banner.
rematch-offers = { $name } offers a rematch
rematch-host-offers = The host offers a rematch
rematch-banner = { $offer }.

## A server's passphrase

passphrase-title = This server has a passphrase
passphrase-about = Ask whoever runs it. You need it to make tables, and this browser will remember it.
passphrase-label = Passphrase
passphrase-wrong = That passphrase is wrong.
passphrase-continue = Continue

## A table that cannot be shown. $reason is a whole sentence.

failure-link = This link no longer works
failure-link-advice = The host may have replaced it, or freed your seat. Ask them for a new link or an invitation.
failure-watch = Watch the game
failure-no-table = There is no table here
failure-no-table-advice = Its host may have deleted it, or the link may have been cut short.
failure-limit = The server is at its limit
failure-limit-advice = { $reason } Your game is safe. Close other tabs of it, or wait a moment.
failure-damaged = This table is damaged
failure-damaged-advice = { $reason } Your other games are not affected. You can remove this one on the home page.
failure-other = The table cannot be opened
