### What everyone at a table is told in its chat.

notice-seated = { $name } a pris place.
notice-renamed = { $was } s’appelle maintenant { $name }.
notice-left = { $name } a quitté la table. Les cartes sont redistribuées.
notice-freed = L’hôte a libéré la place { of-name }. Les cartes sont redistribuées.
notice-resigned = { $name } a abandonné : un bot prend le relais.
notice-seat-back = { $name } a retrouvé sa place.

## Bots

notice-bot-seated = L’hôte a donné une place libre à un bot ({ notice-bot }).
notice-stand-in = L’hôte a confié la place { of-name } à un bot ({ notice-bot }).
notice-bot-replaced =
    { $fault ->
        [overran] Le bot ({ notice-bot }) qui joue pour { $name } a trop tardé : un bot plus simple ({ notice-simpler-bot }) a joué ce coup.
       *[failed] Le bot ({ notice-bot }) qui joue pour { $name } a échoué : un bot plus simple ({ notice-simpler-bot }) a joué ce coup.
    }
notice-bot = { $bot ->
    [random] aléatoire
    [easy] facile
    [beginner] débutant
    [apprentice] apprenti
    [skilled] confirmé
    [strong] fort
    [elite] élite
    [master] maître
    [trader] marchand
    [builder] bâtisseur
    [hunter] chasseur
    [rusher] sprinteur
   *[other] { $bot }
}
notice-simpler-bot = { $by ->
    [random] aléatoire
    [easy] facile
   *[other] { $by }
}

## Links

notice-new-link = L’hôte a créé un nouveau lien pour la place { of-name }. L’ancien ne fonctionne plus.
notice-new-link-exposed = { notice-new-link } Jusqu’ici, l’hôte détenait toutes les places et pouvait voir toutes les mains et les pioches.
notice-link-shares-screen = Le lien prévu pour { $names } a été ouvert sur un écran que quelqu’un d’autre utilise aussi.
notice-new-host-link = L’hôte a remplacé son propre lien. L’ancien ne fonctionne plus.
notice-one-player = Une seule personne détient désormais les places suivantes : { $names }.

## Rematches

notice-offers-rematch = { $name } propose une revanche.
notice-host-offers-rematch = L’hôte propose une revanche.
notice-joined-rematch = { $name } a rejoint la revanche.
notice-declined-rematch = { $name } a refusé la revanche.
notice-declined-for-bot = { $name } a refusé la revanche : un bot prend sa place.

## Clocks

notice-out-of-time = Le temps { of-name } est écoulé : un bot termine le tour.
notice-absent = Le temps { of-name } s’est écoulé trois fois de suite : un bot joue jusqu’à son retour.
notice-paused = { $name } a mis la pendule en pause.
notice-pause-over = La pause est finie : la pendule repart.
notice-nudged = { $by } a relancé { $name }.
