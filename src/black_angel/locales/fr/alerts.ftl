### Alerts on a device, and lines in a group chat.

alert-title = Black Angel avec { $names }
alert-turn = C’est à vous de jouer.
alert-started = La partie a commencé.
alert-started-first = La partie a commencé, et c’est à vous de jouer.
alert-over = La partie est terminée. Découvrez les scores.
alert-won = La partie est terminée, et vous avez gagné !
alert-nudge = { $name } attend que vous jouiez.
alert-clock = { $unit ->
    [hour] Il vous reste { $n } heures pour jouer votre tour.
    [minute] Il vous reste { $n } minutes pour jouer votre tour.
   *[second] Il vous reste { $n } s pour jouer votre tour.
}
alert-late = Votre temps s’est écoulé : un bot a terminé votre tour.
alert-absent = Votre temps s’est écoulé trois fois de suite. Un bot joue jusqu’à ce que vous repreniez votre place.
alert-trial-title = Black Angel
alert-trial-body = Les alertes arrivent bien sur cet appareil.
channel-turn = { $title } : c’est au tour { of-name }.
channel-over = { $n ->
    [0] { $title } : la partie est terminée.
    [1] { $title } : victoire pour { $names }.
   *[other] { $title } : { $names } se partagent la victoire.
}
