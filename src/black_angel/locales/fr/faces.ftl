### What the cards, tiles and boards say.

## Missions

mission-activation = Par point d’{ $die } : { $effect }.
mission-ejection = À l’éjection : { $effect }.
mission-shared-ejection = À l’éjection : { $effect } en tant que propriétaire ; { $visitor } avec un vaisseau dessus.
mission-reward = À la pose : { $effect }.
mission-technologies = Ajout à la rivière : { $colours }.
in-turn = { $first }, puis { $rest }

## Tiles

tile-fired = Au déclenchement : { $effect }.
tile-end-scoring = En fin de partie : { $vp } PV par { $item }, jusqu’au plafond de la tuile.
tile-boost = Retournez cette tuile pour { $boost }.
boost-set = passer { $die } à 3
boost-recolour = changer la couleur d’{ $die } pour ce tour
boost-lock = verrouiller gratuitement { $die } en Séquence B
boost-action = gagner { $vp } PV en effectuant l’action { $action }, { $name }

## The frigate

action-text = { $kind ->
    [discover] Dépensez les points du dé en tuiles pour votre grille.
    [repair] Chaque point retire un cube de dégât. Stockez-le comme débris, ou posez-le sur une tuile pour la déclencher.
    [destroy] Chaque point détruit une carte Ravageur, par piles entières. Vous prenez ces cartes en main.
   *[command] Déplacez un vaisseau d’une case par point. Il peut ensuite poser une Mission sur une case de cette couleur.
}
species = { $colour ->
    [orange] Méluriens
    [gray] Xhavits
   *[green] Tsoths
}

## Ravager cards

ravager-text = Si vous effectuez l’action { $action } quand cette carte est sur le dessus, { $penalty }.
penalty-label-damage-action = Frappe l’action { $action }
penalty-damage-action = l’action { $action } subit un dégât
penalty-label-damage-die = Frappe un dé
penalty-damage-die = { $die } de la réserve subit un dégât
penalty-label-lose-mission = Ôte une Mission
penalty-lose-mission = vous défaussez une Mission de votre main
penalty-label-lose-ravager = Ôte un Ravageur
penalty-lose-ravager = vous défaussez une carte Ravageur de votre main
penalty-label-capture = Capture un robot
penalty-capture = un de vos robots en salle de repos est capturé jusqu’à la destruction de ce Ravageur

## The halves of Hal's cards

hal-half-command = { $name } ({ colour })
hal-half-standard-only = { $name }, tuiles standard seulement
hal-half-upward = { $name }, de l’action 1 vers la 6
hal-half-downward = { $name }, de l’action 6 vers la 1

## The rows of the score sheet

score-source = { $source ->
    [start] PV de départ
    [bonus] Bonus d’ordre du tour
    [placement] Missions posées
    [activation] Missions activées
    [owners-use] Visites reçues
    [ejection] Missions éjectées
    [tiles] Tuiles déclenchées
    [boosts] Boosts
    [hal] Autres gains de Hal
    [unused-pips] Dés inutilisés
    [damaged-dice] Dés endommagés
    [spes] Bonus de Spes
   *[advanced-tiles] Tuiles avancées
}
