### The home page.

home-tab-owed = ● Du bist dran ({ $n })
home-pitch = Die letzte Fregatte der Menschheit fliegt zum Planeten Spes. Führe ihre Roboter, handle mit drei fremden Völkern und wehre die Verwüster ab.
home-reference = Zum Nachschlagen
home-rules = Regeln
home-gallery = Galerie und Set-Editor
home-credits = Eine inoffizielle Ausgabe von Black Angel, einem Spiel von Sébastien Dujardin, Xavier Georges und Alain Orban, erschienen bei Pearl Games. Karten und Grafik haben wir selbst entworfen.

## The large buttons

home-learn = Spielen lernen
home-learn-about = Deine erste Partie, Schritt für Schritt
home-learn-on = Weiterlernen
home-learn-on-about = Setze deine Lernpartie fort
home-solo = Solo gegen Hal
home-resume = Partie fortsetzen
home-against = gegen { $names }
home-level-about = Du hast deine letzte Partie gewonnen
home-again = Noch einmal spielen
home-new-about = Wähle Runde, Bots, Variante und Set
home-pack = Set: { $pack }
home-pack-kept = Neue Partien verwenden das Set { $pack }.
home-friends-here = An diesem Gerät spielen
home-friends = Gemeinsam spielen
home-friends-about = Link senden, live oder über Tage spielen

## Your games

games-title = Deine Partien
games-none = Noch keine. Jeder Schritt wird gespeichert, du kannst eine Partie also verlassen und hier fortsetzen.
games-more = Mehr anzeigen
games-fewer = Weniger anzeigen
games-import = Spielstand importieren
games-you = Du
games-damaged-about = Diese Partie lässt sich nicht öffnen. Die anderen sind nicht betroffen.
games-review = Analyse
games-resume = Fortsetzen
games-open = Öffnen
games-delete = Diese Partie löschen
games-delete-verb = Löschen
games-delete-own = Diese Partie endgültig löschen?
games-delete-shared = Diese Partie endgültig löschen, für alle am Tisch?
games-forget = Diese Partie aus der Liste entfernen
games-forget-verb = Entfernen
games-forget-about = Dieser Browser vergisst die Partie, für die anderen bleibt sie bestehen. Nur dein Link holt sie zurück.

## How a game stands, in bold

games-damaged = Beschädigt
games-you-won = Du hast gewonnen
games-won =
    { $n ->
        [one] { $names } hat gewonnen
       *[other] { $names } haben gewonnen
    }
games-nobody-won = Niemand hat gewonnen
games-hal-won = Hal hat gewonnen
games-hal-won-tie = Gleichstand: Sieg für Hal
games-waiting =
    { $n ->
        [one] { $n } Person fehlt noch
       *[other] { $n } Personen fehlen noch
    }

## Facts about a game, in small print with dots between them

games-to-spes =
    { $n ->
        [one] { $n } Etappe bis Spes
       *[other] { $n } Etappen bis Spes
    }
games-guided = Lernpartie
games-imported = importiert
games-branch = weitergespielt
games-advanced = Profivariante

## Your record

record-title = Deine Bilanz
record-against = Gegen
record-won = Siege
record-best = Rekord
record-hal = Hal ({ $level })
record-bot = Bot ({ $bot })
record-wins = { TAG("b", $wins) } von { $games }
record-none = Beende eine Partie gegen Hal oder die Bots, dann stehen hier deine Siege und Rekorde. Es zählt nur eine neue Verteilung, von Anfang an gespielt.

## New game

new-title = Neue Partie
new-players = Besetzung
new-count =
    { $n ->
        [1] Solo
        [2] Zu zweit
        [3] Zu dritt
       *[4] Zu viert
    }
new-seat-name = Name für Platz { $number }
new-seat-player = Wer auf Platz { $number } spielt
new-guest-names = Wählt den Namen selbst
new-name-optional = Name (optional)
new-seat-human = An diesem Gerät
new-seat-open = Per Einladung
new-hal-level = Schwierigkeit: Hal beginnt mit { $n } SP
new-shared-screen = Ihr teilt euch diesen Bildschirm. Jede Hand bleibt verdeckt, bis die richtige Person übernimmt.
new-advanced = { TAG("b", "Profivariante.") } Plättchen kommen mit der Boostseite nach oben, und du ziehst zwei Missionen und behältst eine.
new-hints-you = { TAG("b", "Tipps.") } Du darfst den Meister-Bot um Rat fragen.
new-hints-everyone = { TAG("b", "Tipps.") } Alle dürfen den Meister-Bot um Rat fragen.
new-start = Partie beginnen
new-invite = Tisch eröffnen und einladen
new-pack = Set
new-pack-title = Set aus Karten und Plättchen
new-pack-see = Set ansehen
new-pack-clear = Standardset verwenden
