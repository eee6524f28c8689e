### The sheet of the cards that have been seen in public, and the marks on dice that are at risk.

seen-title = Gesehene Karten
seen-deck-note = Öffne ihn für die schon gesehenen Karten.
seen-kind = Kartenart
seen-missions = Missionen
seen-ravagers = Verwüster

## Missions

seen-missions-note = Als gesehen gilt eine Mission, sobald sie platziert ist. Hände, Kartenplätze und Ablagestapel bleiben geheim.
seen-show-unseen = Auch die übrigen zeigen
seen-missions-count = { $n } von { $total } gesehen
seen-missions-none = Noch war keine zu sehen.
seen-mission-label = { $name }. { $text }
seen-mission-where = { $where ->
    [space] Im All
    [board] Abgeräumt
   *[discarded] Abgeworfen
}
seen-owner = { CAPITAL($owner) }
seen-mission-unseen = Nicht gesehen

## Ravagers

seen-ravagers-note = Auf der Fregatte gesehen: { $n } von { $total }. Die übrigen können im Stapel, auf einer Hand, auf einem Kartenplatz oder im Ablagestapel sein.
seen-ravagers-removed = Beim Aufbau wurden { $n } unbesehen entfernt.
seen-ravagers-count = { $n } von { $total } gesehen
seen-ravager-aboard = Auf der Fregatte
seen-ravager-destroyed = Zerstört von { FORM($by, "dative") }
seen-ravager-unseen = Nicht gesehen

## Hal's cards

seen-hal-left = Noch im Stapel
seen-hal-left-note = Die Reihenfolge hier sagt nichts über die in seinem Stapel. Die Würfel zählen, welche Farben sie verlangen.
seen-hal-shuffles = Vor der nächsten Karte mischt er alle neu.
seen-hal-unknown = { $n ->
    [one] Eine der Karten unten war schon genutzt, als der Verlauf dieses Tisches begann. Welche, weiß niemand.
   *[other] { $n } der Karten unten waren schon genutzt, als der Verlauf dieses Tisches begann. Welche, weiß niemand.
}
seen-hal-half = { $half ->
    [a] Nach deiner Sequenz A
   *[b] Nach deiner Sequenz B
}
seen-hal-asks = { $n ->
    [one] { $n } Karte verlangt zuerst einen { colour-en } Würfel
   *[other] { $n } Karten verlangen zuerst einen { colour-en } Würfel
}
seen-hal-gone = Seit dem letzten Mischen genutzt
seen-hal-gone-note = Die neueste steht zuerst.

## A die at risk

risk-hal-label = { $label }. Hal kann ihn nehmen, denn er hat keinen so hohen { colour-en } Würfel.
risk-hal-note = Hal kann ihn für eine { colour-e } Aktion nehmen, denn er hat keinen so hohen { colour-en } Würfel. Du bekämst 1 Ressource.
risk-rivals-label = { $label }. { risk-rivals }
risk-rivals-note = { risk-rivals } Die Ressource ginge an dich.
risk-rivals-keen = { $n ->
    [one] { $rivals } hat keinen so hohen Würfel dieser Farbe.
   *[other] { $rivals } haben keinen so hohen Würfel dieser Farbe.
}
risk-rivals = { $n ->
    [one] { $rivals } hat eine Ressource und kann ihn kaufen.
   *[other] { $rivals } haben je eine Ressource und können ihn kaufen.
}
