### The card in which the guided game's teacher speaks.

guide = Lernpartie
guide-part = Teil { $n } von { $of }
guide-back = Zurück
guide-next-step = Weiter
guide-play-on = Weiterspielen
guide-got-it = Alles klar
guide-leave = Verlassen
guide-leave-label = Lernpartie verlassen
guide-watch = Sieh zu, was passiert …

## Why a piece cannot be used during the lesson

guide-other-move = Die Regeln erlauben das, aber die Lernpartie hat etwas anderes vor. { $ask }
guide-read-first = Lies die Erklärung und drücke „{ guide-next-step }“.

## A lesson that has been left

guide-paused = Lernpartie pausiert: { $chapter }
guide-resume = Fortsetzen
guide-hide-label = Lernpartie ausblenden
guide-hide-tip = Ausblenden. Über die Regeln kannst du sie fortsetzen.
guide-resume-hidden = Lernpartie fortsetzen
guide-moved-on = Seit du die Lernpartie verlassen hast, ist das Spiel weitergegangen. An einem neuen Tisch kannst du an jene Stelle zurückkehren. Diese Partie bleibt in deiner Liste.
guide-go-back = Zurück zur Lernpartie
guide-keep-playing = Weiterspielen
guide-failed = Die Lernpartie konnte nicht geladen werden.
guide-retry = Erneut versuchen
