### Alerts with the page closed: this device's switch, and the offer at a table.

alerts-switch = Benachrichtigungen auf diesem Gerät

## One of these stands under the switch

alerts-about = Erfahre auch bei geschlossener Seite, wenn du dran bist, eine Partie beginnt oder endet oder deine Zeit knapp wird.
alerts-asking = Dein Browser fragt, ob du Benachrichtigungen erlaubst. Siehst du keine Frage, schau neben der Adressleiste nach.
alerts-subscribing = Benachrichtigungen werden eingeschaltet…
alerts-pushed = Benachrichtigungen kommen auch bei geschlossener Seite an. Von einem Tisch, den du gerade ansiehst, kommt keine.
alerts-trial-sent = Eine Probe ist unterwegs. Kommt nichts an, prüfe, ob dein Browser auf diesem Gerät Benachrichtigungen anzeigen darf und „Nicht stören“ aus ist.
alerts-tab-only = Vorerst erfährst du nur von deinem Zug, solange der Tisch in einem Tab offen ist.
alerts-broken = Dieser Browser erreicht seinen Push-Dienst nicht mehr. Vorerst erfährst du nur von deinem Zug, solange der Tisch in einem Tab offen ist.
alerts-no-push = Dieser Browser empfängt bei geschlossener Seite keine Benachrichtigungen. Er kann dir deinen Zug melden, solange der Tisch in einem Tab offen ist.
alerts-insecure = Benachrichtigungen brauchen eine Adresse mit https, und diese Seite hat keine. Wer den Server betreibt, kann das einrichten.
alerts-home-screen = Auf iPhone und iPad muss diese Seite für Benachrichtigungen auf dem Home-Bildschirm liegen. Kopiere zuerst deinen eigenen Link unter { TAG("link", "Du und deine Geräte") }. Tippe dann auf „Teilen“ und „Zum Home-Bildschirm“. Die App startet ohne Partien: Füge deinen Link dort auf derselben Seite ein und schalte Benachrichtigungen ein.

## Failures and buttons

alerts-not-allowed = Benachrichtigungen wurden nicht erlaubt und bleiben aus.
alerts-service-failed = Der Push-Dienst dieses Browsers hat nicht geantwortet oder abgelehnt. Vielleicht blockiert ihn ein privates Fenster, eine Datenschutzeinstellung oder das Netzwerk.
alerts-upgrade = Auch bei geschlossener Seite
alerts-trial = Probe senden

## The offer, made once while another player is awaited

alerts-offer = Möchtest du auch bei geschlossener Seite erfahren, wenn du dran bist?
alerts-offer-yes = Benachrichtigen
alerts-offer-no = Nein danke
