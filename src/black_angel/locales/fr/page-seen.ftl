### The sheet of the cards that have been seen in public, and the marks on dice that are at risk.

seen-title = Cartes vues
seen-deck-note = Ouvrez-la pour retrouver les cartes déjà vues.
seen-kind = Type de carte
seen-missions = Missions
seen-ravagers = Ravageurs

## Missions

seen-missions-note = Une Mission est vue dès qu’elle est posée. Mains, emplacements et défausses restent secrets.
seen-show-unseen = Montrer aussi les autres
seen-missions-count = { $n ->
    [one] { $n } vue sur { $total }
   *[other] { $n } vues sur { $total }
}
seen-missions-none = Aucune n’a encore été vue.
seen-mission-label = { $name }. { $text }
seen-mission-where = { $where ->
    [space] Dans l’espace
    [board] Éjectée
   *[discarded] Défaussée
}
seen-owner = { CAPITAL($owner) }
seen-mission-unseen = Jamais vue

## Ravagers

seen-ravagers-note = Vus sur la frégate : { $n } sur { $total }. Les autres peuvent être dans la pioche, une main, un emplacement ou la défausse.
seen-ravagers-removed = À la mise en place, { $n } ont été retirés sans être vus.
seen-ravagers-count = { $n ->
    [one] { $n } vu sur { $total }
   *[other] { $n } vus sur { $total }
}
seen-ravager-aboard = Sur la frégate
seen-ravager-destroyed = Détruit par { $by }
seen-ravager-unseen = Jamais vu

## Hal's cards

seen-hal-left = À venir
seen-hal-left-note = Leur ordre ici ne dit rien de celui de sa pioche. Les dés comptent les couleurs qu’elles demandent.
seen-hal-shuffles = Il remélangera toutes ses cartes avant de retourner la suivante.
seen-hal-unknown = { $n ->
    [one] Une des cartes ci-dessous est sortie avant le début du journal de cette table : nul ne sait laquelle.
   *[other] { $n } des cartes ci-dessous sont sorties avant le début du journal de cette table : nul ne sait lesquelles.
}
seen-hal-half = { $half ->
    [a] Après votre Séquence A
   *[b] Après votre Séquence B
}
seen-hal-asks = { $n ->
    [one] { $n } carte demande d’abord un dé { colour }
   *[other] { $n } cartes demandent d’abord un dé { colour }
}
seen-hal-gone = Sorties depuis le dernier mélange
seen-hal-gone-note = La plus récente vient en premier.

## A die at risk

risk-hal-label = { $label }. Hal peut le prendre, car il n’a aucun dé { colour } aussi fort.
risk-hal-note = Hal peut le prendre pour une action { colour-feminine }, car il n’a aucun dé { colour } aussi fort. Vous gagneriez 1 ressource.
risk-rivals-label = { $label }. { risk-rivals }
risk-rivals-note = { risk-rivals } La ressource vous reviendrait.
risk-rivals-keen = { $n ->
    [one] { $rivals } n’a aucun dé aussi fort de cette couleur.
   *[other] { $rivals } n’ont aucun dé aussi fort de cette couleur.
}
risk-rivals = { $n ->
    [one] { $rivals } a une ressource et peut l’acheter.
   *[other] { $rivals } ont une ressource et peuvent l’acheter.
}
