### Alerts with the page closed: this device's switch, and the offer at a table.

alerts-switch = Alertes sur cet appareil

## One of these stands under the switch

alerts-about = Recevez une alerte à votre tour, au début et à la fin d’une partie, et quand votre temps va s’écouler, même si cette page est fermée.
alerts-asking = Votre navigateur vous demande d’autoriser les notifications. Si vous ne voyez pas la question, regardez près de sa barre d’adresse.
alerts-subscribing = Activation des alertes…
alerts-pushed = Les alertes arrivent même si cette page est fermée. La table que vous regardez n’en envoie aucune.
alerts-trial-sent = Une alerte d’essai est en route. Si rien n’arrive, vérifiez que cet appareil laisse votre navigateur afficher des notifications, et qu’il n’est pas en mode « Ne pas déranger ».
alerts-tab-only = Pour l’instant, votre tour ne vous est signalé que si sa table est ouverte dans un onglet.
alerts-broken = Ce navigateur a perdu le contact avec son service d’alertes. Pour l’instant, votre tour ne vous est signalé que si sa table est ouverte dans un onglet.
alerts-no-push = Ce navigateur ne peut pas recevoir d’alertes quand la page est fermée. Il peut vous signaler votre tour si sa table est ouverte dans un onglet.
alerts-insecure = Les alertes exigent une adresse en https, ce qui n’est pas le cas de cette page. La personne qui gère le serveur peut y remédier.
alerts-home-screen = Sur iPhone ou iPad, les alertes exigent que cette page soit sur l’écran d’accueil. Copiez d’abord votre lien personnel, dans { TAG("link", "Vous et vos appareils") }. Touchez ensuite Partager, puis « Sur l’écran d’accueil ». L’app démarre sans aucune partie : collez-y votre lien sur la même page, puis activez les alertes.

## Failures and buttons

alerts-not-allowed = Les notifications n’ont pas été autorisées : les alertes restent désactivées.
alerts-service-failed = Le service d’alertes de ce navigateur n’a pas répondu, ou a refusé. Une fenêtre privée, un réglage de confidentialité ou le réseau le bloque peut-être.
alerts-upgrade = M’alerter même page fermée
alerts-trial = Envoyer une alerte d’essai

## The offer, made once while another player is awaited

alerts-offer = Recevoir une alerte quand c’est à vous, même si cette page est fermée ?
alerts-offer-yes = Activer les alertes
alerts-offer-no = Non merci
