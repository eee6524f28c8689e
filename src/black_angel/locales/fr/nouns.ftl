### The game's things, as noun phrases that other messages hold.

## Joining whole sentences and clauses

paragraph = { $first } { $rest }
alternatives = { FORM($first, $form) }, ou { FORM($rest, $form) }

## Colours

colour = { $colour ->
    [orange] orange
    [gray] gris
   *[green] vert
}
colour-feminine = { $colour ->
    [orange] orange
    [gray] grise
   *[green] verte
}
colour-plural = { $colour ->
    [orange] orange
    [gray] gris
   *[green] verts
}
colour-feminine-plural = { $colour ->
    [orange] orange
    [gray] grises
   *[green] vertes
}
a-colour = un dé { colour }

## Amounts

n-vp = { $n } PV
n-resources = { $n ->
    [one] { $n } ressource
   *[other] { $n } ressources
}
n-debris = { $n } débris
n-ships = { $n ->
    [one] { $n } vaisseau
   *[other] { $n } vaisseaux
}
n-robots = { $n ->
    [one] { $n } robot
   *[other] { $n } robots
}
n-ravager-cards = { $n ->
    [one] { $n } carte Ravageur
   *[other] { $n } cartes Ravageur
}
n-ravagers = { $n ->
    [one] { $n } Ravageur
   *[other] { $n } Ravageurs
}
n-tiles = { $n ->
    [one] { $n } tuile
   *[other] { $n } tuiles
}
n-advanced-tiles = { $n ->
    [one] { $n } tuile avancée
   *[other] { $n } tuiles avancées
}
n-robot-moves = { $n ->
    [one] { $n } transfert de robot
   *[other] { $n } transferts de robot
}
n-ship-moves = { $n ->
    [one] { $n } vol
   *[other] { $n } vols
}
n-pips = { $n ->
    [one] { $n } point
   *[other] { $n } points
}
n-hexes = { $n ->
    [one] { $n } case
   *[other] { $n } cases
}
of-hexes = { $n ->
    [1] d’une case
   *[other] de { n-hexes }
}

## Pieces

rolled-die = { $form ->
    [definite] le { $n } { colour }
    [indefinite] un { $n } { colour }
   *[plain] { $n } { colour }
}
a-die = { a-colour }
a-mission = une Mission { colour-feminine }
mission-unnamed = Mission { $number }
a-ravager-card = une carte Ravageur
a-tile = une tuile { colour-feminine }
an-advanced-tile = une tuile avancée
slot-row = ligne { $n }
slot-column = colonne { $n }
action-name = { $kind ->
    [discover] Découvrir une technologie
    [repair] Réparer
    [destroy] Détruire des Ravageurs
   *[command] Commander
}
loss-cause = { $source ->
    [unused-pips] dés inutilisés
   *[damaged-dice] dés endommagés
}

## Effects

option-gain = { $form ->
    [received] { $gains }
   *[plain] gagner { $gains }
}
option-trade = échanger { $cost } contre { $gains }
effect-sentence = { CAPITAL($effect) }.
nothing = rien
vp-per-space = { $n } PV par Mission { colour-feminine } dans l’espace qui est à vous ou porte votre vaisseau
vp-per-ejected = { $n } PV par Mission { colour-feminine } éjectée à votre nom
a-ship-move = un vol { of-hexes } au plus

## What an advanced tile counts

item-resource = ressource
item-debris = débris
item-stored-ship = vaisseau dans votre stock
item-flying-ship = vaisseau à vous dans l’espace
item-resting-robot = robot à vous en salle de repos
item-working-robot = { $colour ->
    [any] robot à vous aux postes de travail
   *[other] robot à vous au poste { colour }
}
item-ravager-card = carte Ravageur en main
item-held-mission = { $colour ->
    [any] Mission en main
   *[other] Mission { colour-feminine } en main
}
item-owned-mission = { $colour ->
    [any] Mission à vous dans l’espace
   *[other] Mission { colour-feminine } à vous dans l’espace
}
item-ejected-mission = { $colour ->
    [any] Mission éjectée à votre nom
   *[other] Mission { colour-feminine } éjectée à votre nom
}
item-grid-tile = { $colour ->
    [any] tuile standard ou de départ dans votre grille
   *[other] tuile { colour-feminine }, standard ou de départ, dans votre grille
}
item-ejected-tile = tuile standard ou de départ éjectée de votre grille
item-advanced-tile = tuile avancée que vous possédez
item-die = { $colour ->
    [any] dé dans votre compartiment
   *[other] dé { colour } dans votre compartiment
}
