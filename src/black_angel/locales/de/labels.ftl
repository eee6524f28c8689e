### The labels of moves, on buttons and in choosers.

## Stopping and declining

label-pass = Passen
label-end-turn = Zug beenden
label-skip-firing = Rest auslassen
label-stop-buying = Kauf beenden
label-stop-repairing = Reparatur beenden
label-stop-destroying = Zerstören beenden
label-no-command = Kein Kommando
label-no-ship-move = Kein Flug
label-no-mission = Keine Mission
label-decline = Verzichten
label-stop = Aufhören
label-no-robot-move = Nicht versetzen
label-no-lock = Nicht sichern
label-finish = Beenden

## Space

label-new-ship = Neues Schiff starten
label-ship = Dieses Schiff wählen
label-stay = Stehen bleiben
label-fly = Auf dieses Feld fliegen
label-fly-to-mission = Zur Mission { $mission } fliegen
label-activate = { $mission } aktivieren
label-option = { CAPITAL($option) }

## The player's board

label-flip = Ohne Boost wenden
label-cube = Dieses Plättchen mit dem Stein auslösen
label-sell = Dieses Plättchen verkaufen
label-sell-ejected = Verdrängtes Plättchen verkaufen
label-boost = Wenden und { $boost }
label-store = { $debris } einlagern
label-slide = In { $slot } einschieben
label-place-tile = Auf den { colour-en } Farbplatz legen

## Cards

label-play-card = { CAPITAL($card) } an { $slot } spielen
label-place = { $mission } platzieren
label-discard = { $mission } abwerfen
label-keep = { $mission } behalten

## Dice

label-sequence-b = Sequenz B: würfeln
label-sequence-b-at-a-loss = Sequenz B: würfeln, { $vp } verlieren
label-take-die = { CAPITAL($die) } nehmen
label-buy-die = { CAPITAL($die) } für { $price } von { FORM($seller, "dative") } kaufen
label-turn-die = Für { $price } auf { $die } drehen
label-lock = { CAPITAL($die) } für { $price } sichern
label-pick-die = { CAPITAL($die) } wählen
label-colour = { colour-er } Würfel

## The frigate

label-action = { $name } mit { n-pips }
label-repair = Stein von Aktion { $action } nehmen
label-repair-die = Stein von den { colour-en } Würfeln nehmen
label-destroy = Verwüster auf Aktion { $action } zerstören
label-buy = Dieses Plättchen für { n-pips } kaufen
label-buy-advanced = Dieses Fortschrittsplättchen für { n-pips } kaufen
label-robot-in = Roboter in die { colour-e } Arbeitsstation versetzen
label-robot-out = Roboter aus der { colour-en } Arbeitsstation holen
