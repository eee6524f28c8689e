### The labels of moves, on buttons and in choosers.

## Stopping and declining

label-pass = Passer
label-end-turn = Finir le tour
label-skip-firing = Ignorer le reste
label-stop-buying = Ne plus acheter
label-stop-repairing = Ne plus réparer
label-stop-destroying = Ne plus détruire
label-no-command = Ne rien commander
label-no-ship-move = Renoncer au vol
label-no-mission = Ne rien poser
label-decline = Refuser
label-stop = Arrêter
label-no-robot-move = Ne rien transférer
label-no-lock = Ne rien verrouiller
label-finish = Terminer

## Space

label-new-ship = Lancer un vaisseau
label-ship = Choisir ce vaisseau
label-stay = Rester sur place
label-fly = Aller sur cette case
label-fly-to-mission = Aller sur { $mission }
label-activate = Activer { $mission }
label-option = { CAPITAL($option) }

## The player's board

label-flip = Retourner sans le boost
label-cube = Déclencher cette tuile avec le cube
label-sell = Vendre cette tuile
label-sell-ejected = Vendre une tuile éjectée
label-boost = Retourner pour { $boost }
label-store = Stocker { $debris }
label-slide = Insérer en { $slot }
label-place-tile = La mettre en zone { colour-feminine }

## Cards

label-play-card = Jouer { $card } en { $slot }
label-place = Poser { $mission }
label-discard = Défausser { $mission }
label-keep = Garder { $mission }

## Dice

label-sequence-b = Séquence B : lancer
label-sequence-b-at-a-loss = Séquence B : lancer, perdre { $vp }
label-take-die = Prendre { FORM($die, "definite") }
label-buy-die = Acheter { FORM($die, "definite") } à { $seller } pour { $price }
label-turn-die = Retourner en { $die } pour { $price }
label-lock = Verrouiller { FORM($die, "definite") } pour { $price }
label-pick-die = Choisir { FORM($die, "definite") }
label-colour = dé { colour }

## The frigate

label-action = { $name } avec { n-pips }
label-repair = Retirer un cube de l’action { $action }
label-repair-die = Retirer un cube des dés { colour-plural }
label-destroy = Détruire les Ravageurs de l’action { $action }
label-buy = Acheter cette tuile pour { n-pips }
label-buy-advanced = Acheter cette tuile avancée pour { n-pips }
label-robot-in = Envoyer un robot au poste { colour }
label-robot-out = Rappeler un robot du poste { colour }
