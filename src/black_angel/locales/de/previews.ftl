### Previews: what a move would do, told to the deciding player before it is made.

## Firing tiles

preview-fires = Löst { $n } Plättchen aus: { $effects }.
preview-effects = { $first }; { $rest }
preview-fires-none = Löst kein Plättchen aus.
preview-boost-side-up = Ein Plättchen mit der Boostseite nach oben wird nicht ausgelöst.
preview-cannot-pay = Noch nicht möglich: { $effect }.

## Sliding a tile into the grid

preview-slide = { $n ->
    [0] Verschiebt kein anderes Plättchen.
   *[other] Schiebt { n-tiles } weiter.
}
preview-slide-ejects = Schiebt { n-tiles } weiter und verdrängt das letzte, das dann nicht mehr ausgelöst wird.
preview-slide-ejects-advanced = Schiebt { n-tiles } weiter und verdrängt das Fortschrittsplättchen auf einen Farbplatz.
preview-slide-ejects-placeless = Schiebt { n-tiles } weiter und verdrängt das Fortschrittsplättchen, für das kein Farbplatz frei ist.
preview-debris-stored = Sein Trümmerteil wird eingelagert.

## The frigate's actions

preview-die = { $damaged ->
    [yes] { $name }: wegen Schaden nur { n-pips }.
   *[no] { $name }: { n-pips }.
}
preview-die-under-ravager = { $damaged ->
    [yes] { $name }: wegen Schaden nur { n-pips }, mit Verwüster ({ $penalty }).
   *[no] { $name }: { n-pips }, mit Verwüster ({ $penalty }).
}
preview-pips = { $damaged ->
    [yes] Wegen des Schadens hast du nur { n-pips }.
   *[no] Du hast { n-pips }.
}
preview-no-ravager = Hier ist kein Verwüster.
preview-harmless-ravager = Der Verwüster hier findet bei dir nichts zu holen.
preview-penalty = Zuerst schlägt der Verwüster hier zu: { CAPITAL($penalty) }.
preview-damage-lost = sein Schaden findet kein Ziel

## Missions

preview-site = { $n ->
    [0] Eine Mission hier würde keinen Verwüster anlocken.
   *[other] Eine Mission hier würde { n-ravagers } anlocken.
}
preview-empties-deck = Das leert den Verwüsterstapel und läutet das Spielende ein.
preview-may-empty-deck = Für einen Verwüster, der keinen Platz findet, wird nachgezogen. Das kann den Stapel leeren und das Spielende einläuten.
preview-uses = { $n ->
    [0] Ohne Augen kannst du sie nicht nutzen: { $effect }.
    [one] Du darfst sie einmal nutzen: { $effect }.
   *[other] Du darfst sie { $n }-mal nutzen, einmal pro Auge: { $effect }.
}
preview-owners-use = Danach darf { $owner } die eigene Mission einmal mitnutzen.

## Sequence B

preview-unused-pips = Du verlierst { $vp } SP für ungenutzte Augen.
preview-roll = { $n ->
    [0] Du wirfst keinen Würfel.
   *[other] Du wirfst { $n } Würfel.
}
preview-roll-damaged = Du wirfst { $n } Würfel und verlierst { $vp } SP für beschädigte.
preview-no-advance = Die Black Angel rückt nicht mehr vor.
preview-advance-empty = Die Black Angel rückt vor, und ein leerer Streifen wird abgeräumt.
preview-advance = Die Black Angel rückt vor und räumt ab: { $ejected }.
preview-ships = { $yours ->
    [all] { n-ships } von dir
    [some] { n-ships } ({ $own } davon von dir)
   *[none] { n-ships }
}
preview-payout = { $mission } bringt { FORM($player, "dative") }: { FORM($payment, "received") }.
preview-arrival = Die Black Angel erreicht Spes und läutet damit das Spielende ein.

## Turning a tile over without its boost

preview-flip = Beim Wenden verfällt der Boost endgültig, dafür lässt es sich auslösen: { $effect }.
preview-boost-unusable = Sein Boost ist gerade nicht nutzbar: { CAPITAL($reason) }.
unusable-no-die-rolled = du hast keinen { colour-en } Würfel geworfen
unusable-no-low-die = kein erreichbarer { colour-er } Würfel zeigt weniger als 3
unusable-other-boost = ein anderer Boost hat deinen Würfel auf Aktion { $action } festgelegt
unusable-before-action = du nutzt ihn direkt vor Aktion { $action }, wenn du { FORM($die, "accusative") } genommen hast
unusable-other-colour = der Würfel, den du genommen hast, ist nicht { colour }
unusable-no-die = kein { colour-er } Würfel ist erreichbar
unusable-outside-sequence-b = du nutzt ihn in Sequenz B, nach dem Würfeln
unusable-locker-full = dein Tresor ist belegt
unusable-outside-sequence-a = du nutzt ihn in Sequenz A, bevor du deinen Würfel einsetzt

preview-takes-die = Dafür nimmst du deine { $die }.
