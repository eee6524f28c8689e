### Why a request is turned down.

## Tables

refusal-no-table = diesen Tisch gibt es nicht
refusal-wrong-token = dieser Link gilt nicht für diesen Tisch; vielleicht hat die Spielleitung ihn ersetzt
refusal-stale = am Tisch hat sich inzwischen etwas geändert; lade ihn neu
refusal-changing-fast = am Tisch ändert sich gerade zu viel; versuch es noch einmal
refusal-damaged = diese Partie ist beschädigt und lässt sich nicht öffnen: { $cause }
refusal-earlier-rules = diese Partie wurde nach älteren Regeln gespielt und lässt sich nicht nachspielen
refusal-needs-seat = dafür brauchst du den Link zu einem Platz
refusal-needs-host = das darf nur die Spielleitung
refusal-host-cannot-leave = die Spielleitung kann den Tisch nicht verlassen, aber löschen

## New tables

refusal-unknown-bot = den Bot { $bot } gibt es hier nicht; zur Wahl stehen { $bots }
pack-no-such-face = das Set hat kein solches Teil
refusal-bad-pack = { $more ->
    [0] das Set ist fehlerhaft: { $mistake }
    [one] das Set ist fehlerhaft: { $mistake } (und { $more } weiterer Fehler)
   *[other] das Set ist fehlerhaft: { $mistake } (und { $more } weitere Fehler)
}
refusal-bad-save = diese Datei lässt sich nicht als Spielstand öffnen: { $cause }
refusal-branch-needs-player = nur wer mitgespielt hat, darf von hier aus weiterspielen
refusal-branch-too-soon = weiterspielen kannst du nur aus einer beendeten Partie
refusal-needs-passphrase = für einen neuen Tisch brauchst du das Passwort dieses Servers
refusal-wrong-passphrase = das ist nicht das Passwort dieses Servers

## Moves

refusal-move-needs-seat = zum Spielen brauchst du den Link zu deinem Platz
refusal-not-started = die Partie beginnt, sobald alle Plätze besetzt sind
refusal-not-your-decision = gerade entscheidet jemand anderes
refusal-bot-plays = auf diesem Platz spielt ein Bot
refusal-nothing-to-redo = es gibt nichts zu wiederholen
refusal-nothing-to-undo = nach einem Wurf, dem Nachziehen oder einem fremden Schritt lässt sich nichts mehr zurücknehmen
refusal-export-needs-player = exportieren darf nur, wer mitspielt oder den Tisch leitet
refusal-export-too-soon = diese Partie enthält fremde Geheimnisse; exportiere sie, wenn sie vorbei ist

## Seats

refusal-needs-invitation = um Platz zu nehmen, brauchst du die Einladung
refusal-table-full = an diesem Tisch sind alle Plätze besetzt
refusal-seat-taken = dieser Platz ist besetzt
refusal-seat-just-taken = dieser Platz wurde gerade besetzt
refusal-no-seat = diesen Platz gibt es an diesem Tisch nicht
refusal-no-person = auf diesem Platz sitzt kein Mensch
refusal-game-over = die Partie ist vorbei
refusal-resigned = { $name } hat aufgegeben
refusal-too-late-to-free = ein Platz lässt sich nur vor dem ersten Zug freigeben
refusal-link-at-rematch = zu dieser Partie gibt es eine Revanche; erstelle den neuen Link dort
refusal-link-of-another = dieser Link gehört zum Platz von { $names }, und du bist schon am Tisch
refusal-link-in-many-browsers = dieser Link ist in zu vielen Browsern geöffnet; bitte um einen neuen

## Names and chat

refusal-long-name = ein Name hat höchstens { $most } Zeichen
refusal-blank-name = der Name braucht ein sichtbares Zeichen
refusal-reserved-name = dieser Name ist am Tisch reserviert; wähle einen anderen
refusal-name-taken = so heißt schon jemand an diesem Tisch; wähle einen anderen Namen
refusal-long-chat = eine Nachricht hat höchstens { $most } Zeichen

## Rematches

refusal-rematch-needs-player = eine Revanche darf nur anbieten, wer mitspielt oder den Tisch leitet
refusal-rematch-too-soon = eine Revanche gibt es erst, wenn die Partie vorbei ist
refusal-no-rematch = niemand bietet eine Revanche an
refusal-rematch-begun = du hast in der Revanche schon gespielt; öffne sie, um aufzugeben

## Hints, the lesson and reviews

refusal-hint-needs-seat = einen Tipp bekommt nur, wer mitspielt
refusal-no-hints = an diesem Tisch wird ohne Tipps gespielt
refusal-no-decision = du hast gerade nichts zu entscheiden
refusal-slow-hint = die Suche nach einem Tipp hat zu lange gedauert; versuch es noch einmal
refusal-no-lesson = dieser Tisch ist keine Lernpartie
refusal-lesson-needs-learner = die Anleitung sieht nur, wer die Lernpartie spielt
refusal-review-too-soon = eine Partie lässt sich erst analysieren, wenn sie vorbei ist
refusal-past-the-end = die Partie war nach Schritt { $moves } zu Ende
refusal-past-the-line = die Alternative endet mit Schritt { $moves }
refusal-no-better-line = zu dieser Stellung kennt die Analyse keine Alternative
refusal-slow-review = die Bewertung eines Zuges hat über { $seconds } s gedauert
refusal-review-failed = der Server konnte einen Zug nicht bewerten

## Shared deals, the daily deal and challenges

refusal-deal-needs-player = die Verteilung erhält nur, wer die Partie allein gegen Hal oder Bots gespielt hat
refusal-deal-too-soon = eine Verteilung lässt sich erst nach dem Ende der Partie teilen
refusal-bad-deal = diese Verteilung ist beschädigt: Ihr Set oder ihre Startstellung ist nicht lesbar
refusal-known-deal = diese Verteilung ist bekannt, daher kann keine weitere Person an den Tisch kommen
refusal-daily-too-soon = es ist noch nirgends der { $date }; prüfe das Datum dieses Geräts
refusal-export-first-try = ein Spielstand zeigt die kommenden Karten; exportiere die Tagespartie nach ihrem Ende
refusal-no-challenge = diese Herausforderung gibt es nicht
refusal-slow-par = die Berechnung des Pars hat zu lange gedauert; versuche es noch einmal

## Clocks

refusal-no-clock = an diesem Tisch läuft keine Uhr
refusal-undo-too-late = deine Zeit für diesen Zug ist abgelaufen, daher lässt er sich nicht zurücknehmen
refusal-no-pauses-left = du hast deine { $most } Pausen in dieser Partie verbraucht
refusal-not-your-pause = nur wer um diese Pause gebeten hat, kann sie beenden
refusal-nobody-to-nudge = es wird auf niemand anderen gewartet
refusal-nudged-lately = { $name } wurde in der letzten Stunde schon angestupst

## Players and their alerts

refusal-wrong-player-link = dieser Link gehört niemandem; vielleicht wurde er ersetzt
refusal-player-changed = dieses Profil wurde gerade auf einem anderen Gerät geändert; versuch es noch einmal
refusal-rivals-in-rated = diese beiden Profile spielen in einer gewerteten Partie gegeneinander; verbinde sie nach deren Ende
refusal-no-device = dieses Gerät ist keines von deinen
refusal-last-device = das ist dein einziges Gerät, und du hast keinen Link, um zurückzukommen
refusal-bad-settings = diese Einstellungen lassen sich nicht speichern
refusal-large-settings = die Einstellungen dürfen höchstens { $most } Bytes groß sein
refusal-many-players = dieser Server hat seine Grenze von { $most } Profilen erreicht
refusal-many-devices = ein Profil hat höchstens { $most } Geräte; melde zuerst eines ab
refusal-push-not-https = die Adresse des Push-Dienstes muss HTTPS verwenden
refusal-push-not-public = die Adresse des Push-Dienstes muss öffentlich sein
refusal-no-alerts = auf diesem Gerät sind Benachrichtigungen nicht eingeschaltet

## Clubs

refusal-no-club = diesen Club gibt es nicht
refusal-needs-membership = das dürfen nur Mitglieder des Clubs; bitte um eine Einladung
refusal-needs-club-founder = das darf nur, wer den Club leitet
refusal-wrong-club-invitation = diese Einladung gilt nicht mehr; bitte um eine neue
refusal-member-name-taken = jemand im Club heißt schon so; wähle einen anderen Namen
refusal-no-member = eine dieser Personen ist nicht im Club
refusal-member-twice = ein Mitglied kann nur einen Platz haben
refusal-club-needs-two = ein Clubtisch braucht mindestens zwei Personen
refusal-rated-needs-two = ein gewerteter Tisch braucht mindestens zwei Personen
refusal-rated-standard = ein gewerteter Tisch hat das Standardset und keine Tipps
refusal-rated-one-seat = an einem gewerteten Tisch darf niemand zwei Plätze haben
refusal-rated-members-only = an einem gewerteten Tisch dürfen nur Mitglieder des Clubs sitzen
refusal-rated-host = an einem gewerteten Tisch bestimmt die Spielleitung nicht über die Plätze
refusal-rated-delete = eine gewertete Partie lässt sich erst nach ihrem Ende löschen; du kannst aufgeben
refusal-many-clubs = dieser Server hat seine Grenze von { $most } Clubs erreicht
refusal-in-many-clubs = du kannst in höchstens { $most } Clubs sein; verlasse zuerst einen
refusal-many-members = dieser Club hat seine Grenze von { $most } Mitgliedern erreicht
refusal-many-club-tables = dieser Club hat seine Grenze von { $most } laufenden Tischen erreicht
refusal-many-club-games = dieser Club hat seine Grenze von { $most } Partien erreicht; gründe einen neuen

## A server's limits

refusal-many-tables = dieser Server hat sein Limit an Tischen erreicht ({ $most }); lösche zuerst einen
refusal-many-jobs = die Bots haben ihr Limit an Aufgaben erreicht ({ $most }); versuch es gleich noch einmal
refusal-many-connections = dieser Server hat sein Limit an Verbindungen erreicht ({ $most }); versuch es später noch einmal
refusal-many-files-waiting = zu viele Dateien und Partien warten auf den Server; versuch es gleich noch einmal
refusal-many-files-arriving = gerade treffen zu viele Dateien ein; versuch es gleich noch einmal
refusal-too-large = die Anfrage ist zu groß: Erlaubt sind { $bytes } Bytes
refusal-slow-body = die Übertragung hat zu lange gedauert
refusal-slow-socket = diese Verbindung ist zu langsam
refusal-many-sockets =
    { $of ->
        [address] erlaubt sind { $most } Verbindungen pro Adresse
       *[table] erlaubt sind { $most } Verbindungen pro Tisch
    }
refusal-rate = erlaubt sind { $most } { $of ->
    [tables] neue Tische pro Stunde
    [packs] Set-Prüfungen pro Stunde
    [pack-writes] Änderungen an Sets pro Stunde
    [chat] Nachrichten pro Minute
    [passphrases] falsche Passwörter pro Minute
    [players] neue Profile pro Stunde
    [alerts] Probe-Benachrichtigungen pro Stunde
    [retries] bewertete Versuche pro Minute
    [puzzle-moves] Schritte in Rätseln pro Minute
    [answers] Antworten auf Rätsel pro Stunde
    [pings] Pings pro Minute
   *[requests] Anfragen pro Minute
}; versuch es in { $seconds } s noch einmal

## A server's faults

refusal-fault = auf dem Server ist ein Fehler aufgetreten; Näheres steht in seinem Protokoll
refusal-stopping = der Server fährt herunter
refusal-cannot-read = die Datenbank lässt sich nicht lesen: { $cause }
refusal-cannot-store = nichts wurde geändert, weil das Speichern fehlschlug: { $cause }
refusal-database-lost = beim Speichern brach die Verbindung zur Datenbank ab; versuch es noch einmal
