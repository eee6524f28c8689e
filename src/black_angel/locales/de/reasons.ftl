### Why a piece cannot be used now.

why-first = Zuerst musst du { $task }.
why-boosted-action = Du hast den Boost für Aktion { $action } genutzt, also muss der Würfel dorthin.
why-take-die-first = Nimm zuerst { FORM($die, "accusative") }.

## Buttons

why-stranded = Dann bliebe dir keine Ressource, um einen Würfel zu kaufen.
why-pass-not-last-turn = Passen darfst du nur in deinem letzten Zug der Partie.
why-pass-with-die = Passen darfst du nur, wenn du keinen Würfel hast und keinen kaufen kannst.
why-pass-mid-turn = Passen darfst du nur zu Beginn deines Zuges.
why-sequence-b-mid-turn = Sequenz B ist ein ganzer Zug. Du wählst sie also zu Beginn deines Zuges.

## Cards and slots

why-must-earn = Ohne Würfel und ohne Ressource brauchst du eine Karte, die eine Ressource bringt.
why-card-earns-nothing = Diese kann das nicht.
why-slot-earns-nothing = Hier kann das keine.
why-barred-slot = Dort brächte diese Karte nicht die Ressource, die du für einen Würfel brauchst.
why-slots-full = Alle sechs Kartenplätze sind belegt. Sequenz B leert sie.
why-keep = Wähle eine der beiden Missionen, die du gezogen hast.
why-discard = Du musst eine Mission abwerfen.
why-not-a-mission = Im All lassen sich nur Missionen platzieren.
why-no-robot-to-mark = Du hättest keinen Roboter im Pausenraum, um die Mission zu markieren.
why-no-die-to-follow = Auf eine Karte muss ein Würfel folgen, und du kannst keinen nehmen oder kaufen.
why-one-card = Du darfst nur eine Karte pro Zug ausspielen.
why-card-too-late = Eine Karte spielst du zu Beginn deines Zuges, bevor du einen Würfel nimmst.
why-advanced-corner = Ein Fortschrittsplättchen muss an der Ecke unten links hinein.
why-slot-taken = Hier liegt schon eine Karte. Sequenz B leert den Kartenplatz.
why-no-card = Du hast keine Karte zum Ausspielen.
why-card-first = Wähle erst eine Karte und dann ihren Platz.
why-cannot-place = Mit { FORM($die, "dative") } lässt sich { $mission } nicht platzieren.
why-fly-first = Um sie zu platzieren, fliege erst ein Schiff auf ein freies { colour-es } Feld.

## The player's tiles and storage

why-cannot-pay = Zum Auslösen brauchst du { $costs }.
why-cost = { FORM($goods, $form) }
why-needs-card = Zum Auslösen spiele { a-colour } Karte oder eine Verwüsterkarte an seine Reihe oder Spalte.
why-no-tile = Hier liegt kein Plättchen.
why-choose-arrow = Wähle am Rand des Rasters den Pfeil, an dem das neue Plättchen hineinkommt.
why-advanced-unsold = Fortschrittsplättchen lassen sich nicht verkaufen.
why-advanced-never-fires = Ein Fortschrittsplättchen wird nie ausgelöst. Es punktet bei Spielende.
why-flip-strands = Mit dem Wenden begänne Sequenz A, und du kämst dann an keinen Würfel.
why-boost-side-up = Mit der Boostseite nach oben lässt es sich nicht auslösen, und wenden darfst du es gerade nicht.
why-not-in-line = Eine Karte löst nur Plättchen ihrer Farbe in ihrer Linie aus, und jedes nur einmal.
why-has-cube = Auf diesem Plättchen liegt schon ein Stein. Sequenz B räumt ihn weg.
why-not-firing = Plättchen löst du zu Beginn deines Zuges mit einer Karte aus, oder beim Reparieren mit einem Stein.
why-place-taken = Auf diesem Farbplatz liegt schon ein Fortschrittsplättchen.
why-place-unused = Ein Fortschrittsplättchen kommt erst auf einen Farbplatz, wenn es aus deinem Raster verdrängt wird.
why-storage = Trümmer gibst du aus, um einen Würfel zu drehen, oder für Missionen und Plättchen, die welche kosten.
why-no-ejected-tile = Du hast kein verdrängtes Plättchen.
why-ejected-tile = Ein verdrängtes Plättchen lässt sich nur verkaufen: für einen Effekt, der ein Plättchen kostet.

## Dice and lockers

why-boost-colour = Dieser Boost gilt für { FORM($die, "accusative") }.
why-no-resource-to-buy = Du brauchst 1 Ressource, um diesen Würfel zu kaufen.
why-die-taken = Du hast in diesem Zug schon einen Würfel genommen.
why-others-die = Dieser Würfel gehört jemand anderem.
why-die-used = Der Würfel ist schon eingesetzt.
why-no-debris-to-turn = Du brauchst 1 Trümmerteil im Lager, um den Würfel zu drehen.
why-cannot-turn = Ein gekaufter oder schon gedrehter Würfel lässt sich nicht drehen.
why-turn-after-taking = Einen eigenen Würfel kannst du drehen, gleich nachdem du ihn genommen hast.
why-shows-3 = Dieser Würfel zeigt schon eine 3.
why-recolour-taken-die = Hast du einen Würfel genommen, kannst du nur noch diesen umfärben.
why-no-resource-to-lock = Du brauchst 1 Ressource, um einen Würfel zu sichern.
why-lock-own-die = Du kannst nur einen eigenen Würfel sichern.
why-locker-full = Dein Tresor ist belegt.
why-others-locker = Das ist nicht dein Tresor.
why-others-locked-die = Einen gesicherten Würfel nutzt nur, wem er gehört.
why-choose-die-to-lock = Wähle den Würfel, den du sichern willst.
why-locker-empty = Dein Tresor ist leer. Wenn du neu würfelst, kannst du darin für 1 Ressource einen Würfel sichern.
why-no-die-to-lock = Du hast keinen Würfel zum Sichern.

## The frigate

why-action-colour = { CAPITAL($die) } passt nicht zu einer { colour-en } Aktion.
why-needs-repair = Steine nimmst du mit der Aktion „{ $name }“ und { FORM($die, "dative") }.
why-no-damaged-die = Kein { colour-er } Würfel ist beschädigt.
why-needs-destroy = Verwüster entfernst du mit der Aktion „{ $name }“ und { FORM($die, "dative") }.
why-stack-too-high = { $cards ->
    [one] Ein Stapel wird nur ganz zerstört. Dieser hat { $cards } Karte, und du hast { n-pips }.
   *[other] Ein Stapel wird nur ganz zerstört. Dieser hat { $cards } Karten, und du hast { n-pips }.
}
why-needs-discover = Plättchen kaufst du mit der Aktion „{ $name }“ und { FORM($die, "dative") }.
why-too-dear = Es kostet { n-pips }, und du hast { $left }.
why-turns-die-used = Du hast den Würfel dieses Zuges schon eingesetzt.
why-no-damage = Diese Aktion ist unbeschädigt.
why-supply = Würfel aus dem Vorrat gibt es nur in Sequenz B, einen pro Roboter in einer Arbeitsstation.
why-no-ravager = Hier ist kein Verwüster.
why-needs-robot-move = Dafür brauchst du eine Versetzung, von einem Plättchen oder einer Mission.
why-choose-workstation = Wähle die Arbeitsstation, die ein Roboter betreten oder verlassen soll.
why-no-robot-to-move = Du hast weder hier noch im Pausenraum einen Roboter.

## Space

why-needs-command = Schiffe fliegen mit der Aktion „{ $name }“ und einem beliebigen Würfel, oder durch einen Flug-Effekt.
why-too-far = Zu weit: Dieses Schiff kann { n-hexes } fliegen.
why-cannot-activate = Mit { FORM($die, "dative") } lässt sich { $mission } nicht aktivieren.
why-ship-first = Wähle zuerst das Schiff.
why-choose-mission = Die Mission kommt dorthin, wo dein Schiff hält. Wähle die Karte.
why-no-mission = Hier liegt keine Mission.
why-own-ship-here = Hier hast du schon ein Schiff.
why-hex-full = Hier stehen schon zwei Schiffe.
why-asteroids = Schiffe können nicht in Asteroiden fliegen.
why-way-blocked = Asteroiden versperren den Weg.
why-takes-no-die = Auf diese Mission kommt kein Würfel. Ihre Belohnung gibt es beim Abräumen.
why-needs-ship = Diese Mission gehört dir nicht, also brauchst du ein Schiff darauf.
why-ship-chosen = Du hast das Schiff schon gewählt.
why-no-stored-ship = Du hast kein Schiff im Lager.
why-no-pilot = Ein neues Schiff braucht einen Roboter am Steuer, und du hast keinen im Pausenraum.
why-nowhere-to-stop = Ein neues Schiff könnte nirgends halten.
