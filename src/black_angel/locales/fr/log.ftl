### The log.

## Turns

log-turn = { $form ->
    [you] commencez un tour
   *[plain] commence un tour
}
log-first-player = { $form ->
    [you] ouvrez la partie
   *[plain] ouvre la partie
}
log-bonus = { $form ->
    [you] prenez le bonus d’ordre du tour
   *[plain] prend le bonus d’ordre du tour
}
log-sequence-b = { $form ->
    [you] jouez la Séquence B
   *[plain] joue la Séquence B
}
log-sequence-b-returning = { $form ->
    [you] jouez la Séquence B en rendant { FORM($dice, "indefinite") }
   *[plain] joue la Séquence B en rendant { FORM($dice, "indefinite") }
}
log-pass = { $form ->
    [you] passez
   *[plain] passe
}
log-clear-board = { $form ->
    [you] stockez { $debris } venant des tuiles
   *[plain] stocke { $debris } venant des tuiles
}

## Goods and VP

log-gain = { $form ->
    [you] gagnez { $goods }
   *[plain] gagne { $goods }
}
log-pay = { $form ->
    [you] payez { $goods }
   *[plain] paie { $goods }
}
log-loss = { $form ->
    [you] perdez { $vp } ({ $cause })
   *[plain] perd { $vp } ({ $cause })
}
log-final-score = { $form ->
    [you] marquez
   *[plain] marque
} { $vp } { $source ->
    [spes] pour l’arrivée à Spes
   *[advanced-tiles] grâce aux tuiles avancées
}
log-robot-in = { $form ->
    [you] envoyez un robot au poste { colour }
   *[plain] envoie un robot au poste { colour }
}
log-robot-out = { $form ->
    [you] rappelez un robot du poste { colour }
   *[plain] rappelle un robot du poste { colour }
}
log-neutral-leaves = { $form ->
    [you] chassez le robot neutre
   *[plain] chasse le robot neutre
}

## Dice

log-roll = { $form ->
    [you] obtenez { FORM($dice, "indefinite") }
   *[plain] obtient { FORM($dice, "indefinite") }
}
log-return-dice = { $form ->
    [you] rendez { FORM($dice, "indefinite") }
   *[plain] rend { FORM($dice, "indefinite") }
}
log-take-die = { $form ->
    [you] prenez { FORM($die, "indefinite") }
   *[plain] prend { FORM($die, "indefinite") }
}
log-buy-die = { $form ->
    [you] achetez { FORM($die, "indefinite") } à { $seller }
   *[plain] { PERSON($seller) ->
        [you] achète votre { $die }
       *[other] achète { FORM($die, "indefinite") } à { $seller }
    }
} pour { $price }
log-turn-die = { $form ->
    [you] le retournez en { $die } pour { $price }
   *[plain] le retourne en { $die } pour { $price }
}
log-recolour = { $form ->
    [you] recolorez { FORM($die, "indefinite") } en { colour }
   *[plain] recolore { FORM($die, "indefinite") } en { colour }
}
log-recolour-others = { $form ->
    [you] recolorez { FORM($die, "indefinite") } en { colour } chez { $owner }
   *[plain] recolore { FORM($die, "indefinite") } en { colour } chez { $owner }
}
log-set-die = { $form ->
    [you] changez { FORM($die, "indefinite") } en { $to }
   *[plain] change { FORM($die, "indefinite") } en { $to }
}
log-set-others-die = { $form ->
    [you] changez { FORM($die, "indefinite") } en { $to } chez { $owner }
   *[plain] change { FORM($die, "indefinite") } en { $to } chez { $owner }
}
log-lock = { $form ->
    [you] verrouillez { FORM($die, "indefinite") } pour { $price }
   *[plain] verrouille { FORM($die, "indefinite") } pour { $price }
}
log-lock-free = { $form ->
    [you] verrouillez { FORM($die, "indefinite") }
   *[plain] verrouille { FORM($die, "indefinite") }
}
log-action = { $form ->
    [you] effectuez l’action { $action } ({ $name })
   *[plain] effectue l’action { $action } ({ $name })
}
log-damaged-action = { $form ->
    [you] effectuez l’action { $action } ({ $name }, réduite à { n-pips } par les dégâts)
   *[plain] effectue l’action { $action } ({ $name }, réduite à { n-pips } par les dégâts)
}
log-activate = { $form ->
    [you] activez { $mission }
   *[plain] active { $mission }
}

## Cards

log-play-card = { $form ->
    [you] jouez { $card } en { $slot }
   *[plain] joue { $card } en { $slot }
}
log-draw = { $form ->
    [you] piochez { $missions }
   *[plain] pioche { $missions }
}
log-draw-unseen = { $form ->
    [you] piochez
   *[plain] pioche
} { $n ->
    [one] une Mission { colour-feminine }
   *[other] deux Missions { colour-feminine-plural }
}
log-keep = { $form ->
    [you] gardez { $mission }
   *[plain] garde { $mission }
}
log-keep-unseen = { $form ->
    [you] en gardez une
   *[plain] en garde une
}
log-discard = { $form ->
    [you] défaussez { $card }
   *[plain] défausse { $card }
}
log-place = { $form ->
    [you] posez { $mission }
   *[plain] pose { $mission }
}
log-owners-use = { $form ->
    [you] utilisez { $mission } en tant que propriétaire
   *[plain] utilise { $mission } en tant que propriétaire
}
log-eject-mission = { $form ->
    [you] récupérez la Mission éjectée { $mission }
   *[plain] récupère la Mission éjectée { $mission }
}
log-payout = { $form ->
    [you] touchez ce que rapporte { $mission }
   *[plain] touche ce que rapporte { $mission }
}

## Tiles

log-cube = { $form ->
    [you] déclenchez { $tile } avec ce cube
   *[plain] déclenche { $tile } avec ce cube
}
log-buy-tile = { $form ->
    [you] achetez { $tile }
   *[plain] achète { $tile }
}
log-slide = { $form ->
    [you] l’insérez en { $slot }
   *[plain] l’insère en { $slot }
}
log-eject-tile = { $form ->
    [you] éjectez { $tile }
   *[plain] éjecte { $tile }
}
log-place-tile = { $form ->
    [you] la mettez en zone { colour-feminine }
   *[plain] la met en zone { colour-feminine }
}
log-sell-tile = { $form ->
    [you] vendez { $tile }
   *[plain] vend { $tile }
}
log-boost = { $form ->
    [you] retournez une tuile pour son boost
   *[plain] retourne une tuile pour son boost
}
log-flip = { $form ->
    [you] retournez une tuile
   *[plain] retourne une tuile
}

## Ships

log-launch = { $form ->
    [you] { $n ->
        [0] lancez un vaisseau
       *[other] lancez un vaisseau et le déplacez { of-hexes }
    }
   *[plain] { $n ->
        [0] lance un vaisseau
       *[other] lance un vaisseau et le déplace { of-hexes }
    }
}
log-fly = { $form ->
    [you] déplacez un vaisseau { of-hexes }
   *[plain] déplace un vaisseau { of-hexes }
}
log-eject-ships = { $form ->
    [you] perdez { $ships } avec la bande
   *[plain] perd { $ships } avec la bande
}

## Ravagers and damage

log-penalty = { $form ->
    [you] { $penalty ->
        [lose-mission] devez une Mission au Ravageur
        [lose-ravager] cédez une carte au Ravageur
        [capture] cédez un robot au Ravageur
       *[other] réveillez le Ravageur
    }
   *[plain] { $penalty ->
        [lose-mission] doit une Mission au Ravageur
        [lose-ravager] cède une carte au Ravageur
        [capture] cède un robot au Ravageur
       *[other] réveille le Ravageur
    }
}
log-repair-action = { $form ->
    [you] retirez un cube de l’action { $action }
   *[plain] retire un cube de l’action { $action }
}
log-repair-die = { $form ->
    [you] retirez le cube d’{ $die }
   *[plain] retire le cube d’{ $die }
}
log-destroy = { $form ->
    [you] détruisez { $ravagers } sur l’action { $action }
   *[plain] détruit { $ravagers } sur l’action { $action }
}
log-destroy-freeing = { $form ->
    [you] détruisez { $ravagers } sur l’action { $action }, ce qui libère { $robots }
   *[plain] détruit { $ravagers } sur l’action { $action }, ce qui libère { $robots }
}

## Hal

log-hal-card = { $half ->
    [a] révèle sa carte et en suit la moitié A
   *[b] révèle sa carte et en suit la moitié B
}
log-hal-card-unused = révèle sa carte, mais ne trouve de dé pour aucune moitié
log-hal-idle = ne trouve rien à faire
log-comet = profite d’une comète

## Lines about nobody

log-advance = Le Black Angel avance
log-tiles-enter = { $n ->
    [one] { n-tiles } entre dans la rivière
   *[other] { n-tiles } entrent dans la rivière
}
log-ravager = { $ravager } se pose sur l’action { $action }
log-a-ravager = Un Ravageur
log-stack-full = Un Ravageur est défaussé, faute de place sur l’action { $action }
log-no-room = Aucun Ravageur ne peut se poser : le reste de leur pioche est défaussé
log-damage = un dégât
log-damage-on-landing = L’action { $action } subit { $damage }
log-damage-action = L’action { $action } subit { $damage }
log-damage-die = { CAPITAL($die) } subit { $damage }
log-end-triggered = { $ending ->
    [spes] Le Black Angel a atteint Spes. Encore une manche après celle-ci
   *[ravagers] La pioche des Ravageurs est épuisée. Encore une manche après celle-ci
}
log-final-scoring = La partie est terminée
