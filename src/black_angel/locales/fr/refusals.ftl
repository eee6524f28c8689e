### Why a request is turned down.

## Tables

refusal-no-table = cette table n’existe pas
refusal-wrong-token = ce lien n’est pas valable pour cette table ; l’hôte l’a peut-être remplacé
refusal-stale = la table a changé entre-temps ; réessayez
refusal-changing-fast = la table change trop vite ; réessayez
refusal-damaged = cette partie est endommagée et ne peut pas être ouverte : { $cause }
refusal-earlier-rules = cette partie a été jouée avec d’anciennes règles et ne peut pas être rejouée
refusal-needs-seat = il faut pour cela le lien d’une place
refusal-needs-host = cette opération est réservée à l’hôte
refusal-host-cannot-leave = l’hôte ne peut pas quitter sa table, mais peut la supprimer

## New tables

refusal-unknown-bot = le bot { $bot } n’existe pas ici ; les bots sont { $bots }
pack-no-such-face = le pack n’a pas cet élément
refusal-bad-pack = { $more ->
    [0] erreur dans le pack : { $mistake }
    [one] erreur dans le pack : { $mistake } (et { $more } autre)
   *[other] erreur dans le pack : { $mistake } (et { $more } autres)
}
refusal-bad-save = ce fichier n’est pas une sauvegarde lisible : { $cause }
refusal-branch-needs-player = il faut avoir joué cette partie pour la reprendre
refusal-branch-too-soon = vous ne pouvez reprendre ainsi qu’une partie terminée
refusal-needs-passphrase = il faut le mot de passe de ce serveur pour y créer une table
refusal-wrong-passphrase = ce n’est pas le mot de passe de ce serveur

## Moves

refusal-move-needs-seat = il faut le lien de cette place pour y jouer
refusal-not-started = la partie commence quand toutes les places sont prises
refusal-not-your-decision = cette décision revient à quelqu’un d’autre
refusal-bot-plays = un bot joue à cette place
refusal-nothing-to-redo = il n’y a rien à refaire
refusal-nothing-to-undo = impossible d’annuler au-delà d’un lancer, d’une pioche ou d’un coup adverse
refusal-export-needs-player = il faut jouer à cette table, ou en être l’hôte, pour exporter la partie
refusal-export-too-soon = cette partie contient les secrets d’autres personnes ; exportez-la une fois terminée

## Seats

refusal-needs-invitation = il faut le lien d’invitation pour prendre place
refusal-table-full = toutes les places de cette table sont prises
refusal-seat-taken = cette place est prise
refusal-seat-just-taken = cette place vient d’être prise
refusal-no-seat = il n’y a pas de place { $seat } à cette table
refusal-no-person = personne n’occupe cette place
refusal-game-over = la partie est terminée
refusal-resigned = { $name } a abandonné
refusal-too-late-to-free = une place ne peut être libérée qu’avant le premier coup
refusal-link-at-rematch = cette partie a une revanche ; créez-y le nouveau lien
refusal-link-of-another = ce lien est prévu pour { $names }, et vous avez déjà une place
refusal-link-in-many-browsers = ce lien est ouvert dans trop de navigateurs ; demandez-en un nouveau

## Names and chat

refusal-long-name = un nom compte au plus { $most } caractères
refusal-blank-name = un nom doit contenir un caractère visible
refusal-reserved-name = ce nom est réservé à cette table ; choisissez-en un autre
refusal-name-taken = quelqu’un porte déjà ce nom à cette table ; choisissez-en un autre
refusal-long-chat = un message compte au plus { $most } caractères

## Rematches

refusal-rematch-needs-player = il faut jouer à cette table, ou en être l’hôte, pour proposer une revanche
refusal-rematch-too-soon = une revanche se propose une fois la partie terminée
refusal-no-rematch = aucune revanche n’est proposée
refusal-rematch-begun = vous avez déjà joué dans la revanche ; ouvrez-la pour abandonner

## Hints, the lesson and reviews

refusal-hint-needs-seat = il faut avoir une place pour demander un conseil
refusal-no-hints = cette table a été créée sans conseils
refusal-no-decision = vous n’avez rien à décider pour l’instant
refusal-slow-hint = la recherche du conseil a pris trop de temps ; réessayez
refusal-no-lesson = cette table n’a pas de leçon
refusal-lesson-needs-learner = la leçon est réservée à la personne qui la suit
refusal-review-too-soon = une partie ne s’analyse qu’une fois terminée
refusal-past-the-end = { $moves ->
    [one] la partie s’est terminée après { $moves } coup
   *[other] la partie s’est terminée après { $moves } coups
}
refusal-past-the-line = { $moves ->
    [one] la meilleure suite ne compte que { $moves } coup
   *[other] la meilleure suite ne compte que { $moves } coups
}
refusal-no-better-line = l’analyse n’a pas de meilleure suite depuis cette position
refusal-slow-review = l’évaluation d’un tour a pris plus de { $seconds } s
refusal-review-failed = le serveur n’a pas pu évaluer un tour

## Shared deals, the daily deal and challenges

refusal-deal-needs-player = la donne n’est remise qu’à la seule personne qui l’a jouée contre Hal ou des bots
refusal-deal-too-soon = une donne ne se partage qu’une fois la partie terminée
refusal-bad-deal = cette donne est endommagée : son pack ou sa position de départ est illisible
refusal-known-deal = cette donne est connue, et personne d’autre ne peut venir à sa table
refusal-daily-too-soon = nous ne sommes encore le { $date } nulle part ; vérifiez la date de cet appareil
refusal-export-first-try = une sauvegarde montre les cartes à venir ; exportez la donne du jour une fois terminée
refusal-no-challenge = ce défi n’existe pas
refusal-slow-par = le calcul du par a pris trop de temps ; réessayez

## Clocks

refusal-no-clock = aucune pendule ne tourne à cette table
refusal-undo-too-late = le temps de ce tour est écoulé : impossible d’y revenir
refusal-no-pauses-left = vous avez utilisé vos { $most } pauses dans cette partie
refusal-not-your-pause = seule la personne qui a demandé cette pause peut y mettre fin
refusal-nobody-to-nudge = personne d’autre n’est attendu
refusal-nudged-lately = { $name } a déjà reçu une relance il y a moins d’une heure

## Players and their alerts

refusal-wrong-player-link = ce lien n’est celui de personne ; il a peut-être été remplacé
refusal-player-changed = ce profil vient d’être modifié sur un autre appareil ; réessayez
refusal-rivals-in-rated = ces deux profils s’affrontent dans une partie classée ; réunissez-les quand elle sera terminée
refusal-no-device = cet appareil n’est pas l’un des vôtres
refusal-last-device = c’est votre seul appareil, et vous n’avez pas de lien pour revenir
refusal-bad-settings = ces réglages ne peuvent pas être enregistrés
refusal-large-settings = les réglages sont limités à { $most } octets
refusal-many-players = ce serveur a atteint sa limite de { $most } profils
refusal-many-devices = un profil compte { $most } appareils au plus ; déconnectez-en un d’abord
refusal-push-not-https = l’adresse du service d’alertes doit être en HTTPS
refusal-push-not-public = l’adresse du service d’alertes doit être publique
refusal-no-alerts = les alertes ne sont pas activées sur cet appareil

## Clubs

refusal-no-club = ce club n’existe pas
refusal-needs-membership = c’est réservé aux membres du club ; demandez une invitation
refusal-needs-club-founder = c’est réservé à la personne qui gère le club
refusal-wrong-club-invitation = cette invitation n’est plus valable ; demandez-en une nouvelle
refusal-member-name-taken = un membre du club porte déjà ce nom ; choisissez-en un autre
refusal-no-member = l’une de ces personnes n’est pas membre du club
refusal-member-twice = un membre ne peut occuper qu’une place
refusal-club-needs-two = une table de club demande au moins deux personnes
refusal-rated-needs-two = une table classée demande au moins deux personnes
refusal-rated-standard = une table classée se joue avec le pack standard, sans conseils
refusal-rated-one-seat = personne ne peut détenir deux places à une table classée
refusal-rated-members-only = seuls les membres du club peuvent s’asseoir à une table classée
refusal-rated-host = à une table classée, l’hôte ne dispose pas des places
refusal-rated-delete = une partie classée ne peut être supprimée avant sa fin ; vous pouvez abandonner
refusal-many-clubs = ce serveur a atteint sa limite de { $most } clubs
refusal-in-many-clubs = on peut être membre de { $most } clubs au plus ; quittez-en un d’abord
refusal-many-members = ce club a atteint sa limite de { $most } membres
refusal-many-club-tables = ce club a atteint sa limite de { $most } tables en cours
refusal-many-club-games = ce club a atteint sa limite de { $most } parties ; fondez-en un autre

## A server's limits

refusal-many-tables = ce serveur a atteint sa limite de tables ({ $most }) ; supprimez-en d’abord une
refusal-many-jobs = les bots ont atteint leur limite de tâches ({ $most }) ; réessayez dans un instant
refusal-many-connections = ce serveur a atteint sa limite de connexions ({ $most }) ; réessayez plus tard
refusal-many-files-waiting = trop de fichiers et de parties attendent d’être lus ; réessayez dans un instant
refusal-many-files-arriving = trop de fichiers arrivent en même temps ; réessayez dans un instant
refusal-too-large = l’envoi est trop volumineux : la limite est de { $bytes } octets
refusal-slow-body = l’envoi a mis trop de temps à arriver
refusal-slow-socket = cette connexion est trop lente
refusal-many-sockets =
    { $of ->
        [address] la limite de connexions par adresse ({ $most }) est atteinte
       *[table] la limite de connexions par table ({ $most }) est atteinte
    }
refusal-rate =
    { $of ->
        [tables] trop de nouvelles tables ({ $most } par heure au plus) ; réessayez dans { $seconds } s
        [packs] trop de vérifications de pack ({ $most } par heure au plus) ; réessayez dans { $seconds } s
        [pack-writes] trop de modifications de pack ({ $most } par heure au plus) ; réessayez dans { $seconds } s
        [chat] trop de messages ({ $most } par minute au plus) ; réessayez dans { $seconds } s
        [passphrases] trop de mots de passe erronés ({ $most } par minute au plus) ; réessayez dans { $seconds } s
        [players] trop de nouveaux profils ({ $most } par heure au plus) ; réessayez dans { $seconds } s
        [alerts] trop d’alertes d’essai ({ $most } par heure au plus) ; réessayez dans { $seconds } s
        [retries] trop d’essais à évaluer ({ $most } par minute au plus) ; réessayez dans { $seconds } s
        [puzzle-moves] trop de coups dans les problèmes ({ $most } par minute au plus) ; réessayez dans { $seconds } s
        [answers] trop de réponses aux problèmes ({ $most } par heure au plus) ; réessayez dans { $seconds } s
        [pings] trop de pings ({ $most } par minute au plus) ; réessayez dans { $seconds } s
       *[requests] trop de requêtes ({ $most } par minute au plus) ; réessayez dans { $seconds } s
    }

## A server's faults

refusal-fault = le serveur a rencontré une erreur ; son journal en indique l’origine
refusal-stopping = le serveur est en train de s’arrêter
refusal-cannot-read = impossible de lire la base de données : { $cause }
refusal-cannot-store = l’enregistrement a échoué, et rien n’a été modifié : { $cause }
refusal-database-lost = la base de données a cessé de répondre pendant l’enregistrement ; réessayez
