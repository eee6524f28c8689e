practice-ended = Dein Zug ist vorbei
practice-ended-detail = Er endet hier, vor dem Ziehen oder Würfeln.
practice-judging = Dein Zug wird bewertet …
practice-other-move = Die Lösung geht mit einem anderen Schritt weiter.
practice-leave = Beenden
practice-again = Nochmal
practice-skip = Weiter
practice-step = Nächster Schritt

retry-title = Aus Fehlern lernen
retry-show-all = Alternativen immer zeigen
retry-number = Fehler { $n } von { $of }
retry-other = Zweiter Versuch
retry-task = Finde einen besseren Zug.
retry-yours = Deiner
retry-clue = Gib mir einen Hinweis
retry-answer = Lösung
retry-verdict = { $is ->
   *[best] Das ist so gut wie der Zug des Meisters.
    [good] Gut gemacht: Das ist nah am besten Zug.
    [better] Besser, aber es geht noch mehr.
    [same] Das ist etwa so gut wie dein Zug in der Partie.
    [worse] Das ist schlechter als dein Zug in der Partie.
}
retry-this-try = Dieser Versuch
retry-in-the-game = In der Partie
retry-best-try = Bester Versuch
retry-next = Nächster Fehler
retry-finish = Bilanz
retry-summary = Deine zweiten Versuche
retry-put-right = { $right } von { $n } korrigiert
retry-saved = Diese Züge haben dich { $lost } gekostet, und deine Versuche haben { $saved } zurückgeholt.
retry-shown = Lösung gesehen
retry-untried = Nicht versucht
retry-more-to-come = Die Analyse bewertet deine Züge noch und findet vielleicht weitere Fehler.
retry-the-rest = Den Rest versuchen ({ $n })
retry-back = Zurück zur Analyse

puzzle-page = Rätsel
puzzle-title = Rätsel · Stufe { $grade }/5
puzzle-solver = Wertung { $rating } · Gelöst { $solved }/{ $tried }
puzzle-task = Dein letzter Zug: Hol die meisten Punkte.
puzzle-so-far = Ziel { TAG("b", $goal) } SP · Bisher { TAG("b", $score) } SP
puzzle-how = Beides mit Schlusswertung. Nimm zurück, so oft du willst, und beende den Zug, um zu antworten.
puzzle-follow = Die Lösung: Folge den Ringen oder drück „Nächster Schritt“.
puzzle-solved = Gelöst! Kein Zug bringt mehr als { $goal } SP.
puzzle-greedy = Der gierige Zug bringt { $greedy } SP.
puzzle-short = Das bringt { $score } SP, also { $short } zu wenig.
puzzle-no-die = Ein Zug ohne Würfel bringt keine { $goal } SP.
puzzle-can-reach = Ein anderer Zug erreicht { $goal } SP.
puzzle-only-first = Nur deine erste Antwort zählt.
puzzle-not-stored = Dieser Server ist voll, deshalb wurde deine Antwort nicht gespeichert.
puzzle-give-up = Aufgeben
puzzle-solution = Lösung
puzzle-next = Nächstes Rätsel
