## Sound

sound-switch = Sons de la table

## The scene that ends a game

ending-title = { $ending ->
    [spes] Spes
   *[ravagers] Submergés
}
ending-epilogue = { $ending ->
    [spes] Le long voyage s’achève. L’humanité s’éveille sur un nouveau monde.
   *[ravagers] Les Ravageurs resserrent l’étau, et les moteurs se taisent.
}
ending-skip = Cliquez, touchez l’écran ou appuyez sur une touche pour abréger

## On the final score sheet

milestone-first-win = { $against ->
    [hal] Votre première victoire contre Hal ({ $level })
   *[bot] Votre première victoire contre le bot { $level }
}
milestone-best-score = { $against ->
    [hal] Votre record contre Hal ({ $level }), battu de { $n } PV
   *[bot] Votre record contre le bot { $level }, battu de { $n } PV
}
next-level-hal = Niveau suivant : Hal ({ $level })
next-level-bots = { $n ->
    [one] Niveau suivant : bot { $level }
   *[other] Niveau suivant : bots de niveau { $level }
}
