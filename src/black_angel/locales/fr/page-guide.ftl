### The card in which the guided game's teacher speaks.

guide = Leçon
guide-part = Chapitre { $n } sur { $of }
guide-back = Retour
guide-next-step = Suivant
guide-play-on = Continuer
guide-got-it = Compris
guide-leave = Quitter
guide-leave-label = Quitter la leçon
guide-watch = Observez la suite…

## Why a piece cannot be used during the lesson

guide-other-move = Les règles le permettent, mais la leçon prévoit un autre coup. { $ask }
guide-read-first = Lisez le texte de la leçon, puis appuyez sur « { guide-next-step } ».

## A lesson that has been left

guide-paused = Leçon en pause : { $chapter }
guide-resume = Reprendre
guide-hide-label = Masquer la leçon
guide-hide-tip = Masquer. Vous pourrez la reprendre depuis les règles.
guide-resume-hidden = Reprendre la leçon
guide-moved-on = La partie a avancé depuis que vous avez quitté la leçon. Vous pouvez revenir à ce moment sur une nouvelle table ; cette partie restera dans votre liste.
guide-go-back = Revenir à la leçon
guide-keep-playing = Continuer à jouer
guide-failed = Impossible de charger la leçon.
guide-retry = Réessayer
