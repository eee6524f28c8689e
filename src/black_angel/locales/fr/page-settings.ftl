settings-title = Réglages
settings-text-size = Taille du texte
settings-text-size-name =
    { $size ->
        [large] Grande
        [largest] Très grande
       *[normal] Normale
    }
settings-colour = Couleur
settings-colour-name =
    { $colour ->
        [pink] Rose
        [violet] Violet
        [lemon] Citron
        [aqua] Turquoise
       *[azure] Azur
    }
settings-emblem = Emblème
settings-emblem-name =
    { $emblem ->
        [moon] Lune
        [bolt] Éclair
        [heart] Cœur
        [triangle] Triangle
        [cross] Croix
        [hourglass] Sablier
        [crown] Couronne
       *[star] Étoile
    }
settings-look-about = Vos pièces les portent dans les nouvelles parties, sauf si une autre personne les a choisis avant vous.
settings-look-here = Toute la table voit le changement, et vos nouvelles parties le gardent.
device-backed-up = L’archive est dans vos téléchargements, sous le nom { $file }. Elle contient vos parties, vos résultats et vos réglages.
