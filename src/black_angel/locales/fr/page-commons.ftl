### The middle of the table: the voyage, space, the frigate and the technology.

## The voyage

voyage = Voyage
voyage-title = Le voyage
voyage-label = Voyage. { $news }
voyage-left = { $n ->
    [one] Spes dans { $n } avancée
   *[other] Spes dans { $n } avancées
}
voyage-left-short = Spes à { $n }
voyage-note = Chaque Séquence B fait avancer le Black Angel. Quand il atteint Spes, on finit la manche et on en joue une dernière.
ravager-deck = Pioche Ravageurs
ravager-deck-label = Pioche des Ravageurs : { n-cards }
ravager-deck-note = Les Ravageurs qu’attirent les Missions viennent d’ici, et la dernière carte déclenche la fin de partie. Défausse : { $n }.

## Space

space-label = Espace
space-ejected-next = Bientôt éjectée
space-ejected-next-label = La bande arrière sera la prochaine éjectée
space-to-spes = Vers Spes
space-spes = SPES
space-new-ship = Neuf
space-token = Jeton Spes
space-token-note = Une fois éjectée, cette bande reviendra à l’avant avec la planète Spes.

hex-terrain = { $terrain ->
    [orange] Planète orange
    [gray] Station grise
    [green] Flotte verte
    [asteroids] Astéroïdes
   *[spes] La planète Spes
}
hex-label = { $title }, bande { $strip }, couloir { $lane }.

## A hex's tip

hex-free = Elle peut accueillir une Mission { colour-feminine }.
hex-asteroids = Les vaisseaux ne peuvent pas les traverser.
hex-spes = L’arrivée du Black Angel ouvre les dernières manches. Elle accueille les vaisseaux, mais aucune Mission.
hex-owner = { $you ->
    [yes] Votre Mission.
   *[no] Mission { of-name }.
}
hex-angel = Le Black Angel est ici.
hex-ship = { $you ->
    [yes] Votre vaisseau est ici.
   *[no] Un vaisseau { of-name } est ici.
}
hex-ravagers = { $n ->
    [one] { $n } icône Ravageur, comptée quand une Mission est posée à côté.
   *[other] { $n } icônes Ravageur, comptées quand une Mission est posée à côté.
}
hex-hals-mission = Son éjection rapporte 3 PV à Hal, quoi que dise la carte.
hex-comet = Une comète : Hal gagne des PV s’il pose une Mission ici.
hex-doomed = Cette case sera éjectée à la prochaine avancée.
hex-token = Cette bande porte le jeton Spes et reviendra avec la planète.
hex-draws = Ici, une Mission attirerait { n-ravagers }.

## The frigate

frigate-label = Frégate
break-room-note = Les robots attendent ici de piloter un vaisseau, de marquer une Mission ou de rejoindre un poste de travail.
bay-name = { $kind ->
    [discover] Découvrir
    [repair] Réparer
    [destroy] Détruire
   *[command] Commander
}
bay-label = Action { $number }, { $name }, { colour-feminine }. { $text }
bay-damage = { $n ->
    [one] { $n } cube de dégât
   *[other] { $n } cubes de dégât
}
bay-damage-label = { bay-damage } sur l’action { $action }
bay-damage-note = Deux cubes retirent un point au dé utilisé ici, et les suivants vont sur les dés de la réserve. L’action Réparer les enlève.
bay-slowed = Dé −1
bay-ravagers-label = { n-ravagers } sur l’action { $action }. { $text }
bay-captives-note = { $n ->
    [one] { n-robots } captif.
   *[other] { n-robots } captifs.
}
bay-no-ravagers = Aucun Ravageur
bay-no-ravagers-label = Aucun Ravageur sur l’action { $action }
bay-no-ravagers-note = Il peut s’en poser trois ici. Celui du dessus frappe quiconque utilise cette action.

sector-deck = Pioche { $n }
sector-deck-title = Pioche des Missions { colour-feminine-plural }
sector-deck-label = { sector-deck-title } : { n-cards }
sector-deck-note = Un tour joué avec un dé de cette couleur se termine en piochant ici. Pioche : { $n }. Défausse : { $discards }.
sector-room-label = { $title }. { $contents }
sector-workstation = Poste
sector-workstation-title = Poste de travail { colour }
sector-workstation-robots = { $name } : { $n }.
sector-workstation-note = Ici, chaque robot fournit un dé { colour } en Séquence B.
sector-supply = Réserve
sector-supply-title = Réserve de dés { colour-plural }
sector-supply-dice = { $n ->
    [one] { $n } dé
   *[other] { $n } dés
}{ $damaged ->
    [0] { "." }
    [one] , dont { $damaged } endommagé.
   *[other] , dont { $damaged } endommagés.
}
sector-supply-note = Prendre un dé endommagé coûte 1 PV.
sector-supply-empty = Vide

## Technology

technology-label = Technologies
technology-next = À venir
technology-display = Rivière de technologies
technology-other-sides = Une fois retournées
technology-advanced = Tuiles avancées · pile de { $n }
technology-left = Reste { $n }
technology-price = { $n ->
    [one] { TAG("b", $n) } point
   *[other] { TAG("b", $n) } points
}
technology-tile-label = { $place } : tuile { colour-feminine }. { $text }
technology-advanced-label = { $place } : tuile avancée. { $text }
technology-empty-label = { $place } : vide
technology-for-price = Pour { n-pips }
technology-stack-top = Dessus de la pile { colour-feminine }
technology-empty = Vide
technology-stack-note = La prochaine tuile de la pile { colour-feminine }, qui en compte { $n }. Elle entre dans la rivière quand on pose une Mission portant l’icône de technologie de cette couleur.
technology-display-note = L’action Découvrir achète une tuile ici pour { n-pips }. Seule la pose de Missions alimente la rivière.
technology-advanced-note = L’action Découvrir achète une tuile ici pour { n-pips }. Une tuile avancée ne se déclenche jamais. Elle rapporte des PV en fin de partie, jusqu’à son plafond.
