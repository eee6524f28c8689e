### What several of the page's screens share.

button-cancel = Abbrechen
button-close = Schließen
button-try-again = Erneut versuchen
link-home = Startseite
link-home-logo = Black Angel: Startseite
connection-lost = Die Verbindung ist unterbrochen. Neuer Versuch …
tab-title = { $title } · Black Angel
time-just-now = gerade eben

## Names

bot-name =
    { $bot ->
        [random] Zufall
        [easy] Leicht
        [beginner] Neuling
        [novice] Anfänger
        [apprentice] Lehrling
        [amateur] Amateur
        [normal] Normal
        [skilled] Geübt
        [strong] Stark
        [expert] Profi
        [elite] Elite
        [master] Meister
        [trader] Händler
        [builder] Tüftler
        [hunter] Jäger
        [rusher] Sprinter
       *[own] { $bot }
    }
hal-level-name =
    { $start ->
        [5] Leicht
        [15] Schwer
        [20] Extrem
       *[10] Normal
    }
name-default = Fraktion { $number }
names-reserved = du, dich, dir, Spielleitung, die Spielleitung, freier Platz
name-with-seat = { $name } ({ $number })

## The language menu

language-note = Von einem KI-Modell übersetzt
language-title = Sprache
language-button = Sprache: { $name }
language-fetching = { $name } wird geladen …
language-failed = { $name } konnte nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.
language-failed-at-start = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.

## For search engines, and for a browser without scripts

page-description = Eine inoffizielle digitale Ausgabe des Brettspiels Black Angel
page-needs-scripts = Black Angel braucht JavaScript.
