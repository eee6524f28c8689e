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
pack-halves-of-one-colour = die Hälften von Hals Karte müssen verschiedene Farben haben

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
} { $written }; am ähnlichsten ist { $nearest }
pack-part-missing = { $what ->
    [cost] die Kosten fehlen
   *[gain] der Ertrag fehlt
}
pack-phrase-too-long = ein Ausdruck hat höchstens { $most } Zeichen, Leerzeichen mitgezählt
pack-too-many-choices = ein Effekt hat höchstens { $most } Möglichkeiten
pack-too-many-icons = ein Feld zeigt höchstens { $most } Verwüstersymbole
pack-too-many-moves = eine Möglichkeit hat höchstens { $most } Flüge und { $most } Versetzungen
pack-amount-of-ship-move = vor einem Flug steht keine Anzahl: Schreib 'ship move 2 + ship move 2'
pack-amount-range = eine Anzahl liegt zwischen 1 und { $most }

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
