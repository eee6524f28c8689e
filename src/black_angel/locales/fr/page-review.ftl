### The review of a finished game.

review-title = Analyse
review-open = Analyser
review-not-fetched = Impossible de charger l’analyse. Vérifiez votre connexion, puis rechargez la page.
review-round = Manche { $round }

## The bar over the table

review-whose-turn = { $you ->
    [yes] Manche { $round } · Votre tour
   *[no] Manche { $round } · Tour { of-name }
}
review-better-line = Meilleure suite
review-better-line-at = Meilleure suite · { $n } sur { $of }
review-game-begins = La partie commence.
review-next = Ensuite :
review-back-to-game = Retour à la partie
review-analysis = Analyse
review-analysis-tip = Afficher ou masquer l’analyse
review-show-table = Voir la table
review-steps = Parcourir la partie
review-step = { $to ->
   *[start] Début
    [previous-turn] Tour précédent
    [previous-move] Coup précédent
    [next-move] Coup suivant
    [next-turn] Tour suivant
    [end] Fin
}
review-step-tip = { review-step } ({ $to ->
   *[start] touche Début
    [previous-turn] ↑
    [previous-move] ←
    [next-move] →
    [next-turn] ↓
    [end] touche Fin
})

## The analysis

review-exit = Quitter
review-whose = Faction analysée
review-pages = Afficher
review-page = { $page ->
   *[costliest] Pires tours
    [every] Tous les tours
    [sources] Origine des PV
}
review-charting = Calcul des chances…
review-judging = Évaluation du tour { $n } sur { $of }…
review-complete = L’analyse est terminée.
review-stopped = L’analyse s’est interrompue : { $reason }.
review-retry = Réessayer
review-outdated = { $english ->
    [yes] Cette analyse est ancienne, et en anglais.
   *[no] Cette analyse est ancienne. Une nouvelle peut juger autrement.
}
review-renew = La recalculer

## The charts

review-charts = Graphiques
review-chances = Chances de victoire
review-scores = Scores
review-the-end = Fin de partie
review-percent = { $n } %
review-almost-certain = >99 %
review-almost-none = <1 %
review-reading = Manche { $round }. { LIST($players, type: "unit") }
review-reading-player = { $name } { $value }

## The turns

review-grade = { $grade ->
   *[best] Optimal
    [good] Bon
    [slip] Imprécis
    [mistake] Erreur
    [blunder] Gaffe
}
review-cost = { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } PV
review-grade-and-cost = { review-grade } −{ review-cost }
review-summary = { $complete ->
   *[yes] { review-as-good }
    [no] Pour l’instant, { review-as-good }
}
review-judge = { $judge ->
   *[master] maître
    [earlier] bot
}
review-as-good = { $n ->
    [one] { TAG("b", $best) } sur { $n } tour au niveau du { review-judge }.
   *[other] { TAG("b", $best) } sur { $n } tours au niveau du { review-judge }.
}
review-mean = Un tour a coûté { TAG("b", $cost) } en moyenne.
review-no-turns = Aucun de vos tours n’offrait de choix : il n’y a rien à évaluer.
review-replaying = { $n ->
    [one] Le maître rejoue un de vos tours.
   *[other] Le maître rejoue { $n } de vos tours.
}
review-will-list-each = Chacun figurera ici, avec une meilleure suite.
review-will-list-costliest = Les plus coûteux figureront ici, avec une meilleure suite.
review-cost-note = Le coût est l’avance que vous avez laissé filer, selon le { review-judge }. Il ne tient compte que de ce que vous pouviez voir au début du tour, et non du hasard qui a suivi. Un tour qui ne pouvait commencer que d’une façon n’est pas évalué.
review-played = Votre tour
review-better = Mieux
review-see-yours = Voir le vôtre
review-see-better = Voir le meilleur
review-retry-turn = Rejouer

## VP by source

review-vp-from = Origine des PV
review-resigned = Abandon
review-total = Total

## Playing on, at a new table

review-play-on-from-here = Reprendre d’ici
review-play-on-title = Reprendre à la manche { $round }
review-play-on-note = Une nouvelle table part de cette position, avec les pioches dans le même ordre. Cette partie reste intacte.
review-play-on-bot = Qui joue pour les autres
review-play-on = Reprendre
