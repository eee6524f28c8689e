### The static site, where the game runs wholly in the browser and is kept on the device.

## Beside a progress bar, while the game's engine is fetched and then started. A few words.

site-loading = Loading the game…
site-starting = Starting the game…

## Why something was not done. Each is a clause, like those in refusals.ftl.

# $cause is the browser's own words.
site-engine-failed = the game could not be loaded; check your connection, and try again ({ $cause })
site-engine-keeps-stopping = the game keeps stopping, perhaps for lack of memory; close other tabs, and try again
site-storage-full = this browser’s storage is full, so that was not saved; your games and packs are as they were: make room, and try again
# $cause is the name of the browser's error.
site-storage-unavailable = this browser’s storage cannot be used, so nothing can be saved or opened; allow this site to store data, and try again ({ $cause })
site-storage-newer = your games were stored by a later release; close this site’s tabs, and open it again while online
site-backup-unreadable = that file is not a backup of this game, or has been cut short
site-backup-is-a-save = that file is one saved game, not a backup; import it under “Your games”
site-backup-newer = that backup was made by a later release; open this site again while online, to update it

## A card on the home page

site-device = On this device
site-kept-for-good = Your games and packs are kept only in this browser. Clearing its data would delete them, so make a backup now and then.
site-kept-for-now = Your games and packs are kept only in this browser, which may clear them if it runs short of room or you stay away. Make a backup now and then.
site-offline-ready = Ready to play offline. You can add the game to your home screen.
site-back-up = Back up everything
site-restore = Restore a backup
site-working = Working…
# Both are numbers of games.
site-restored =
    { $restored ->
        [0] The backup is restored, and had no game to add.
        [one] The backup is restored, and added one game.
       *[other] The backup is restored, and added { $restored } games.
    } { $present ->
        [0] Nothing here was lost.
        [one] One of its games was here already.
       *[other] { $present } of its games were here already.
    }
site-restored-damaged =
    { $n ->
        [one] One game in it is damaged, and was left out.
       *[other] { $n } games in it are damaged, and were left out.
    }
site-restored-packs =
    { $n ->
        [one] It added one pack.
       *[other] It added { $n } packs.
    }
site-restored-damaged-packs =
    { $n ->
        [one] One pack in it is damaged, and was left out.
       *[other] { $n } packs in it are damaged, and were left out.
    }
site-licences = Licences of the software in this site

## "Play with friends", which needs a server that this site does not have

# Under the button's name, on one line.
site-friends-ways = At one screen, or on your own server
# "New game" and "At this screen" are labels on the home page.
site-friends-one-screen = To share this screen, choose “At this screen” for each person under “New game”. Each hand stays covered until its owner takes over.
# A command follows.
site-friends-host = To play from several devices, one of you hosts the game on a computer. Install Python 3.11 or later, download this game’s source code, and run this in its folder:
site-friends-join = It prints an address that everyone on the same network can open. The file docs/hosting.md tells how to reach friends further away.
site-friends-move = A game can move between here and a server: export it to a file at its table, and import that on the other home page.
