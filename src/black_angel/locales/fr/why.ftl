### Why a hint's plan, or a review's better line, is preferred to another way to play.

## Sentences

why-compared = C’est mieux qu’avec { FORM($other, "definite") } : { $advantages }.
why-patient = Avec { FORM($other, "definite") }, vous auriez { $vp } de plus tout de suite, mais ainsi { $advantages }.
why-flight = Grâce au déplacement, { $advantage }.
why-other-die = { FORM($die, "definite") } sur { $place }
why-other-button = « { $label } »
why-other = le deuxième choix

why-better = Ainsi, { $advantages }.
why-better-patient = Vous marquez ainsi { $vp } de moins tout de suite, mais { $advantages }.

why-two = { $first }, et { $second }
why-three = { $first }, { $second }, et { $third }

## Advantages

advantage-rated-higher = votre position est jugée meilleure
advantage-vp = vous marquez { $vp } de plus
advantage-vp-at-end = vous pouvez espérer { $vp } de plus en fin de partie
advantage-hal = { $hal } marque { $vp } de moins
advantage-in-reach = votre { $die } peut activer { $mission }
advantage-in-later-reach = un prochain dé pourra activer { $missions }
advantage-will-pay = { $n ->
    [one] la Mission { $missions } vous rapportera à l’éjection
   *[other] les Missions { $missions } vous rapporteront à l’éjection
}
advantage-ships-saved = vous gardez { $ships } hors de la bande arrière
advantage-ships = vous avez { $ships } de plus dans l’espace
advantage-no-end = vous ne déclenchez pas la fin de partie
advantage-end = vous déclenchez la fin de partie
advantage-goods = vous finissez avec { $goods } de plus
advantage-tiles = vous avez { n-tiles } de plus à déclencher
advantage-robots = vous avez { $robots } de plus en poste pour vos prochains lancers
advantage-die-kept = vous gardez votre { $die } pour plus tard
advantage-die-taken = vous enlevez { FORM($die, "definite") } à { $rival }
advantage-new-dice = { $n ->
    [one] vous lancez { $n } nouveau dé
   *[other] vous lancez { $n } nouveaux dés
}
advantage-slots = { $n ->
    [one] vous libérez { $n } emplacement de carte
   *[other] vous libérez { $n } emplacements de carte
}

## Reviews that the first release stored in English

stored-words = { $first }{ $rest }
