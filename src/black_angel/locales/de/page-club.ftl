### Clubs.

## On the home page

club-yours = Deine Clubs
club-none = Ein Club gibt deiner Gruppe eigene Tische, Ergebnisse und eine Rangliste. Gründe einen oder öffne eine Einladung.
club-n-members =
    { $n ->
        [one] { $n } Mitglied
       *[other] { $n } Mitglieder
    }
club-n-open =
    { $n ->
        [one] { $n } Tisch hat Platz für dich
       *[other] { $n } Tische haben Platz für dich
    }
club-found = Club gründen
club-found-about = Du bekommst einen Link, den du deiner Gruppe schickst. Niemand braucht ein Konto.
club-found-verb = Den Club gründen
club-name = Name des Clubs
club-passphrase-about = Frag die Person, die ihn betreibt. Du brauchst es, um einen Club zu gründen. Für dessen Tische brauchen die Mitglieder keines.

## For someone who is not a member

club-invited =
    { $n ->
        [one] Du bist in diesen Club mit { $n } Mitglied eingeladen. Tritt bei, um an seinen Tischen zu spielen, live oder über Tage.
       *[other] Du bist in diesen Club mit { $n } Mitgliedern eingeladen. Tritt bei, um an seinen Tischen zu spielen, live oder über Tage.
    }
club-join = Dem Club beitreten
club-elsewhere = { TAG("b", "Schon auf einem anderen Gerät Mitglied?") } Tritt nicht zweimal bei: { TAG("link", "Nutze deinen eigenen Link") }, der deine Clubs und Partien hierher holt.
club-gone = Diesen Club gibt es nicht
club-gone-advice = Ein Club wird gelöscht, wenn sein letztes Mitglied geht. Sollte es diesen noch geben, prüfe, ob der Link vollständig ist.
club-replaced = Diese Einladung gilt nicht mehr
club-replaced-advice = Sie wurde ersetzt, oder wer sie geschickt hat, ist nicht mehr dabei. Bitte ein Mitglied um eine neue.
club-outsider = Du bist nicht in diesem Club
club-outsider-advice = Nur seine Mitglieder können ihn sehen. Bitte eines um die Einladung.

## The club's page

club-n-games =
    { $n ->
        [one] { $n } Partie gespielt
       *[other] { $n } Partien gespielt
    }
club-invitation-about = Wer diesen Link öffnet, kann dem Club beitreten.
club-invitation-new-about = Alle Einladungen, die Mitglieder verschickt haben, werden ungültig. Die Mitglieder bleiben.
club-alerts = Verpasse keinen Zug
club-alerts-dismiss = Nicht mehr anzeigen
club-open = Offene Tische
club-open-none = Kein Tisch wartet auf Mitspielende. Eröffne einen mit einem freien Platz, den jedes Mitglied nehmen kann.
club-playing = Laufende Partien
club-playing-none = Gerade keine. Eine Partie beginnt, sobald ihr letzter Platz besetzt ist, oder sofort, wenn du die Mitglieder selbst auswählst.
club-sit = Platz nehmen
club-watch = Zuschauen
club-untitled = Clubpartie
club-rated = Gewertet
club-unrated = Ungewertet

## Facts about a table, in small print with dots between them. $time is such as "2 days".

club-no-clock = ohne Uhr
club-turn-time = { $time } pro Zug
club-hints = Tipps erlaubt

## Results and standings

club-results = Ergebnisse
club-results-none = Beende eine Partie an einem Tisch des Clubs, und ihr Ergebnis bleibt hier.
club-former = Ehemaliges Mitglied
club-bot = Bot
club-forfeited = ausgestiegen
club-newer = Neuere
club-older = Ältere
club-page = { $first }–{ $last } von { $all }
club-export-results = Ergebnisse als CSV speichern
club-export-standings = Rangliste als CSV speichern
club-standings = Rangliste
club-standings-none = Die Rangliste beginnt mit der ersten gewerteten Partie. Wähle „Gewertet“, wenn du einen Tisch eröffnest.
club-rank = Rang
club-member = Mitglied
club-rating = Punkte
club-games = Partien
club-wins = Siege
club-rating-about = Es zählen nur gewertete Partien, nach Platzierung statt nach SP, und ohne Bots. Die Punktzahl (OpenSkill) beginnt bei 1000. Siege gegen Stärkere bringen am meisten, und in den ersten Partien steigt sie meist, weil sie sicherer wird.

## Members

club-members = Mitglieder
club-runs = leitet den Club
club-remove-who = { $name } entfernen
club-remove = Entfernen
club-remove-about = { TAG("bdi", $name) } aus dem Club entfernen? Laufende Partien gehen weiter, und die Ergebnisse bleiben. Erstelle auch eine neue Einladung, um eine Rückkehr zu verhindern.
club-rename = Club umbenennen
club-rename-verb = Umbenennen
club-leave = Club verlassen
club-leave-verb = Verlassen
club-leave-about = Deine Partien gehen weiter, und du verlässt die Rangliste. Mit einer Einladung kannst du zurückkommen und hast deine Punkte wieder.
club-leave-heir = { TAG("bdi", $name) } leitet dann den Club.
club-leave-last = Du bist das letzte Mitglied, also werden der Club und seine Ergebnisse endgültig gelöscht.

## The form for a table

club-new-table = Neuer Tisch
club-title = Titel
club-title-optional = Optional
club-seat-open = Frei für Mitglieder
club-new-rated = { TAG("b", "Gewertet.") } Zählt für die Rangliste: nur Mitglieder, Standardset, keine Tipps. Wer aufgibt oder dauerhaft fehlt, landet ganz hinten.
club-rated-no-clock = Ohne Uhr hält eine abwesende Person eine gewertete Partie auf, und niemand kann sie löschen.
club-post = Tisch eröffnen

## At a club's table

club-back = Zurück zum Club
club-go = Zum Club
club-awaits-member = wartet auf ein Mitglied
club-table-posted = Alle Mitglieder sehen diesen Tisch auf der Clubseite und können dort Platz nehmen.
club-resign-rated = Diese Partie ist gewertet: Wer aufgibt, landet ganz hinten.
club-sit-about = Dieser Tisch steht den Mitgliedern von { TAG("bdi", $club) } offen. Du spielst unter deinem Namen im Club.
club-table-link-about = Alle Mitglieder sehen diesen Tisch auf der Seite des Clubs. Mit diesem Link können Mitglieder Platz nehmen und alle anderen zuschauen.
club-watching-about = Die Partie erscheint hier. Sie ist gewertet, also können nur Mitglieder des Clubs mitspielen.
club-waiting-clock = Die Uhr erlaubt { $time } pro Zug.
club-rematch-unrated = Eine Revanche wird nicht gewertet.
