### Die Fehlerarten, die eine Analyse nennt, und die Strategieseite.

mistake-kinds = Fehlerarten
mistake-kind = { $kind ->
    [no-mission] Mission übergangen
    [no-firing] Kein Plättchen ausgelöst
    [wasted-pips] Augen verschenkt
    [unturned-die] Würfel nicht gedreht
    [early-roll] Zu früh gewürfelt
    [no-robots] Keine Roboter mehr
    [exposed-die] Würfel zum Kauf liegen gelassen
    [no-advanced-tile] Fortschrittsplättchen übergangen
   *[other] Anderer Fehler
}

strategy-title = Strategie
strategy-intro = Diese Fehler kann eine Analyse benennen; die teuersten stehen oben. Wir haben einen starken Bot jeden davon absichtlich machen lassen und gezählt, was er dabei verlor.
strategy-mistake = Der Fehler: { $name }
strategy-advice = { $kind ->
    [no-mission] Denk zuerst an Missionen
    [no-firing] Spiel vor dem Würfel eine Karte
    [wasted-pips] Nutze jedes Auge
    [unturned-die] Dreh deine niedrigen Würfel
    [early-roll] Nutze deine Würfel, bevor du neu würfelst
    [no-robots] Behalte einen Roboter im Pausenraum
    [exposed-die] Achte darauf, wer deine Dreien kaufen kann
   *[no-advanced-tile] Kauf Fortschritt, der zu dir passt
}
strategy-reason = { $kind ->
    [no-mission] Eine Mission zu platzieren bringt ihren Sofortbonus, und eine zu aktivieren lohnt sich mit jedem Auge. Bevor du einen Würfel auf der Fregatte einsetzt, sieh nach, was er im All könnte.
    [no-firing] Eine Karte löst die Plättchen ihrer Farbe in einer Reihe oder Spalte aus, eine Verwüsterkarte alle Farben. Sie kostet keinen Würfel, und für jeden genutzten Würfel ziehst du eine neue Mission.
    [wasted-pips] Jedes Auge bezahlt eine Nutzung einer Mission, einen Stein, eine Verwüsterkarte oder einen Teil eines Plättchens. Prüfe, ob du jede Nutzung bezahlen kannst und ob dir zwei Schadenssteine ein Auge nehmen.
    [unturned-die] Ein Trümmerteil macht aus deiner 1 eine 3 oder aus deiner 0 eine 2. Das sind zwei Augen mehr, und für den Spes-Bonus zählen Trümmer nicht.
    [early-roll] Sequenz B braucht einen ganzen Zug und kostet 1 SP für jedes Auge, das du zurückgibst. Außerdem rückt die Black Angel vor, und das Spielende kommt näher.
    [no-robots] Du brauchst einen Roboter, um ein Schiff zu starten, und einen weiteren, um eine Mission zu markieren. Mit leerem Pausenraum geht beides nicht. Plane also, woher der nächste kommt.
    [exposed-die] Jeden Würfel außerhalb deines Tresors kann man dir für eine Ressource abkaufen, und du darfst nicht ablehnen. Ist eine 3 wichtig für deinen Plan, nutze sie zuerst oder sichere sie nach dem Würfeln.
   *[no-advanced-tile] Ein Fortschrittsplättchen bringt am Ende bis zu 4 SP, für Dinge, die du vielleicht ohnehin hast. Auf einen Farbplatz verdrängt, steigt sein Limit um 2 je abgeräumter Mission dieser Farbe.
}

## Was ein Fehler kostete

strategy-each = Jedes Mal etwa { TAG("b", $cost) } verloren
strategy-unclear = Kein klarer Verlust gemessen
strategy-measured = { NUMBER($times, minimumFractionDigits: 1, maximumFractionDigits: 1) }-mal pro Partie gespielt, kostete das den Bot am Ende { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($margin, minimumFractionDigits: 1, maximumFractionDigits: 1) } SP Vorsprung.
strategy-method-title = So wurde gemessen
strategy-method = Der Meister-Bot spielte in seiner schnellsten Einstellung { $deals } Verteilungen des Grundspiels gegen Hal. Danach spielte er dieselben Verteilungen für jeden Fehler noch einmal. Wenn sein bester Zug den Fehler vermied und ein anderer guter Zug ihn machte, spielte er diesen. Zu früh würfelte er nur mit einem einzigen übrigen Würfel.
strategy-limits = Jedes ± und jede weiße Linie ist ein 95-%-Intervall. Es sind Partien eines Bots mit dem Standardset, nicht die von Menschen. Jeder dieser „Fehler“ kann der beste Zug sein. Eine Analyse nennt ihn deshalb nur, wenn sie einen besseren Zug gefunden hat, der ihn vermeidet.
strategy-second-choice = Zum Vergleich: Jede Abweichung von einem guten Zug kostet etwas. Hier setzte derselbe Bot seinen Würfel einfach an die zweitbeste Stelle. Ein Fehler, der etwa ebenso viel kostet, ist nicht schlimmer als jede andere zweite Wahl.
