### What several of the page's screens share.

button-cancel = Annuler
button-close = Fermer
button-try-again = Réessayer
link-home = Accueil
link-home-logo = Black Angel : accueil
connection-lost = Connexion perdue. Reconnexion…
tab-title = { $title } · Black Angel
time-just-now = à l’instant

## Names

bot-name =
    { $bot ->
        [random] aléatoire
        [easy] facile
        [beginner] débutant
        [novice] novice
        [apprentice] apprenti
        [amateur] amateur
        [normal] normal
        [skilled] confirmé
        [strong] fort
        [expert] expert
        [elite] élite
        [master] maître
        [trader] marchand
        [builder] bâtisseur
        [hunter] chasseur
        [rusher] sprinteur
       *[own] { $bot }
    }
hal-level-name =
    { $start ->
        [5] Facile
        [15] Difficile
        [20] Extrême
       *[10] Standard
    }
name-default = Faction { $number }
names-reserved = vous, l’hôte, hôte, place libre, neutre
name-with-seat = { $name } ({ $number })

## The language menu

language-note = Traduit par un modèle d’IA
language-title = Langue
language-button = Langue : { $name }
language-fetching = Chargement : { $name }…
language-failed = Impossible de charger cette langue ({ $name }). Vérifiez votre connexion, puis réessayez.
language-failed-at-start = Impossible de charger le jeu. Vérifiez votre connexion, puis réessayez.

## For search engines, and for a browser without scripts

page-description = Une édition numérique non officielle du jeu de société Black Angel
page-needs-scripts = Black Angel a besoin de JavaScript.
