### The gallery, which shows every face of a pack.

gallery-title = Galerie
gallery-back = Zurück zur Partie
gallery-all-packs = Alle Sets
gallery-faces = Das Material des Sets
gallery-sections = Abschnitte

## Headings, and the notes beside some

gallery-missions = { capital-colour-e } Missionen
gallery-starting-tiles = Startplättchen
gallery-starting-tiles-note = Alle haben von jedem eines.
gallery-tiles = { capital-colour-e } Plättchen
gallery-advanced-tiles = Fortschrittsplättchen
gallery-ravagers = Verwüster
gallery-strips = Streifen
gallery-strips-note = Die Bahnen laufen von 0 bis 4, die Spitze weist nach hinten.
gallery-hal-cards = Karten für Hal
gallery-hal-chart = Tabelle für Hal
gallery-hal-chart-note = So viele SP erhält er stattdessen.
gallery-actions = Aktionen
gallery-actions-note = Der Reihe nach rund um die Fregatte.
gallery-prices = Preise
gallery-bonuses = Startboni
gallery-bonuses-note = Für alle, die später an den Zug kommen.

## Entries

gallery-mission = Mission { $number }
gallery-starting-tile = Startplättchen { $number }
gallery-tile = Plättchen { $number }
gallery-advanced-tile = Fortschrittsplättchen { $number }
gallery-boost-side = Boostseite
gallery-ravager = Verwüster { $number }
gallery-ravager-title = Aktion { $action } · { $label }
gallery-strip = Streifen { $number }
gallery-strip-front = Vorderseite
gallery-strip-back = Rückseite
gallery-terrain = { $terrain ->
    [orange] orange
    [gray] grau
    [green] grün
   *[asteroids] Asteroiden
}
gallery-comet = Komet
gallery-hal-card = Hal-Karte { $number }
gallery-hal-scores = Er erhält { $vp } SP.
gallery-action = Aktion { $number }, { colour }
gallery-display-prices = Vom Anfang bis zum Ende kosten die Plätze { $prices } Augen.
gallery-advanced-row = Fortschrittsreihe
gallery-advanced-price = Jedes Fortschrittsplättchen kostet { n-pips }.
gallery-bonus = { $place ->
    [2] An zweiter Stelle
    [3] An dritter Stelle
   *[4] An vierter Stelle
}
