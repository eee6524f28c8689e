### The daily deal: one game against Hal, the same for everyone on a date.

daily-title = Donne du jour
daily-todays = La donne du jour
daily-about = Une partie contre Hal, la même pour tout le monde. La suivante arrive à minuit.
daily-of = Donne du { DATETIME($date, day: "numeric", month: "long", year: "numeric") }
daily-day = { DATETIME($date, weekday: "long", day: "numeric", month: "long") }
daily-first-try = Seul votre premier essai compte, s’il est commencé le jour même. Un conseil y laisse une marque.
daily-par-about = Le par est le score du bot normal sur cette donne.
daily-play = Jouer la donne du jour
daily-go-on = Reprendre la donne du jour
daily-practise = S’entraîner dessus
daily-practice-about = C’est un entraînement. Seul compte un premier essai commencé le jour même.
daily-no-score-about = Le premier essai n’a pas de score : il a été abandonné, ou un bot en a joué une part.

## Facts, with dots between them

daily-pitch = la même partie pour tout le monde
daily-in-play = en cours
daily-practice = entraînement
daily-hint-marks = un conseil marque le résultat
daily-hinted = avec conseils
daily-beat-hal = Victoire sur Hal
daily-streak = { $n ->
    [one] série de { $n } jour
   *[other] série de { $n } jours
}
daily-par-coming = Par…
daily-par = Par { $par }
daily-on-par = À égalité avec le par de { $par }
daily-over-par = { $n } de plus que le par de { $par }
daily-under-par = { $n } de moins que le par de { $par }

## A result to share, as a row of squares

daily-share = Partager le résultat
daily-share-about = Il montre d’où viennent vos PV, sans aucune carte ni aucun coup.
daily-part = { $part ->
    [placing] Pose de Missions
    [activating] Activations
    [ejected] Missions éjectées
    [tiles] Tuiles
    [advanced] Tuiles avancées
   *[rest] Le reste
}
daily-square-is = Un carré vaut { n-vp }
daily-squares = Vos PV par source. { LIST($counts, type: "unit") }
daily-squares-part = { $part } : environ { $n }

## The last days

daily-your-days = Vos journées
daily-figure-streak = Série
daily-figure-longest = Plus longue série
daily-figure-played = Jours joués
daily-streak-about = Une série compte les jours de suite dont vous avez terminé le premier essai. Un jour passé n’est qu’un entraînement.
daily-play-earlier = S’entraîner
daily-go-on-earlier = Reprendre
daily-delete = C’est votre premier essai sur cette donne du jour, et il n’y en aura pas d’autre.
daily-not-played = pas d’essai
daily-no-score = essai commencé, sans score

## On a club's page

daily-today = Auj.
daily-weekday = { DATETIME($date, weekday: "short") }
daily-club-about = Premiers essais seulement. Une ampoule signale des conseils, et « … » un essai en cours ou abandonné.
daily-club-none = Aucun membre n’a joué de donne du jour récemment. Leurs scores s’afficheront ici.
