### The one line that leads a hint for a whole turn.

idea-one = { CAPITAL($aim) }.
idea-two = { CAPITAL($aim) } und { $also }.
idea-with-bought-die = Einen Würfel von { FORM($owner, "dative") } kaufen und { $aim }.

idea-place = { $mission } platzieren
idea-place-for = { $mission } für { $gains } platzieren
idea-place-to-activate = { $mission } zum späteren Aktivieren platzieren
idea-place-to-pay = { $mission } für ihren Ertrag beim Abräumen platzieren
idea-spend-die = mit dem Würfel nur { $mission } ziehen
idea-spend-last-die = zum Abschluss einen Würfel verbrauchen

idea-activate = { $mission } für { $gains } aktivieren
idea-trade = mit der Mission { $mission } { $cost } gegen { $gains } tauschen
idea-visit-to-activate = zum späteren Aktivieren die Mission { $mission } anfliegen
idea-visit-to-share = für die Gastbelohnung die Mission { $mission } anfliegen
idea-rescue = ein Schiff vor dem nächsten Abräumen retten
idea-launch = ein Schiff starten
idea-fly = ein Schiff in Stellung bringen

idea-buy-standard = { $n ->
    [one] dein Raster um ein Plättchen erweitern
   *[other] dein Raster um { $n } Plättchen erweitern
}
idea-buy-advanced = { $n ->
    [one] ein Fortschrittsplättchen für die Schlusswertung kaufen
   *[other] { $n } Fortschrittsplättchen für die Schlusswertung kaufen
}
idea-buy-both = Standard- und Fortschrittsplättchen kaufen
idea-raise-cap = das Limit eines Fortschrittsplättchens erhöhen

idea-repair = durch Reparieren { $debris } einlagern
idea-repair-to-score = durch Reparieren { $vp } aus deinen Plättchen holen
idea-repair-to-fire = { $n ->
    [one] durch Reparieren ein Plättchen auslösen
   *[other] durch Reparieren { $n } Plättchen auslösen
}
idea-destroy = { $n ->
    [one] einen Verwüster für seine Karte zerstören
   *[other] { $n } Verwüster für ihre Karten zerstören
}
idea-free = { $n ->
    [one] einen Roboter befreien
   *[other] { $n } Roboter befreien
}

idea-fire = { $n ->
    [one] ein Plättchen für { $gains } auslösen
   *[other] { $n } Plättchen für { $gains } auslösen
}
idea-robots = { $n ->
    [one] einen Roboter an die Arbeit schicken
   *[other] { $n } Roboter an die Arbeit schicken
}
idea-final-scoring = die Schlusswertung um { $vp } steigern

idea-roll = { $n ->
    [one] einen neuen Würfel werfen
   *[other] { $n } neue Würfel werfen
}
idea-roll-early = { $n ->
    [one] deine Würfel gegen einen neuen tauschen
   *[other] deine Würfel gegen { $n } neue tauschen
}
idea-reach-spes = mit der Ankunft auf Spes das Spielende einläuten
idea-collect = beim Abräumen { $gains } kassieren
idea-clear-slots = { $n ->
    [one] einen Kartenplatz frei machen
   *[other] { $n } Kartenplätze frei machen
}
