### The middle of the table: the voyage, space, the frigate and the technology.

## The voyage

voyage = Reise
voyage-title = Die Reise
voyage-label = Reise. { $news }
voyage-left = { $n ->
    [one] { $n } Etappe bis Spes
   *[other] { $n } Etappen bis Spes
}
voyage-left-short = { $n } bis Spes
voyage-note = Mit jeder Sequenz B rückt die Black Angel eine Etappe vor. Erreicht sie Spes, wird die Runde beendet und noch eine gespielt.
ravager-deck = Verwüster
ravager-deck-label = Verwüsterstapel: { n-cards }
ravager-deck-note = Platzierte Missionen locken Verwüster von diesem Stapel an. Seine letzte Karte läutet das Spielende ein. Im Ablagestapel: { $n }.

## Space

space-label = Das All
space-ejected-next = Wird abgeräumt
space-ejected-next-label = Der hinterste Streifen wird als Nächstes abgeräumt
space-to-spes = Nach Spes
space-spes = SPES
space-new-ship = Neu
space-token = Spes-Marker
space-token-note = Wird dieser Streifen abgeräumt, kommt er mit dem Planeten Spes wieder nach vorn.

hex-terrain = { $terrain ->
    [orange] Oranger Planet
    [gray] Graue Raumstation
    [green] Grüne Flotte
    [asteroids] Asteroiden
   *[spes] Der Planet Spes
}
hex-label = { $title }, Streifen { $strip }, Bahn { $lane }.

## A hex's tip

hex-free = Hier ist Platz für { a-colour } Mission.
hex-asteroids = Schiffe kommen hier nicht durch.
hex-spes = Kommt die Black Angel an, beginnen die letzten Runden. Schiffe dürfen hierher, Missionen nicht.
hex-owner = { $you ->
    [yes] Deine Mission.
   *[no] Mission von { $name }.
}
hex-angel = Hier ist die Black Angel.
hex-ship = { $you ->
    [yes] Hier steht dein Schiff.
   *[no] Hier steht ein Schiff von { $name }.
}
hex-ravagers = { $n ->
    [one] { $n } Verwüstersymbol. Es zählt, wenn nebenan eine Mission platziert wird.
   *[other] { $n } Verwüstersymbole. Sie zählen, wenn nebenan eine Mission platziert wird.
}
hex-hals-mission = Wird sie abgeräumt, erhält Hal 3 SP, gleich was auf der Karte steht.
hex-comet = Ein Komet: Für eine Mission hier erhält Hal SP.
hex-doomed = Dieses Feld wird beim nächsten Vorrücken abgeräumt.
hex-token = Dieser Streifen trägt den Spes-Marker und kehrt mit dem Planeten zurück.
hex-draws = Eine Mission hier würde { n-ravagers } anlocken.

## The frigate

frigate-label = Fregatte
break-room-note = Hier warten Roboter darauf, ein neues Schiff zu steuern, eine Mission zu markieren oder in eine Arbeitsstation versetzt zu werden.
bay-name = { $kind ->
    [discover] Entdecken
    [repair] Reparieren
    [destroy] Zerstören
   *[command] Kommando
}
bay-label = Aktion { $number }, { $name }, { colour }. { $text }
bay-damage = { $n ->
    [one] { $n } Schadensstein
   *[other] { $n } Schadenssteine
}
bay-damage-label = { bay-damage } auf Aktion { $action }
bay-damage-note = Zwei Steine kosten einen hier eingesetzten Würfel ein Auge. Weitere landen auf den Würfeln im Vorrat. „Reparieren“ entfernt sie.
bay-slowed = −1 Auge
bay-ravagers-label = { n-ravagers } auf Aktion { $action }. { $text }
bay-captives-note = { n-robots } in Gefangenschaft.
bay-no-ravagers = Keine Verwüster
bay-no-ravagers-label = Keine Verwüster auf Aktion { $action }
bay-no-ravagers-note = Bis zu drei können hier landen. Der oberste straft alle, die diese Aktion nutzen.

sector-deck = Missionen: { $n }
sector-deck-title = Nachziehstapel der { colour-en } Missionen
sector-deck-label = { sector-deck-title }: { n-cards }
sector-deck-note = Nach einem Zug mit einem Würfel dieser Farbe ziehst du hier eine Mission. Im Nachziehstapel: { $n }. Im Ablagestapel: { $discards }.
sector-room-label = { $title }. { $contents }
sector-workstation = Arbeitsstation
sector-workstation-title = { capital-colour-e } Arbeitsstation
sector-workstation-robots = { $name }: { $n }.
sector-workstation-note = Jeder Roboter hier bringt in Sequenz B einen { colour-en } Würfel.
sector-supply = Vorrat
sector-supply-title = Vorrat an { colour-en } Würfeln
sector-supply-dice = { $n } Würfel, davon { $damaged } beschädigt.
sector-supply-note = Wer einen beschädigten Würfel nimmt, verliert 1 SP.
sector-supply-empty = Leer

## Technology

technology-label = Technologie
technology-next = Nachschub
technology-display = Technologie-Auslage
technology-other-sides = Nach dem Wenden
technology-advanced = Fortschritt · noch { $n } im Stapel
technology-left = noch { $n }
technology-price = { $n ->
    [one] { TAG("b", $n) } Auge
   *[other] { TAG("b", $n) } Augen
}
technology-tile-label = { $place }: { colour-es } Plättchen. { $text }
technology-advanced-label = { $place }: Fortschrittsplättchen. { $text }
technology-empty-label = { $place }: leer
technology-for-price = Für { n-pips }
technology-stack-top = Oben auf dem { colour-en } Stapel
technology-empty = Leer
technology-stack-note = Das nächste von { $n } im { colour-en } Stapel. Es kommt in die Auslage, wenn eine Mission mit einem Technologiesymbol dieser Farbe platziert wird.
technology-display-note = Mit „Technologie entdecken“ kaufst du hier ein Plättchen für { n-pips }. Nur platzierte Missionen füllen die Auslage auf.
technology-advanced-note = Mit „Technologie entdecken“ kaufst du hier ein Plättchen für { n-pips }. Ein Fortschrittsplättchen wird nie ausgelöst. Es bringt bei Spielende SP, bis zu seinem Limit.
