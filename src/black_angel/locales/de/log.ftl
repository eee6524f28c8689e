### The log.

## Turns

log-turn = den Zug begonnen
log-first-player = das Los als Startfraktion gezogen
log-bonus = den Startbonus genommen
log-sequence-b = Sequenz B gespielt
log-sequence-b-returning = Sequenz B gespielt, { $dice } zurückgegeben
log-pass = gepasst
log-clear-board = { $debris } von Plättchen eingelagert

## Goods and VP

log-gain = { FORM($goods, "accusative") } erhalten
log-pay = { $goods } gezahlt
log-loss = { $vp } für { $cause } verloren
log-final-score = { $source ->
    [spes] { $vp } für die Ankunft auf Spes erhalten
   *[advanced-tiles] { $vp } für Fortschrittsplättchen erhalten
}
log-robot-in = einen Roboter in die { colour-e } Arbeitsstation versetzt
log-robot-out = einen Roboter aus der { colour-en } Arbeitsstation geholt
log-neutral-leaves = den neutralen Roboter vertrieben

## Dice

log-roll = { $dice } gewürfelt
log-return-dice = { $dice } zurückgegeben
log-take-die = { $die } genommen
log-buy-die = { $die } für { $price } von { FORM($seller, "dative") } gekauft
log-turn-die = den Würfel für { $price } auf { $die } gedreht
log-recolour = { $die } { colour } gefärbt
log-recolour-others = { $die } von { FORM($owner, "dative") } { colour } gefärbt
log-set-die = { $die } auf { $to } gedreht
log-set-others-die = { $die } von { FORM($owner, "dative") } auf { $to } gedreht
log-lock = { $die } für { $price } gesichert
log-lock-free = { $die } gesichert
log-action = Aktion { $action } ({ $name }) ausgeführt
log-damaged-action = Aktion { $action } ({ $name }) ausgeführt, wegen Schaden mit { n-pips }
log-activate = { $mission } aktiviert

## Cards

log-play-card = { $card } an { $slot } gespielt
log-draw = { $missions } gezogen
log-draw-unseen = { $n ->
    [one] { a-colour } Mission gezogen
   *[other] zwei { colour-e } Missionen gezogen
}
log-keep = { $mission } behalten
log-keep-unseen = eine davon behalten
log-discard = { $card } abgeworfen
log-place = { $mission } platziert
log-owners-use = die Mitnutzung von { $mission } erhalten
log-eject-mission = { $mission } abgeräumt
log-payout = die Belohnung für { $mission } genommen

## Tiles

log-cube = damit { $tile } ausgelöst
log-buy-tile = { $tile } gekauft
log-slide = es in { $slot } eingeschoben
log-eject-tile = { $tile } verdrängt
log-place-tile = es auf den { colour-en } Farbplatz gelegt
log-sell-tile = { $tile } verkauft
log-boost = ein Plättchen für seinen Boost gewendet
log-flip = ein Plättchen gewendet

## Ships

log-launch = { $n ->
    [0] ein Schiff gestartet
   *[other] ein Schiff gestartet und { n-hexes } geflogen
}
log-fly = ein Schiff { n-hexes } geflogen
log-eject-ships = { $ships } mit dem Streifen verloren

## Ravagers and damage

log-penalty = { $penalty ->
    [lose-mission] eine Mission an den Verwüster dort verloren
    [lose-ravager] eine Karte an den Verwüster dort verloren
    [capture] einen Roboter an den Verwüster dort verloren
   *[other] den Verwüster dort aufgescheucht
}
log-repair-action = einen Stein von Aktion { $action } genommen
log-repair-die = einen Stein von { FORM($die, "dative") } genommen
log-destroy = { $ravagers } auf Aktion { $action } zerstört
log-destroy-freeing = { $ravagers } auf Aktion { $action } zerstört, { $robots } befreit

## Hal

log-hal-card = { $half ->
    [a] seine Karte aufgedeckt und Hälfte A gespielt
   *[b] seine Karte aufgedeckt und Hälfte B gespielt
}
log-hal-card-unused = seine Karte aufgedeckt und für keine Hälfte einen Würfel gefunden
log-hal-idle = nichts zu tun gefunden
log-comet = dabei einen Kometen getroffen

## Lines about nobody

log-advance = Die Black Angel rückt vor
log-tiles-enter = { $n ->
    [one] { n-tiles } kommt in die Auslage
   *[other] { n-tiles } kommen in die Auslage
}
log-ravager = { $ravager } landet auf Aktion { $action }
log-a-ravager = Ein Verwüster
log-stack-full = Ein Verwüster findet auf Aktion { $action } keinen Platz und wird abgeworfen
log-no-room = Kein Verwüster kann landen, daher wird der Rest ihres Stapels abgeworfen
log-damage = Schaden
log-damage-on-landing = Aktion { $action } erleidet { $damage }
log-damage-action = Aktion { $action } erleidet { $damage }
log-damage-die = { CAPITAL($die) } erleidet { $damage }
log-end-triggered = { $ending ->
    [spes] Die Black Angel hat Spes erreicht. Auf diese Runde folgt noch eine
   *[ravagers] Der Verwüsterstapel ist leer. Auf diese Runde folgt noch eine
}
log-final-scoring = Die Partie ist vorbei
