### Around the table: the prompt, the menu, the tabs, the score sheet and the controls.

## Names that stand alone, as over a board

player-you = Du
player-hal = Hal
player-neutral = Neutral

## The prompt's headline

prompt-your-task = Du musst { $task }
prompt-others-task = { $name } muss { $task }
prompt-turn = { $you ->
    [yes] Du bist dran
   *[no] { $name } ist dran
}
prompt-next-turn = { $you ->
    [yes] Gleich bist du dran
   *[no] Gleich ist { $name } dran
}
verdict-nobody = Niemand gewinnt
verdict-winner = { $you ->
    [yes] Du gewinnst
   *[no] { $name } gewinnt
}
verdict-shared = { $you ->
    [yes] { CAPITAL($players) } gewinnt gemeinsam
   *[no] { $players } gewinnen gemeinsam
}
verdict-you-resigned = Du hast aufgegeben und kannst nicht gewinnen.
verdict-resigned = { $you ->
    [yes] { CAPITAL($players) } habt aufgegeben und könnt nicht gewinnen.
   *[no] { $n ->
        [one] { $players } hat aufgegeben und kann nicht gewinnen.
       *[other] { $players } haben aufgegeben und können nicht gewinnen.
    }
}
verdict-tie = Bei Gleichstand gewinnt Hal.

## The line under the headline

prompt-game-over = Die Partie ist vorbei.
prompt-see-card = { $name }: Sieh dir deine neue Karte an, bevor du weitergibst.
prompt-covered = Deine Hand bleibt verdeckt, bis du übernimmst.
prompt-pass-screen = Gib das Gerät weiter. Jede Hand bleibt verdeckt, bis die richtige Person übernimmt.
prompt-thinking = Denkt nach …
prompt-waiting = Warten auf den Zug.
prompt-watching = Du schaust zu.
prompt-confirm = Bestätige oder brich ab.
prompt-choose = Wähle jetzt { LIST($things, type: "disjunction") }.
prompt-hold = Gedrückt halten zeigt die Wirkung.
pick-option = eine der Möglichkeiten
pick-card = eine Karte
pick-slot = einen Kartenplatz
pick-cell = ein Plättchen im Raster
pick-place = einen Farbplatz
pick-storage = das Trümmerlager
pick-ejected-tiles = die verdrängten Plättchen
pick-die = einen Würfel
pick-locker = den Tresor
pick-taken-die = den Würfel
pick-action = eine Aktion
pick-damage = einen Schadensstein
pick-stack = einen Stapel Verwüster
pick-supply = einen Würfelvorrat
pick-tile = ein Plättchen
pick-advanced = ein Fortschrittsplättchen
pick-break-room = den Pausenraum
pick-workstation = eine Arbeitsstation
pick-hex = ein Feld
pick-ship = ein Schiff
pick-new-ship = ein neues Schiff
pick-other = etwas Hervorgehobenes

## The pieces beside the prompt

prompt-die = Der Würfel dieses Zuges: { $die }
prompt-tile = Das neue Plättchen: { $text }

## The prompt's buttons

prompt-more = Mehr …
prompt-skip = Vorspulen
prompt-skip-tip = Oder drücke eine beliebige Taste
prompt-undo = Rückgängig
prompt-undo-limit = Zurücknehmen kannst du nur bis zu einem Wurf, dem Nachziehen oder einem fremden Schritt.
prompt-use-mission = Mission nutzen …
prompt-use-boost = Boost nutzen …
prompt-new-game = Neue Partie
prompt-chooser = Triff deine Wahl

## A screen that several people share

screen-cover = Hand verdecken
screen-see-card = Neue Karte von { $name } ansehen
screen-hide-card = Neue Karte von { $name } verdecken
screen-pass = Gerät weitergeben
screen-covered = Der Bildschirm bleibt verdeckt, bis { $name } übernimmt
screen-take-over = Übernehmen
screen-take-over-as = Als { $name } übernehmen

## Notices over the table

table-unreachable = Der Server ist nicht erreichbar. Neuer Versuch …
table-updated = Das Spiel wurde aktualisiert. Diese Seite wird neu geladen.
table-dismiss = Ausblenden
table-move-not-made = Dein Schritt wurde nicht ausgeführt, weil { table-cause }.
table-not-undone = Nichts wurde zurückgenommen, weil { table-cause }.
table-cause = { $why ->
    [relinked] der Platz einen neuen Link bekommen hat
    [resigned] du aufgegeben hast
    [stand-in] jetzt ein Bot für dich spielt
    [relieved] inzwischen ein Bot für dich gespielt hat
   *[changed] sich die Partie inzwischen geändert hat
}

## The last rounds

ending-cause = { $ending ->
    [spes] Spes ist erreicht
   *[ravagers] Verwüsterstapel leer
}
ending-news = { ending-cause }: { $left }
ending-left = { CAPITAL($left) }.
ending-over = Partie beendet
ending-last-round = letzte Runde
ending-one-more-round = vorletzte Runde
ending-more-turns = { $n ->
    [one] noch { $n } Zug für dich
   *[other] noch { $n } Züge für dich
}
ending-last-turn = dein letzter Zug
ending-no-turns = kein Zug mehr für dich

## The menu

table-menu = Menü
table-menu-scores = Wertung
table-menu-log = Ganzer Verlauf
table-menu-gallery = Galerie
table-menu-pack = Set: { TAG("bdi", $pack) }
table-menu-saved = Jeder Schritt wird gespeichert.
speed-of-play = Spieltempo
speed-name = { $speed ->
    [slow] Langsam
    [fast] Schnell
    [instant] Sofort
   *[normal] Normal
}

## A phone's tabs

table-tab = { $tab ->
    [space] Weltall
    [frigate] Fregatte
    [board] Tableau
   *[players] Fraktionen
}
table-tabs = { LIST($tabs, type: "unit") }
table-tab-choice = hier kannst du wählen

## Tips

tip-not-now = Jetzt nicht.
tip-others-move = { $name } ist dran.
tip-offer = { $label }.

## The score sheet

scores-final = Endstand
scores-so-far = Zwischenstand
scores-region = Wertung
scores-ending = { $ending ->
    [spes] Die Black Angel hat Spes erreicht.
   *[ravagers] Die Verwüster haben die Reise vor Spes beendet.
}
scores-winner = Sieg
scores-resigned = Aufgegeben
scores-total = Gesamt
scores-tiles-paid = Ertrag der Fortschrittsplättchen
scores-tiles-would-pay = Fortschrittsplättchen brächten
scores-goods-would-pay = Restgüter brächten
scores-if-ended = Wäre jetzt Schluss
scores-spes-would-add = Die Ankunft auf Spes brächte
scores-see-table = Tisch ansehen
scores-note-owners-use = Einmal pro Würfel eines Gastes
scores-note-hal = SP statt Gütern, Plättchen und Aktionen
scores-note-unused-pips = Bei Sequenz B übrig
scores-note-spes = 1 SP für je zwei Ressourcen, Schiffe oder Roboter

## The controls

controls = Bedienung
controls-click = Klicken oder tippen
controls-click-does = Spielt, was weiß umrandet ist. Alles andere sagt dir, warum es gerade nicht geht.
controls-hover = Daraufzeigen oder gedrückt halten
controls-hover-does = Erklärt ein Teil und zeigt seine Wirkung, ohne es zu spielen.
controls-across-does = Geht reihum durch alles, was du spielen kannst.
controls-up-down-does = Springt zur nächsten Wahl darüber oder darunter, im Verlauf von Zug zu Zug.
controls-enter = Eingabe oder Leertaste
controls-enter-does = Spielt es. Der Fokus springt zu deiner nächsten Wahl.
controls-look = Umschalt + Pfeile oder Tab
controls-look-does = Führt über den ganzen Tisch.
controls-escape = Esc
controls-escape-does = Hebt die Auswahl auf oder schließt, was offen ist.
controls-hint-does = Holt einen Tipp.
controls-undo = Strg + Z
controls-undo-does = Nimmt den letzten Schritt zurück.
