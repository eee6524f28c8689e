### Why a player's pack was not kept or opened

refusal-no-pack = dieses Set hast du nicht; vielleicht wurde es gelöscht
refusal-pack-changed = dieses Set wurde in einem anderen Tab oder auf einem anderen Gerät geändert
refusal-pack-needs-passphrase = um ein Set zu speichern, brauchst du das Passwort dieses Servers
refusal-large-pack = dieser Server speichert Sets von höchstens { $most } Bytes
refusal-many-own-packs = du hast das Limit an Sets pro Profil erreicht ({ $most }); lösche zuerst eines
refusal-many-packs = dieser Server hat sein Limit an Sets erreicht ({ $most }); sag der Person Bescheid, die ihn betreibt
