### Opening a pack file.

upload-open = Ouvrir un pack
upload-checking = Vérification du fichier { TAG("file", $name) }…
upload-unusable = { $n ->
    [one] Le fichier { TAG("file", $name) } est inutilisable. Corrigez cette erreur, puis rouvrez-le.
   *[other] Le fichier { TAG("file", $name) } est inutilisable. Corrigez ces { $n } erreurs, puis rouvrez-le.
}
upload-warned = { $n ->
    [one] Le fichier { TAG("file", $name) } est jouable, avec { $n } avertissement.
   *[other] Le fichier { TAG("file", $name) } est jouable, avec { $n } avertissements.
}
upload-sound = Le fichier { TAG("file", $name) } ne contient aucune erreur.
upload-mistakes = Erreurs
upload-warnings = Avertissements
upload-too-large = Le fichier dépasse la limite de 1 Mo.
upload-unreadable = Impossible de lire le fichier.
