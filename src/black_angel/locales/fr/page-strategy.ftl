### Les types d’erreur que nomme une analyse, et la page de stratégie.

mistake-kinds = Types d’erreur
mistake-kind = { $kind ->
    [no-mission] Mission négligée
    [no-firing] Aucune tuile déclenchée
    [wasted-pips] Points de dé gaspillés
    [unturned-die] Dé non retourné
    [early-roll] Dés relancés trop tôt
    [no-robots] À court de robots
    [exposed-die] Dé laissé à vendre
    [no-advanced-tile] Tuile avancée négligée
   *[other] Autre erreur
}

strategy-title = Stratégie
strategy-intro = Voici les erreurs qu’une analyse sait nommer, les plus coûteuses en premier. Nous les avons fait commettre exprès à un bot fort, et compté ce qu’il y perdait.
strategy-mistake = L’erreur : { $name }
strategy-advice = { $kind ->
    [no-mission] Pensez d’abord aux Missions
    [no-firing] Jouez une carte avant votre dé
    [wasted-pips] Employez chaque point du dé
    [unturned-die] Retournez vos petits dés
    [early-roll] Utilisez vos dés avant de relancer
    [no-robots] Gardez un robot en salle de repos
    [exposed-die] Voyez qui peut acheter vos 3
   *[no-advanced-tile] Achetez les tuiles avancées qui vous servent
}
strategy-reason = { $kind ->
    [no-mission] Poser une Mission rapporte aussitôt sa récompense, et en activer une rapporte à chaque point du dé. Avant de dépenser un dé sur la frégate, regardez ce qu’il ferait dans l’espace.
    [no-firing] Une carte déclenche les tuiles de sa couleur dans une ligne ou une colonne, et une carte Ravageur toutes les couleurs. Elle ne coûte aucun dé, et chaque dé utilisé vous fait piocher une Mission.
    [wasted-pips] Chaque point paie une utilisation de Mission, un cube, une carte Ravageur ou une part de tuile. Vérifiez que vous pouvez payer chaque utilisation, et que deux dégâts ne vous ôteront pas un point.
    [unturned-die] Un débris change votre 1 en 3, ou votre 0 en 2. Cela fait deux points de plus, et les débris ne comptent pas dans le bonus de Spes.
    [early-roll] La Séquence B prend tout un tour, et coûte 1 PV par point rendu. Elle fait aussi avancer le Black Angel, ce qui rapproche la fin de partie.
    [no-robots] Il faut un robot pour lancer un vaisseau, et un autre pour marquer une Mission. Si la salle de repos est vide, vous ne pouvez faire ni l’un ni l’autre : sachez d’où viendra le prochain.
    [exposed-die] Tout dé hors de votre coffre peut vous être acheté pour une ressource, sans refus possible. Si un 3 compte dans votre plan, utilisez-le d’abord, ou verrouillez-le après le lancer.
   *[no-advanced-tile] Une tuile avancée rapporte jusqu’à 4 PV à la fin, pour des choses que vous avez peut-être déjà. Éjectée dans une zone de couleur, son plafond monte de 2 par Mission éjectée de cette couleur.
}

## Le coût d’une erreur

strategy-each = Perte d’environ { TAG("b", $cost) } à chaque fois
strategy-unclear = Aucune perte nette n’a été mesurée
strategy-measured = Répété { NUMBER($times, minimumFractionDigits: 1, maximumFractionDigits: 1) } fois par partie, ce choix a coûté au bot { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($margin, minimumFractionDigits: 1, maximumFractionDigits: 1) } PV d’avance finale.
strategy-method-title = Comment nous l’avons mesuré
strategy-method = Le bot maître, à son réglage le plus rapide, a affronté Hal sur { $deals } donnes du jeu de base. Il a ensuite rejoué les mêmes donnes pour chaque erreur. Quand son meilleur tour évitait l’erreur et qu’un autre bon tour la commettait, il jouait celui-ci. Il ne relançait trop tôt que s’il lui restait un seul dé.
strategy-limits = Chaque ± et chaque trait blanc est un intervalle à 95 %. Ce sont les parties d’un bot avec le pack standard, et non celles de personnes. Chacune de ces « erreurs » peut être le meilleur tour : une analyse n’en nomme une que si elle a trouvé un meilleur tour qui l’évite.
strategy-second-choice = À titre de comparaison, tout écart par rapport à un bon tour a un coût. Voici le même bot quand il mettait simplement son dé au deuxième meilleur endroit. Une erreur qui coûte à peu près autant n’est pas pire qu’un autre second choix.
