### The voyage of challenges.

## Goals

challenge-goal-win = Gagner la partie
challenge-goal-lead = Gagner avec au moins { n-vp } d’avance
challenge-goal-score = Finir avec au moins { n-vp }
challenge-goal-ending = { $ending ->
    [spes] Atteindre Spes avant d’épuiser la pioche des Ravageurs
   *[ravagers] Épuiser la pioche des Ravageurs avant Spes
}
challenge-goal-points = { $source ->
    [placement] Marquer { n-vp } en posant des Missions
    [activation] Marquer { n-vp } en activant des Missions
    [owners-use] Marquer { n-vp } grâce aux visites reçues
    [ejection] Marquer { n-vp } grâce aux Missions éjectées
    [tiles] Marquer { n-vp } en déclenchant des tuiles
    [boosts] Marquer { n-vp } grâce aux boosts
    [spes] Marquer { n-vp } avec le bonus de Spes
   *[advanced-tiles] Marquer { n-vp } grâce aux tuiles avancées
}
challenge-goal-ejected = { $n ->
    [one] Avoir { $n } { $colour ->
        [any] Mission
       *[other] Mission { colour-feminine }
    } éjectée
   *[other] Avoir { $n } { $colour ->
        [any] Missions
       *[other] Missions { colour-feminine-plural }
    } éjectées
}
challenge-goal-hold = Ne laisser aucun adversaire dépasser { n-vp }
challenge-goal-leave = { $what ->
    [damage] Laisser au plus { $n ->
        [one] { $n } dégât
       *[other] { $n } dégâts
    } sur la frégate et ses dés
   *[ravagers] Laisser au plus { n-ravagers } sur la frégate
}

## The challenges

challenge-casting-off-title = L’appareillage
challenge-casting-off-story = La Terre n’est plus qu’une étincelle bleue, et tout ce qui reste de l’humanité dort dans la soute. Hal, l’esprit qui pilote le Black Angel, vous réveille avec un premier ordre : allez saluer les voisins.
challenge-casting-off-twist = Une partie courte, de 4 avancées. Vous commencez avec une main pleine, 3 vaisseaux et 10 robots.
challenge-casting-off-lesson = Poser une Mission rapporte aussitôt. Il faut une carte, un dé et une case de la même couleur, et un robot à laisser sur place.

challenge-market-day-title = Jour de marché
challenge-market-day-story = Les Méluriens n’ont jamais rien goûté qui vienne de la Terre, et ils sont prêts à payer des fortunes. Leur marché reste ouvert tant que la frégate est en vue.
challenge-market-day-twist = Vous possédez une Mission qui achète des ressources, et des tuiles qui en produisent. Spes est à 4 avancées.
challenge-market-day-lesson = Chaque point du dé vaut une utilisation de la Mission. Amassez d’abord les biens, puis vendez tout avec un gros dé.

challenge-assembly-line-title = La chaîne de montage
challenge-assembly-line-story = Entre les étoiles, il n’y a personne avec qui commercer, et des décennies à occuper. Vos robots les ont passées à rebâtir l’atelier. Ils aimeraient que vous abaissiez la manette.
challenge-assembly-line-twist = Votre grille est pleine dès le départ, ses couleurs rangées par lignes. Spes est à 5 avancées.
challenge-assembly-line-lesson = Une carte déclenche toutes les tuiles de sa couleur sur une ligne ou une colonne. Jouez-en une à chaque tour, et groupez les couleurs.

challenge-boarders-title = À l’abordage
challenge-boarders-story = Ils ont surgi de la queue d’une comète, moteurs éteints. Les Ravageurs courent les coursives, et une partie de votre équipage ne répond plus. Les Tsoths offrent une prime par tête.
challenge-boarders-twist = La frégate a 8 Ravageurs à bord, qui retiennent 3 de vos robots. Vous possédez une Mission qui achète les cartes Ravageur. Spes est à 5 avancées.
challenge-boarders-lesson = Détruire des Ravageurs libère vos robots et vous donne leurs cartes. Vendez-les, ou jouez-les pour déclencher toute une ligne.

challenge-in-ruins-title = En ruine
challenge-in-ruins-story = La pluie de météores a cessé, et la frégate perd son air par tous les ponts. Hal énumère les dégâts. Un ferrailleur xhavit, venu se ranger bord à bord, croit entendre un tarif.
challenge-in-ruins-twist = Chaque action commence avec 2 dégâts. Vous possédez une Mission qui achète les débris, et des tuiles en plus. Spes est à 5 avancées.
challenge-in-ruins-lesson = Un cube réparé rapporte deux fois : posez-le sur une tuile pour la déclencher, puis vendez-le après la Séquence B.

challenge-parting-gifts-title = Cadeaux d’adieu
challenge-parting-gifts-story = Dans ce coin du ciel, il est impoli de remercier un hôte qui n’est pas encore parti. Vos émissaires seront couverts d’honneurs, mais seulement quand la frégate les aura quittés pour de bon.
challenge-parting-gifts-twist = Votre main est pleine de Missions de neutralisation. Spes est à 5 avancées.
challenge-parting-gifts-lesson = Une neutralisation ne rapporte qu’à l’éjection de sa bande. Comptez les avancées restantes, et posez-la assez loin vers l’arrière.

challenge-toll-road-title = Le péage
challenge-toll-road-story = Un seul chenal traverse la nébuleuse sans danger, et c’est vous qui en avez dressé la carte. Deux autres factions font maintenant la queue à vos comptoirs. Quel plaisir de les voir.
challenge-toll-road-twist = Vous possédez une Mission de chaque couleur, et vos deux adversaires y ont des vaisseaux à quai. Spes est à 6 avancées.
challenge-toll-road-lesson = À chaque activation adverse de votre Mission, vous avez droit à une utilisation. Posez des Missions tentantes, à la portée des autres.

challenge-prototypes-title = Prototypes
challenge-prototypes-story = Derrière une cloison qui ne figure sur aucun plan, vos robots trouvent des caisses venues du chantier terrien. Sur chacune, on lit « non testé ». Chacune a un gros bouton.
challenge-prototypes-twist = La variante avancée, avec une grille pleine, faces boost visibles. Spes est à 5 avancées.
challenge-prototypes-lesson = Un boost ne sert qu’une fois, et sa tuile ne se déclenche pas avant d’être retournée. Organisez vos tours pour en profiter tôt.

challenge-no-green-dice-title = Sans interprète
challenge-no-green-dice-story = Une éruption a effacé le seul robot qui parlait tsoth, au moment même où leur grande flotte approche. Hal a encore un interprète. Il veut bien discuter du prix.
challenge-no-green-dice-twist = Votre main est toute verte, mais vous n’avez ni dé vert ni robot à ce poste. Spes est à 6 avancées.
challenge-no-green-dice-lesson = Une ressource achète un dé adverse, et un transfert pourvoit un poste. Choisissez vos couleurs au lieu de les attendre.

challenge-skeleton-crew-title = Équipage réduit
challenge-skeleton-crew-story = Si loin de tout, le froid s’insinue partout. Un à un, vos robots se sont couchés dans la soute pour épargner l’énergie, et la salle de repos est éteinte. Il faut bien que quelqu’un aille les réveiller.
challenge-skeleton-crew-twist = Votre salle de repos est vide, mais vous avez des tuiles qui donnent des robots. Spes est à 6 avancées.
challenge-skeleton-crew-lesson = Chaque nouveau vaisseau et chaque Mission demande un robot. Gagnez-en avant d’en manquer, et faites voler longtemps le même vaisseau.

challenge-guest-of-honour-title = La place d’honneur
challenge-guest-of-honour-story = Pendant votre sommeil, une faction rivale a signé des traités avec tous les ports de la route. Elle vous invite, très aimablement, à venir y écouler vos biens. Vous acceptez.
challenge-guest-of-honour-twist = Un marchand commence avec 3 Missions dans l’espace. Vous avez un vaisseau sur chacune, et des biens à vendre. Spes est à 5 avancées.
challenge-guest-of-honour-lesson = Un vaisseau vous ouvre une Mission adverse. Venez avec de gros dés, quand son propriétaire n’a pas de quoi payer.

challenge-short-fuse-title = Mèche courte
challenge-short-fuse-story = Toute la flotte des Ravageurs est à l’écoute, et chacun de vos signaux la rapproche. Hal, qui n’a jamais appris à chuchoter, continue de passer ses appels.
challenge-short-fuse-twist = La pioche des Ravageurs n’a que 7 cartes. Spes est à 5 avancées.
challenge-short-fuse-lesson = La fin de partie dépend aussi de vous. Posez vos Missions sur les icônes Ravageur plutôt qu’à côté, et pressez le pas avec la Séquence B.

challenge-the-archive-title = Les archives
challenge-the-archive-story = Aux enfants de Spes, un bon atterrissage ne suffira pas. Il leur faudra la médecine, la musique et les mathématiques. Une faction rivale rédige déjà leur bibliothèque, et ses goûts vous déplaisent.
challenge-the-archive-twist = Vous commencez avec des tuiles avancées dans votre grille, face à un bâtisseur. Votre victoire doit venir de ces tuiles.
challenge-the-archive-lesson = Une tuile avancée rapporte au plus 4 PV. Poussez-la dans une zone de couleur, où chaque Mission éjectée de cette couleur relève son plafond de 2.

challenge-full-burn-title = Pleins gaz
challenge-full-burn-story = Spes est enfin un point de lumière, et une faction n’en peut plus d’attendre. Elle s’est enfermée dans la salle des machines. Toute la frégate se met à trembler.
challenge-full-burn-twist = Un sprinteur a 8 PV d’avance et lance peu de dés : les bandes défilent. Spes est à 4 avancées.
challenge-full-burn-lesson = Comptez les tours qui restent. S’il y en a peu, oubliez votre grille et prenez les PV immédiats.

challenge-hal-awake-title = Le réveil de Hal
challenge-hal-awake-story = De tout le voyage, Hal ne vous a prêté qu’une parcelle de son attention. Le cap est fixé, et il n’a plus rien d’autre à faire. Il voudrait savoir si vous méritez d’hériter d’un monde.
challenge-hal-awake-twist = Hal commence à 20 PV, avec les meilleurs dés et 2 Missions dans l’espace.
challenge-hal-awake-lesson = Hal marque avec ce que vous lui laissez. Verrouillez ou achetez les gros dés, et prenez avant lui les tuiles, les cubes et les Ravageurs.

challenge-landfall-title = L’arrivée
challenge-landfall-story = Spes emplit les hublots, verte, nuageuse, réelle. Quatre factions ont fait tout ce chemin, et une seule voix réveillera les dormeurs. Que ce soit la vôtre.
challenge-landfall-twist = Un marchand, un bâtisseur et un chasseur ont chacun 3 PV d’avance. Spes est à 6 avancées.
challenge-landfall-lesson = À quatre, les dés et les cases partent vite. Prenez ce qui ne sera plus là au prochain tour, et gardez des biens pour Spes.
