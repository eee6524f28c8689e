practice-ended = Votre tour est terminé
practice-ended-detail = Il s’arrête ici, avant la pioche ou le lancer.
practice-judging = Évaluation de votre tour…
practice-other-move = La réponse continue par un autre coup.
practice-leave = Quitter
practice-again = Réessayer
practice-skip = Passer
practice-step = Coup suivant

retry-title = Apprendre de vos erreurs
retry-show-all = Toujours montrer les meilleures suites
retry-number = Erreur { $n } sur { $of }
retry-other = Second essai
retry-task = Trouvez un meilleur tour.
retry-yours = Le vôtre
retry-clue = Un indice
retry-answer = Réponse
retry-verdict = { $is ->
   *[best] Ce tour vaut celui du maître.
    [good] Bien joué : c’est proche du meilleur tour.
    [better] C’est mieux, mais il y a plus à trouver.
    [same] Ce tour vaut à peu près celui de la partie.
    [worse] Ce tour est moins bon que celui de la partie.
}
retry-this-try = Cet essai
retry-in-the-game = Dans la partie
retry-best-try = Meilleur essai
retry-next = Erreur suivante
retry-finish = Bilan
retry-summary = Vos seconds essais
retry-put-right = Erreurs corrigées : { $right } sur { $n }
retry-saved = Ces tours vous ont coûté { $lost }, et vos essais en ont regagné { $saved }.
retry-shown = Réponse vue
retry-untried = Sans essai
retry-more-to-come = L’analyse évalue encore vos tours, et peut trouver d’autres erreurs.
retry-the-rest = Essayer le reste ({ $n })
retry-back = Retour à l’analyse

puzzle-page = Problèmes
puzzle-title = Problème · Niveau { $grade }/5
puzzle-solver = Cote { $rating } · Résolus { $solved }/{ $tried }
puzzle-task = Votre dernier tour : marquez le plus de PV.
puzzle-so-far = Objectif { TAG("b", $goal) } PV · Pour l’instant { TAG("b", $score) } PV
puzzle-how = Décompte final compris. Revenez à volonté, puis terminez le tour pour répondre.
puzzle-follow = La solution : suivez les anneaux, ou appuyez sur Coup suivant.
puzzle-solved = Résolu ! Aucun tour ne dépasse { $goal } PV.
puzzle-greedy = Le tour le plus gourmand donne { $greedy } PV.
puzzle-short = Ce tour donne { $score } PV : il en manque { $short }.
puzzle-no-die = Un tour sans dé ne peut pas donner { $goal } PV.
puzzle-can-reach = Un autre tour atteint { $goal } PV.
puzzle-only-first = Seule votre première réponse compte.
puzzle-not-stored = Ce serveur est plein : votre réponse n’a pas été enregistrée.
puzzle-give-up = Renoncer
puzzle-solution = Solution
puzzle-next = Problème suivant
