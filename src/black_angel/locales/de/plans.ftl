### A turn in a few sentences: the plan that a hint gives, or a turn in a review.

## Sentences

plan-sentence = { CAPITAL(LIST($clauses, type: "unit")) }.
plan-titled = { $title }: { LIST($clauses, type: "unit") }.
plan-then = Dann { LIST($clauses, type: "unit") }.
plan-then-again = Dann { $mission } erneut nutzen: { LIST($clauses, type: "unit") }.
plan-titled-idle = { $title }, was nur den Würfel verbraucht.
plan-idle = Das verbraucht nur den Würfel.
plan-draw = Du ziehst { $mission }.
plan-final-scoring = Nach diesem Stand bringt die Schlusswertung { $vp }.

## Why a hint says to stop, or to decline

plan-decline-fire = Die übrigen Plättchen brächten dich nicht weiter.
plan-decline-discover = Kein Plättchen der Auslage hilft deinem Raster.
plan-decline-ship = Deine Schiffe stehen schon am besten.
plan-decline-place = Spare Karte und Roboter für später.
plan-decline-robot = Deine Roboter stehen schon am besten.
plan-decline-lock = Bei keinem Würfel lohnt sich das Sichern.
plan-decline-other = Nichts davon brächte dich weiter.

## Titles

plan-action = { $action } mit { n-pips }
plan-activate = { $mission } aktivieren
plan-sequence-b = Sequenz B
plan-advance = Die Black Angel rückt vor
plan-pass = Passen

## Steps

plan-with-aside = { $clause } ({ $aside })
plan-repeated = { $n ->
    [2] { $clause } (zweimal)
   *[other] { $clause } ({ $n }-mal)
}

plan-trade = { $cost } gegen { FORM($gains, "accusative") } tauschen
plan-pay = { $cost } zahlen
plan-gain = { FORM($gains, "accusative") } erhalten
plan-lose-vp = { $vp } für { $cause } verlieren
plan-move-robots = { $way ->
    [out] { plan-robots } aus der { colour-en } Arbeitsstation holen
   *[in] { plan-robots } in die { colour-e } Arbeitsstation versetzen
}
plan-robots = { plan-count } Roboter
plan-count = { $more ->
    [yes] noch { $n }
   *[no] { $n }
}

plan-play-card = { $card } an { $slot } spielen
plan-place = { $mission } platzieren
plan-attack = { $ravagers } anlocken
plan-keep = { $mission } behalten
plan-discard = { $mission } abwerfen

plan-take-die = { $die } nehmen
plan-buy-die = { $die } für { $cost } von { FORM($owner, "dative") } kaufen
plan-turn-die = für { $cost } auf { $to } drehen
plan-choose-die = { $die } wählen
plan-choose-and-recolour = { $die } wählen und { colour } färben
plan-recolour-die = { $die } { colour } färben
plan-set-die = { $die } auf { $to } drehen
plan-lock = { $die } vor einem Kauf sichern
plan-pay-to-lock = { $die } für { $cost } vor einem Kauf sichern
plan-choose-to-lock = { $die } wählen und so vor einem Kauf sichern

plan-penalty = { $penalty ->
    [damage-action] den Verwüster dort die nächste Aktion beschädigen lassen
    [damage-die] den Verwüster dort einen Würfel beschädigen lassen
    [lose-mission] eine Mission an den Verwüster dort verlieren
    [lose-ravager] eine Karte an den Verwüster dort verlieren
   *[capture] einen Roboter an den Verwüster dort verlieren
}
plan-take-ravagers = { $more ->
    [yes] noch { $cards } nehmen
   *[no] { $cards } nehmen
}
plan-free-robots = { $robots } befreien
plan-take-cubes = { $n ->
    [one] { plan-count } Stein nehmen
   *[other] { plan-count } Steine nehmen
}

plan-fly = { $ship ->
    [new] ein Schiff starten, { n-hexes } fliegen
    [chosen] { n-hexes } fliegen
   *[any] ein Schiff { n-hexes } fliegen
}
plan-fly-to = { $ship ->
    [new] ein Schiff starten, zur Mission { $mission } fliegen
    [chosen] zur Mission { $mission } fliegen
   *[any] ein Schiff zur Mission { $mission } fliegen
}
plan-launch = ein Schiff starten
plan-stay = das Schiff stehen lassen

plan-fire = { plan-count } Plättchen auslösen
plan-use-boosts = { $n ->
    [one] { plan-count } Boost nutzen
   *[other] { plan-count } Boosts nutzen
}
plan-turn-tiles = { plan-count } Plättchen zum Auslösen wenden
plan-buy-tile = { $tile } kaufen
plan-buy-and-slide = { $tile } für { $slot } kaufen ({ $aside })
plan-slide = das Plättchen in { $slot } einschieben
plan-eject-tiles = { $n } Plättchen verdrängen
plan-place-tile = ein Fortschrittsplättchen auf den { colour-en } Farbplatz legen

plan-roll = { $n } Würfel werfen
plan-clear-slots = { $n ->
    [one] { $n } Kartenplatz leeren
   *[other] { $n } Kartenplätze leeren
}
plan-lose-ships = { $ships } verlieren
plan-eject-mission = deine Mission { $mission } abräumen

## Asides

aside-when-fired = beim Auslösen: { $effect }
aside-pays-for-each = es bringt { $vp } pro { FORM($item, "dative") }
aside-cap = dort ist sein Limit { $vp }
aside-higher-cap = aus dem Raster verdrängt, kann es ein höheres Limit haben
aside-in-line = { $n ->
    [one] es liegt dann mit einem { colour-en } Plättchen in einer Linie
   *[other] es liegt dann mit { $n } { colour-en } Plättchen in einer Linie
}

aside-for-each-pip = pro Auge: { $effect }
aside-when-ejected = beim Abräumen: { $effect }
aside-spare = sie ist am ehesten entbehrlich

aside-set = das dreht den Würfel auf { $to }
aside-recoloured = das färbt die { $die } { colour }
aside-locked = dann kann niemand den Würfel kaufen

aside-rescue = das rettet das Schiff vor dem nächsten Abräumen
aside-more-dice = so wirfst du künftig mehr Würfel
aside-unused-pips = den Verlust verursachen deine ungenutzten Augen
