### The home page.

home-tab-owed = ● À vous ({ $n })
home-pitch = La dernière frégate de l’humanité fait route vers la planète Spes. Dirigez ses robots, commercez avec trois espèces extraterrestres et repoussez les Ravageurs.
home-reference = Documentation
home-rules = Règles
home-gallery = Galerie et éditeur de packs
home-credits = Une édition non officielle de Black Angel, un jeu de Sébastien Dujardin, Xavier Georges et Alain Orban édité par Pearl Games. Le contenu des cartes et les illustrations sont de notre création.

## The large buttons

home-learn = Apprendre à jouer
home-learn-about = Une première partie guidée, pas à pas
home-learn-on = Continuer la leçon
home-learn-on-about = Reprenez votre partie guidée
home-solo = Jouer en solo contre Hal
home-resume = Reprendre votre partie
home-against = contre { $names }
home-level-about = Vous avez gagné votre dernière partie
home-again = Rejouer
home-new-about = Joueurs, bots, variante et pack au choix
home-pack = pack : { $pack }
home-pack-kept = Les nouvelles parties utilisent le pack { $pack }.
home-friends-here = Jouer sur cet écran
home-friends = Jouer entre amis
home-friends-about = Avec un lien, en direct ou en différé

## Your games

games-title = Vos parties
games-none = Aucune pour l’instant. Chaque coup est enregistré : vous pouvez quitter une partie et la reprendre ici.
games-more = Voir plus
games-fewer = Voir moins
games-import = Importer une sauvegarde
games-you = Vous
games-damaged-about = Impossible d’ouvrir cette partie. Les autres sont intactes.
games-review = Analyser
games-resume = Reprendre
games-open = Ouvrir
games-delete = Supprimer cette partie
games-delete-verb = Supprimer
games-delete-own = Supprimer définitivement cette partie ?
games-delete-shared = Supprimer définitivement cette partie, pour toute la table ?
games-forget = Retirer cette partie de la liste
games-forget-verb = Retirer
games-forget-about = Ce navigateur oublie la partie, qui continue d’exister pour les autres. Seul votre lien permet de la retrouver.

## How a game stands, in bold

games-damaged = Endommagée
games-you-won = Vous avez gagné
games-won = { $n ->
    [one] { $names } a gagné
   *[other] { $names } ont gagné
}
games-nobody-won = Personne n’a gagné
games-hal-won = Hal a gagné
games-hal-won-tie = Égalité : Hal a gagné
games-waiting = { $n ->
    [one] Il manque { $n } personne
   *[other] Il manque { $n } personnes
}

## Facts about a game, in small print with dots between them

games-to-spes = { $n ->
    [one] Spes dans { $n } avancée
   *[other] Spes dans { $n } avancées
}
games-guided = partie guidée
games-imported = importée
games-branch = reprise
games-advanced = variante avancée

## Your record

record-title = Votre palmarès
record-against = Contre
record-won = Victoires
record-best = Record
record-hal = Hal ({ $level })
record-bot = Bot { $bot }
record-wins = { TAG("b", $wins) } sur { $games }
record-none = Terminez une partie contre Hal ou des bots pour voir ici vos victoires et vos records. Seule compte une donne nouvelle, jouée depuis le début.

## New game

new-title = Nouvelle partie
new-players = Joueurs
new-count =
    { $n ->
        [1] Solo
       *[other] { $n } joueurs
    }
new-seat-name = Nom pour la place { $number }
new-seat-player = Qui joue à la place { $number }
new-guest-names = Choisira son nom
new-name-optional = Nom (facultatif)
new-seat-human = Sur cet écran
new-seat-open = Sur invitation
new-hal-level = Niveau de Hal : il commence à { $n } PV
new-shared-screen = Plusieurs personnes partagent cet écran. Chaque main reste masquée jusqu’à son tour.
new-advanced = { TAG("b", "Variante avancée.") } Les tuiles arrivent face boost, et vous piochez deux Missions pour en garder une.
new-hints-you = { TAG("b", "Conseils.") } Vous pouvez demander un coup au bot maître.
new-hints-everyone = { TAG("b", "Conseils.") } Tout le monde peut demander un coup au bot maître.
new-start = Lancer la partie
new-invite = Créer la table et inviter
new-pack = Pack
new-pack-title = Pack de cartes et de tuiles
new-pack-see = Voir son contenu
new-pack-clear = Utiliser le pack standard
