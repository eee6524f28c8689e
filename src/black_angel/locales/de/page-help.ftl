### The manual: the rules' frame, the search and the glossary of icons.

help-title = Regeln und Symbole
help-gallery = Galerie
help-contents = Inhalt
help-rules = Regeln
help-icons = Symbole
help-this-step = Aktuell
help-manual = Die Anleitung
help-search = Regeln und Symbole durchsuchen
help-found =
    { $icons ->
        [one] { $icons } Symbol
       *[other] { $icons } Symbole
    } und { $rules ->
        [one] { $rules } Regel
       *[other] { $rules } Regeln
    }
help-not-found = Nichts gefunden. Versuch es mit einem einzelnen Wort wie „Trümmer“.
help-failed = Die Regeln konnten nicht geladen werden. Prüfe deine Verbindung.
help-failed-for-good = Die Regeln konnten nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.

## The rules, whose text is in rules.md

rules-ruling = Festlegung
rules-title-in-topic = { $topic }: { $title }
rules-now = Jetzt
rules-link = Regel { $rule }

## The search

search-fillers =
    am an auf bei das darf dem den der des die ein eine einem einen einer es für gibt habe ich im in
    ist kann man mein meine meinen mich mir mit muss passiert s sind und von wann warum was welche
    welcher wenn wer werden wie wird wo zu zum zur
search-endings = e n s t er em ung
search-synonyms =
    sp siegpunkte siegpunkt punkte, trümmer trümmerteil, sieg gewinnen gewinnt gewonnen,
    gleichstand unentschieden, abräumen abgeräumt abgeräumte, auslösen ausgelöst,
    abwerfen abgeworfen, sichern gesichert, kaufen gekauft, drehen umdrehen gedreht,
    reparieren reparatur, schaden beschädigt, verwüster ravager, plättchen kachel
search-keywords =
    { $rule ->
        [rule-1-2] Seiten gegenüber Würfelseiten
        [rule-1-3] Maximum Meeple Arbeiter Klötzchen Marker
        [rule-1-4] Spielbrett Spielplan
        [rule-1-6] benachbart angrenzend Nachbarfeld Bewegung Weltraum Hexfeld
        [rule-2-4] Aufbau Spielaufbau Vorbereitung Start Startmaterial
        [rule-2-5] Startspieler Startspielerin anfangen Reihenfolge
        [rule-3-1] Zugablauf Ablauf Phase Spielzug
        [rule-3-2] negativ Minuspunkte null Minimum
        [rule-4-1] auslösen aktivieren Plättchen Karte ausspielen
        [rule-4-2] neu würfeln drehen wenden kaufen klauen stehlen Gegner Würfel
        [rule-4-4] Handlimit Handkartenlimit Handkarten Limit Maximum viele Karten Hand Zugende ziehen
        [rule-5-1] Preis Kosten Markt Auslage Technologie Forschung
        [rule-5-2] nachfüllen nachlegen Markt
        [rule-5-3] schieben einfügen
        [rule-5-5] reparieren ausbessern
        [rule-5-7] Angriff angreifen Kampf kämpfen besiegen Feind
        [rule-5-8] bewegen Bewegung Reichweite Raumschiff Flug
        [rule-7-1] Feind Angriff erscheinen
        [rule-8-1] Strafe Minuspunkte ungenutzt
        [rule-8-2] auffrischen nachwürfeln
        [rule-8-3] schützen reservieren sichern Würfel
        [rule-8-5] bewegen Bewegung Etappe
        [rule-9-1] geheim verdeckt Informationen
        [rule-10-1] Spielende Ende endet Spiel Dauer Spieldauer
        [rule-10-2] aussetzen Zug
        [rule-10-3] Schlusswertung Endwertung Wertung Spielende SP
        [rule-10-4] Schlusswertung Endwertung Wertung Spielende SP fortschrittliche Technologie
        [rule-10-5] Schlusswertung Endwertung Wertung Sieg Gleichstand Tiebreaker SP
        [rule-11-1] Dummy zwei 2 Spieler Personen
        [rule-13-1] Solospiel Solomodus allein Automa Schwierigkeitsgrad
        [rule-13-12] Sieg Gleichstand
       *[other] { "" }
    }

## The glossary of icons

glossary-term = { $name }.

glossary-group-goods = Güter und Punkte
glossary-vp = Siegpunkte
glossary-vp-text = Die Zahl nennt die SP. Wer die meisten hat, gewinnt.
glossary-resource = Ressource
glossary-resource-text = Damit kaufst du einen fremden Würfel, sicherst einen eigenen oder bezahlst manche Missionen.
glossary-debris = Trümmer oder Schaden
glossary-debris-text = Auf der Fregatte ist ein Stein Schaden. Bei dir wird er zum Trümmerteil, mit dem du einen Würfel drehst.
glossary-ship = Schiff
glossary-ship-text = Ein Schiff in deinem Lager. Zum Starten braucht es einen Roboter.
glossary-robot = Roboter
glossary-robot-text = Ein Roboter im Pausenraum. Er kann ein Schiff steuern oder eine Mission markieren.
glossary-ravager-card = Verwüsterkarte
glossary-ravager-card-text = Ein Verwüster auf deiner Hand. Auf einem Kartenplatz löst er Plättchen aller drei Farben aus.
glossary-mission = Mission
glossary-mission-text = Eine Missionskarte. Löse mit ihr auf einem Kartenplatz Plättchen aus oder platziere sie im All.
glossary-tile = Plättchen
glossary-tile-text = Ein Standard- oder Startplättchen. Steht es bei den Kosten, verkaufst du eines.
glossary-advanced-tile = Fortschrittsplättchen
glossary-advanced-tile-text = Wird nie ausgelöst, punktet aber bei Spielende, bis zu seinem Limit.

glossary-group-dice = Farben und Würfel
glossary-orange = Orange
glossary-orange-text = Die Melurianer. Ihre Felder zeigen Planeten.
glossary-gray = Grau
glossary-gray-text = Die Xhavits. Ihre Felder zeigen Raumstationen.
glossary-green = Grün
glossary-green-text = Die Tsoths. Ihre Felder zeigen Flotten.
glossary-die = Würfel
glossary-die-text = Die Zahl nennt seine Augen, von 0 bis 3. Ohne Zahl ist er noch nicht geworfen.
glossary-turning-a-die = Würfel drehen
glossary-turning-a-die-text = Nachwürfeln gibt es nicht. Für 1 Trümmerteil drehst du einen eigenen Würfel auf die Gegenseite: 0 und 2, 1 und 3.
glossary-damaged-die = Beschädigter Würfel
glossary-damaged-die-text = Ein Würfel im Vorrat, auf dem ein Stein liegt. Wer ihn nimmt, verliert 1 SP.
glossary-locker = Tresor
glossary-locker-text = Den Würfel darin kann niemand kaufen.

glossary-group-actions = Aktionen
glossary-command = Kommando
glossary-command-text = Fliege ein Schiff ein Feld pro Auge. Danach darf es eine Mission in der Farbe des Würfels platzieren.
glossary-discover-technology = Technologie entdecken
glossary-discover-technology-text = Kaufe Plättchen mit den Augen eines orangen Würfels.
glossary-repair = Reparieren
glossary-repair-text = Nimm pro Auge eines grauen Würfels einen Schadensstein.
glossary-destroy-ravagers = Verwüster zerstören
glossary-destroy-ravagers-text = Nimm pro Auge eines grünen Würfels eine Verwüsterkarte, immer ganze Stapel.

glossary-group-faces = Auf Missionen und Plättchen
glossary-activation = Aktivierung
glossary-activation-text = Setze einen Würfel in der Farbe der Mission ein und nutze sie einmal pro Auge.
glossary-neutralization = Neutralisierung
glossary-neutralization-text = Die Belohnung gibt es beim Abräumen. „{ face-owner }“ und „{ face-ship }“ zeigen, wer was erhält.
glossary-trade = Tausch
glossary-trade-text = Zahle, was vor dem Pfeil steht, und erhalte, was dahinter steht.
glossary-or = Oder
glossary-or-text = Wähle eine Seite des Schrägstrichs.
glossary-robot-move = Versetzung
glossary-robot-move-text = Versetze einen Roboter vom Pausenraum in eine Arbeitsstation oder zurück. Dort bringt jeder Roboter einen Würfel.
glossary-ship-move = Flug
glossary-ship-move-text = Fliege oder starte ein Schiff, höchstens so viele Felder weit. Es platziert keine Mission.
glossary-vp-per-space = SP pro Mission im All
glossary-vp-per-space-text = Für jede dieser Farbe, die dir gehört oder auf der du ein Schiff hast.
glossary-vp-per-ejected = SP pro abgeräumter Mission
glossary-vp-per-ejected-text = Für jede dieser Farbe neben deinem Tableau.
glossary-technology = Technologie
glossary-technology-text = In der Ecke einer Mission: Beim Platzieren kommt ein Plättchen dieser Farbe in die Auslage.

glossary-group-counted = Was Fortschrittsplättchen zählen
glossary-working-robot = Arbeitender Roboter
glossary-working-robot-text = Einer deiner Roboter in einer Arbeitsstation.
glossary-ship-in-space = Schiff im All
glossary-ship-in-space-text = Eines deiner Schiffe auf dem Spielplan.
glossary-mission-in-space = Mission im All
glossary-mission-in-space-text = Eine Mission auf dem Spielplan, die dir gehört.
glossary-ejected-mission = Abgeräumte Mission
glossary-ejected-mission-text = Eine deiner Missionen, die mit dem hintersten Streifen abgeräumt wurde.
glossary-ejected-tile = Verdrängtes Plättchen
glossary-ejected-tile-text = Ein Standard- oder Startplättchen, das aus deinem Raster geschoben wurde.
glossary-colour-place = Farbplatz
glossary-colour-place-text = Nimmt ein verdrängtes Fortschrittsplättchen auf. Jede abgeräumte Mission seiner Farbe hebt das Limit um 2.

glossary-group-ravagers = Verwüster und Strafen
glossary-ravager = Verwüster
glossary-ravager-text = Auf einem Feld lockt das Symbol einen Verwüster an, wenn nebenan eine Mission platziert wird. Auf einer Aktion straft er alle, die sie nutzen.
glossary-hits-an-action = Trifft Aktion
glossary-hits-an-action-text = Auf die nächste Aktion kommt ein Schadensstein.
glossary-hits-a-die = Trifft Würfel
glossary-hits-a-die-text = Auf einen Würfel dieser Farbe im Vorrat kommt ein Schadensstein.
glossary-lose-a-mission = Mission weg
glossary-lose-a-mission-text = Du wirfst eine Mission aus deiner Hand ab.
glossary-lose-a-ravager = Verwüster weg
glossary-lose-a-ravager-text = Du wirfst eine Verwüsterkarte aus deiner Hand ab.
glossary-takes-a-robot = Fängt Roboter
glossary-takes-a-robot-text = Der Verwüster hält einen deiner Roboter aus dem Pausenraum fest, bis er zerstört wird.

glossary-group-space = Das All
glossary-black-angel = Die Black Angel
glossary-black-angel-text = Neue Schiffe starten auf ihrem Feld. Mit jeder Sequenz B rückt sie vor.
glossary-pieces = Figuren einer Fraktion
glossary-pieces-text = Ein Roboter zeigt, wem eine Mission gehört. Wer ein Schiff auf einer Mission hat, darf sie nutzen.
glossary-asteroids = Asteroiden
glossary-asteroids-text = Hierher darf kein Schiff und keine Mission.
glossary-spes = Spes
glossary-spes-text = Das Ziel der Reise. Die Ankunft läutet das Spielende ein.

glossary-group-boosts = Boosts in der Profivariante
glossary-boost-side = Boostseite
glossary-boost-side-text = Das Plättchen lässt sich erst auslösen, wenn du es wendest. Dabei darfst du seinen Boost nutzen.
glossary-boost-set = Auf 3 drehen
glossary-boost-set-text = Ein Würfel dieser Farbe wird zur 3.
glossary-boost-recolour = Umfärben
glossary-boost-recolour-text = Ein Würfel dieser Farbe zählt für diesen Zug als eine andere.
glossary-boost-action = Aktion
glossary-boost-action-text = Du erhältst 2 SP, wenn du die Aktion mit dieser Nummer ausführst.
glossary-boost-lock = Sichern
glossary-boost-lock-text = In Sequenz B sicherst du kostenlos einen Würfel dieser Farbe.

glossary-group-hal = Hal und die neutrale Fraktion
glossary-hal = Hal
glossary-hal-text = Dein Gegner im Solospiel. Er folgt seinen Karten und erhält SP statt Gütern.
glossary-direction = Richtung
glossary-direction-text = Auf Hals Karte: Er geht von Aktion 1 aufwärts oder von Aktion 6 abwärts vor.
glossary-comet = Komet
glossary-comet-text = Platziert Hal hier eine Mission, erhält er 3 SP.
glossary-neutral = Die neutrale Fraktion
glossary-neutral-text = Im Spiel zu zweit kommt sie nie an den Zug, verkauft aber ihre Würfel.

glossary-group-controls = Bedienung dieser Ausgabe
glossary-undo = Rückgängig
glossary-undo-text = Nimmt deinen letzten Schritt zurück, sofern danach nicht gewürfelt, nachgezogen oder von anderen gespielt wurde. Tastenkürzel: Strg + Z.
glossary-hint = Tipp
glossary-hint-text = Die Glühbirne oder die Taste H schlägt einen Zug vor und begründet ihn, wenn am Tisch Tipps erlaubt sind.
glossary-menu = Menü
glossary-menu-text = Hier findest du Wertung, Verlauf, Tastenkürzel, Spieltempo und die Plätze, wo du auch aufgeben kannst. Jeder Schritt wird gespeichert.
