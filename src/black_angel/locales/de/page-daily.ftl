### The daily deal: one game against Hal, the same for everyone on a date.

daily-title = Tagespartie
daily-todays = Heutige Tagespartie
daily-about = Eine Partie gegen Hal, für alle dieselbe. Um Mitternacht kommt die nächste.
daily-of = Tagespartie vom { DATETIME($date, day: "numeric", month: "long", year: "numeric") }
daily-day = { DATETIME($date, weekday: "long", day: "numeric", month: "long") }
daily-first-try = Nur dein erster Versuch zählt, wenn du ihn am selben Tag beginnst. Ein Tipp wird vermerkt.
daily-par-about = Das Par ist das Ergebnis des Bots Normal in dieser Partie.
daily-play = Tagespartie spielen
daily-go-on = Tagespartie fortsetzen
daily-practise = Noch einmal üben
daily-practice-about = Das ist eine Übung. Nur ein erster Versuch am selben Tag zählt.
daily-no-score-about = Der erste Versuch hat kein Ergebnis: Er wurde aufgegeben oder zum Teil von einem Bot gespielt.

## Facts, with dots between them

daily-pitch = für alle dieselbe Partie
daily-in-play = läuft
daily-practice = Übung
daily-hint-marks = ein Tipp wird vermerkt
daily-hinted = mit Tipps
daily-beat-hal = Hal besiegt
daily-streak = { $n ->
    [one] { $n } Tag in Folge
   *[other] { $n } Tage in Folge
}
daily-par-coming = Par …
daily-par = Par { $par }
daily-on-par = Genau das Par von { $par }
daily-over-par = { $n } über dem Par von { $par }
daily-under-par = { $n } unter dem Par von { $par }

## A result to share, as a row of squares

daily-share = Ergebnis teilen
daily-share-about = Es zeigt, woher deine SP kommen, aber keine Karte und keinen Zug.
daily-part = { $part ->
    [placing] Missionen platziert
    [activating] Missionen aktiviert
    [ejected] Missionen abgeräumt
    [tiles] Plättchen
    [advanced] Fortschritt
   *[rest] Der Rest
}
daily-square-is = Ein Quadrat sind { n-vp }
daily-squares = Deine SP nach Quelle. { LIST($counts, type: "unit") }
daily-squares-part = { $part }: etwa { $n }

## The last days

daily-your-days = Deine Tage
daily-figure-streak = Serie
daily-figure-longest = Längste Serie
daily-figure-played = Tage gespielt
daily-streak-about = Eine Serie sind die Tage in Folge, deren ersten Versuch du zu Ende gespielt hast. Ein früherer Tag ist nur Übung.
daily-play-earlier = Üben
daily-go-on-earlier = Fortsetzen
daily-delete = Das ist dein erster Versuch bei dieser Tagespartie, und es gibt keinen zweiten.
daily-not-played = nicht gespielt
daily-no-score = begonnen, ohne Ergebnis

## On a club's page

daily-today = Heute
daily-weekday = { DATETIME($date, weekday: "short") }
daily-club-about = Nur erste Versuche. Eine Glühbirne steht für Tipps, „…“ für einen laufenden oder aufgegebenen Versuch.
daily-club-none = In den letzten Tagen hat kein Mitglied eine Tagespartie gespielt. Die Ergebnisse erscheinen hier.
