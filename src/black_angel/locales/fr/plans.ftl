### A turn in a few sentences: the plan that a hint gives, or a turn in a review.

## Sentences

plan-sentence = { CAPITAL(LIST($clauses, type: "unit")) }.
plan-titled = { $title } : { LIST($clauses, type: "unit") }.
plan-then = Puis { LIST($clauses, type: "unit") }.
plan-then-again = Puis réutiliser { $mission } : { LIST($clauses, type: "unit") }.
plan-titled-idle = { $title }, juste pour dépenser le dé.
plan-idle = Cela ne sert qu’à dépenser le dé.
plan-draw = Vous piochez { $mission }.
plan-final-scoring = En l’état, le décompte final ajouterait { $vp }.

## Why a hint says to stop, or to decline

plan-decline-fire = Les tuiles restantes ne vous avanceraient à rien.
plan-decline-discover = Aucune tuile proposée n’améliorerait votre grille.
plan-decline-ship = Vos vaisseaux sont bien là où ils sont.
plan-decline-place = Gardez la carte et le robot pour plus tard.
plan-decline-robot = Vos robots sont bien là où ils sont.
plan-decline-lock = Aucun dé ne mérite d’être verrouillé.
plan-decline-other = Vous n’avez rien à y gagner.

## Titles

plan-action = { $action } avec { n-pips }
plan-activate = Activer { $mission }
plan-sequence-b = { $form ->
    [definite] la Séquence B
   *[plain] Séquence B
}
plan-advance = Le Black Angel avance
plan-pass = Passer

## Steps

plan-with-aside = { $clause } ({ $aside })
plan-repeated = { $clause } ({ $n } fois)

plan-trade = échanger { $cost } contre { $gains }
plan-pay = payer { $cost }
plan-gain = gagner { $gains }
plan-lose-vp = perdre { $vp } ({ $cause })
plan-move-robots = { $way ->
    [out] rappeler { plan-robots } du poste { colour }
   *[in] envoyer { plan-robots } au poste { colour }
}
plan-robots = { $more ->
    [yes] encore { n-robots }
   *[no] { n-robots }
}

plan-play-card = jouer { $card } en { $slot }
plan-place = poser { $mission }
plan-attack = attirer { $ravagers }
plan-keep = garder { $mission }
plan-discard = défausser { $mission }

plan-take-die = prendre { FORM($die, "definite") }
plan-buy-die = acheter { FORM($die, "definite") } à { $owner } pour { $cost }
plan-turn-die = le retourner en { $to } pour { $cost }
plan-choose-die = choisir { FORM($die, "definite") }
plan-choose-and-recolour = choisir { FORM($die, "definite") } et le rendre { colour }
plan-recolour-die = recolorer { FORM($die, "definite") } en { colour }
plan-set-die = changer { FORM($die, "definite") } en { $to }
plan-lock = verrouiller { FORM($die, "definite") } afin que personne ne l’achète
plan-pay-to-lock = verrouiller { FORM($die, "definite") } pour { $cost } afin que personne ne l’achète
plan-choose-to-lock = choisir { FORM($die, "definite") } afin que personne ne l’achète

plan-penalty = { $penalty ->
    [damage-action] laisser le Ravageur endommager l’action suivante
    [damage-die] laisser le Ravageur endommager un dé
    [lose-mission] céder une Mission au Ravageur
    [lose-ravager] céder une carte au Ravageur
   *[capture] céder un robot au Ravageur
}
plan-take-ravagers = { $more ->
    [yes] prendre encore { $cards }
   *[no] prendre { $cards }
}
plan-free-robots = libérer { $robots }
plan-take-cubes = { $more ->
    [yes] retirer encore
   *[no] retirer
} { $n ->
    [one] { $n } cube
   *[other] { $n } cubes
}

plan-fly = { $ship ->
    [new] lancer un vaisseau et le déplacer { of-hexes }
    [chosen] parcourir { n-hexes }
   *[any] déplacer un vaisseau { of-hexes }
}
plan-fly-to = { $ship ->
    [new] lancer un vaisseau vers { $mission }
    [chosen] aller sur { $mission }
   *[any] amener un vaisseau sur { $mission }
}
plan-launch = lancer un vaisseau
plan-stay = le laisser sur place

plan-fire = { $more ->
    [yes] déclencher encore { n-tiles }
   *[no] déclencher { n-tiles }
}
plan-use-boosts = { $more ->
    [yes] utiliser encore
   *[no] utiliser
} { $n ->
    [one] { $n } boost
   *[other] { $n } boosts
}
plan-turn-tiles = { $more ->
    [yes] retourner encore
   *[no] retourner
} { $n ->
    [one] { n-tiles } pour pouvoir la déclencher
   *[other] { n-tiles } pour pouvoir les déclencher
}
plan-buy-tile = acheter { $tile }
plan-buy-and-slide = acheter { $tile } ({ $aside }) à insérer en { $slot }
plan-slide = l’insérer en { $slot }
plan-eject-tiles = éjecter { n-tiles }
plan-place-tile = mettre une tuile avancée en zone { colour-feminine }

plan-roll = { $n ->
    [one] lancer { $n } dé
   *[other] lancer { $n } dés
}
plan-clear-slots = { $n ->
    [one] vider { $n } emplacement
   *[other] vider { $n } emplacements
}
plan-lose-ships = perdre { $ships }
plan-eject-mission = éjecter votre Mission { $mission }

## Asides

aside-when-fired = au déclenchement, { $effect }
aside-pays-for-each = elle rapporte { $vp } par { $item }
aside-cap = son plafond y est de { $vp }
aside-higher-cap = une fois hors de la grille, son plafond pourra monter
aside-in-line = { $n ->
    [one] elle sera alignée avec { $n } tuile { colour-feminine }
   *[other] elle sera alignée avec { $n } tuiles { colour-feminine-plural }
}

aside-for-each-pip = par point, { $effect }
aside-when-ejected = à l’éjection, { $effect }
aside-spare = c’est celle qui vous manquera le moins

aside-set = il devient { FORM($to, "indefinite") }
aside-recoloured = { FORM($die, "definite") } devient ainsi { colour }
aside-locked = personne ne pourra l’acheter

aside-rescue = le vaisseau échappe ainsi à la prochaine éjection
aside-more-dice = vous lancerez plus de dés
aside-unused-pips = cette perte vient de vos dés inutilisés
