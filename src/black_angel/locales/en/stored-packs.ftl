### Why a player's pack was not kept or opened. Each is a clause, like those in refusals.ftl.

refusal-no-pack = you have no such pack; it may have been deleted
refusal-pack-changed = this pack has been changed in another tab or on another device
refusal-pack-needs-passphrase = keeping a pack on this server needs its passphrase
refusal-large-pack = this server keeps packs of at most { $most } bytes
refusal-many-own-packs = you have reached this server's limit of packs for one player ({ $most }); delete one first
refusal-many-packs = this server holds its limit of packs ({ $most }); tell whoever runs it
