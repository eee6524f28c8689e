### The guided game, in the order in which it is read.

lesson-chapter-voyage = Le voyage
lesson-welcome = Bienvenue à bord. Vos robots mènent la frégate Black Angel vers la planète Spes. À la fin du voyage, ayez plus de { ICON("vp", "points de victoire") } (PV) que Hal, votre rival.
lesson-turns = La plupart des tours se ressemblent : jouer une carte, prendre un dé, l’utiliser. Nous allons en jouer huit ensemble, avec un peu d’avance.

lesson-chapter-cards = Cartes et tuiles
lesson-grid = Cette grille contient vos tuiles. Une carte jouée au bord déclenche celles de sa couleur sur la ligne ou la colonne : elles vous rapportent. Le texte de la carte est ignoré.
lesson-ask-gray-card = Choisissez la carte grise, puis la ligne du haut.
lesson-fire = Votre carte atteint deux tuiles grises et saute l’orange. Une tuile donne ce qu’elle montre : ici, deux { ICON("resource", "ressources") }.
lesson-ask-first-tile = Déclenchez la première tuile.
lesson-choice = Une barre indique un choix : ici, une { ICON("resource", "ressource") } ou un { ICON("debris", "débris") }. Prenons la ressource.
lesson-ask-second-tile = Déclenchez la seconde tuile.

lesson-chapter-dice = Dés et Missions
lesson-die = Vient ensuite le dé. Sa couleur dit où il peut aller, et ses points, tout ce qu’il peut y faire.
lesson-ask-orange-2 = Prenez votre 2 orange.
lesson-actions = La frégate a six actions, deux par couleur. L’une des deux est toujours Commander : déplacer un vaisseau, qui peut poser une Mission de cette couleur.
lesson-ask-orange-command = Choisissez l’action Commander orange.
lesson-launch = Un nouveau { ICON("ship", "vaisseau") } part du Black Angel, piloté par un de vos { ICON("robot", "robots") }.
lesson-ask-launch = Lancez un vaisseau.
lesson-fly = Il avance d’une case par point. Une Mission orange demande une case orange : celles qui ont une planète.
lesson-ask-planet = Allez sur la planète indiquée.
lesson-place = Les cartes de votre main sont aussi des Missions, votre principale source de PV. Le bas de celle-ci montre ce que rapporte sa pose : 5 PV.
lesson-ask-place = Posez { $mission }.
lesson-noticed = La Mission est à vous, mais elle a été repérée. Chaque { ICON("ravager", "icône rouge") } voisine d’une nouvelle Mission attire sur la frégate un pillard : un Ravageur.
lesson-draw = Celui-ci s’est posé sur Réparer et y a laissé un { ICON("debris", "cube de dégât") }. En fin de tour, vous piochez une carte de la couleur de votre dé. Vous pouvez en garder six.
lesson-ask-watch-hal = Finissez votre tour et observez Hal.

lesson-chapter-buying = Acheter un dé
lesson-buy-die = Hal a acheté votre 3 gris ! Ses cartes lui dictent la couleur à prendre. Tout le monde peut acheter un dé adverse pour une { ICON("resource", "ressource") }. Ce tour-ci, ne jouez pas de carte.
lesson-ask-buy-die = Achetez le 3 orange de Hal.
lesson-activate = Au lieu d’une action, un dé peut activer une Mission de sa couleur, si elle est à vous ou porte un de vos vaisseaux.
lesson-ask-activate = Choisissez votre Mission { $mission }, dans l’espace.
lesson-uses = Chaque point vaut une utilisation : une { ICON("resource", "ressource") } contre 3 PV. Les tuiles produisent des biens, et les Missions les changent en PV.
lesson-ask-use = Utilisez-la une fois.
lesson-ask-use-again = Encore une fois.
lesson-ask-use-third = Et une troisième.
lesson-hals-mission = Neuf PV avec un seul dé ! Hal aussi a posé une Mission. Avec un vaisseau dessus, vous pourriez l’utiliser, mais il aurait alors droit à une utilisation.
lesson-ask-end-turn = Finissez votre tour.

lesson-chapter-turning = Retourner un dé
lesson-poor-dice = Il ne vous reste que des dés faibles. Mais un dé à vous peut être retourné : un 0 devient un 2, et un 1 devient un 3.
lesson-ask-green-0 = Prenez votre 0 vert.
lesson-turn-die = Le retourner coûte un { ICON("debris", "débris") }. Un dé acheté ne se retourne pas.
lesson-ask-turn-to-2 = Retournez-le en 2.

lesson-chapter-second-mission = Une deuxième Mission
lesson-commands = Les trois actions Commander fonctionnent de la même façon. Ce dé peut poser une Mission verte, sur une case verte.
lesson-ask-green-command = Choisissez l’action Commander verte.
lesson-fly-back = Cette fois, partez vers l’arrière. À la prochaine avancée du Black Angel, la bande arrière, en rouge, sera éjectée. Certaines Missions n’attendent que cela.
lesson-ask-fleet = Allez sur la flotte verte indiquée.
lesson-neutralization = { $mission } est une Mission de l’autre type. Elle ne prend pas de dé et rapporte une seule fois, à son éjection : 7 PV.

lesson-chapter-sequence-b = Séquence B
lesson-roll = Jusqu’ici, vous avez joué la Séquence A. Quand les dés vous manquent, jouez la Séquence B : lancez un dé pour chacun de vos robots aux postes de travail.
lesson-robot-move = Pour avoir plus de dés, utilisez un { ICON("robot-move", "transfert de robot") }, que donnent certaines tuiles. Il envoie un robot de la salle de repos à un poste.
lesson-unused-pips = La Séquence B fait aussi avancer le Black Angel. Les dés inutilisés coûtent 1 PV par point : votre 1 gris ne vous coûtera pas cher.
lesson-ask-sequence-b = Jouez la Séquence B.
lesson-lock = Joli lancer, et Hal le convoite. Pour une { ICON("resource", "ressource") }, vous pouvez verrouiller un dé dans votre coffre. Puis le Black Angel avance.
lesson-ask-lock = Verrouillez le 3 orange et observez la bande arrière.
lesson-ejected = La bande arrière a été éjectée, avec tout son contenu. Vous y perdez un vaisseau, mais la Mission { $mission } a rapporté 7 PV et rejoint votre plateau.
lesson-hals-sequence-b = À court de dés, Hal a joué lui aussi la Séquence B. Chacune, la vôtre ou la sienne, vous rapproche de Spes et pousse les Missions vers l’arrière.

lesson-chapter-ravagers = Les Ravageurs
lesson-wild-card = La Séquence B a aussi retiré la carte de votre grille. Une { ICON("ravager-card", "carte Ravageur") } en main est un joker : elle déclenche les tuiles de toutes les couleurs.
lesson-ask-wild-card = Jouez-la sur la colonne de gauche.
lesson-spare-robot = Il ne vous reste qu’un { ICON("robot", "robot") } en salle de repos. Or il en faut un par nouveau vaisseau, et un par Mission.
lesson-ask-gray-tile = Déclenchez la tuile grise.
lesson-ask-orange-tile = Déclenchez la tuile orange.
lesson-penalty = L’autre action verte est Détruire. Attention : un Ravageur frappe quiconque utilise l’action qu’il occupe. Celui-ci va capturer un de vos { ICON("robot", "robots") }.
lesson-ask-green-3 = Prenez votre 3 vert.
lesson-ask-destroy = Choisissez Détruire.
lesson-destroy = Chaque point détruit un Ravageur, par piles entières. Ils rejoignent votre main comme jokers, et les robots capturés sont libérés.
lesson-ask-destroy-two = Détruisez les deux Ravageurs sur Réparer.
lesson-ask-destroy-captor = Détruisez celui qui retient votre robot.

lesson-chapter-repair = Réparer
lesson-damage = Les { ICON("debris", "dégâts") } des Ravageurs restent. Deux cubes sur une action retirent un point au dé : votre 3 ne vaudra que 2.
lesson-ask-gray-3 = Prenez votre 3 gris.
lesson-ask-repair = Choisissez Réparer.
lesson-store = Chaque point retire un cube, de n’importe quelle action. Une fois à vous, c’est un { ICON("debris", "débris") }. Stocké, il permet de retourner un dé.
lesson-ask-cube = Retirez un cube de Réparer.
lesson-ask-store = Stockez-le.
lesson-cube-on-tile = Vous pouvez aussi poser le cube sur une tuile pour la déclencher aussitôt. Il rejoindra votre stock à votre prochaine Séquence B.
lesson-ask-other-cube = Retirez l’autre cube.
lesson-ask-cube-on-tile = Posez-le sur la tuile indiquée.

lesson-chapter-technology = La technologie
lesson-discover = L’autre action orange est Découvrir : elle achète des tuiles, au prix en points indiqué dessous.
lesson-ask-locker = Prenez le 3 orange dans votre coffre.
lesson-ask-discover = Choisissez Découvrir.
lesson-advanced-tile = Les { ICON("advanced", "tuiles avancées") } comptent en fin de partie. Celle-ci vaut 3 PV par carte Ravageur, et vous en avez trois. Mais son plafond est de 4 PV.
lesson-cap = Pour relever ce plafond, sortez la tuile de votre grille. Une nouvelle tuile pousse les autres, et la dernière d’une rangée pleine est éjectée.
lesson-ask-advanced-tile = Achetez la tuile avancée indiquée.
lesson-ask-slide-row = Insérez-la dans la ligne du bas.
lesson-colour-place = L’ancienne tuile va dans une zone de couleur. Chaque Mission éjectée de cette couleur relève son plafond de 2 : avec { $mission }, elle peut valoir 6 PV.
lesson-ask-green-place = Choisissez la zone verte.
lesson-line-up = Il reste deux points. Alignez des tuiles d’une même couleur : une seule carte les déclenchera toutes.
lesson-ask-green-tile = Achetez la tuile verte indiquée.
lesson-ask-slide-column = Insérez-la dans la troisième colonne.

lesson-chapter-flying = Prendre les devants
lesson-gray-command = Reste une action : Commander en gris. Son Ravageur va endommager un dé, qui coûtera 1 PV à qui le lancera.
lesson-ask-gray-1 = Prenez votre 1 gris.
lesson-ask-turn-to-3 = Retournez-le en 3.
lesson-ask-gray-command = Choisissez l’action Commander grise.
lesson-fly-again = Un vaisseau déjà dans l’espace peut repartir, sans nouveau pilote. Une Mission qui prend des dés dure plus longtemps à l’avant.
lesson-ask-ship = Choisissez votre vaisseau, sur { $mission }.
lesson-ask-station = Allez sur la station indiquée.

lesson-chapter-end = La fin de partie
lesson-spes-token = Ce jeton sert de compte à rebours. Quand sa bande est éjectée, la planète Spes apparaît à l’avant, à deux avancées de là.
lesson-end = La fin se déclenche quand le Black Angel atteint Spes ou que la pioche des Ravageurs s’épuise. On joue alors une dernière manche, et le guide reviendra pour l’occasion.
lesson-plan = Un bon plan : jouez une carte presque à chaque tour, pour gagner vaisseaux et robots. Posez souvent des Missions, et réservez-leur vos meilleurs dés.
lesson-hand-over = À vous de finir la partie. Survolez un élément, ou laissez le doigt dessus, pour savoir à quoi il sert. Un conseil et les règles restent à portée de main.

## The guide comes back with one of these when the end of the game is set off.

lesson-ending-spes-title = Spes est atteinte
lesson-ending-spes = L’espace ne bouge plus. Après votre dernier tour, on compte les { ICON("advanced", "tuiles avancées") }, et vos { ICON("resource", "ressources") }, { ICON("ship", "vaisseaux") } et { ICON("robot", "robots") } restants valent 1 PV par paire.

lesson-ending-ravagers-title = Pioche des Ravageurs épuisée
lesson-ending-ravagers = Le voyage tourne court, et l’espace ne bouge plus. Après votre dernier tour, seules les { ICON("advanced", "tuiles avancées") } rapportent : dépensez ce qu’elles ne comptent pas.
