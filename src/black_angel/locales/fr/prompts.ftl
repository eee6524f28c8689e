### The prompt: what the deciding player must do, and a line of detail.

## The start of a turn

task-one-of = { LIST($tasks, type: "disjunction") }
task-play-card = jouer une carte
task-take-die = prendre un dé
task-roll = lancer les dés
task-pass = passer
task-turn-tile = retourner une tuile
detail-card-first = Une carte déclenche des tuiles avant la prise du dé.
detail-buying = Un dé adverse coûte 1 ressource.
detail-card-must-earn = Faute de dé, une carte doit rapporter de quoi en acheter un.
detail-no-die = Aucun dé à prendre. La Séquence B en donne un par robot en poste.
detail-boost = Une tuile boost peut être retournée.
task-fire = déclencher des tuiles
detail-fire = Dans n’importe quel ordre. Chacune est facultative.

## The die

task-use-die = utiliser le dé
detail-actions = Sur une des actions { colour-feminine-plural }.
detail-actions-or-mission = Sur une action { colour-feminine } ou une Mission accessible.
detail-turn-die = Le retourner coûte 1 débris.
task-take-action = effectuer l’action { $action }
detail-boosted-action = Le boost visait cette action.
task-pick-to-lock = choisir { $die } à verrouiller
detail-pick-to-lock = C’est gratuit grâce au boost.
task-pick-to-set = choisir { $die } à passer à 3
detail-pick-to-set = Un dé adverse convient, sauf s’il est verrouillé.
task-pick-to-recolour = choisir { $die } à recolorer
detail-pick-to-recolour = Sa nouvelle couleur vaut pour ce tour.
task-recolour = choisir la couleur du dé
detail-recolour = La Mission piochée restera de sa couleur d’origine.

## The frigate's actions

task-discover = choisir une tuile à acheter
detail-discover = { n-pips } à dépenser.
task-slide = insérer la tuile dans la grille
detail-slide = Elle pousse les autres jusqu’à une case vide.
detail-slide-advanced = Une tuile avancée entre en bas à gauche et pousse les autres.
task-place-tile = choisir une zone pour la tuile éjectée
detail-place-tile = Son plafond y est de { $base } PV, plus { $more } par Mission éjectée de cette couleur.
task-repair = choisir un dégât à réparer
detail-repair = Il reste { n-pips } : un par cube.
task-place-cube = stocker le cube ou le poser sur une tuile
detail-place-cube = Sur une tuile, il la déclenche, mais ne peut pas être dépensé.
task-destroy = choisir des Ravageurs à détruire
detail-destroy = Il reste { n-pips } : un par carte.

## Space

task-command = choisir un vaisseau à commander
task-move-ship = choisir un vaisseau à déplacer
detail-range = { $n ->
    [0] Il ne peut pas bouger.
   *[other] Jusqu’à { n-hexes }.
}
detail-launching = En lancer un demande un vaisseau en stock et un robot.
task-fly = choisir où va le vaisseau
detail-new-ship = Nouveau vaisseau.
detail-badges = Les pastilles indiquent les Ravageurs qu’une Mission attirerait.
detail-no-robot = Plus de robot pour poser une Mission.
task-place = choisir { $mission } à poser
detail-place = { $n ->
    [0] Elle demande un robot et n’attire aucun Ravageur.
   *[other] Elle demande un robot et attire { n-ravagers }.
}

## Effects

task-activate = utiliser { $mission } ou arrêter
detail-activate = { $n ->
    [one] Encore { $n } utilisation : { $effect }.
   *[other] Encore { $n } utilisations : { $effect }.
}
task-owners-use = décider s’il faut utiliser { $mission }
detail-owners-use = Une utilisation de propriétaire, après une visite : { $effect }.
task-payout = prendre ce que rapporte { $mission }
task-tile-effect = choisir l’effet de la tuile
task-bonus = prendre le bonus
task-placement-reward = prendre la récompense de pose
task-sell = choisir une tuile à vendre
detail-sell = Une tuile standard ou de départ, dans la grille ou éjectée.
task-move-robot = choisir un robot à transférer
detail-move-robot = De la salle de repos à un poste, ou l’inverse. Chaque robot en poste fournit un dé.

## The end of a turn

task-end-turn = finir le tour
detail-end-turn = Le dé est rendu et fait piocher une Mission de sa couleur.
task-discard = défausser une Mission
detail-discard-penalty = C’est la pénalité du Ravageur de cette action.
detail-hand-limit = La main est limitée à { $n } Missions.
task-keep = garder une des deux Missions
detail-keep = L’autre est défaussée.
task-lock = décider s’il faut verrouiller un dé
detail-lock = Pour 1 ressource, personne d’autre ne pourra le prendre.
task-finish-sequence-b = terminer la Séquence B
detail-finish-sequence-b = Les emplacements seront ensuite vidés.
task-finish-turn = terminer le tour
