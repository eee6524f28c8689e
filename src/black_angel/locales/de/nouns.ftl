### The game's things, as noun phrases that other messages hold.

## Joining whole sentences and clauses

paragraph = { $first } { $rest }
alternatives = { FORM($first, $form) } oder { FORM($rest, $form) }

## Colours, and their adjective endings

colour = { $colour ->
    [orange] orange
    [gray] grau
   *[green] grün
}
colour-e = { $colour ->
    [orange] orange
    [gray] graue
   *[green] grüne
}
colour-en = { colour-e }n
colour-er = { colour-e }r
colour-es = { colour-e }s
a-colour = eine { colour-e }

## Amounts

n-vp = { $n } SP
n-resources = { $n ->
    [one] { $n } Ressource
   *[other] { $n } Ressourcen
}
n-debris = { $n ->
    [one] { $n } Trümmerteil
   *[other] { $n } Trümmer{ dative-n }
}
n-ships = { $n ->
    [one] { $n } Schiff
   *[other] { $n } Schiffe{ dative-n }
}
n-robots = { $n ->
    [one] { $n } Roboter
   *[other] { $n } Roboter{ dative-n }
}
n-ravager-cards = { $n ->
    [one] { $n } Verwüsterkarte
   *[other] { $n } Verwüsterkarten
}
n-ravagers = { $n ->
    [one] { $n } Verwüster
   *[other] { $n } Verwüster{ dative-n }
}
n-tiles = { $n } Plättchen
n-advanced-tiles = { $n } Fortschrittsplättchen
n-robot-moves = { $n ->
    [one] { $n } Versetzung
   *[other] { $n } Versetzungen
}
n-ship-moves = { $n ->
    [one] { $n } Flug
   *[other] { $n } Flüge{ dative-n }
}
n-pips = { $n ->
    [one] { $n } Auge
   *[other] { $n } Augen
}
n-hexes = { $n ->
    [one] { $n } Feld
   *[other] { $n } Felder{ dative-n }
}
dative-n = { $form ->
    [dative] n
   *[plain] { "" }
}

## Pieces

# In the dative it follows an article: "mit deiner grauen 2".
rolled-die = { $form ->
    [dative] { colour-en } { $n }
   *[plain] { colour-e } { $n }
}
a-die = { $form ->
    [accusative] einen { colour-en } Würfel
    [dative] einem { colour-en } Würfel
   *[plain] ein { colour-er } Würfel
}
a-mission = { $form ->
    [dative] einer { colour-en } Mission
   *[plain] { a-colour } Mission
}
mission-unnamed = Mission { $number }
a-ravager-card = { $form ->
    [dative] einer Verwüsterkarte
   *[plain] eine Verwüsterkarte
}
a-tile = { $form ->
    [dative] einem { colour-en } Plättchen
   *[plain] ein { colour-es } Plättchen
}
an-advanced-tile = { $form ->
    [dative] einem Fortschrittsplättchen
   *[plain] ein Fortschrittsplättchen
}
slot-row = Reihe { $n }
slot-column = Spalte { $n }
action-name = { $kind ->
    [discover] Technologie entdecken
    [repair] Reparieren
    [destroy] Verwüster zerstören
   *[command] Kommando
}
loss-cause = { $source ->
    [unused-pips] ungenutzte Augen
   *[damaged-dice] beschädigte Würfel
}

## Effects

option-gain = { $form ->
    [received] { FORM($gains, "accusative") }
   *[plain] { FORM($gains, "accusative") } erhalten
}
option-trade = { $cost } gegen { FORM($gains, "accusative") } tauschen
effect-sentence = { CAPITAL($effect) }.
nothing = nichts
vp-per-space = { $n } SP pro { colour-er } Mission im All mit deinem Roboter oder Schiff
vp-per-ejected = { $n } SP pro abgeräumter { colour-er } Mission von dir
a-ship-move = { $form ->
    [accusative] einen Flug
    [dative] einem Flug
   *[plain] ein Flug
} mit Reichweite { $n }

## What an advanced tile counts. In the dative, each follows "2 SP pro".

item-resource = Ressource
item-debris = Trümmerteil
item-stored-ship = Schiff in deinem Lager
item-flying-ship = Schiff von dir im All
item-resting-robot = Roboter von dir im Pausenraum
item-working-robot = { $colour ->
    [any] Roboter von dir in Arbeitsstationen
   *[other] Roboter von dir in der { colour-en } Arbeitsstation
}
item-ravager-card = Verwüsterkarte auf deiner Hand
item-held-mission = { $colour ->
    [any] Mission auf deiner Hand
   *[other] { colour-e }{ feminine-ending } Mission auf deiner Hand
}
item-owned-mission = { $colour ->
    [any] eigene{ feminine-ending } Mission im All
   *[other] eigene{ feminine-ending } { colour-e }{ feminine-ending } Mission im All
}
item-ejected-mission = { $colour ->
    [any] abgeräumte{ feminine-ending } Mission von dir
   *[other] abgeräumte{ feminine-ending } { colour-e }{ feminine-ending } Mission von dir
}
item-grid-tile = { $colour ->
    [any] Standard- oder Startplättchen in deinem Raster
   *[other] { colour-e }{ neuter-ending } Standard- oder Startplättchen in deinem Raster
}
item-ejected-tile = verdrängte{ neuter-ending } Standard- oder Startplättchen von dir
item-advanced-tile = Fortschrittsplättchen von dir
item-die = { $colour ->
    [any] Würfel in deinem Würfelfach
   *[other] { colour-e }{ masculine-ending } Würfel in deinem Würfelfach
}
masculine-ending = { $form ->
    [dative] m
   *[plain] r
}
feminine-ending = { $form ->
    [dative] r
   *[plain] { "" }
}
neuter-ending = { $form ->
    [dative] m
   *[plain] s
}
