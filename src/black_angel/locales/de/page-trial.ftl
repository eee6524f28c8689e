### A trial of a pack: bots play it, and a report says what stands out.

trial-title = Mit Bots testen
trial-about = Eine schnellere Form des Bots „Normal“ spielt das Grundspiel, gegen Hal sowie zu zweit, zu dritt und zu viert. Menschen werden anders spielen.
trial-passphrase-about = Frag die Person, die ihn betreibt. Du brauchst es, um ein Set mit Bots zu testen, und dieser Browser merkt es sich.

## Progress

trial-starting = Die erste Partie wird aufgebaut …
trial-playing = Gespielt: { $games } von { $goal } Partien
trial-played =
    { $games ->
        [0] Noch keine Partie gespielt
        [one] 1 Partie zu Ende gespielt
       *[other] { $games } Partien zu Ende gespielt
    }
trial-stop = Anhalten
trial-go-on = Fortsetzen
trial-more = { $games } weitere spielen

## Faces that stand out

trial-faces = Zum Nachprüfen
trial-no-faces = Bisher fällt keine Mission und kein Plättchen auf.
trial-more-faces =
    { $n ->
        [one] 1 weiteres Teil fällt auf.
       *[other] { $n } weitere Teile fallen auf.
    }
trial-faces-note = Hier steht, was weit mehr einbringt als die anderen oder weit öfter oder seltener genommen wird. Ein kleiner Tippfehler zeigt sich nicht, und mehr Partien finden mehr.
trial-pays =
    Bringt { $occasion ->
        [placed] beim Platzieren
        [used] pro Nutzung
        [ejected] beim Abräumen
       *[fired] beim Auslösen
    } etwa { $value } { $measure ->
        [vp] SP
       *[goods] Güter
    }, andere bringen { $usual }.
trial-taken =
    { $way ->
        [higher] Sehr oft genommen
       *[lower] Selten genommen
    }: bei { $value } der Gelegenheiten { $range }, andere bei { $usual }.

## Figures

trial-games = Die Partien
trial-sources = SP pro Person, nach Quelle
trial-turn-order = Siege nach Zugreihenfolge
trial-no-turn-order = Für eine Aussage sind es zu wenige Partien.
trial-this-pack = Dieses Set
trial-standard = Standard­set
trial-equal-share = Gleicher Anteil
trial-measure =
    { $measure ->
        [score-2] SP zu zweit
        [score-3] SP zu dritt
        [score-4] SP zu viert
        [rounds] Runden
        [ravagers] Ende durch Verwüster
        [score-1] SP gegen Hal
        [hal-score] SP von Hal
       *[hal-beaten] Siege gegen Hal
    }
trial-place = Position { $place } von { $players }
trial-differs =
    { $way ->
        [higher] höher
       *[lower] niedriger
    }
trial-too-few = zu wenige Partien
trial-ranges = Jede Zahl ist ein Durchschnitt, und der wahre Wert liegt sehr wahrscheinlich in der Klammer. Markiert wird sie nur, wenn der Zufall den Abstand kaum erklärt. Das ist kein Fehler: Dein Set muss sich nicht wie unseres spielen.
trial-number = { $n }
trial-percent = { $n } %
trial-range = ({ $low } bis { $high })
