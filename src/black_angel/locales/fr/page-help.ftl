### The manual: the rules' frame, the search and the glossary of icons.

help-title = Règles et icônes
help-gallery = Cartes et tuiles
help-contents = Sommaire
help-rules = Règles
help-icons = Icônes
help-this-step = En cours
help-manual = Le manuel
help-search = Chercher une règle, une icône
help-found =
    { $icons ->
        [one] { $icons } icône
       *[other] { $icons } icônes
    } et { $rules ->
        [one] { $rules } règle
       *[other] { $rules } règles
    }
help-not-found = Aucun résultat. Essayez un seul mot, comme « débris ».
help-failed = Impossible de charger les règles. Vérifiez votre connexion.
help-failed-for-good = Impossible de charger les règles. Vérifiez votre connexion, puis rechargez la page.

## The rules, whose text is in rules.md

rules-ruling = Arbitrage
rules-title-in-topic = { $topic } : { $title }
rules-now = En cours
rules-link = Règle { $rule }

## The search

search-fillers =
    a à au aux c ce ces cet cette combien comment d dans de des dois doit du elle en est et faire
    fait faut il j je l la le les m ma me mes mon on où par peut peux pour pourquoi puis qu quand
    que quel quelle quelles quels qui quoi s sa se sert ses son sont sur t un une y
search-endings = s x e er ez ent ant ement ation ion age
search-synonyms =
    dé dés, pv victoire, achat acheter achète, détruire détruit détruisez destruction,
    découvrir découvre découverte, verrou verrouiller, vendre vend vente, perdre perd perte,
    gagner gain vainqueur, fin finir final, jeu jeux, poser posez pose, joueur joueuse
search-keywords =
    { $rule ->
        [rule-1-2] face opposée valeur
        [rule-1-3] maximum meeple ouvrier pion cube
        [rule-1-4] plateau central
        [rule-1-6] adjacent voisin déplacement hexagone
        [rule-2-4] mise en place installation départ
        [rule-2-5] premier joueur
        [rule-3-1] ordre tour phase
        [rule-3-2] score négatif zéro minimum
        [rule-4-1] déclencher activer tuile jouer carte
        [rule-4-2] relancer retourner acheter voler dé adversaire
        [rule-4-4] limite main taille maximum nombre cartes fin de tour
        [rule-5-1] prix marché offre techno
        [rule-5-2] remplir marché offre
        [rule-5-3] pousser glisser
        [rule-5-5] dommage dégât
        [rule-5-7] attaquer combattre combat tuer ennemi
        [rule-5-8] bouger déplacement mouvement portée navette
        [rule-7-1] ennemi attaque apparition
        [rule-7-2] dommage
        [rule-8-1] malus pénalité
        [rule-8-2] relancer récupérer
        [rule-8-3] protéger réserver bloquer garder dé
        [rule-8-5] déplacement mouvement expulser
        [rule-9-1] information cachée privée
        [rule-10-1] fin de partie déclencher durée
        [rule-10-2] sauter tour
        [rule-10-3] décompte final score fin de partie PV
        [rule-10-4] décompte final score fin de partie PV
        [rule-10-5] décompte final gagner égalité départager ex aequo PV
        [rule-11-1] fantôme fictif 2 joueurs duel
        [rule-13-1] seul solitaire automa difficulté
        [rule-13-12] gagner égalité
       *[other] { "" }
    }

## The glossary of icons

glossary-term = { $name }.

glossary-group-goods = Biens et PV
glossary-vp = Points de victoire
glossary-vp-text = Le nombre indique combien de PV. Qui en a le plus gagne.
glossary-resource = Ressource
glossary-resource-text = Sert à acheter un dé adverse, à verrouiller un des vôtres et à payer certaines Missions.
glossary-debris = Débris, ou dégât
glossary-debris-text = Sur la frégate, un cube est un dégât. Une fois à vous, c’est un débris, qui sert à retourner un dé.
glossary-ship = Vaisseau
glossary-ship-text = Un vaisseau de votre stock. Il faut un robot pour le lancer.
glossary-robot = Robot
glossary-robot-text = Un robot en salle de repos, prêt à piloter un vaisseau ou à marquer une Mission.
glossary-ravager-card = Carte Ravageur
glossary-ravager-card-text = Un Ravageur de votre main. Joué sur un emplacement, il déclenche les tuiles des trois couleurs.
glossary-mission = Mission
glossary-mission-text = Une carte Mission. Jouez-la sur un emplacement pour déclencher des tuiles, ou posez-la dans l’espace.
glossary-tile = Tuile
glossary-tile-text = Une tuile standard ou de départ. Si c’est un coût, vous en vendez une.
glossary-advanced-tile = Tuile avancée
glossary-advanced-tile-text = Ne se déclenche jamais, mais rapporte en fin de partie, jusqu’à son plafond.

glossary-group-dice = Couleurs et dés
glossary-orange = Orange
glossary-orange-text = Les Méluriens, dont les cases montrent des planètes.
glossary-gray = Gris
glossary-gray-text = Les Xhavits, dont les cases montrent des stations.
glossary-green = Vert
glossary-green-text = Les Tsoths, dont les cases montrent des flottes.
glossary-die = Dé
glossary-die-text = Le chiffre indique ses points, de 0 à 3. Sans chiffre, il n’a pas été lancé.
glossary-turning-a-die = Retourner un dé
glossary-turning-a-die-text = On ne relance pas. Payez 1 débris pour retourner un de vos dés : le 0 est à l’opposé du 2, et le 1 du 3.
glossary-damaged-die = Dé endommagé
glossary-damaged-die-text = Un dé de la réserve qui porte un cube. Le prendre coûte 1 PV.
glossary-locker = Coffre
glossary-locker-text = Le dé qui y est verrouillé ne peut pas être acheté.

glossary-group-actions = Actions
glossary-command = Commander
glossary-command-text = Déplacez un vaisseau d’une case par point. Il peut ensuite poser une Mission de la couleur du dé.
glossary-discover-technology = Découvrir une technologie
glossary-discover-technology-text = Dépensez en tuiles les points d’un dé orange.
glossary-repair = Réparer
glossary-repair-text = Prenez un cube de dégât par point d’un dé gris.
glossary-destroy-ravagers = Détruire des Ravageurs
glossary-destroy-ravagers-text = Prenez une carte Ravageur par point d’un dé vert, par piles entières.

glossary-group-faces = Sur les Missions et les tuiles
glossary-activation = Activation
glossary-activation-text = Dépensez sur la Mission un dé de sa couleur : chaque point vaut une utilisation.
glossary-neutralization = Neutralisation
glossary-neutralization-text = La Mission rapporte à son éjection. « { face-owner } » et « { face-ship } » indiquent qui reçoit quoi.
glossary-trade = Échange
glossary-trade-text = Payez ce qui précède la flèche pour gagner ce qui la suit.
glossary-or = Ou
glossary-or-text = Choisissez un côté de la barre.
glossary-robot-move = Transfert de robot
glossary-robot-move-text = Déplacez un robot de la salle de repos à un poste de travail, ou l’inverse. Chaque robot en poste fournit un dé.
glossary-ship-move = Vol
glossary-ship-move-text = Déplacez ou lancez un vaisseau, de ce nombre de cases au plus. Il ne pose pas de Mission.
glossary-vp-per-space = PV par Mission dans l’espace
glossary-vp-per-space-text = Pour chacune de cette couleur qui est à vous ou porte un de vos vaisseaux.
glossary-vp-per-ejected = PV par Mission éjectée
glossary-vp-per-ejected-text = Pour chacune de cette couleur à côté de votre plateau.
glossary-technology = Technologie
glossary-technology-text = Dans le coin d’une Mission : sa pose fait entrer une tuile de cette couleur dans la rivière.

glossary-group-counted = Ce que comptent les tuiles avancées
glossary-working-robot = Robot en poste
glossary-working-robot-text = Un de vos robots à un poste de travail.
glossary-ship-in-space = Vaisseau dans l’espace
glossary-ship-in-space-text = Un de vos vaisseaux sur les bandes.
glossary-mission-in-space = Mission dans l’espace
glossary-mission-in-space-text = Une de vos Missions sur les bandes.
glossary-ejected-mission = Mission éjectée
glossary-ejected-mission-text = Une de vos Missions, partie avec la bande arrière.
glossary-ejected-tile = Tuile éjectée
glossary-ejected-tile-text = Une tuile standard ou de départ poussée hors de votre grille.
glossary-colour-place = Zone de couleur
glossary-colour-place-text = Accueille une tuile avancée éjectée. Chaque Mission éjectée de sa couleur relève le plafond de 2.

glossary-group-ravagers = Ravageurs et pénalités
glossary-ravager = Ravageur
glossary-ravager-text = Sur une case, l’icône attire un Ravageur quand une Mission est posée à côté. Sur une action, il frappe quiconque l’utilise.
glossary-hits-an-action = Frappe une action
glossary-hits-an-action-text = L’action suivante reçoit un cube de dégât.
glossary-hits-a-die = Frappe un dé
glossary-hits-a-die-text = Un dé de cette couleur reçoit un cube de dégât dans la réserve.
glossary-lose-a-mission = Ôte une Mission
glossary-lose-a-mission-text = Vous défaussez une Mission de votre main.
glossary-lose-a-ravager = Ôte un Ravageur
glossary-lose-a-ravager-text = Vous défaussez une carte Ravageur de votre main.
glossary-takes-a-robot = Capture un robot
glossary-takes-a-robot-text = Il prend un de vos robots en salle de repos et le retient jusqu’à sa destruction.

glossary-group-space = L’espace
glossary-black-angel = Le Black Angel
glossary-black-angel-text = Les nouveaux vaisseaux partent de sa case. Il avance à chaque Séquence B.
glossary-pieces = Les pions d’une faction
glossary-pieces-text = Un robot indique à qui est une Mission. Un vaisseau sur une Mission permet de l’utiliser.
glossary-asteroids = Astéroïdes
glossary-asteroids-text = Aucun vaisseau n’y entre, et aucune Mission ne s’y pose.
glossary-spes = Spes
glossary-spes-text = Le terme du voyage. L’atteindre déclenche les dernières manches.

glossary-group-boosts = Les boosts de la variante avancée
glossary-boost-side = Face boost
glossary-boost-side-text = La tuile ne se déclenche pas avant d’être retournée, en profitant ou non de son boost.
glossary-boost-set = Valeur
glossary-boost-set-text = Un dé de cette couleur passe à 3.
glossary-boost-recolour = Couleur
glossary-boost-recolour-text = Un dé de cette couleur en prend une autre, pour ce tour.
glossary-boost-action = Action
glossary-boost-action-text = Marquez 2 PV en effectuant l’action qui porte ce numéro.
glossary-boost-lock = Verrou
glossary-boost-lock-text = En Séquence B, verrouillez gratuitement un dé de cette couleur.

glossary-group-hal = Hal et la faction neutre
glossary-hal = Hal
glossary-hal-text = Votre adversaire en solo. Il suit ses cartes et marque des PV à la place des biens.
glossary-direction = Sens
glossary-direction-text = Sur une carte de Hal : il monte depuis l’action 1, ou descend depuis l’action 6.
glossary-comet = Comète
glossary-comet-text = Hal marque 3 PV s’il y pose une Mission.
glossary-neutral = La faction neutre
glossary-neutral-text = Présente à deux joueurs, elle ne joue jamais, mais ses dés sont à vendre.

glossary-group-controls = Les commandes de cette édition
glossary-undo = { prompt-undo }
glossary-undo-text = Annule votre dernier coup, sauf s’il a été suivi d’un lancer, d’une pioche ou d’un coup adverse. Raccourci : Ctrl + Z.
glossary-hint = Conseil
glossary-hint-text = L’ampoule, ou la touche H, suggère un coup et l’explique, si la table autorise les conseils.
glossary-menu = Menu
glossary-menu-text = On y trouve la feuille de score, le journal, les commandes au clavier, la vitesse et les places, où vous pouvez abandonner. Chaque coup est enregistré.
