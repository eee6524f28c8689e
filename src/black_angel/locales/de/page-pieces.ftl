### Cards, tiles and dice.

capital-colour = { $colour ->
    [orange] Orange
    [gray] Grau
   *[green] Grün
}
capital-colour-e = { $colour ->
    [orange] Orange
    [gray] Graue
   *[green] Grüne
}
counter-label = { $name }: { $n }

## On faces

face-per = pro
face-or = oder
face-each = jeweils
face-when = { $kind ->
    [activation] Pro Auge
   *[neutralization] Abräumen
}
face-placing = Sofortbonus
face-placing-short = Sofort
face-owner = Besitz
face-ship = Schiff
face-ravager-cards = Verwüster
face-fires-all = Löst alle aus
face-boost = { $kind ->
    [set] wird zur 3
    [recolour] umfärben
    [lock] sichern
   *[action] Aktion { $action }
}
face-used = Genutzt

## Dice

die-face = { rolled-die }
die-face-recoloured = { rolled-die }, zählt als { $as }
die-note = Er bringt { n-pips } für { a-colour } Aktion oder Mission.

## A piece drawn large

closeup-mission = { $kind ->
    [activation] { capital-colour-e } Aktivierungsmission
   *[neutralization] { capital-colour-e } Neutralisierungsmission
}
closeup-tile = { $kind ->
    [starting] { capital-colour-e }s Startplättchen
    [standard] { capital-colour-e }s Standardplättchen
   *[advanced] Fortschrittsplättchen
}
closeup-boost-up = Boostseite, liegt oben
closeup-turned = Nach dem Wenden
closeup-action = { $number }. { $name }
closeup-damaged = Die zwei Schadenssteine hier kosten den Würfel ein Auge.
closeup-underneath = { $label } (darunter)
closeup-rear-strip = Der hinterste Streifen
closeup-rear-strip-note = Beim nächsten Vorrücken gehen seine Schiffe verloren, und seine Missionen werden abgeräumt. Er kommt mit dieser Seite wieder nach vorn:
closeup-counter = { $name }.

## Tags that show what a move would do to a piece

mark-fire = Ausgelöst
mark-idle = Geht nicht
mark-eject = Fliegt raus
mark-penalty = Straft
mark-damage = +1 Schaden
mark-roll = { $n } werfen
mark-pay = Belohnt
