### The static site, where the game runs wholly in the browser and is kept on the device.

## Beside a progress bar

site-loading = Chargement du jeu…
site-starting = Démarrage du jeu…

## Why something was not done

site-engine-failed = impossible de charger le jeu ; vérifiez votre connexion, puis réessayez ({ $cause })
site-engine-keeps-stopping = le jeu s’arrête sans cesse, peut-être faute de mémoire ; fermez d’autres onglets, puis réessayez
site-storage-full = le stockage de ce navigateur est plein, et rien n’a été enregistré ; vos parties et vos packs sont intacts : faites de la place, puis réessayez
site-storage-unavailable = le stockage de ce navigateur est inaccessible, et rien ne peut être enregistré ni ouvert ; autorisez ce site à stocker des données, puis réessayez ({ $cause })
site-storage-newer = vos parties viennent d’une version plus récente ; fermez les onglets de ce site, puis rouvrez-le avec une connexion
site-backup-unreadable = ce fichier n’est pas une archive de ce jeu, ou il est incomplet
site-backup-is-a-save = ce fichier est la sauvegarde d’une seule partie, et non une archive ; importez-le dans « { games-title } »
site-backup-newer = cette archive vient d’une version plus récente ; rouvrez ce site avec une connexion pour le mettre à jour

## A card on the home page

site-device = Sur cet appareil
site-kept-for-good = Vos parties et vos packs ne sont conservés que dans ce navigateur. Effacer ses données les supprimerait : créez une archive de temps en temps.
site-kept-for-now = Vos parties et vos packs ne sont conservés que dans ce navigateur, qui peut les effacer s’il manque de place ou après une longue absence. Créez une archive de temps en temps.
site-offline-ready = Le jeu est disponible hors ligne. Vous pouvez l’ajouter à votre écran d’accueil.
site-back-up = Créer une archive
site-restore = Restaurer une archive
site-working = En cours…
site-restored =
    { $restored ->
        [0] L’archive est restaurée, sans partie à ajouter.
        [one] L’archive est restaurée : une partie a été ajoutée.
       *[other] L’archive est restaurée : { $restored } parties ont été ajoutées.
    } { $present ->
        [0] Rien n’a été perdu ici.
        [one] Une de ses parties était déjà là.
       *[other] { $present } de ses parties étaient déjà là.
    }
site-restored-damaged = { $n ->
    [one] Une partie endommagée a été ignorée.
   *[other] { $n } parties endommagées ont été ignorées.
}
site-restored-packs =
    { $n ->
        [one] Un pack a été ajouté.
       *[other] { $n } packs ont été ajoutés.
    }
site-restored-damaged-packs =
    { $n ->
        [one] Un pack endommagé a été ignoré.
       *[other] { $n } packs endommagés ont été ignorés.
    }
site-licences = Licences des logiciels de ce site

## "Play with friends", which needs a server that this site does not have

site-friends-ways = Sur un seul écran, ou sur votre serveur
site-friends-one-screen = Pour partager cet écran, choisissez « { new-seat-human } » pour chaque personne dans « { new-title } ». Chaque main reste masquée jusqu’à son tour.
site-friends-host = Pour jouer sur plusieurs appareils, quelqu’un doit héberger le jeu sur un ordinateur. Installez Python 3.11 ou plus récent, téléchargez le code source du jeu, puis lancez ceci dans son dossier :
site-friends-join = La commande affiche une adresse que tout le monde peut ouvrir sur le même réseau. Le fichier docs/hosting.md (en anglais) explique comment jouer à distance.
site-friends-move = Une partie peut passer d’ici à un serveur, et inversement : exportez-la depuis sa table, puis importez le fichier sur l’autre page d’accueil.
