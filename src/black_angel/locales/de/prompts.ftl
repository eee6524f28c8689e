### The prompt: what the deciding player must do, and a line of detail.

## The start of a turn

task-one-of = { LIST($tasks, type: "disjunction") }
task-play-card = eine Karte spielen
task-take-die = einen Würfel nehmen
task-roll = neu würfeln
task-pass = passen
task-turn-tile = ein Plättchen wenden
detail-card-first = Spiel zuerst eine Karte, um Plättchen auszulösen.
detail-buying = Würfel kaufen: 1 Ressource.
detail-card-must-earn = Ohne Würfel muss eine Karte die Ressource für einen Kauf bringen.
detail-no-die = Kein Würfel ist zu haben. Sequenz B bringt einen pro Roboter in Arbeitsstationen.
detail-boost = Ein Boostplättchen darf gewendet werden.
task-fire = Plättchen auslösen
detail-fire = In beliebiger Reihenfolge. Jedes darf ausgelassen werden.

## The die

task-use-die = den Würfel einsetzen
detail-actions = Für eine der { colour-en } Aktionen.
detail-actions-or-mission = Für eine der { colour-en } Aktionen oder eine erreichbare Mission.
detail-turn-die = Drehen kostet 1 Trümmerteil.
task-take-action = Aktion { $action } ausführen
detail-boosted-action = Der Boost galt dieser Aktion.
task-pick-to-lock = { FORM($die, "accusative") } sichern
detail-pick-to-lock = Dank Boost kostenlos.
task-pick-to-set = { FORM($die, "accusative") } auf 3 drehen
detail-pick-to-set = Auch einen fremden, wenn er nicht im Tresor liegt.
task-pick-to-recolour = { FORM($die, "accusative") } umfärben
detail-pick-to-recolour = Die neue Farbe gilt für diesen Zug.
task-recolour = die Würfelfarbe wählen
detail-recolour = Nachgezogen wird trotzdem in seiner echten Farbe.

## The frigate's actions

task-discover = Technologie kaufen
detail-discover = Noch { n-pips }.
task-slide = das Plättchen einschieben
detail-slide = Es schiebt die Plättchen vor sich bis zu einer Lücke weiter.
detail-slide-advanced = Ein Fortschrittsplättchen kommt unten links hinein und schiebt andere weiter.
task-place-tile = einen Farbplatz für das verdrängte Plättchen wählen
detail-place-tile = Sein Limit ist dort { $base } SP, plus { $more } pro abgeräumter Mission dieser Farbe.
task-repair = Schaden reparieren
detail-repair = Noch { n-pips }: eines pro Stein.
task-place-cube = den Stein einlagern oder damit ein Plättchen auslösen
detail-place-cube = Trümmer auf Plättchen lassen sich nicht ausgeben.
task-destroy = Verwüster zerstören
detail-destroy = Noch { n-pips }: eines pro Karte.

## Space

task-command = ein Schiff wählen
task-move-ship = ein Schiff für den Flug wählen
detail-range = { $n ->
    [0] Es kann nicht fliegen.
   *[other] Reichweite: { n-hexes }.
}
detail-launching = Ein Start kostet ein Schiff aus dem Lager und einen Roboter.
task-fly = ein Flugziel wählen
detail-new-ship = Neues Schiff.
detail-badges = Die Schilder zeigen, wie viele Verwüster eine Mission dort anlockt.
detail-no-robot = Für eine Mission ist kein Roboter mehr übrig.
task-place = { $mission } platzieren
detail-place = { $n ->
    [0] Das kostet einen Roboter und lockt keinen Verwüster an.
   *[other] Das kostet einen Roboter und lockt { n-ravagers } an.
}

## Effects

task-activate = { $mission } nutzen oder aufhören
detail-activate = { $n ->
    [one] Noch { $n } Nutzung: { $effect }.
   *[other] Noch { $n } Nutzungen: { $effect }.
}
task-owners-use = { $mission } mitnutzen oder verzichten
detail-owners-use = Einmal, nach einem Gast: { $effect }.
task-payout = die Belohnung für { $mission } nehmen
task-tile-effect = den Effekt des Plättchens wählen
task-bonus = den Startbonus nehmen
task-placement-reward = den Sofortbonus nehmen
task-sell = ein Plättchen verkaufen
detail-sell = Ein Standard- oder Startplättchen, im Raster oder verdrängt.
task-move-robot = einen Roboter versetzen
detail-move-robot = Vom Pausenraum in eine Arbeitsstation, wo er Würfel bringt, oder zurück.

## The end of a turn

task-end-turn = den Zug beenden
detail-end-turn = Der Würfel kommt in den Vorrat, und eine Mission seiner Farbe wird gezogen.
task-discard = eine Mission abwerfen
detail-discard-penalty = Das ist die Strafe des Verwüsters auf dieser Aktion.
detail-hand-limit = Das Handlimit ist { $n }.
task-keep = eine der beiden Missionen behalten
detail-keep = Die andere wird abgeworfen.
task-lock = einen Würfel sichern oder verzichten
detail-lock = Das kostet 1 Ressource. Dann kann ihn niemand kaufen.
task-finish-sequence-b = Sequenz B beenden
detail-finish-sequence-b = Danach werden die Kartenplätze geleert.
task-finish-turn = den Zug zu Ende spielen
