### A trial of a pack: bots play it, and a report says what stands out.

trial-title = Tester avec des bots
trial-about = Une version plus rapide du bot normal joue au jeu de base, contre Hal puis à 2, 3 et 4. Des humains joueront autrement.
trial-passphrase-about = Demandez-le à la personne qui le gère. Il sert à essayer un pack avec des bots, et ce navigateur le retiendra.

## Progress

trial-starting = Mise en place de la première partie…
trial-playing = Parties jouées : { $games } sur { $goal }
trial-played =
    { $games ->
        [0] Aucune partie jouée
        [one] 1 partie menée à son terme
       *[other] { $games } parties menées à leur terme
    }
trial-stop = Arrêter
trial-go-on = Continuer
trial-more = En jouer { $games } de plus

## Faces that stand out

trial-faces = Faces à vérifier
trial-no-faces = Aucune Mission ni tuile ne se démarque pour l’instant.
trial-more-faces =
    { $n ->
        [one] 1 autre se démarque.
       *[other] { $n } autres se démarquent.
    }
trial-faces-note = Une face figure ici si elle rapporte bien plus que les autres, ou si elle est prise bien plus ou bien moins souvent. Une petite erreur ne se verra pas, et plus de parties en révèlent davantage.
trial-pays =
    Rapporte environ { $value } { $measure ->
        [vp] PV
       *[goods] biens
    } { $occasion ->
        [placed] à la pose
        [used] par utilisation
        [ejected] à l’éjection
       *[fired] par déclenchement
    }, contre { $usual } pour les autres.
trial-taken =
    { $way ->
        [higher] Très souvent prise
       *[lower] Rarement prise
    } : dans { $value } des cas { $range }, contre { $usual } pour les autres.

## Figures

trial-games = Les parties
trial-sources = PV d’une faction, par source
trial-turn-order = Victoires selon l’ordre du tour
trial-no-turn-order = Trop peu de parties pour en juger.
trial-this-pack = Ce pack
trial-standard = Pack standard
trial-equal-share = Part égale
trial-measure =
    { $measure ->
        [score-2] Score à 2
        [score-3] Score à 3
        [score-4] Score à 4
        [rounds] Manches
        [ravagers] Fin par les Ravageurs
        [score-1] Score contre Hal
        [hal-score] Score de Hal
       *[hal-beaten] Victoires contre Hal
    }
trial-place =
    { $place ->
        [1] Première
        [2] Deuxième
        [3] Troisième
       *[4] Quatrième
    } position sur { $players }
trial-differs =
    { $way ->
        [higher] au-dessus
       *[lower] en dessous
    }
trial-too-few = trop peu de parties
trial-ranges = Chaque chiffre est une moyenne, et la vraie valeur se trouve très probablement entre les parenthèses. Il n’est signalé que si le hasard explique mal l’écart. Ce n’est pas un défaut : votre pack n’a pas à ressembler au nôtre.
trial-number = { $n }
trial-percent = { $n } %
trial-range = ({ $low } à { $high })
