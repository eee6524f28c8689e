### The gallery, which shows every face of a pack.

gallery-title = Galerie
gallery-back = Retour à la partie
gallery-all-packs = Tous les packs
gallery-faces = Le matériel du pack
gallery-sections = Sections

## Headings, and the notes beside some

gallery-missions = Missions { colour-feminine-plural }
gallery-starting-tiles = Tuiles de départ
gallery-starting-tiles-note = Tout le monde en a une de chaque.
gallery-tiles = Tuiles { colour-feminine-plural }
gallery-advanced-tiles = Tuiles avancées
gallery-ravagers = Ravageurs
gallery-strips = Bandes
gallery-strips-note = Les couloirs vont de 0 à 4, la pointe vers l’arrière.
gallery-hal-cards = Cartes de Hal
gallery-hal-chart = Barème de Hal
gallery-hal-chart-note = Ce qu’il marque à la place de chaque gain.
gallery-actions = Actions
gallery-actions-note = Dans l’ordre, autour de la frégate.
gallery-prices = Prix
gallery-bonuses = Bonus
gallery-bonuses-note = Pour qui commence plus tard dans l’ordre du tour.

## Entries

gallery-mission = Mission { $number }
gallery-starting-tile = Tuile de départ { $number }
gallery-tile = Tuile { $number }
gallery-advanced-tile = Tuile avancée { $number }
gallery-boost-side = Face boost
gallery-ravager = Ravageur { $number }
gallery-ravager-title = Action { $action } · { $label }
gallery-strip = Bande { $number }
gallery-strip-front = Recto
gallery-strip-back = Verso
gallery-terrain = { $terrain ->
    [orange] orange
    [gray] grise
    [green] verte
   *[asteroids] astéroïdes
}
gallery-comet = comète
gallery-hal-card = Carte de Hal { $number }
gallery-hal-scores = Il marque { $vp } PV.
gallery-action = Action { $number }, { colour-feminine }
gallery-display-prices = De l’entrée à la sortie, les cases coûtent { $prices } points.
gallery-advanced-row = Rangée des tuiles avancées
gallery-advanced-price = Chaque tuile avancée coûte { n-pips }.
gallery-bonus = { $place ->
    [2] Deuxième position
    [3] Troisième position
   *[4] Quatrième position
}
