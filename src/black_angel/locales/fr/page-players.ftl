### The players' boards and hands.

## Whose things these are

board-title = { $you ->
    [yes] Votre plateau
   *[no] Plateau { of-name }
}
board-hand = { $you ->
    [yes] Votre main
   *[no] Main { of-name }
}
board-goods-and-cards = { $you ->
    [yes] Vos biens et vos cartes
   *[no] Biens et cartes { of-name }
}
board-dock-label = { $you ->
    [yes] Vos dés et vos biens
   *[no] Dés et biens { of-name }
}
board-open-label = Ouvrir le plateau { of-name }
board-open-grid-label = Ouvrir la grille { of-name }
board-about-label = À propos { of-name }
board-glance-label = { $n ->
    [0] Voir { $name } : { $vp } PV, aucun dé
   *[other] Voir { $name } : { $vp } PV, { LIST(FORM($dice, "indefinite"), type: "unit") }
}
board-glance-neutral-label = { $n ->
    [0] Voir { $name } : aucun dé
   *[other] Voir { $name } : { LIST(FORM($dice, "indefinite"), type: "unit") }
}

## Remarks beside a name

remark-neutral = ne joue pas
remark-open = place libre
remark-bot = bot { $bot }
remark-first = 1re position

## The score

board-vp-label = Points de victoire
board-score = { $you ->
    [yes] Votre score : { $vp } PV
   *[no] Score { of-name } : { $vp } PV
}
board-score-note = Si la partie s’arrêtait maintenant, il serait de { $vp }.
board-if-ended = { TAG("b", $vp) } au décompte
board-if-ended-short = { TAG("b", $vp) } au final

## Dice

board-die = { $you ->
    [yes] Votre dé : { $die }
   *[no] Dé { of-name } : { $die }
}
board-dice-label = { board-die }, en { $n } exemplaires
board-no-dice = Aucun dé
board-locker = { $you ->
    [yes] Votre coffre : { $die }
   *[no] Coffre { of-name } : { $die }
}
board-locker-empty = { $you ->
    [yes] Votre coffre : vide
   *[no] Coffre { of-name } : vide
}
board-locker-note = En Séquence B, un des nouveaux dés peut être verrouillé ici. Personne d’autre ne peut le prendre.

## Counters

counter-resources = Ressources
counter-debris = Débris
counter-ships = Vaisseaux
counter-break-room = Salle de repos
counter-ejected-tiles = Tuiles éjectées
counter-resources-note = Une ressource achète un dé adverse, ou verrouille un des vôtres en Séquence B.
counter-debris-note = Un débris retourne un de vos dés sur sa face opposée : 0 et 2, 1 et 3.
counter-ships-note = En lancer un demande un robot de la salle de repos.
counter-break-room-note = Ces robots peuvent piloter un nouveau vaisseau, marquer une Mission ou rejoindre un poste. Les robots gagnés arrivent ici depuis la réserve.
counter-ejected-tiles-note = Les tuiles poussées hors de la grille. Elles ne se déclenchent plus, mais peuvent être vendues.
counter-missions = Missions { colour-feminine-plural } en main
counter-ravager-cards = Cartes Ravageur
counter-ejected-missions = Missions { colour-feminine-plural } éjectées
counter-lines-label = { $title }. { LIST($counters, type: "unit") }
counter-line-hand = Main
counter-line-ejected = Éjectées
board-storage = Stock
board-robot-supply = { n-robots } en réserve

## The grid

grid-cell = Ligne { $row }, colonne { $column }
grid-cell-label = { grid-cell } : { $text }
grid-cell-empty-label = { grid-cell } : vide
grid-cell-empty-note = Une case vide. La poussée s’y arrête.
grid-cell-debris-note = Elle porte un débris jusqu’à la prochaine Séquence B.
grid-cell-advanced-note = Éjectée vers une zone, elle peut avoir un plafond plus élevé.
grid-slot = { $line ->
    [row] Emplacement de la ligne { $n }
   *[column] Emplacement de la colonne { $n }
}
grid-slot-holding = { grid-slot }, avec { $card }
grid-slot-note = Une carte jouée ici déclenche les tuiles de sa couleur alignées avec elle. Une tuile achetée peut entrer par ici.
grid-slot-full-note = Il n’accepte plus de carte jusqu’à la Séquence B. Une tuile achetée peut toujours entrer par ici.

## Advanced tiles and their places

worth-tag = { TAG("b", $vp) } sur { $cap }
worth-note = Elle en compte { $items } pour l’instant et vaut { $vp } PV, sur { $cap } au plus.
places-title = Zones et Missions éjectées
places-title-short = Zones
places-spare = { $n ->
    [one] { $n } autre tuile avancée
   *[other] { $n } autres tuiles avancées
}
places-spare-vp = { places-spare } : { $vp } PV
places-spare-note = Faute de zone libre, elles restent à côté du plateau.
place-title = Zone { colour-feminine }
place-label = { $n ->
    [one] { place-title } : { $n } Mission, plafond { $cap }.
   *[other] { place-title } : { $n } Missions, plafond { $cap }.
}
place-vacant-note = Une tuile avancée éjectée ici rapporte jusqu’à { $cap } PV.
place-cap-note = Chaque Mission { colour-feminine } éjectée relève ce plafond.
place-missions-note = Missions éjectées : { $missions }.
place-no-missions = Sans Mission
place-cap = Max.

## The hand

hand-mission-label = { $mission }, Mission { colour-feminine }. { $text }
hand-new = Nouvelle
hand-drawn = Piochée
hand-empty = Aucune carte en main
hand-ravager-note = Jouée sur un emplacement, elle déclenche les tuiles de toutes les couleurs de cette ligne ou colonne. Elle ne compte pas dans la limite de six.
hand-covered = { $you ->
    [yes] Votre main est masquée.
   *[no] La main { of-name } est masquée.
}
hand-covered-label = { board-hand }, masquée

## Hal and the neutral faction

hal-panel-note = Il prend le meilleur dé non verrouillé de la couleur de sa carte, chez lui ou chez vous, et tous ses gains deviennent des PV. À court de dés, il en relance et fait avancer le Black Angel. Vous devez finir devant lui.
n-cards = { $n ->
    [one] { $n } carte
   *[other] { $n } cartes
}
hal-deck = Pioche de Hal
hal-deck-label = Pioche de Hal : { n-cards }
hal-deck-note = { n-cards } à venir, et { $used } dans la défausse. Elle est remélangée une fois vide.
hal-deck-to-come = à venir
hal-deck-empty = à remélanger
hal-card-title = Carte de Hal
hal-card-note = Il suit la moitié A après votre Séquence A, et la moitié B sinon. Faute de dé pour cette moitié, il essaie l’autre ; si les deux échouent, il marque 3 PV.
hal-card-label = { $used ->
    [a] Dernière carte de Hal. A, jouée : { $a }. B : { $b }.
    [b] Dernière carte de Hal. A : { $a }. B, jouée : { $b }.
   *[none] Dernière carte de Hal. A : { $a }. B : { $b }.
}
hal-no-card-label = Hal n’a pas encore révélé de carte
hal-no-card = Hal révèle une carte après chacun de vos tours, tant qu’il a un dé.
neutral-title = Faction neutre
neutral-note = Elle ne joue pas. Tout le monde peut acheter ses dés, qu’elle relance à chaque Séquence B. Un robot envoyé à un poste en chasse le robot neutre.
neutral-dice = Tout le monde peut acheter ses dés.
