### Clocks, pauses and nudges.

## Choosing a clock

clock-field = Temps par tour
clock-field-none = Sans limite
clock-field-none-about = La partie attend aussi longtemps qu’il le faut.
clock-rule = Quand le temps est écoulé, un bot termine le tour. Après trois fois de suite, il joue jusqu’au retour de la personne.

## At the table

clock-title = Pendule
clock-button-paused = Pendule, en pause
clock-limit = Temps par tour : { $time }.
clock-left = { $you ->
    [yes] Il vous reste { $time }.
   *[no] Il reste { $time } à { TAG("bdi", $name) }.
}
clock-idle = La pendule attend qu’une personne ait à décider.
clock-unknown = Le temps restant s’affichera au retour de la connexion.
clock-pause = Mettre en pause
clock-resume = Mettre fin à la pause
clock-pause-about = Une pause dure au plus { $time }, et l’on peut continuer à jouer.
clock-pauses-left = { $you ->
    [yes] Vos pauses restantes : { $n }.
   *[no] Pauses restantes pour { TAG("bdi", $name) } : { $n }.
}
clock-paused-by = { $you ->
    [yes] Vous avez mis la pendule en pause. Elle repart dans { $time } au plus tard.
   *[no] { TAG("bdi", $name) } a mis la pendule en pause. Elle repart dans { $time } au plus tard.
}
clock-nudge = Relancer { TAG("bdi", $name) }
clock-nudge-sent = Votre relance a été envoyée.

## When time has run out

clock-late = { $you ->
    [yes] { TAG("b", "Votre temps est écoulé.") } Un bot termine ce tour, et le suivant sera à vous.
   *[no] { TAG("b", "Le temps est écoulé.") } Un bot termine ce tour pour { TAG("bdi", $name) }.
}
clock-missed = { $you ->
    [yes] { TAG("b", "Votre temps s’est écoulé") } ({ $when }), et un bot a terminé ce tour. Vous gardez votre place.
   *[no] { TAG("b", "Le temps s’est écoulé") } ({ $when }), et un bot a terminé ce tour pour { TAG("bdi", $name) }.
}
clock-absent = { $you ->
    [yes] { TAG("b", "Un bot joue pour vous,") } car votre temps s’est écoulé trois fois de suite. Vous ne pouvez pas gagner sans reprendre votre place.
   *[no] { TAG("b", "Le temps s’est écoulé trois fois de suite.") } Un bot joue pour { TAG("bdi", $name) }, qui ne peut pas gagner sans reprendre sa place.
}
clock-take-back = Reprendre ma place
clock-verdict-absent = { $you ->
    [yes] Vous avez dépassé le temps sans revenir et ne pouvez pas gagner.
   *[no] { $name } a dépassé le temps sans revenir et ne peut pas gagner.
}
clock-scores-absent = Temps écoulé

## The home page

clock-home-absent = Retourner à votre place
clock-games-absent = Un bot joue pour vous

## Facts about a game, in small print with dots between them

clock-each-turn = { $time } par tour
clock-time-left = il reste { $time }
clock-games-last-minute = il reste moins d’une minute
clock-games-paused = pendule en pause
