### The one line that leads a hint for a whole turn.

idea-one = { CAPITAL($aim) }.
idea-two = { CAPITAL($aim) }, et { $also }.
idea-with-bought-die = { CAPITAL($aim) }, avec un dé acheté à { $owner }.

idea-place = poser { $mission }
idea-place-for = poser { $mission } pour gagner { $gains }
idea-place-to-activate = poser { $mission } à activer plus tard
idea-place-to-pay = poser { $mission } qui paiera à l’éjection
idea-spend-die = dépenser un dé juste pour piocher { $mission }
idea-spend-last-die = dépenser un dé pour finir votre partie

idea-activate = activer { $mission } pour gagner { $gains }
idea-trade = échanger { $cost } contre { $gains } avec la Mission { $mission }
idea-visit-to-activate = rejoindre la Mission { $mission } pour l’activer plus tard
idea-visit-to-share = rejoindre la Mission { $mission } pour sa récompense de visite
idea-rescue = sauver un vaisseau de la prochaine éjection
idea-launch = lancer un vaisseau
idea-fly = mettre un vaisseau en position

idea-buy-standard = { $n ->
    [one] ajouter une tuile à votre grille
   *[other] ajouter { $n } tuiles à votre grille
}
idea-buy-advanced = { $n ->
    [one] acheter une tuile avancée pour le décompte final
   *[other] acheter { $n } tuiles avancées pour le décompte final
}
idea-buy-both = { $advanced ->
    [one] acheter { $n } tuiles, dont une avancée
   *[other] acheter { $n } tuiles, dont { $advanced } avancées
}
idea-raise-cap = relever le plafond d’une tuile avancée

idea-repair = réparer pour stocker { $debris }
idea-repair-to-score = réparer pour gagner { $vp } avec vos tuiles
idea-repair-to-fire = { $n ->
    [one] réparer pour déclencher une tuile
   *[other] réparer pour déclencher { $n } tuiles
}
idea-destroy = { $n ->
    [one] détruire un Ravageur pour sa carte
   *[other] détruire { $n } Ravageurs pour leurs cartes
}
idea-free = { $n ->
    [one] libérer un robot
   *[other] libérer { $n } robots
}

idea-fire = { $n ->
    [one] déclencher une tuile pour { $gains }
   *[other] déclencher { $n } tuiles pour { $gains }
}
idea-robots = { $n ->
    [one] mettre un robot au travail
   *[other] mettre { $n } robots au travail
}
idea-final-scoring = ajouter { $vp } à votre décompte final

idea-roll = { $n ->
    [one] lancer un nouveau dé
   *[other] lancer { $n } nouveaux dés
}
idea-roll-early = { $n ->
    [one] rendre vos dés pour en lancer un nouveau
   *[other] rendre vos dés pour en lancer { $n } nouveaux
}
idea-reach-spes = déclencher la fin en atteignant Spes
idea-collect = encaisser { $gains } à l’éjection
idea-clear-slots = { $n ->
    [one] libérer un emplacement
   *[other] libérer { $n } emplacements
}
