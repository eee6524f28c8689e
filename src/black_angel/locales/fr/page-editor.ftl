### The pack editor.

editor-packs = Packs
editor-shipped = Fourni avec le jeu
editor-intro-shipped = Touchez un élément pour saisir celui de votre boîte. Vous commencez ainsi votre propre pack.
editor-intro-own = Touchez un élément pour saisir celui de votre boîte. Les autres restent les nôtres : vous pouvez donc jouer à tout moment.
editor-new-name = { $n ->
    [1] Ma boîte
   *[other] Ma boîte { $n }
}
editor-pack-name = Nom du pack
editor-passphrase = Demandez-le à la personne qui gère le serveur. Il sert à garder un pack ici, et ce navigateur s’en souviendra.
editor-needs-passphrase = Ce serveur ne garde un pack qu’avec son mot de passe.
editor-wait-for-saving = Vos dernières modifications ne sont pas encore enregistrées. Réessayez ensuite.
editor-play = Jouer avec ce pack
editor-play-other = Choisir qui joue
editor-try = Tester avec des bots
editor-download = Télécharger
editor-start = Créer mon pack
editor-rename = Renommer
editor-delete = Supprimer
editor-delete-verb = Supprimer le pack
editor-delete-question = Supprimer { $name } pour de bon ? Les parties qui l’utilisent en gardent une copie.

editor-mark = { $mark ->
    [ours] À saisir
    [unsaved] En cours
    [entered] Saisi
   *[shipped] Modifier
}
editor-edit = { $mark ->
    [ours] Modifier { $face } : à saisir
    [unsaved] Modifier { $face } : non enregistré
    [entered] Modifier { $face } : saisi
   *[shipped] Modifier { $face }
}
editor-progress = Votre avancement
editor-entered = Saisis : { $n } sur { $faces }
editor-go-on = Saisir le suivant
editor-saving = Enregistrement…
editor-saved = Tout est enregistré
editor-not-saved = Pas encore enregistré
editor-unsaved = Non enregistré : { $face }
editor-undone = Annulé : { $face }
editor-redone = Refait : { $face }

editor-sentence = Ce que dit cet élément
editor-faint-note = Les icônes pâles sont les nôtres, et la première icône que vous ajoutez les remplace. Pour les garder et les ajuster, touchez d’abord l’une d’elles. Celles qui restent sont enregistrées aussi.
editor-mistake = { CAPITAL($reason) }.
editor-undo-tap = Revenir sur le dernier geste
editor-copy = Copier
editor-copied = Copié
editor-paste = Coller
editor-save = Enregistrer
editor-save-next = Enregistrer et continuer
editor-less = Moins
editor-more = Plus

editor-effect = Effet
editor-icons = Icônes
editor-pay = Payer
editor-gain = Gagner
editor-vp = PV
editor-vp-per = PV par
editor-part = { $side ->
    [cost] Payer { $part }
   *[gain] Gagner { $part }
}
editor-icon = { $icon ->
    [resource] ressource
    [debris] débris
    [ship] vaisseau
    [robot] robot
    [ravager-card] carte Ravageur
    [tile] tuile
    [robot-move] transfert
    [ship-move] vol
    [vp-per-space] dans l’espace
   *[vp-per-ejected] éjectée
}
editor-amount = Quantité
editor-range = Portée
editor-remove = Retirer
editor-remove-icon = Retirer cette icône
editor-clear = Effacer
editor-remove-choice = Effacer ce choix
editor-or = Ou…
editor-or-does = Ou : ajouter un autre choix

editor-kind = Type de Mission
editor-use = { $use ->
    [activation] Activation
    [neutralization] Neutralisation
   *[multi-effect] Effets multiples
}
editor-technologies = Tuiles
editor-add-technology = Ajouter une technologie { colour-feminine }
editor-remove-technology = Retirer la technologie { colour-feminine }
editor-mission-name = Nom (facultatif)

editor-rate = PV par élément
editor-counts = Ce qu’elle compte
editor-colour = Couleur
editor-any-colour = toutes
editor-action = Action
editor-penalty = Pénalité
editor-hits-next-action = Frappe l’action suivante
editor-penalty-colour = { $label } ({ colour })
editor-brush = Peindre avec
editor-brush-ravager = Ravageur
editor-brush-note = Choisissez quoi peindre, puis touchez les cases. Les cases pâles sont encore les nôtres. Toucher de nouveau ajoute un Ravageur, ou retire la comète.
editor-hex = { $side }, couloir { $lane } : { gallery-terrain }, { n-ravagers }{ $comet ->
    [yes] , comète
   *[no] { "" }
}
editor-half = Moitié { $letter }
editor-half-key = { $kind ->
    [discover] Découvrir
    [standard] Standard seules
    [repair] Réparer
    [destroy] Détruire
   *[command] Commander
}
editor-action-name = { $name } ({ colour })
editor-earlier = Monter
editor-later = Descendre
editor-actions-note = Réglez cet ordre en premier : un boost suit son action, tandis qu’un Ravageur garde son numéro.
editor-spaces = Cases de la rivière
editor-spaces-note = Les prix sont en points, de l’entrée de la rivière à sa sortie.
editor-space = Case { $number }
