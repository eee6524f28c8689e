### Why a player's pack was not kept or opened

refusal-no-pack = vous n’avez pas ce pack ; il a peut-être été supprimé
refusal-pack-changed = ce pack a été modifié dans un autre onglet ou sur un autre appareil
refusal-pack-needs-passphrase = il faut le mot de passe de ce serveur pour y conserver un pack
refusal-large-pack = ce serveur conserve des packs de { $most } octets au plus
refusal-many-own-packs = vous avez atteint la limite de packs par profil ({ $most }) ; supprimez-en d’abord un
refusal-many-packs = ce serveur a atteint sa limite de packs ({ $most }) ; prévenez la personne qui le gère
