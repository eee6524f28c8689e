### Cards, tiles and dice.

capital-colour = { $colour ->
    [orange] Orange
    [gray] Gris
   *[green] Vert
}
counter-label = { $name } : { $n }

## On faces

face-per = par
face-or = ou
face-each = l’unité
face-when = { $kind ->
    [activation] Par point
   *[neutralization] À l’éjection
}
face-placing = À la pose
face-placing-short = Pose
face-owner = Propr.
face-ship = Vaisseau
face-ravager-cards = { $n ->
    [one] Carte Ravageur
   *[other] Cartes Ravageur
}
face-fires-all = Déclenche tout
face-boost = { $kind ->
    [set] passe à 3
    [recolour] recolore
    [lock] verrouille
   *[action] action { $action }
}
face-used = Jouée

## Dice

die-face = { rolled-die }
die-face-recoloured = { rolled-die }, compté comme { $as }
die-note = Il donne { n-pips } à dépenser sur une action ou une Mission { colour-feminine }.

## A piece drawn large

closeup-mission = { $kind ->
    [activation] Mission d’activation { colour-feminine }
   *[neutralization] Mission de neutralisation { colour-feminine }
}
closeup-tile = { $kind ->
    [starting] Tuile de départ { colour-feminine }
    [standard] Tuile standard { colour-feminine }
   *[advanced] Tuile avancée
}
closeup-boost-up = Face boost, visible
closeup-turned = Une fois retournée
closeup-action = { $number }. { $name }
closeup-damaged = Ses deux cubes de dégât retirent un point au dé.
closeup-underneath = { $label } (dessous)
closeup-rear-strip = La bande arrière
closeup-rear-strip-note = À la prochaine avancée, ses vaisseaux seront perdus et ses Missions éjectées. Elle reviendra à l’avant, sur cette face :
closeup-counter = { $name }.

## Tags that show what a move would do to a piece

mark-fire = Déclenchée
mark-idle = Sans effet
mark-eject = Éjection
mark-penalty = Frappe
mark-damage = +1 dégât
mark-roll = { $n ->
    [one] { $n } lancé
   *[other] { $n } lancés
}
mark-pay = Rapporte
