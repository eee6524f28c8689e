### Around the table: the prompt, the menu, the tabs, the score sheet and the controls.

## Names that stand alone, as over a board

player-you = Vous
player-hal = Hal
player-neutral = Neutre

## The prompt's headline

prompt-your-task = Vous devez { $task }
prompt-others-task = { $name } doit { $task }
prompt-turn = { $you ->
    [yes] Votre tour
   *[no] Tour { of-name }
}
prompt-next-turn = { $you ->
    [yes] Ce sera bientôt à vous
   *[no] Ce sera bientôt à { $name }
}
verdict-nobody = Personne ne gagne
verdict-winner = { $you ->
    [yes] Vous gagnez
   *[no] { $name } gagne
}
verdict-shared = { $you ->
    [yes] { CAPITAL($players) } partagez la victoire
   *[no] { $players } partagent la victoire
}
verdict-you-resigned = Vous avez abandonné et ne pouvez pas gagner.
verdict-resigned = { $you ->
    [yes] { CAPITAL($players) } avez abandonné et ne pouvez pas gagner.
   *[no] { $n ->
        [one] { $players } a abandonné et ne peut pas gagner.
       *[other] { $players } ont abandonné et ne peuvent pas gagner.
    }
}
verdict-tie = En cas d’égalité, Hal l’emporte.

## The line under the headline

prompt-game-over = La partie est terminée.
prompt-see-card = { $name }, regardez votre nouvelle carte avant de passer l’écran.
prompt-covered = Votre main reste masquée tant que vous n’avez pas pris l’écran.
prompt-pass-screen = Passez l’écran. Chaque main reste masquée jusqu’à son tour.
prompt-thinking = Réflexion…
prompt-waiting = En attente de son coup.
prompt-watching = Vous regardez la partie.
prompt-confirm = Confirmez ou annulez.
prompt-choose = Choisissez { LIST($things, type: "disjunction") }.
prompt-hold = Un appui long en montre l’effet.
pick-option = une des options
pick-card = une carte
pick-slot = un emplacement
pick-cell = une tuile de la grille
pick-place = une zone de couleur
pick-storage = le stock de débris
pick-ejected-tiles = les tuiles éjectées
pick-die = un dé
pick-locker = le coffre
pick-taken-die = le dé
pick-action = une action
pick-damage = un cube de dégât
pick-stack = une pile de Ravageurs
pick-supply = une réserve de dés
pick-tile = une tuile
pick-advanced = une tuile avancée
pick-break-room = la salle de repos
pick-workstation = un poste de travail
pick-hex = une case
pick-ship = un vaisseau
pick-new-ship = un nouveau vaisseau
pick-other = un élément éclairé

## The pieces beside the prompt

prompt-die = Le dé de ce tour : { $die }
prompt-tile = La tuile à placer : { $text }

## The prompt's buttons

prompt-more = Plus…
prompt-skip = Abréger
prompt-skip-tip = Ou appuyez sur une touche
prompt-undo = Revenir
prompt-undo-limit = On ne revient pas sur un lancer, une pioche ou un coup adverse.
prompt-use-mission = Activer une Mission…
prompt-use-boost = Utiliser un boost…
prompt-new-game = Nouvelle partie
prompt-chooser = Faites un choix

## A screen that several people share

screen-cover = Masquer la main
screen-see-card = Voir la nouvelle carte { of-name }
screen-hide-card = Masquer la nouvelle carte { of-name }
screen-pass = Passez l’écran
screen-covered = L’écran reste masqué jusqu’à ce que { $name } le prenne
screen-take-over = Prendre l’écran
screen-take-over-as = Je suis { $name }

## Notices over the table

table-unreachable = Le serveur est injoignable. Nouvel essai…
table-updated = Le jeu a été mis à jour. Cette page va se recharger.
table-dismiss = Fermer
table-move-not-made = Votre coup n’a pas été joué : { table-why-not }.
table-not-undone = Rien n’a été annulé : { table-why-not }.
table-why-not = { $why ->
    [relinked] cette place a reçu un nouveau lien
    [resigned] vous avez abandonné
    [stand-in] un bot joue maintenant pour vous
    [relieved] un bot a joué pour vous entre-temps
   *[changed] la partie a changé entre-temps
}

## The last rounds

ending-cause = { $ending ->
    [spes] Spes est atteinte
   *[ravagers] Pioche Ravageurs vide
}
ending-news = { ending-cause } : { $left }
ending-left = { CAPITAL($left) }.
ending-over = partie terminée
ending-last-round = dernière manche
ending-one-more-round = encore une manche
ending-more-turns = { $n ->
    [one] il vous reste { $n } tour
   *[other] il vous reste { $n } tours
}
ending-last-turn = votre dernier tour
ending-no-turns = vous ne jouez plus

## The menu

table-menu = Menu
table-menu-scores = Feuille de score
table-menu-log = Journal complet
table-menu-gallery = Galerie
table-menu-pack = Pack : { TAG("bdi", $pack) }
table-menu-saved = Chaque coup est enregistré.
speed-of-play = Vitesse de jeu
speed-name = { $speed ->
    [slow] Lente
    [fast] Rapide
    [instant] Immédiate
   *[normal] Normale
}

## A phone's tabs

table-tab = { $tab ->
    [space] Espace
    [frigate] Frégate
    [board] Plateau
   *[players] Joueurs
}
table-tabs = { LIST($tabs, type: "unit") }
table-tab-choice = propose un choix

## Tips

tip-not-now = Pas maintenant.
tip-others-move = C’est à { $name } de jouer.
tip-offer = { $label }.

## The score sheet

scores-final = Scores finaux
scores-so-far = Scores actuels
scores-region = Scores
scores-ending = { $ending ->
    [spes] Le Black Angel a atteint Spes.
   *[ravagers] Les Ravageurs ont eu raison du voyage avant Spes.
}
scores-winner = Victoire
scores-resigned = Abandon
scores-total = Total
scores-tiles-paid = Ce qu’a rapporté chaque tuile avancée
scores-tiles-would-pay = Tuiles avancées, en l’état
scores-goods-would-pay = Biens restants, en l’état
scores-if-ended = Si la partie s’arrêtait
scores-spes-would-add = Atteindre Spes ajouterait
scores-see-table = Voir la table
scores-note-owners-use = Une utilisation par dé en visite
scores-note-hal = À la place des biens, des tuiles et des dés sans emploi
scores-note-unused-pips = Points restants à la Séquence B
scores-note-spes = 1 PV pour deux ressources, vaisseaux ou robots

## The controls

controls = Commandes
controls-click = Cliquer ou toucher
controls-click-does = Joue un élément entouré de blanc. Les autres disent pourquoi ils sont inutilisables.
controls-hover = Survol ou appui long
controls-hover-does = Explique un élément et montre son effet, sans le jouer.
controls-across-does = Parcourt tout ce que vous pouvez jouer.
controls-up-down-does = Va au choix le plus proche, au-dessus ou au-dessous. Dans le journal, passe d’un tour à l’autre.
controls-enter = Entrée ou Espace
controls-enter-does = Joue l’élément, puis passe à votre choix suivant.
controls-look = Maj + flèches, ou Tab
controls-look-does = Explore toute la table.
controls-escape = Échap
controls-escape-does = Annule la sélection, ou ferme ce qui est ouvert.
controls-hint-does = Demande un conseil.
controls-undo = Ctrl + Z
controls-undo-does = Revient sur le dernier coup.
