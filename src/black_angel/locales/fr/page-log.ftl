### The log.

story-title = Journal
story-moves = Coups
story-empty = Les coups s’afficheront ici.
story-open-whole = Ouvrir tout le journal

## A turn's row

story-setup = Mise en place
story-final-scoring = Décompte final
story-sequence-b = Séquence B
story-pass = Passe
story-no-die = Aucun dé
story-your-die = le vôtre

## The lines of an open turn

story-own-line = { CAPITAL($clause) }
story-line = { CAPITAL($who) } { FORM($clause, PERSON($who)) }

## Whole sentences

story-sentence = { CAPITAL($who) } { FORM($clauses, PERSON($who)) }.
story-event = { $event }.
story-undone = Le coup est annulé.
story-forced-sequence-b = { $you ->
    [yes] Vous ne pouviez prendre aucun dé : votre tour passe directement à la Séquence B.
   *[no] { $name } ne pouvait prendre aucun dé : son tour passe directement à la Séquence B.
}
story-net-gain = Gain net : { $goods }.
story-net-cost = Coût net : { $goods }.
story-others-vp = { $you ->
    [yes] Vous gagnez { $vp }.
   *[no] { $name } gagne { $vp }.
}
