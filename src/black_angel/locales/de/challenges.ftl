### The voyage of challenges.

## Goals

challenge-goal-win = Die Partie gewinnen
challenge-goal-lead = Mit mindestens { n-vp } Vorsprung gewinnen
challenge-goal-score = Am Ende mindestens { n-vp } haben
challenge-goal-ending = { $ending ->
    [spes] Spes erreichen, bevor der Verwüsterstapel leer ist
   *[ravagers] Den Verwüsterstapel vor Spes leeren
}
challenge-goal-points = { $source ->
    [placement] { n-vp } durch Platzieren von Missionen erzielen
    [activation] { n-vp } durch Aktivieren von Missionen erzielen
    [owners-use] { n-vp } durch Mitnutzung erzielen
    [ejection] { n-vp } durch abgeräumte Missionen erzielen
    [tiles] { n-vp } durch ausgelöste Plättchen erzielen
    [boosts] { n-vp } durch Boosts erzielen
    [spes] { n-vp } für Restgüter auf Spes erzielen
   *[advanced-tiles] { n-vp } durch Fortschrittsplättchen erzielen
}
challenge-goal-ejected = { $n ->
    [one] { $n } abgeräumte { $colour ->
        [any] Mission
       *[other] { colour-e } Mission
    } haben
   *[other] { $n } abgeräumte { $colour ->
        [any] Missionen
       *[other] { colour-e } Missionen
    } haben
}
challenge-goal-hold = Niemanden sonst über { n-vp } kommen lassen
challenge-goal-leave = { $what ->
    [damage] Höchstens { $n } Schaden auf der Fregatte und ihren Würfeln lassen
   *[ravagers] Höchstens { n-ravagers } auf der Fregatte lassen
}

## The challenges

challenge-casting-off-title = Leinen los
challenge-casting-off-story = Die Erde ist nur noch ein blauer Funke, und was von der Menschheit bleibt, schläft im Frachtraum. Hal, der Verstand der Black Angel, weckt dich mit einem ersten Befehl: Stell dich den Nachbarn vor.
challenge-casting-off-twist = Eine kurze Partie über 4 Etappen. Du beginnst mit voller Hand, 3 Schiffen und 10 Robotern.
challenge-casting-off-lesson = Eine Mission zu platzieren lohnt sich sofort. Du brauchst Karte, Würfel und Feld in einer Farbe und einen Roboter, der dort bleibt.

challenge-market-day-title = Markttag
challenge-market-day-story = Die Melurianer haben noch nie etwas von der Erde gekostet und zahlen dafür jeden Preis. Ihr Markt bleibt offen, solange die Fregatte in Sicht ist.
challenge-market-day-twist = Dir gehören eine Mission, die Ressourcen ankauft, und Plättchen, die welche liefern. Bis Spes sind es 4 Etappen.
challenge-market-day-lesson = Jedes Auge ist eine Nutzung der Mission. Sammle erst die Güter und verkaufe dann alle mit einem hohen Würfel.

challenge-assembly-line-title = Am Fließband
challenge-assembly-line-story = Zwischen den Sternen gibt es niemanden zum Handeln, aber Jahrzehnte zu füllen. Deine Roboter haben in dieser Zeit die Werkstatt umgebaut. Jetzt sollst du den Hebel umlegen.
challenge-assembly-line-twist = Dein Raster ist von Anfang an voll, die Farben liegen in Reihen. Bis Spes sind es 5 Etappen.
challenge-assembly-line-lesson = Eine Karte löst alle Plättchen ihrer Farbe in einer Reihe oder Spalte aus. Spiele in jedem Zug eine und halte gleiche Farben zusammen.

challenge-boarders-title = Geentert
challenge-boarders-story = Sie kamen mit kalten Triebwerken aus dem Schweif eines Kometen. Nun sind Verwüster in den Gängen, und ein Teil deiner Besatzung meldet sich nicht mehr. Die Tsoths zahlen für jeden ein Kopfgeld.
challenge-boarders-twist = An Bord sind 8 Verwüster, die 3 deiner Roboter festhalten. Dir gehört eine Mission, die Verwüsterkarten ankauft. Bis Spes sind es 5 Etappen.
challenge-boarders-lesson = Zerstörte Verwüster geben deine Roboter frei und bringen dir ihre Karten. Verkaufe sie oder löse damit eine ganze Reihe aus.

challenge-in-ruins-title = In Trümmern
challenge-in-ruins-story = Der Meteorsturm ist vorbei, und die Fregatte verliert auf allen Decks Luft. Hal verliest die Schadensliste. Ein Schrottkahn der Xhavits ist längsseits gegangen und hört eine Preisliste.
challenge-in-ruins-twist = Jede Aktion beginnt mit 2 Schadenssteinen. Dir gehören eine Mission, die Trümmer ankauft, und zusätzliche Plättchen. Bis Spes sind es 5 Etappen.
challenge-in-ruins-lesson = Ein reparierter Stein zahlt doppelt: Löse mit ihm ein Plättchen aus und verkaufe ihn nach Sequenz B.

challenge-parting-gifts-title = Abschiedsgeschenke
challenge-parting-gifts-story = In diesem Teil des Himmels dankt man keinem Gast, der noch im Raum ist. Deine Gesandten werden reich geehrt, aber erst, wenn die Fregatte sie für immer zurückgelassen hat.
challenge-parting-gifts-twist = Deine Hand ist voller Neutralisierungsmissionen. Bis Spes sind es 5 Etappen.
challenge-parting-gifts-lesson = Eine Neutralisierung zahlt erst, wenn ihr Streifen abgeräumt wird. Zähle die restlichen Etappen und platziere sie weit genug hinten.

challenge-toll-road-title = Wegezoll
challenge-toll-road-story = Nur eine Fahrrinne führt sicher durch den Nebel, und du hast sie zuerst vermessen. Jetzt stehen zwei andere Fraktionen an deinen Posten Schlange. Du freust dich sehr über den Besuch.
challenge-toll-road-twist = Dir gehört eine Mission jeder Farbe, und beide anderen Fraktionen haben dort Schiffe im Dock. Bis Spes sind es 6 Etappen.
challenge-toll-road-lesson = Aktiviert ein Gast deine Mission, darfst du sie mitnutzen. Platziere Missionen, die andere wollen und erreichen können.

challenge-prototypes-title = Prototypen
challenge-prototypes-story = Hinter einem Schott, das auf keinem Plan steht, finden deine Roboter Kisten aus der Werft auf der Erde. Auf jeder steht „ungeprüft“. Jede hat einen großen Knopf.
challenge-prototypes-twist = Die Profivariante, mit vollem Raster und den Boostseiten nach oben. Bis Spes sind es 5 Etappen.
challenge-prototypes-lesson = Ein Boost wirkt einmal, und sein Plättchen lässt sich erst gewendet auslösen. Plane deine Züge so, dass du die Boosts früh nutzt.

challenge-no-green-dice-title = Sprachlos
challenge-no-green-dice-story = Ein Sonnensturm hat den einzigen Roboter gelöscht, der die Sprache der Tsoths konnte, und gerade jetzt naht ihre große Flotte. Hal hat noch einen Dolmetscher. Über den Preis lässt er mit sich reden.
challenge-no-green-dice-twist = Deine Hand ist ganz grün, aber du hast keinen grünen Würfel und keinen Roboter in dieser Arbeitsstation. Bis Spes sind es 6 Etappen.
challenge-no-green-dice-lesson = Eine Ressource kauft einen fremden Würfel, und eine Versetzung besetzt eine Arbeitsstation. Wähle deine Farben, statt auf sie zu warten.

challenge-skeleton-crew-title = Notbesatzung
challenge-skeleton-crew-story = So weit draußen kriecht die Kälte in alles. Deine Roboter haben sich nach und nach in den Frachtraum gelegt, um Strom zu sparen, und der Pausenraum ist dunkel. Jemand muss sie wecken gehen.
challenge-skeleton-crew-twist = Dein Pausenraum ist leer, aber du hast Plättchen, die Roboter bringen. Bis Spes sind es 6 Etappen.
challenge-skeleton-crew-lesson = Jedes neue Schiff und jede Mission braucht einen Roboter. Hole Roboter, bevor sie fehlen, und fliege lange mit demselben Schiff.

challenge-guest-of-honour-title = Ehrengast
challenge-guest-of-honour-story = Während du schliefst, hat eine andere Fraktion mit jedem Hafen auf dem Kurs Verträge geschlossen. Sie lädt dich überaus höflich ein, deine Güter dort auszugeben. Du nimmst an.
challenge-guest-of-honour-twist = Ein Händler beginnt mit 3 Missionen im All. Du hast auf jeder ein Schiff und Güter zum Verkaufen. Bis Spes sind es 5 Etappen.
challenge-guest-of-honour-lesson = Mit einem Schiff nutzt du fremde Missionen. Komm mit hohen Würfeln, und dann, wenn die andere Seite die Mitnutzung nicht bezahlen kann.

challenge-short-fuse-title = Kurze Lunte
challenge-short-fuse-story = Die ganze Flotte der Verwüster lauscht, und jedes deiner Signale lockt sie näher. Hal hat nie flüstern gelernt und funkt munter weiter.
challenge-short-fuse-twist = Der Verwüsterstapel hat nur 7 Karten. Bis Spes sind es 5 Etappen.
challenge-short-fuse-lesson = Du bestimmst mit, wie die Partie endet. Platziere Missionen auf Verwüstersymbolen statt daneben und mach mit Sequenz B Tempo.

challenge-the-archive-title = Das Archiv
challenge-the-archive-story = Die Kinder von Spes brauchen mehr als eine sichere Landung. Sie brauchen Medizin, Musik und Mathematik. Eine andere Fraktion schreibt schon an ihrer Bibliothek, und deren Geschmack gefällt dir nicht.
challenge-the-archive-twist = Du beginnst mit Fortschrittsplättchen im Raster, gegen einen Tüftler. Dein Sieg muss von solchen Plättchen kommen.
challenge-the-archive-lesson = Ein Fortschrittsplättchen bringt höchstens 4 SP. Verdränge es auf einen Farbplatz: Dort hebt jede abgeräumte Mission dieser Farbe sein Limit um 2.

challenge-full-burn-title = Voller Schub
challenge-full-burn-story = Endlich ist Spes ein Lichtpunkt, und eine Fraktion hält das Warten nicht mehr aus. Sie hat sich im Maschinenraum eingeschlossen. Die ganze Fregatte beginnt zu zittern.
challenge-full-burn-twist = Ein Sprinter hat 8 SP Vorsprung und wirft wenige Würfel, also fliegen die Streifen vorbei. Bis Spes sind es 4 Etappen.
challenge-full-burn-lesson = Zähle die Züge, die noch bleiben. Sind es wenige, lass dein Raster, wie es ist, und nimm die SP, die es sofort gibt.

challenge-hal-awake-title = Hal erwacht
challenge-hal-awake-story = Die ganze Reise über hat Hal dir nur einen Bruchteil seiner Aufmerksamkeit geschenkt. Nun steht der Kurs, und er hat nichts anderes mehr zu tun. Er möchte sehen, ob du eine Welt zu erben verdienst.
challenge-hal-awake-twist = Hal beginnt mit 20 SP, den besten Würfeln und 2 Missionen im All.
challenge-hal-awake-lesson = Hal punktet mit dem, was du ihm lässt. Sichere oder kaufe die hohen Würfel und nimm Plättchen, Steine und Verwüster vor ihm.

challenge-landfall-title = Land in Sicht
challenge-landfall-story = Spes füllt die Fenster, grün, bewölkt und wirklich. Vier Fraktionen sind den ganzen Weg gekommen, und nur eine Stimme wird die Schlafenden wecken. Sorge dafür, dass es deine ist.
challenge-landfall-twist = Ein Händler, ein Tüftler und ein Jäger haben je 3 SP Vorsprung. Bis Spes sind es 6 Etappen.
challenge-landfall-lesson = Zu viert sind Würfel und Felder schnell vergeben. Nimm, was im nächsten Zug weg wäre, und behalte Restgüter für Spes.
