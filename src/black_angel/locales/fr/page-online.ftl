### Playing with others: invitations, seats, links, the chat and rematches.

## How a table stands: in the list of games, the browser's tab and a notification

standing-your-turn = À vous de jouer
standing-turn = Tour { of-name }
standing-waiting = En attente de joueurs
standing-over = Partie terminée
standing-tab =
    { $unread ->
        [0] { $standing }
       *[other] ({ $unread }) { $standing }
    }
standing-calling = ● { $standing }

## Being told of one's turn

alerts-title = Quand c’est à vous
alert-body = Black Angel, avec { $rivals }
alert-sound = Émettre un son, même si les sons de la table sont coupés
alert-notification = Afficher une notification, si cet onglet est ouvert en arrière-plan
alert-unable = Ce navigateur ne permet pas aux pages d’afficher des notifications.
alert-insecure = Les navigateurs n’autorisent les notifications qu’en https, ou sur l’ordinateur qui héberge le jeu.
alert-blocked = Ce navigateur bloque les notifications de ce site. Vous pouvez les autoriser dans les paramètres du site.
alert-trial = Voici ce que vous verrez quand ce sera à vous.

## Coming back

recap-title = En votre absence
recap-enlarge = Agrandir
recap-dismiss = Vu
recap-moves = Les coups que vous avez manqués

## The waiting room

waiting-all-here = Tout le monde est là
waiting-invited = On vous invite à jouer
waiting-for = { $n ->
    [one] Il manque encore { $n } personne
   *[other] Il manque encore { $n } personnes
}
waiting-terms = Une partie à { $n }, avec le pack { $pack }.
waiting-terms-advanced = Une partie à { $n }, avec la variante avancée et le pack { $pack }.
waiting-starts = Elle commence dès que toutes les places sont prises.
waiting-go = Aller à la table
waiting-join = Rejoindre la partie
waiting-has-seat = Vous avez déjà une place. Qui en prend une autre dans ce navigateur partagera l’écran avec vous ; pour jouer à distance, il faut ouvrir l’invitation sur son propre appareil.
waiting-invite = Invitez vos amis
waiting-game = Le jeu
waiting-game-about = La dernière frégate de l’humanité fait route vers la planète Spes. Vous y dirigez une équipe de robots : dépensez des dés pour explorer, commercer et combattre, et ayez le plus de PV à la fin du voyage.
waiting-watching = Vous regardez la partie
waiting-watching-about = La partie s’affichera ici. Pour y jouer, demandez l’invitation à l’hôte.
waiting-rules = Lire les règles
invitation = Invitation
invitation-about = Quiconque ouvre ce lien peut prendre une place libre.
invitation-new = Nouvelle invitation
invitation-new-about = L’invitation déjà envoyée ne fonctionnera plus. Les places déjà prises sont conservées.
invitation-new-verb = La remplacer
your-name = Votre nom
join-seat = Votre place
join-take = Prendre place
join-about = Pas besoin de compte. Jouez en direct, ou un tour quand vous avez le temps.
returning-question = Avez-vous déjà pris place, sur un autre appareil ou dans une autre application ?
returning-new = Non, j’arrive
returning-as = Je suis { TAG("bdi", $name) }
returning-advice = Votre place vous attend : n’en prenez pas une deuxième. Là où vous l’avez prise, copiez « { own-link-title } » et ouvrez-le ici. À défaut, demandez à l’hôte un nouveau lien pour votre place.

## Links

link-unreachable = { TAG("b", "Seul cet ordinateur peut ouvrir ces liens.") } Pour accueillir d’autres appareils de votre réseau, arrêtez le jeu et relancez-le avec { TAG("code", "black-angel serve --host 0.0.0.0") } (dans un clone du dépôt, { TAG("code", "python play.py") } remplace { TAG("code", "black-angel") }). Vos tables sont conservées.
link-copy = Copier
link-copied = Copié
link-selected = Sélectionné
link-share = Partager
link-qr = QR code
link-qr-picture = Le lien sous forme de QR code
own-link-title = Votre lien
own-link-about =
    Ce navigateur se souvient de vous. Ouvrez ce lien pour continuer sur un autre appareil, et gardez-le secret : { $powers ->
        [host] il permet de gérer la table.
        [both] il permet de jouer à votre place et de gérer la table.
       *[play] il permet de jouer à votre place.
    }
own-link-label = Votre lien secret
other-link-title = Le lien de quelqu’un d’autre
other-link-advice = { $about } Transmettez ce lien, à ouvrir sur un autre appareil. Si vous préférez partager cet écran, toute la table en sera informée.
other-link-verb = Partager cet écran
spectators-link = Lien spectateur
spectators-link-about = Il montre la table, mais ni les mains ni la discussion.

## The whole table

export-button = Exporter la partie
export-too-soon = La partie pourra être exportée une fois terminée, car le fichier contient toutes les mains.
delete-table = Supprimer la table
delete-table-about = La partie et sa discussion seront supprimées pour tout le monde.
delete-table-verb = Tout supprimer

## Seats

seats-and-links = Places et liens
seats-title = Places
spectators = { $n ->
    [one] { $n } personne regarde
   *[other] { $n } personnes regardent
}
seat-numbered = Place { $number }
seat-free = Place libre
seat-awaits-guest = attend quelqu’un
seat-is-bot = bot { $bot }
seat-is-here = sur cet écran
seat-is-yours = vous
seat-bot = Mettre un bot
seat-bot-about = Le bot occupera cette place pour toute la partie.
seat-bot-verb = Mettre ce bot
seat-bot-label = Bot
bot-choice = Bot { $bot }
seat-hand-over = Confier à un bot
seat-hand-over-about = Le bot jouera pour { TAG("bdi", $name) } jusqu’à ce que sa place lui soit rendue. Les coups du bot resteront acquis.
seat-hand-back = Rendre la place
seat-take-back = Reprendre la place
seat-give-link = Donner un lien
seat-give-link-about = { TAG("bdi", $name) } quitte cet écran et continue sur son propre appareil.
seat-give-link-verb = Créer le lien
seat-new-link = Nouveau lien
seat-new-link-about = { TAG("bdi", $name) } ne pourra plus utiliser son ancien lien, sur aucun appareil, et toute la table en sera informée.
seat-new-link-verb = Remplacer le lien
seat-new-link-made = N’envoyez ce lien qu’à { TAG("bdi", $name) }. Il ne sera plus affiché ensuite.
seat-new-link-label = Nouveau lien { of-name }
seat-vacate = Libérer la place
seat-vacate-about = { TAG("bdi", $name) } ne pourra plus utiliser son lien, sa place sera libre et les cartes seront redistribuées.
seat-vacate-verb = La libérer
seat-leave = Quitter
seat-leave-verb = Quitter la table
seat-resign = Abandonner
seat-resign-about = Un bot finira la partie pour { TAG("bdi", $name) }. C’est définitif.
seat-resign-verb = Confirmer l’abandon
seat-rename = Renommer
seat-rename-label = Nouveau nom
seat-rename-verb = Valider
seat-stand-in = Un bot joue pour vous.

## Beside a player's name

status-resigned = a abandonné
status-stand-in = un bot joue
status-online = en ligne
status-away = hors ligne

## The chat

chat-title = Discussion
chat-unread = { $n ->
    [one] Discussion : { $n } message non lu
   *[other] Discussion : { $n } messages non lus
}
chat-messages = Messages
chat-none = Aucun message pour l’instant. Les spectateurs ne voient pas la discussion.
chat-field = Message
chat-write-as = Écrire au nom { of-name }
chat-send = Envoyer
chat-sending = Envoi…

## Rematches

rematch = Revanche
rematch-join = Rejoindre la revanche
rematch-go = Aller à la revanche
rematch-watch = Regarder la revanche
rematch-decline = Refuser
rematch-offers = { $name } propose une revanche
rematch-host-offers = L’hôte propose une revanche
rematch-banner = { $offer }.

## A server's passphrase

passphrase-title = Ce serveur a un mot de passe
passphrase-about = Demandez-le à la personne qui le gère. Il sert à créer des tables, et ce navigateur le retiendra.
passphrase-label = Mot de passe
passphrase-wrong = Ce mot de passe est incorrect.
passphrase-continue = Continuer

## A table that cannot be shown

failure-link = Ce lien ne fonctionne plus
failure-link-advice = L’hôte l’a peut-être remplacé, ou a libéré votre place. Demandez-lui un nouveau lien ou une invitation.
failure-watch = Regarder la partie
failure-no-table = Il n’y a pas de table ici
failure-no-table-advice = Son hôte l’a peut-être supprimée, ou bien le lien est incomplet.
failure-limit = Le serveur est saturé
failure-limit-advice = { $reason } Votre partie ne risque rien. Fermez les autres onglets où elle est ouverte, ou patientez un instant.
failure-damaged = Cette table est endommagée
failure-damaged-advice = { $reason } Vos autres parties sont intactes. Vous pouvez retirer celle-ci depuis l’accueil.
failure-other = Impossible d’ouvrir la table
