### One player on several devices.

## The page “You and your devices”

me-title = Vous et vos appareils
me-about = Jouez vos parties sur tous vos appareils, sans mot de passe ni adresse e-mail.
me-name-about = Ce nom figure dans vos nouvelles parties et dans vos clubs.
me-alerts-title = Alertes
me-to-games = Voir vos parties

## The player’s own link

me-link-title = Votre lien personnel
me-link-about = Ouvrez-le ou scannez son code sur un autre appareil pour y retrouver vos parties, vos packs, votre palmarès, vos réglages et vos clubs. Gardez-en une copie en lieu sûr, au cas où vous perdriez cet appareil.
me-link-warning = { TAG("b", "Quiconque a ce lien peut agir en votre nom.") } Ne l’envoyez à personne, et ne l’affichez qu’à l’abri des regards.
me-link-elsewhere = Votre lien a été créé sur un autre appareil, et celui-ci ne peut pas l’afficher. Affichez-le là-bas, collez-le ci-dessous ou remplacez-le.
me-link-make = Créer mon lien
me-link-show = Afficher mon lien
me-link-hide = Masquer mon lien
me-link-replace = Remplacer mon lien
me-link-replace-about = L’ancien lien n’ouvrira plus rien. Vos appareils restent connectés : déconnectez ceux que vous ne reconnaissez pas.
me-replace-verb = Le remplacer

## Pasting a link

me-paste-title = Vous avez déjà un lien ?
me-paste-about = Collez le lien personnel de votre autre appareil pour retrouver vos parties ici. Le lien d’une table ou d’un club fonctionne aussi.
me-paste-label = Lien à ouvrir
me-paste-verb = Ouvrir
me-paste-unknown = Ce n’est pas le lien d’un profil, d’une table ou d’un club de ce serveur. Copiez le lien en entier, puis réessayez.

## Opening a player’s link

me-join-title = Est-ce bien vous ?
me-join-whose = Ce lien appartient à { TAG("bdi", $name) }.
me-join-nameless = Ce lien appartient à un profil sans nom.
me-join-theirs =
    { $n ->
        [0] Le lien n’a aucune partie.
        [one] Le lien a { $n } partie.
       *[other] Le lien a { $n } parties.
    }
me-join-yours =
    { $n ->
        [0] Cet appareil n’a aucune partie.
        [one] Cet appareil a { $n } partie, qui sera conservée.
       *[other] Cet appareil a { $n } parties, qui seront conservées.
    }
me-join-about = Les deux ne feront plus qu’un profil, avec leurs parties, leurs packs et leurs clubs, et avec le nom et les réglages du lien.
me-join-devices = Vos autres appareils suivront, et votre lien actuel cessera de fonctionner.
me-join-warning = { TAG("b", "N’acceptez que si vous avez créé ce lien vous-même.") } Si quelqu’un vous l’a envoyé, cette personne pourrait voir vos cartes et jouer à votre place, et la fusion est définitive.
me-join-verb = Oui, c’est moi
me-join-dead = Il a peut-être été remplacé, ou bien il est incomplet. Rien n’a changé ici. Récupérez votre lien actuel dans « { me-title } », sur un appareil qui a vos parties.
me-join-own = C’est votre propre lien, et cet appareil est déjà le vôtre.
me-joined-as = Bienvenue, { TAG("bdi", $name) }. Cet appareil a maintenant vos parties.
me-joined = Cet appareil a maintenant vos parties.

## Devices

me-devices-title = Vos appareils
me-devices-none = Seul ce navigateur connaît vos parties. Créez votre lien pour ajouter un autre appareil.
me-device-unnamed = Un navigateur
me-device-this = Cet appareil
me-device-seen = Dernière visite : { $when }
me-device-alerts = Alertes activées
me-device-no-alerts = Alertes désactivées
me-sign-out = Déconnecter
me-sign-out-verb = Le déconnecter
me-sign-out-about = L’appareil n’aura plus vos parties et ne recevra plus d’alertes. Les liens secrets de tables copiés depuis cet appareil cesseront de fonctionner.
me-sign-out-last = C’est votre seul appareil. Sans copie de votre lien personnel, vous perdrez définitivement vos parties, vos packs, votre palmarès et vos clubs.
me-sign-out-last-no-link = C’est votre seul appareil, et vous n’avez pas de lien. Vous perdriez définitivement vos parties, vos packs, votre palmarès et vos clubs. Créez d’abord votre lien, et gardez-en une copie.
me-sign-out-replace = Remplacer aussi mon lien, car l’appareil est perdu ou n’est pas à moi
me-signed-out = Cet appareil est déconnecté. Votre lien personnel y ramènera vos parties.

## Deleting yourself

me-delete = Supprimer votre profil
me-delete-about = Quittez ce serveur, sur tous vos appareils.
me-delete-goes = { TAG("b", "Ce qui disparaît :") } vos packs, votre palmarès, vos réglages, votre lien et vos appareils, votre place dans chaque club, les parties jouées sans personne d’autre et vos tables qui n’ont pas commencé.
me-delete-stays = { TAG("b", "Ce qui reste :") } les parties avec d’autres personnes, où figurent votre nom et vos messages. Vous abandonnez celles qui sont en cours. Les clubs gardent vos résultats, sans nom.
me-delete-final = C’est irréversible.
me-delete-verb = Supprimer définitivement
me-deleted = Votre profil a été supprimé de ce serveur.

## On the home page, once

me-pointer-title = Emportez vos parties
me-pointer = Un seul lien secret apporte toutes vos parties sur votre téléphone ou un autre ordinateur, et les retrouve si ce navigateur vous oublie.
me-pointer-go = Obtenir mon lien
me-pointer-no = Non merci

## At a table

me-host-link = Remplacer ce lien
me-host-link-about = Quiconque a ouvert l’ancien lien perd l’accès à cette table, et toute la table en sera informée. Cet appareil garde l’accès, comme ceux qui figurent dans « { me-title } ».
me-host-link-done = Le lien ci-dessus est nouveau. L’ancien ne fonctionne plus.
me-status-out-of-time = temps écoulé
me-failure-signed-out = Cet appareil est déconnecté
me-failure-advice = Il n’a plus vos parties. Pour continuer ici, ouvrez de nouveau votre lien personnel.
