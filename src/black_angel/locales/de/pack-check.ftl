### What is wrong with a pack file, and where.

## Where

pack-mistake = { $place }: { $reason }
pack-within = { $outer }, { $inner }
pack-whole = das Set
pack-line = Zeile { NUMBER($line, useGrouping: 0) }
pack-entry = { $section ->
   *[missions] Mission
    [tiles] Plättchen
    [starting_tiles] Startplättchen
    [advanced_tiles] Fortschrittsplättchen
    [ravagers] Verwüster
    [strips] Streifen
    [hal_cards] Hal-Karte
    [actions] Aktion
    [bonuses] Startbonus
} { NUMBER($number, useGrouping: 0) }
pack-entry-named = { $entry } { $name }
pack-item = { $key ->
    [technologies] Symbol
    [display] Platz
    [ours] Eintrag
   *[other] Bahn
} { NUMBER($number, useGrouping: 0) }

## Reasons: a value

pack-missing = die Angabe fehlt
pack-empty = die Angabe ist leer
pack-not-text = hier muss Text in Anführungszeichen stehen
pack-not-list = hier muss eine Liste in eckigen Klammern stehen
pack-not-table = hier muss eine Tabelle aus Schlüsseln und Werten stehen
pack-not-whole-number = hier muss eine ganze Zahl stehen
pack-not-one-line = hier muss eine einzelne Zeile ohne Steuerzeichen stehen
pack-text-too-long = erlaubt sind höchstens { $most } Zeichen
pack-too-low = der Wert muss mindestens { $least } sein
pack-too-high = der Wert darf höchstens { $most } sein
pack-other-format = diese Version liest Format { $known }, nicht { $written }

## Reasons: the entries of a list

pack-too-few = die Anzahl ist { $n }, muss aber mindestens { $least } sein
pack-too-many = erlaubt sind höchstens { $most }
pack-colour-count = in { pack-colour } gibt es { $n }, es müssen aber { $wanted } je Farbe sein
pack-colour-range = in { pack-colour } gibt es { $n }, es müssen aber { $least } bis { $most } je Farbe sein
pack-colour = { $colour ->
   *[orange] Orange
    [gray] Grau
    [green] Grün
}
pack-each-action-once = jede dieser Aktionen muss genau einmal vorkommen: { $actions }

## Reasons: a card

pack-one-kind-of-mission = eine Mission hat entweder 'activation' oder 'neutralization'
pack-visitor-on-activation = nur eine Neutralisierungsmission hat 'visitor'
pack-halves-of-one-colour = { $a } und { $b } haben beide die Farbe { pack-colour }, die zwei Hälften müssen aber verschiedene Farben haben

## Reasons: a phrase, such as '1 robot -> 4 vp'

pack-both = { $first }; { $second }
pack-unknown = { $what ->
   *[key] unbekannter Schlüssel
    [colour] unbekannte Farbe
    [cost] unbekannte Kosten
    [gain] unbekannter Ertrag
    [counted] unbekanntes Wertungsziel
    [mark] unbekanntes Feldsymbol
    [terrain] unbekanntes Gelände
    [action] unbekannte Aktion
    [boost] unbekannter Boost
    [penalty] unbekannte Strafe
    [half] unbekannte Hälfte von Hals Karte
} { $written }
pack-misspelt = { $unknown }; am ähnlichsten ist { $nearest }
pack-write-one-of = { $unknown }; möglich sind: { $known }
pack-write-such-as = { $unknown }; möglich sind, mit jeder Farbe statt 'gray': { $known }
pack-part-missing = { $what ->
    [cost] die Kosten fehlen
   *[gain] der Ertrag fehlt
}
pack-phrase-too-long = ein Ausdruck hat in der Kurzform höchstens { $most } Zeichen, Leerzeichen mitgezählt
pack-too-many-choices = ein Effekt hat höchstens { $most } Möglichkeiten
pack-too-many-icons = ein Feld zeigt höchstens { $most } Verwüstersymbole
pack-too-many-moves = eine Möglichkeit hat höchstens { $most } Flüge und { $most } Versetzungen
pack-amount-range = eine Anzahl liegt zwischen 1 und { $most }
pack-amount-alone = { $n } wovon? Schreib es dazu, wie in { $what ->
    [cost] '{ $n } debris'
   *[gain] '{ $n } vp'
}
pack-cost-alone = der Ertrag fehlt: Schreib 'pay 1 tile for 3 VP' oder 'pay 1 tile for nothing'

## Reasons: a phrase that can be read in two ways

pack-unclear-list = es ist unklar, wo jede Möglichkeit endet: Schreib jede ganz aus, wie in 'gain 1 robot and 2 VP, or gain 1 ship'
pack-unclear-cost = es ist unklar, welche Möglichkeiten etwas kosten: Schreib jede ganz aus, wie in 'pay 1 ship for 3 VP, or pay 1 debris for 3 VP, or gain 1 robot'
pack-unclear-trade = es ist unklar, was wofür bezahlt wird: Schreib die Kosten zuerst, wie in 'pay 1 resource for 3 VP'
pack-gain-beside-trade = ein Ertrag und ein Tausch können nicht eine Wahl sein: Mach zwei daraus, wie in 'gain 1 robot, or pay 1 ship for 1 robot and 3 VP'
pack-unclear-amount = die Anzahl für { $written } ist unklar: Gib jeder Möglichkeit ihre eigene, wie in '2 vp or 1 debris'
pack-unclear-move = es ist unklar, ob man { $written } erhält oder bewegt: Schreib 'gain' oder 'move' davor
pack-unclear-range = jeder Flug braucht seine eigene Reichweite, wie in 'move a ship up to 2 hexes'

## Reasons: a sentence from the gallery that does not suit its place

pack-other-key = was bei { $written } steht, gehört unter { $key }
pack-two-effects = das sind zwei Effekte: Schreib den des Besitzers unter 'neutralization' und den für jedes Schiff unter 'visitor'
pack-other-colour = der Würfel muss die Farbe der Mission haben, also { pack-colour }
pack-other-action = in den 'actions' dieses Sets ist Aktion { $number } { $name }
pack-actions-unknown = für die Nummer einer Aktion muss die Liste 'actions' fehlerfrei sein
pack-other-trigger = der Satz nennt eine andere Aktion als die Karte, deren 'action' { $number } ist
pack-not-next-action = diese Karte kann nur die nächste Aktion beschädigen, also Aktion { $number }

## The file

pack-too-large = das Set ist größer als die erlaubten 1 MB
pack-not-utf-8 = Zeile { NUMBER($line, useGrouping: 0) } ist kein UTF-8-Text; speichere die Datei noch einmal als UTF-8
pack-nested-too-deep = erlaubt sind höchstens { $most } verschachtelte Ebenen
pack-number-too-long = eine Zahl hat mehr als die erlaubten { $most } Ziffern
pack-key-twice = { $key } kommt zweimal vor, einmal als { $written }
pack-list-spelt-twice = { $key } wird auch { $written } geschrieben; die Reihenfolge ist nur bei einer Schreibweise eindeutig
pack-not-toml = das Set ist kein gültiges TOML: { $cause } (Zeile { NUMBER($line, useGrouping: 0) }, Spalte { NUMBER($column, useGrouping: 0) }){ $curly ->
    [yes] ; verwende gerade Anführungszeichen (")
   *[no] { "" }
}
pack-not-toml-at-end = das Set ist kein gültiges TOML: { $cause } (am Ende der Datei)
pack-toml-cause = { $cause ->
   *[statement] Ungültige Zeile
    [value] Ungültiger Wert
    [date] Ungültige Datums- oder Zeitangabe
    [key] Ein Schlüssel beginnt mit einem ungültigen Zeichen
    [line-end] Hier müsste die Zeile enden
    [equals] Nach dem Schlüssel fehlt '='
    [heading] Am Ende der Überschrift fehlt ']'
    [list-heading] Am Ende der Überschrift fehlt ']]'
    [expected] Hier fehlt { $written }
    [open-list] Eine Liste wird nicht geschlossen
    [open-table] Eine geschweifte Klammer wird nicht geschlossen
    [open-text] Ein Anführungszeichen wird nicht geschlossen
    [backslash] Einzelnes '\' in einem Text
    [illegal] Unzulässiges Zeichen { $written }
    [invalid] Ungültiges Zeichen { $written }
    [overwritten] Ein Wert wird zweimal angegeben
    [table-twice] Die Überschrift { $written } kommt zweimal vor
    [key-twice] Der Schlüssel { $written } kommt zweimal vor
    [closed] Die Tabelle { $written } ist schon abgeschlossen
    [redefined] Die Tabelle { $written } gibt es schon
}

## Warnings

pack-differs = { $pieces }: { $n } im Set, { $box } in der Schachtel
pack-pieces = { $section ->
   *[missions] Missionen in { pack-colour }
    [tiles] Plättchen in { pack-colour }
    [advanced_tiles] Fortschrittsplättchen
    [ravagers] Verwüster
    [strips] Streifen
    [hal_cards] Karten für Hal
}
