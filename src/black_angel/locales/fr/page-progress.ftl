### The page of a player’s progress.

progress-title = Progression
progress-about = L’évolution de votre jeu, dans vos parties contre Hal ou les bots.
progress-number = { $n }

## What is done

progress-dailies = Donnes du jour
progress-streaks = Série : { $current } · Record : { $longest }
progress-challenges = Défis
progress-puzzles = { $n ->
    [0] Aucun essai pour l’instant
   *[other] Résolus du premier coup, sur { $n }
}

## Scores

progress-scores = Scores
progress-count = { $n ->
    [1] Solo
   *[other] { $n }
}
progress-game = { DATETIME($date, day: "numeric", month: "short", year: "numeric") } : { $result ->
    [won] victoire
   *[lost] défaite
} avec { $score } PV contre { $best } · { $rival }
progress-wins = Un point doré est une victoire.
progress-line = La courbe est la moyenne de { $n } parties de suite.
progress-no-games = Terminez une partie contre Hal ou des bots pour voir ici son score.
progress-sources = D’où viennent vos PV
progress-you = Vous
progress-master = Maître
progress-sources-about = { $n ->
    [one] Votre dernière partie, à côté de la moyenne du bot maître au même genre de table.
   *[other] La moyenne de vos { $n } dernières parties, à côté de celle du bot maître au même genre de table.
}

## Reviews

progress-costs = PV perdus par tour
progress-review = { DATETIME($date, day: "numeric", month: "short", year: "numeric") } : { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } PV par tour, sur { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}
progress-costs-about = Chaque point est une partie analysée. Plus il est bas, mieux c’est.
progress-no-reviews = Ouvrez l’analyse d’une partie terminée, depuis sa feuille de score. Vous verrez ici le coût de vos tours, et vos erreurs les plus fréquentes.
progress-mistakes = Erreurs fréquentes
progress-mistakes-about = { $n ->
    [one] Combien de fois votre dernière analyse a relevé chacune.
   *[other] Combien de fois vos { $n } dernières analyses ont relevé chacune.
}
progress-no-mistakes = Vos dernières analyses n’ont nommé aucune erreur.
