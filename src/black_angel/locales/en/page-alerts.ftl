### Alerts with the page closed: this device's switch, and the offer at a table.

alerts-switch = Alerts on this device

## One of these stands under the switch

alerts-about = Be told of your turn, a game’s start and end, and a clock that is running out, even with this page closed.
alerts-asking = Your browser is asking whether to allow notifications. If you see no question, look beside its address bar.
alerts-subscribing = Turning alerts on…
alerts-pushed = Alerts arrive even with this page closed. None is sent from a table that you are looking at.
alerts-trial-sent = A trial alert is on its way. If none comes, check that this device lets your browser show notifications, and is not set to “Do not disturb”.
alerts-tab-only = For now, you are told of your turn only while its table is open in a tab.
alerts-broken = This browser has lost touch with its push service. For now, you are told of your turn only while its table is open in a tab.
alerts-no-push = This browser cannot get alerts with the page closed. It can tell you of your turn while its table is open in a tab.
alerts-insecure = Alerts need an address that starts with https, and this page’s does not. Whoever runs the server can set that up.
# The link leads to the page of that name.
alerts-home-screen = On an iPhone or iPad, alerts need this page on the home screen. First copy your own link, under { TAG("link", "You and your devices") }. Then tap Share, and “Add to Home Screen”. The app starts with no games: paste your link into the same page there, and turn alerts on.

## Failures and buttons

alerts-not-allowed = Notifications were not allowed, so alerts are still off.
alerts-service-failed = This browser’s push service did not answer, or refused. A private window, a privacy setting or the network may be blocking it.
alerts-upgrade = Alert me with the page closed
alerts-trial = Send a trial alert

## The offer, made once while another player is awaited

alerts-offer = Be told when it is your turn, even with this page closed?
alerts-offer-yes = Turn alerts on
alerts-offer-no = No thanks
