### Why a piece cannot be used now.

why-first = Il faut d’abord { $task }.
why-boosted-action = Vous avez pris le boost de l’action { $action } : le dé doit y aller.
why-take-die-first = Prenez d’abord { $die }.

## Buttons

why-stranded = Vous n’auriez plus de ressource pour acheter un dé.
why-pass-not-last-turn = Vous ne pouvez passer qu’à votre dernier tour de la partie.
why-pass-with-die = Vous ne pouvez passer que si vous n’avez aucun dé et ne pouvez pas en acheter.
why-pass-mid-turn = Vous ne pouvez passer qu’au début de votre tour.
why-sequence-b-mid-turn = La Séquence B occupe tout un tour : elle se choisit au début du vôtre.

## Cards and slots

why-must-earn = Sans dé ni ressource, il vous faut une carte qui rapporte une ressource.
why-card-earns-nothing = Celle-ci ne le peut pas.
why-slot-earns-nothing = Aucune ne le ferait ici.
why-barred-slot = Là, cette carte ne rapporterait pas la ressource qu’il vous faut pour un dé.
why-slots-full = Vos six emplacements sont occupés. La Séquence B les vide.
why-keep = Choisissez entre les deux Missions piochées.
why-discard = C’est une Mission que vous devez défausser.
why-not-a-mission = Seule une Mission peut être posée dans l’espace.
why-no-robot-to-mark = Vous n’auriez plus de robot en salle de repos pour marquer la Mission.
why-no-die-to-follow = Après une carte, il faut un dé, et il n’y en a aucun à prendre ni à acheter.
why-one-card = Vous ne pouvez jouer qu’une carte par tour.
why-card-too-late = Une carte se joue au début du tour, avant de prendre un dé.
why-advanced-corner = Une tuile avancée doit entrer par le coin inférieur gauche.
why-slot-taken = Cet emplacement a déjà une carte. La Séquence B le vide.
why-no-card = Vous n’avez aucune carte à jouer.
why-card-first = Choisissez d’abord une carte, puis son emplacement.
why-cannot-place = { CAPITAL($die) } ne permet pas de poser { $mission }.
why-fly-first = Pour la poser, amenez d’abord un vaisseau sur une case { colour-feminine } libre.

## The player's tiles and storage

why-cannot-pay = Il vous faut { $costs } pour la déclencher.
why-cost = { FORM($goods, $form) }
why-needs-card = Pour la déclencher, jouez une carte { colour-feminine } ou Ravageur sur sa ligne ou sa colonne.
why-no-tile = Il n’y a pas de tuile ici.
why-choose-arrow = Choisissez au bord de la grille la flèche par où entrera la nouvelle tuile.
why-advanced-unsold = Une tuile avancée ne se vend pas.
why-advanced-never-fires = Une tuile avancée ne se déclenche jamais. Elle rapporte en fin de partie.
why-flip-strands = La retourner entamerait la Séquence A, et vous ne pourriez pas obtenir de dé.
why-boost-side-up = Face boost, elle ne se déclenche pas, et ce n’est pas le moment de la retourner.
why-not-in-line = Une carte ne déclenche que les tuiles de sa couleur alignées avec elle, une fois chacune.
why-has-cube = Cette tuile porte déjà un cube. La Séquence B le retire.
why-not-firing = Une tuile se déclenche avec une carte en début de tour, ou avec un cube de l’action Réparer.
why-place-taken = Cette zone a déjà une tuile avancée.
why-place-unused = Une tuile avancée ne va dans une zone de couleur que poussée hors de votre grille.
why-storage = Les débris servent à retourner un dé, ou à payer une Mission ou une tuile qui en demande.
why-no-ejected-tile = Vous n’avez aucune tuile éjectée.
why-ejected-tile = Une tuile éjectée ne peut plus qu’être vendue, pour un effet qui coûte une tuile.

## Dice and lockers

why-boost-colour = Ce boost s’applique à { $die }.
why-no-resource-to-buy = Il vous faut 1 ressource pour acheter ce dé.
why-die-taken = Vous avez déjà pris le dé de ce tour.
why-others-die = Ce dé n’est pas à vous.
why-die-used = Le dé a déjà servi.
why-no-debris-to-turn = Il vous faut 1 débris en stock pour retourner le dé.
why-cannot-turn = Un dé acheté ou déjà retourné ne peut pas être retourné.
why-turn-after-taking = Vous pouvez retourner un de vos dés juste après l’avoir pris.
why-shows-3 = Ce dé vaut déjà 3.
why-recolour-taken-die = Une fois votre dé pris, lui seul peut changer de couleur.
why-no-resource-to-lock = Il vous faut 1 ressource pour verrouiller un dé.
why-lock-own-die = Vous ne pouvez verrouiller qu’un de vos dés.
why-locker-full = Votre coffre est plein.
why-others-locker = Ce coffre n’est pas le vôtre.
why-others-locked-die = Un dé verrouillé ne sert qu’à son propriétaire.
why-choose-die-to-lock = Choisissez le dé à verrouiller.
why-locker-empty = Votre coffre est vide. Après un lancer, vous pouvez y verrouiller un dé pour 1 ressource.
why-no-die-to-lock = Vous n’avez aucun dé à verrouiller.

## The frigate

why-action-colour = { CAPITAL($die) } ne permet pas une action { colour-feminine }.
why-needs-repair = Les cubes se retirent par l’action { $name }, avec { $die }.
why-no-damaged-die = Aucun dé { colour } n’est endommagé.
why-needs-destroy = Les Ravageurs s’éliminent par l’action { $name }, avec { $die }.
why-stack-too-high = { $cards ->
    [one] Une pile se détruit en entier. Celle-ci a { $cards } carte, et vous avez { n-pips }.
   *[other] Une pile se détruit en entier. Celle-ci a { $cards } cartes, et vous avez { n-pips }.
}
why-needs-discover = Les tuiles s’achètent par l’action { $name }, avec { $die }.
why-too-dear = { $left ->
    [0] Elle coûte { n-pips }, et vous n’en avez aucun.
    [1] Elle coûte { n-pips }, et vous n’en avez qu’un.
   *[other] Elle coûte { n-pips }, et vous n’en avez que { $left }.
}
why-turns-die-used = Vous avez déjà utilisé le dé de ce tour.
why-no-damage = Cette action n’a aucun dégât.
why-supply = Les dés ne quittent la réserve qu’en Séquence B, à raison d’un par robot en poste.
why-no-ravager = Il n’y a pas de Ravageur ici.
why-needs-robot-move = Déplacer un robot demande un transfert, donné par une tuile ou une Mission.
why-choose-workstation = Choisissez le poste qu’un robot doit rejoindre ou quitter.
why-no-robot-to-move = Vous n’avez de robot ni ici ni en salle de repos.

## Space

why-needs-command = Un vaisseau se déplace par l’action { $name }, avec n’importe quel dé, ou grâce à un vol.
why-too-far = Trop loin : ce vaisseau peut parcourir { n-hexes }.
why-cannot-activate = { CAPITAL($die) } ne permet pas d’activer { $mission }.
why-ship-first = Choisissez d’abord le vaisseau.
why-choose-mission = La Mission se pose là où votre vaisseau s’est arrêté. Choisissez la carte.
why-no-mission = Il n’y a pas de Mission ici.
why-own-ship-here = Vous avez déjà un vaisseau ici.
why-hex-full = Il y a déjà deux vaisseaux ici.
why-asteroids = Les vaisseaux n’entrent pas dans les astéroïdes.
why-way-blocked = Des astéroïdes barrent la route.
why-takes-no-die = Cette Mission ne prend pas de dé. Elle rapporte à son éjection.
why-needs-ship = Cette Mission n’est pas à vous : il vous faut un vaisseau dessus.
why-ship-chosen = Vous avez déjà choisi le vaisseau.
why-no-stored-ship = Vous n’avez aucun vaisseau en stock.
why-no-pilot = Un nouveau vaisseau demande un pilote, et vous n’avez aucun robot en salle de repos.
why-nowhere-to-stop = Un nouveau vaisseau n’aurait nulle part où s’arrêter.
