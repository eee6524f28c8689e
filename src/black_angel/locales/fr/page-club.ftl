### Clubs.

## On the home page

club-yours = Vos clubs
club-none = Un club donne à votre groupe ses tables, ses résultats et son classement. Fondez-en un, ou ouvrez une invitation.
club-n-members =
    { $n ->
        [one] { $n } membre
       *[other] { $n } membres
    }
club-n-open =
    { $n ->
        [one] { $n } table vous attend
       *[other] { $n } tables vous attendent
    }
club-found = Fonder un club
club-found-about = Vous recevrez un lien à envoyer à vos proches. Personne n’a besoin de compte.
club-found-verb = Fonder le club
club-name = Nom du club
club-passphrase-about = Demandez-le à la personne qui le gère. Il sert à fonder un club, dont les membres créent ensuite leurs tables sans lui.

## For someone who is not a member

club-invited =
    { $n ->
        [one] On vous invite dans ce club, qui compte { $n } membre. Rejoignez-le pour jouer à ses tables, en direct ou sur plusieurs jours.
       *[other] On vous invite dans ce club, qui compte { $n } membres. Rejoignez-le pour jouer à ses tables, en direct ou sur plusieurs jours.
    }
club-join = Rejoindre le club
club-elsewhere = { TAG("b", "Déjà membre sur un autre appareil ?") } Ne vous inscrivez pas deux fois : { TAG("link", "utilisez votre lien personnel") }, qui amène ici vos clubs et vos parties.
club-gone = Ce club n’existe pas
club-gone-advice = Un club est supprimé au départ de son dernier membre. Si celui-ci devrait encore exister, vérifiez que le lien est complet.
club-replaced = Cette invitation n’est plus valable
club-replaced-advice = Elle a été remplacée, ou la personne qui l’a envoyée est partie. Demandez-en une nouvelle à un membre.
club-outsider = Vous n’êtes pas membre de ce club
club-outsider-advice = Seuls ses membres peuvent le voir. Demandez l’invitation à l’un d’eux.

## The club's page

club-n-games =
    { $n ->
        [one] { $n } partie jouée
       *[other] { $n } parties jouées
    }
club-invitation-about = Toute personne qui ouvre ce lien peut rejoindre le club.
club-invitation-new-about = Toutes les invitations envoyées par les membres cessent de fonctionner. Les membres restent.
club-alerts = Ne manquez plus votre tour
club-alerts-dismiss = Ne plus afficher
club-open = Tables ouvertes
club-open-none = Aucune table n’attend de monde. Créez-en une avec une place libre : tout membre pourra la prendre.
club-playing = Parties en cours
club-playing-none = Aucune pour l’instant. Une partie commence quand sa dernière place est prise, ou aussitôt si vous désignez les membres.
club-sit = Prendre place
club-watch = Regarder
club-untitled = Partie du club
club-rated = Classée
club-unrated = Non classée

## Facts about a table, in small print with dots between them. $time is such as "2 days".

club-no-clock = sans pendule
club-turn-time = { $time } par tour
club-hints = conseils permis

## Results and standings

club-results = Résultats
club-results-none = Terminez une partie à une table du club, et son résultat restera ici.
club-former = Ancien membre
club-bot = bot
club-forfeited = forfait
club-newer = Plus récents
club-older = Plus anciens
club-page = { $first }–{ $last } sur { $all }
club-export-results = Exporter les résultats en CSV
club-export-standings = Exporter le classement en CSV
club-standings = Classement
club-standings-none = Le classement commence avec la première partie classée. Cochez « Classée » en créant une table.
club-rank = Rang
club-member = Membre
club-rating = Cote
club-games = Parties
club-wins = Victoires
club-rating-about = Seules comptent les parties classées, selon le rang et non le score, et sans les bots. La cote (OpenSkill) part de 1000. Elle monte surtout en battant plus fort que soi, et tend à croître aux premières parties, à mesure qu’elle se précise.

## Members

club-members = Membres
club-runs = gère le club
club-remove-who = Retirer { $name }
club-remove = Retirer
club-remove-about = Retirer { TAG("bdi", $name) } du club ? Ses parties continuent et ses résultats restent. Pour empêcher son retour, créez aussi une nouvelle invitation.
club-rename = Renommer le club
club-rename-verb = Renommer
club-leave = Quitter le club
club-leave-verb = Quitter
club-leave-about = Vos parties continuent, et vous quittez le classement. Avec une invitation, vous pourrez revenir et retrouver votre cote.
club-leave-heir = { TAG("bdi", $name) } gérera alors le club.
club-leave-last = Vous êtes le dernier membre : le club et ses résultats seront supprimés définitivement.

## The form for a table

club-new-table = Nouvelle table
club-title = Titre
club-title-optional = Facultatif
club-seat-open = Libre pour un membre
club-new-rated = { TAG("b", "Classée.") } Elle compte pour le classement : entre membres, pack standard, sans conseils. Un abandon ou une absence définitive vaut le dernier rang.
club-rated-no-clock = Sans pendule, une seule absence bloque une partie classée, et personne ne peut la supprimer.
club-post = Proposer la table

## At a club's table

club-back = Retour au club
club-go = Aller au club
club-awaits-member = attend un membre
club-table-posted = Tous les membres voient cette table sur la page du club, et peuvent y prendre place.
club-resign-rated = Cette partie est classée : un abandon vaut le dernier rang.
club-sit-about = Cette table est ouverte aux membres du club { TAG("bdi", $club) }. Vous y jouez sous votre nom de membre.
club-table-link-about = Tous les membres voient cette table sur la page du club. Avec ce lien, un membre peut prendre place, et les autres regarder.
club-watching-about = La partie apparaîtra ici. Elle est classée : seuls les membres du club peuvent y jouer.
club-waiting-clock = La pendule accorde { $time } par tour.
club-rematch-unrated = Une revanche n’est pas classée.
