### Previews: what a move would do, told to the deciding player before it is made.

## Firing tiles

preview-fires = Déclenche { n-tiles } : { $effects }.
preview-effects = { $first } ; { $rest }
preview-fires-none = Ne déclenche aucune tuile.
preview-boost-side-up = Une tuile face boost ne se déclenche pas.
preview-cannot-pay = Vous ne pouvez pas encore { $effect }.

## Sliding a tile into the grid

preview-slide = { $n ->
    [0] Ne déplace aucune autre tuile.
   *[other] Pousse { n-tiles }.
}
preview-slide-ejects = Pousse { n-tiles } et éjecte la dernière, qui ne se déclenchera plus.
preview-slide-ejects-advanced = Pousse { n-tiles } et éjecte la tuile avancée vers une zone de couleur.
preview-slide-ejects-placeless = Pousse { n-tiles } et éjecte la tuile avancée, qui ne trouvera aucune zone libre.
preview-debris-stored = Son débris est stocké.

## The frigate's actions

preview-die = { $damaged ->
    [yes] { $name } : { n-pips }, car les dégâts en retirent 1.
   *[no] { $name } : { n-pips }.
}
preview-die-under-ravager = { $damaged ->
    [yes] { $name } : { n-pips }, car les dégâts en retirent 1, avec un Ravageur ({ $penalty }).
   *[no] { $name } : { n-pips }, avec un Ravageur ({ $penalty }).
}
preview-pips = { $damaged ->
    [yes] Vous avez { n-pips }, car les dégâts en retirent 1.
   *[no] Vous avez { n-pips }.
}
preview-no-ravager = Il n’y a pas de Ravageur ici.
preview-harmless-ravager = Le Ravageur ne trouve rien à vous prendre.
preview-penalty = Le Ravageur frappe d’abord : { $penalty }.
preview-damage-lost = son dégât est perdu, faute de place

## Missions

preview-site = { $n ->
    [0] Ici, une Mission n’attirerait aucun Ravageur.
   *[other] Ici, une Mission attirerait { n-ravagers }.
}
preview-empties-deck = Cela épuise la pioche des Ravageurs et déclenche la fin de partie.
preview-may-empty-deck = Un Ravageur dont la pile est pleine est remplacé : la pioche peut donc s’épuiser, et déclencher la fin de partie.
preview-uses = { $n ->
    [one] Vous avez { $n } utilisation, une par point : { $effect }.
   *[other] Vous avez { $n } utilisations, une par point : { $effect }.
}
preview-owners-use = Puis { $owner }, propriétaire, a droit à une utilisation.

## Sequence B

preview-unused-pips = Vos dés inutilisés vous coûtent { $vp } PV.
preview-roll = { $n ->
    [0] Vous ne lancez aucun dé.
    [one] Vous lancez { $n } dé.
   *[other] Vous lancez { $n } dés.
}
preview-roll-damaged = { $n ->
    [one] Vous lancez { $n } dé, endommagé, qui vous coûte { $vp } PV.
   *[other] Vous lancez { $n } dés, et leurs dégâts vous coûtent { $vp } PV.
}
preview-no-advance = Le Black Angel n’avance plus.
preview-advance-empty = Le Black Angel avance et éjecte une bande vide.
preview-advance = Le Black Angel avance et éjecte { $ejected }.
preview-ships = { $yours ->
    [all] { n-ships } à vous
    [some] { n-ships } (dont { $own } à vous)
   *[none] { n-ships }
}
preview-payout = { PERSON($player) ->
    [you] { $mission } vous rapporte : { FORM($payment, "received") }.
   *[other] { $mission } rapporte à { $player } : { FORM($payment, "received") }.
}
preview-arrival = Le Black Angel atteint Spes, ce qui déclenche la fin de partie.

## Turning a tile over without its boost

preview-flip = Une fois retournée, la tuile perd son boost pour de bon, mais peut se déclencher : { $effect }.
preview-boost-unusable = Son boost est inutilisable pour l’instant : { $reason }.
unusable-no-die-rolled = vous n’avez lancé aucun dé { colour }
unusable-no-low-die = aucun dé { colour } accessible ne vaut moins de 3
unusable-other-boost = un autre boost a destiné votre dé à l’action { $action }
unusable-before-action = il se prend avec { $die } en main, juste avant l’action { $action }
unusable-other-colour = le dé que vous avez pris n’est pas { colour }
unusable-no-die = aucun dé { colour } n’est accessible
unusable-outside-sequence-b = il se prend en Séquence B, après votre lancer
unusable-locker-full = votre coffre est plein
unusable-outside-sequence-a = il se prend en Séquence A, avant d’utiliser votre dé

preview-takes-die = Vous prenez pour cela { FORM($die, "definite") }.
