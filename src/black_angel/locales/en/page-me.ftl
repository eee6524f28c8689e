### One player on several devices.

## The page “You and your devices”

me-title = You and your devices
me-about = Play your games on any of your devices, with no password or e-mail address.
me-name-about = Your new games and your clubs show this name.
me-alerts-title = Alerts
me-to-games = Go to your games

## The player’s own link

me-link-title = Your personal link
me-link-about = Open it or scan its code on another device, and that device has your games, packs, record, settings and clubs. Keep a copy somewhere safe, in case you lose this device.
me-link-warning = { TAG("b", "Whoever has this link is you.") } Send it to nobody, and show it only when no one else can see your screen.
me-link-elsewhere = Your link was made on another device, and this one cannot show it. Show it there, paste it below, or replace it.
me-link-make = Make my link
me-link-show = Show my link
me-link-hide = Hide my link
me-link-replace = Replace my link
me-link-replace-about = The old link will open nothing. Your devices stay signed in, so sign out any that you do not know.
me-replace-verb = Replace it

## Pasting a link

me-paste-title = Already have a link?
me-paste-about = Paste the personal link from your other device to bring your games here. A link to a table or a club works too.
me-paste-label = Link to open
me-paste-verb = Open
me-paste-unknown = That is not a link to a player, table or club on this server. Copy the whole link, and try again.

## Opening a player’s link

me-join-title = Is this you?
me-join-whose = This link belongs to { TAG("bdi", $name) }.
me-join-nameless = This link belongs to a player who has given no name.
me-join-theirs =
    { $n ->
        [0] The link has no games.
        [one] The link has { $n } game.
       *[other] The link has { $n } games.
    }
me-join-yours =
    { $n ->
        [0] This device has no games.
        [one] This device has { $n } game, which is kept.
       *[other] This device has { $n } games, which are kept.
    }
me-join-about = The two become one player, with all the games, packs and clubs of both, and the link’s name and settings.
me-join-devices = Your other devices come too, and your present link stops working.
me-join-warning = { TAG("b", "Say yes only if you made this link yourself.") } If someone sent it to you, they could see your cards and play as you, and the two cannot be parted again.
me-join-verb = Yes, this is me
me-join-dead = It may have been replaced, or cut short. Nothing has changed here. Get your present link from “{ me-title }” on a device that has your games.
me-join-own = That is your own link, and this device is already yours.
me-joined-as = Welcome, { TAG("bdi", $name) }. This device now has your games.
me-joined = This device now has your games.

## Devices

me-devices-title = Your devices
me-devices-none = Only this browser knows your games. Make your link to add another device.
me-device-unnamed = A browser
me-device-this = This device
# $when is a date, or such as “2 hours ago”.
me-device-seen = Last seen: { $when }
me-device-alerts = Alerts on
me-device-no-alerts = Alerts off
me-sign-out = Sign out
me-sign-out-verb = Sign it out
me-sign-out-about = The device will have none of your games, and get no alerts. Secret links to tables that were copied from it stop working.
me-sign-out-last = This is your only device. Unless you have kept a copy of your personal link, you lose your games, packs, record and clubs for good.
me-sign-out-last-no-link = This is your only device, and you have no link. You would lose your games, packs, record and clubs for good. Make your link first, and keep a copy.
me-sign-out-replace = Replace my link too, as the device is lost or not mine
me-signed-out = This device is signed out. Your personal link brings your games back.

## Deleting yourself

me-delete = Delete yourself
me-delete-about = Leave this server, on all your devices.
me-delete-goes = { TAG("b", "What goes:") } your packs, record, settings, link and devices, your place in each club, the games that only you played, and your tables that have not started.
me-delete-stays = { TAG("b", "What stays:") } games with other people, with your name and chat in them. You resign those still in play. Clubs keep your results, with no name.
me-delete-final = This cannot be undone.
me-delete-verb = Delete me for good
me-deleted = You have been deleted from this server.

## On the home page, once

me-pointer-title = Take your games with you
me-pointer = One secret link brings all your games to your phone or another computer, and gets them back if this browser forgets you.
me-pointer-go = Get my link
me-pointer-no = No, thanks

## At a table

me-host-link = Replace this link
me-host-link-about = Whoever opened the old link loses this table, and everyone here is told. This device carries on, as do those listed under “{ me-title }”.
me-host-link-done = The link above is new. The old one no longer works.
# Beside a player’s name, with room for about 14 letters.
me-status-out-of-time = out of time
me-failure-signed-out = This device is signed out
me-failure-advice = It no longer has your games. To play on here, open your personal link again.
