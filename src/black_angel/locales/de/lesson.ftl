### The guided game, in the order in which it is read.

lesson-chapter-voyage = Die Reise
lesson-welcome = Willkommen an Bord! Deine Roboter fliegen mit der Fregatte Black Angel zum Planeten Spes. Sammle bis zum Ende der Reise mehr { ICON("vp", "Siegpunkte") } (SP) als dein Rivale Hal.
lesson-turns = Die meisten Züge laufen gleich ab: Karte ausspielen, Würfel nehmen, Würfel einsetzen. Acht Züge spielen wir gemeinsam, mit etwas Vorsprung.

lesson-chapter-cards = Karten und Plättchen
lesson-grid = In diesem Raster liegen deine Plättchen. Eine Karte am Rand löst die Plättchen ihrer Farbe in der Reihe oder Spalte aus, und du erhältst deren Ertrag. Der Kartentext zählt dabei nicht.
lesson-ask-gray-card = Wähle die graue Karte, dann die obere Reihe.
lesson-fire = Deine Karte erreicht zwei graue Plättchen und überspringt das orange. Ein Plättchen bringt, was es zeigt: dieses hier zwei { ICON("resource", "Ressourcen") }.
lesson-ask-first-tile = Löse das erste Plättchen aus.
lesson-choice = Bei einem Schrägstrich hast du die Wahl: hier eine { ICON("resource", "Ressource") } oder ein { ICON("debris", "Trümmerteil") }. Wir nehmen die Ressource.
lesson-ask-second-tile = Löse das zweite Plättchen aus.

lesson-chapter-dice = Würfel und Missionen
lesson-die = Jetzt kommt der Würfel. Seine Farbe bestimmt, wohin er darf, und seine Augen, wie viel er bewirkt.
lesson-ask-orange-2 = Nimm deine orange 2.
lesson-actions = Die Fregatte hat sechs Aktionen, zwei je Farbe. Eine davon ist immer ein Kommando: Damit fliegst du ein Schiff und darfst eine Mission dieser Farbe platzieren.
lesson-ask-orange-command = Wähle das orange Kommando.
lesson-launch = Ein neues { ICON("ship", "Schiff") } startet von der Black Angel, mit einem deiner { ICON("robot", "Roboter") } am Steuer.
lesson-ask-launch = Starte ein neues Schiff.
lesson-fly = Es fliegt ein Feld pro Auge. Eine orange Mission braucht ein oranges Feld, also eines mit einem Planeten.
lesson-ask-planet = Fliege zum markierten Planeten.
lesson-place = Deine Handkarten sind zugleich Missionen, und die bringen dir die meisten SP. Unten auf dieser steht, was du beim Platzieren sofort erhältst: 5 SP.
lesson-ask-place = Platziere { $mission }.
lesson-noticed = Die Mission gehört dir, blieb aber nicht unbemerkt. Jedes { ICON("ravager", "rote Symbol") } neben einer neuen Mission lockt einen Angreifer auf die Fregatte: einen Verwüster.
lesson-draw = Dieser ist auf „Reparieren“ gelandet und hat einen { ICON("debris", "Schadensstein") } hinterlassen. Am Zugende ziehst du eine Karte in der Farbe deines Würfels. Sechs darfst du behalten.
lesson-ask-watch-hal = Beende deinen Zug und sieh Hal zu.

lesson-chapter-buying = Würfel kaufen
lesson-buy-die = Hal hat deine graue 3 gekauft! Seine Karten bestimmen, welche Farbe er nimmt. Alle dürfen fremde Würfel kaufen, für eine { ICON("resource", "Ressource") }. Lass diesmal die Karte aus.
lesson-ask-buy-die = Kaufe die orange 3 von Hal.
lesson-activate = Statt für eine Aktion kannst du einen Würfel auf einer Mission seiner Farbe einsetzen, wenn sie dir gehört oder du ein Schiff darauf hast.
lesson-ask-activate = Wähle im All deine Mission { $mission }.
lesson-uses = Jedes Auge ist eine Nutzung: Du tauschst eine { ICON("resource", "Ressource") } gegen 3 SP. Plättchen liefern Güter, und Missionen machen daraus SP.
lesson-ask-use = Nutze sie einmal.
lesson-ask-use-again = Nutze sie noch einmal.
lesson-ask-use-third = Und ein drittes Mal.
lesson-hals-mission = Neun SP mit einem Würfel! Auch Hal hat eine Mission platziert. Mit einem Schiff darauf könntest du sie nutzen, aber dann dürfte er sie einmal mitnutzen.
lesson-ask-end-turn = Beende deinen Zug.

lesson-chapter-turning = Würfel drehen
lesson-poor-dice = Jetzt hast du nur noch schwache Würfel. Einen eigenen darfst du aber drehen: Aus einer 0 wird eine 2, aus einer 1 eine 3.
lesson-ask-green-0 = Nimm deine grüne 0.
lesson-turn-die = Das Drehen kostet ein { ICON("debris", "Trümmerteil") }. Einen gekauften Würfel darfst du nicht drehen.
lesson-ask-turn-to-2 = Drehe sie auf 2.

lesson-chapter-second-mission = Die zweite Mission
lesson-commands = Alle drei Kommandos funktionieren gleich. Mit diesem Würfel kannst du eine grüne Mission auf einem grünen Feld platzieren.
lesson-ask-green-command = Wähle das grüne Kommando.
lesson-fly-back = Fliege diesmal nach hinten. Wenn die Black Angel das nächste Mal vorrückt, wird der rote Streifen ganz hinten abgeräumt. Manche Missionen warten genau darauf.
lesson-ask-fleet = Fliege zur markierten grünen Flotte.
lesson-neutralization = { $mission } ist eine Mission der zweiten Art. Sie braucht keinen Würfel und belohnt dich einmal, beim Abräumen: mit 7 SP.

lesson-chapter-sequence-b = Sequenz B
lesson-roll = Bisher hast du Sequenz A gespielt. Gehen dir die Würfel aus, spiele Sequenz B: Für jeden deiner Roboter in einer Arbeitsstation wirfst du einen neuen Würfel.
lesson-robot-move = Mehr Würfel bringt dir eine { ICON("robot-move", "Versetzung") }, die es auf manchen Plättchen gibt. Sie schickt einen Roboter aus dem Pausenraum in eine Arbeitsstation.
lesson-unused-pips = In Sequenz B rückt außerdem die Black Angel vor. Ungenutzte Würfel kosten 1 SP pro Auge, deine graue 1 ist also zu verschmerzen.
lesson-ask-sequence-b = Spiele Sequenz B.
lesson-lock = Ein guter Wurf, der auch Hal gefiele. Für eine { ICON("resource", "Ressource") } darfst du einen Würfel vor ihm sichern. Dann fliegt die Black Angel weiter.
lesson-ask-lock = Sichere die orange 3 und achte auf den hintersten Streifen.
lesson-ejected = Der hinterste Streifen wurde mit allem darauf abgeräumt. Dein Schiff dort ist verloren, aber { $mission } hat 7 SP gebracht und liegt jetzt auf deinem Tableau.
lesson-hals-sequence-b = Hal hatte keine Würfel mehr und hat auch Sequenz B gespielt. Mit jeder, ob deine oder seine, rückt Spes näher und jede Mission weiter nach hinten.

lesson-chapter-ravagers = Verwüster
lesson-wild-card = Sequenz B hat auch die Karte an deinem Raster entfernt. Eine { ICON("ravager-card", "Verwüsterkarte") } auf deiner Hand ist ein Joker: Sie löst Plättchen jeder Farbe aus.
lesson-ask-wild-card = Spiele sie an die linke Spalte.
lesson-spare-robot = Du hast nur noch einen freien { ICON("robot", "Roboter") } im Pausenraum. Jedes neue Schiff braucht einen, und jede Mission auch.
lesson-ask-gray-tile = Löse das graue Plättchen aus.
lesson-ask-orange-tile = Löse das orange Plättchen aus.
lesson-penalty = Die zweite grüne Aktion ist „Zerstören“. Vorsicht: Ein Verwüster straft alle, die seine Aktion nutzen. Dieser wird einen deiner { ICON("robot", "Roboter") } fangen.
lesson-ask-green-3 = Nimm deine grüne 3.
lesson-ask-destroy = Wähle „Zerstören“.
lesson-destroy = Jedes Auge zerstört einen Verwüster, aber immer nur ganze Stapel. Sie kommen als Joker auf deine Hand, und gefangene Roboter werden frei.
lesson-ask-destroy-two = Zerstöre die zwei Verwüster auf „Reparieren“.
lesson-ask-destroy-captor = Zerstöre den, der deinen Roboter festhält.

lesson-chapter-repair = Reparieren
lesson-damage = Der { ICON("debris", "Schaden") } der Verwüster bleibt. Zwei Steine auf einer Aktion kosten den Würfel ein Auge, deine 3 zählt also als 2.
lesson-ask-gray-3 = Nimm deine graue 3.
lesson-ask-repair = Wähle „Reparieren“.
lesson-store = Pro Auge nimmst du einen Stein von einer beliebigen Aktion. Bei dir wird er zum { ICON("debris", "Trümmerteil") }. Liegt er im Lager, kannst du damit einen Würfel drehen.
lesson-ask-cube = Nimm einen Stein von „Reparieren“.
lesson-ask-store = Lagere ihn ein.
lesson-cube-on-tile = Oder du legst den Stein auf ein Plättchen und löst es damit sofort aus. In deiner nächsten Sequenz B kommt er ins Lager.
lesson-ask-other-cube = Nimm den anderen Stein.
lesson-ask-cube-on-tile = Lege ihn auf das markierte Plättchen.

lesson-chapter-technology = Technologie
lesson-discover = Die zweite orange Aktion ist „Entdecken“. Damit kaufst du Plättchen, für so viele Augen, wie darunter steht.
lesson-ask-locker = Nimm die orange 3 aus deinem Tresor.
lesson-ask-discover = Wähle „Entdecken“.
lesson-advanced-tile = { ICON("advanced", "Fortschrittsplättchen") } punkten bei Spielende. Dieses bringt 3 SP pro Verwüsterkarte, und du hast drei. Es hat aber ein Limit von 4 SP.
lesson-cap = Um das Limit zu heben, verdränge das Plättchen aus deinem Raster. Ein neues schiebt die anderen weiter, und aus einer vollen Linie fällt das letzte heraus.
lesson-ask-advanced-tile = Kaufe das markierte Fortschrittsplättchen.
lesson-ask-slide-row = Schiebe es in die untere Reihe.
lesson-colour-place = Dein altes Plättchen kommt auf einen Farbplatz. Jede abgeräumte Mission dieser Farbe hebt sein Limit um 2. Neben { $mission } kann es also 6 SP bringen.
lesson-ask-green-place = Wähle den grünen Farbplatz.
lesson-line-up = Zwei Augen sind übrig. Bringst du Plättchen einer Farbe in eine Linie, löst eine Karte sie alle aus.
lesson-ask-green-tile = Kaufe das markierte grüne Plättchen.
lesson-ask-slide-column = Schiebe es in die dritte Spalte.

lesson-chapter-flying = Vorausfliegen
lesson-gray-command = Eine Aktion fehlt noch: das graue Kommando. Der Verwüster dort beschädigt einen Würfel. Wer den später wirft, verliert 1 SP.
lesson-ask-gray-1 = Nimm deine graue 1.
lesson-ask-turn-to-3 = Drehe sie auf 3.
lesson-ask-gray-command = Wähle das graue Kommando.
lesson-fly-again = Ein Schiff im All kann weiterfliegen und braucht keinen neuen Roboter. Eine Mission für Würfel bleibt dir vorn am längsten erhalten.
lesson-ask-ship = Wähle dein Schiff auf { $mission }.
lesson-ask-station = Fliege zur markierten Raumstation.

lesson-chapter-end = Das Spielende
lesson-spes-token = Dieser Marker zeigt, wie lange die Reise noch dauert. Wird sein Streifen abgeräumt, erscheint vorn der Planet Spes, zwei Etappen entfernt.
lesson-end = Das Spielende wird eingeläutet, wenn die Black Angel Spes erreicht oder der Verwüsterstapel leer ist. Dann folgt noch eine Runde, und wir melden uns wieder.
lesson-plan = Ein solider Plan: Spiele in den meisten Zügen eine Karte, für Schiffe und Roboter. Platziere oft Missionen und setze deine besten Würfel darauf ein.
lesson-hand-over = Den Rest der Partie spielst du allein. Zeige auf etwas oder halte den Finger darauf, um zu erfahren, was es tut. Ein Tipp und die Regeln sind immer zur Hand.

## When the end of the game is set off

lesson-ending-spes-title = Spes ist erreicht
lesson-ending-spes = Das All steht still. Nach deinem letzten Zug punkten { ICON("advanced", "Fortschrittsplättchen") }, und je zwei übrige { ICON("resource", "Ressourcen") }, { ICON("ship", "Schiffe") } und { ICON("robot", "Roboter") } bringen 1 SP.

lesson-ending-ravagers-title = Der Verwüsterstapel ist leer
lesson-ending-ravagers = Die Reise endet vorzeitig, und das All steht still. Nach deinem letzten Zug punkten nur { ICON("advanced", "Fortschrittsplättchen") }. Gib also aus, was sie nicht zählen.
