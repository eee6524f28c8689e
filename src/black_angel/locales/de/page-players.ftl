### The players' boards and hands.

## Whose things these are

board-title = { $you ->
    [yes] Dein Tableau
   *[no] Tableau von { $name }
}
board-hand = { $you ->
    [yes] Deine Hand
   *[no] Hand von { $name }
}
board-goods-and-cards = { $you ->
    [yes] Deine Güter und Karten
   *[no] Güter und Karten von { $name }
}
board-dock-label = { $you ->
    [yes] Deine Würfel und Güter
   *[no] Würfel und Güter von { $name }
}
board-open-label = Tableau von { $name } öffnen
board-open-grid-label = Raster von { $name } öffnen
board-about-label = Über { $name }
board-glance-label = { $n ->
    [0] { $name } ansehen: { $vp } SP, keine Würfel
   *[other] { $name } ansehen: { $vp } SP, { LIST($dice, type: "unit") }
}
board-glance-neutral-label = { $n ->
    [0] { $name } ansehen: keine Würfel
   *[other] { $name } ansehen: { LIST($dice, type: "unit") }
}

## Remarks beside a name

remark-neutral = nie am Zug
remark-open = freier Platz
remark-bot = Bot: { $bot }
remark-first = Startfraktion

## The score

board-vp-label = Siegpunkte
board-score = { $you ->
    [yes] Dein Punktestand: { $vp } SP
   *[no] Punktestand von { $name }: { $vp } SP
}
board-score-note = Wäre die Partie jetzt zu Ende, wären es { $vp }.
board-if-ended = { TAG("b", $vp) } mit Schlusswertung
board-if-ended-short = { TAG("b", $vp) } gewertet

## Dice

board-die = { $you ->
    [yes] Dein Würfel: { $die }
   *[no] Würfel von { $name }: { $die }
}
board-dice-label = { board-die }, { $n } Stück
board-no-dice = Keine Würfel
board-locker = { $you ->
    [yes] Dein Tresor: { $die }
   *[no] Tresor von { $name }: { $die }
}
board-locker-empty = { $you ->
    [yes] Dein Tresor: leer
   *[no] Tresor von { $name }: leer
}
board-locker-note = In Sequenz B lässt sich hier ein neuer Würfel sichern. Niemand sonst kann ihn dann nehmen.

## Counters

counter-resources = Ressourcen
counter-debris = Trümmer
counter-ships = Schiffe
counter-break-room = Pausenraum
counter-ejected-tiles = Verdrängt
counter-resources-note = Mit einer kaufst du einen fremden Würfel oder sicherst in Sequenz B einen eigenen.
counter-debris-note = Mit einem Trümmerteil drehst du einen eigenen Würfel auf die Gegenseite: 0 und 2, 1 und 3.
counter-ships-note = Zum Starten braucht jedes einen Roboter aus dem Pausenraum.
counter-break-room-note = Diese Roboter können ein neues Schiff steuern, eine Mission markieren oder in eine Arbeitsstation versetzt werden. Erhältst du Roboter, kommen sie aus dem Vorrat hierher.
counter-ejected-tiles-note = Aus dem Raster geschobene Plättchen. Sie werden nicht mehr ausgelöst, lassen sich aber verkaufen.
counter-missions = { capital-colour-e } Missionen auf der Hand
counter-ravager-cards = Verwüsterkarten
counter-ejected-missions = Abgeräumte { colour-e } Missionen
counter-lines-label = { $title }. { LIST($counters, type: "unit") }
counter-line-hand = Hand
counter-line-ejected = Abgeräumt
board-storage = Lager
board-robot-supply = { n-robots } im Vorrat

## The grid

grid-cell = Reihe { $row }, Spalte { $column }
grid-cell-label = { grid-cell }: { $text }
grid-cell-empty-label = { grid-cell }: leer
grid-cell-empty-note = Eine Lücke. Sie fängt einen Schub auf.
grid-cell-debris-note = Bis zur nächsten Sequenz B liegt darauf ein Trümmerteil.
grid-cell-advanced-note = Auf einen Farbplatz verdrängt, kann es ein höheres Limit haben.
grid-slot = { $line ->
    [row] Kartenplatz an Reihe { $n }
   *[column] Kartenplatz an Spalte { $n }
}
grid-slot-holding = { grid-slot }, darauf { $card }
grid-slot-note = Eine hier gespielte Karte löst in dieser Linie die Plättchen ihrer Farbe aus. Gekaufte Plättchen lassen sich hier einschieben.
grid-slot-full-note = Hier passt keine Karte mehr hin, bis Sequenz B den Platz leert. Gekaufte Plättchen lassen sich weiterhin einschieben.

## Advanced tiles and their places

worth-tag = { TAG("b", $vp) } von { $cap }
worth-note = Es zählt derzeit { $items } und ist { $vp } von höchstens { $cap } SP wert.
places-title = Farbplätze, abgeräumte Missionen
places-title-short = Farbplätze
places-spare = { $n ->
    [one] { $n } weiteres Fortschrittsplättchen
   *[other] { $n } weitere Fortschrittsplättchen
}
places-spare-vp = { places-spare }: { $vp } SP
places-spare-note = Da kein Farbplatz frei ist, liegen sie neben dem Tableau.
place-title = { capital-colour-e }r Farbplatz
place-label = { $n ->
    [one] { place-title }: { $n } Mission, Limit { $cap }.
   *[other] { place-title }: { $n } Missionen, Limit { $cap }.
}
place-vacant-note = Ein hierher verdrängtes Fortschrittsplättchen bringt bis zu { $cap } SP.
place-cap-note = Jede abgeräumte { colour-e } Mission hebt dieses Limit.
place-missions-note = Abgeräumt: { $missions }.
place-no-missions = Keine Mission
place-cap = Limit

## The hand

hand-mission-label = { $mission }, { colour-e } Mission. { $text }
hand-new = Neu
hand-drawn = Gezogen
hand-empty = Keine Handkarten
hand-ravager-note = Auf einen Kartenplatz gespielt, löst sie in dieser Reihe oder Spalte die Plättchen aller Farben aus. Für das Handlimit von sechs zählt sie nicht.
hand-covered = { $you ->
    [yes] Deine Hand ist verdeckt.
   *[no] Die Hand von { $name } ist verdeckt.
}
hand-covered-label = { board-hand }, verdeckt

## Hal and the neutral faction

hal-panel-note = Er nimmt den höchsten ungesicherten Würfel in der Farbe seiner Karte, seinen oder deinen, und alles, was er erhält, wird zu SP. Ohne Würfel würfelt er neu und lässt die Black Angel vorrücken. Am Ende musst du vor ihm liegen.
n-cards = { $n ->
    [one] { $n } Karte
   *[other] { $n } Karten
}
hal-deck = Stapel von Hal
hal-deck-label = Stapel von Hal: { n-cards }
hal-deck-note = Noch { n-cards }, { $used } schon genutzt. Ist er leer, wird neu gemischt.
hal-deck-to-come = übrig
hal-deck-empty = wird gemischt
hal-card-title = Karte von Hal
hal-card-note = Nach deiner Sequenz A nutzt er Hälfte A, sonst Hälfte B. Fehlt ihm dafür der Würfel, versucht er die andere. Geht beides nicht, erhält er 3 SP.
hal-card-label = { $used ->
    [a] Hals letzte Karte. A, genutzt: { $a }. B: { $b }.
    [b] Hals letzte Karte. A: { $a }. B, genutzt: { $b }.
   *[none] Hals letzte Karte. A: { $a }. B: { $b }.
}
hal-no-card-label = Hal hat noch keine Karte aufgedeckt
hal-no-card = Solange Hal einen Würfel hat, deckt er nach jedem deiner Züge eine Karte auf.
neutral-title = Neutrale Fraktion
neutral-note = Sie kommt nie an den Zug. Ihr dürft beide ihre Würfel kaufen, die sie in jeder Sequenz B neu wirft. Ein Roboter, der in eine Arbeitsstation versetzt wird, vertreibt dort den neutralen.
neutral-dice = Ihr dürft beide ihre Würfel kaufen.
