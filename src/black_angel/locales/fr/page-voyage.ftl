### The page of the voyage, and a challenge at the table. Each challenge's own words are in challenges.ftl.

challenges-title = Le voyage
challenges-about = Chaque défi est une donne fixe et particulière, qui enseigne une façon de jouer. Prenez-les dans l’ordre qui vous plaît.
challenges-pitch = une partie pas comme les autres
challenges-next = Défi suivant
challenges-back = Retour au voyage
challenges-play = Jouer ce défi
challenges-again = Réessayer
challenges-stars-of = { $n ->
    [one] { $n } étoile sur { $of }
   *[other] { $n } étoiles sur { $of }
}

## Goals

challenges-goals = Objectifs
challenges-judged = Les objectifs sont jugés à la fin. Chaque étoile exige aussi les précédents.
challenges-all-met = Tous les objectifs sont atteints pour l’instant
challenges-void = Cette partie ne rapporte aucune étoile : elle a été abandonnée, ou un bot en a joué une part.
challenges-void-short = Cette partie ne rapporte aucune étoile
challenges-count = { $value } / { $needed }
challenges-now = actuel : { $value }
challenges-grade = { $n ->
    [one] Pour { $n } étoile
   *[other] Pour { $n } étoiles
}
challenges-grade-earned = { challenges-grade }, atteint
challenges-met = atteint
challenges-unmet = non atteint
