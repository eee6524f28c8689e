### What is wrong with a pack file, and where.

## Where

pack-mistake = { $place } : { $reason }
pack-within = { $outer }, { $inner }
pack-whole = le pack
pack-line = ligne { NUMBER($line, useGrouping: 0) }
pack-entry = { $section ->
   *[missions] Mission
    [tiles] tuile
    [starting_tiles] tuile de départ
    [advanced_tiles] tuile avancée
    [ravagers] Ravageur
    [strips] bande
    [hal_cards] carte de Hal
    [actions] action
    [bonuses] bonus
} { NUMBER($number, useGrouping: 0) }
pack-entry-named = { $entry } { $name }
pack-item = { $key ->
    [technologies] icône
    [display] case
    [ours] entrée
   *[other] couloir
} { NUMBER($number, useGrouping: 0) }

## Reasons: a value

pack-missing = valeur manquante
pack-empty = valeur vide
pack-not-text = il faut du texte, entre guillemets droits
pack-not-list = il faut une liste, entre crochets
pack-not-table = il faut une table de clés et de valeurs
pack-not-whole-number = il faut un nombre entier
pack-not-one-line = il faut une seule ligne, sans caractère de contrôle
pack-text-too-long = la limite de { $most } caractères est dépassée
pack-too-low = il faut au moins { $least }
pack-too-high = la limite de { $most } est dépassée
pack-other-format = cette version lit le format { $known }, et non { $written }

## Reasons: the entries of a list

pack-too-few = il y en a { $n }, et il en faut au moins { $least }
pack-too-many = il y en a plus que la limite de { $most }
pack-colour-count = il y en a { $n } de couleur { pack-colour }, et il en faut { $wanted } par couleur
pack-colour-range = il y en a { $n } de couleur { pack-colour }, et il en faut de { $least } à { $most } par couleur
pack-colour = { colour-feminine }
pack-each-action-once = chacune de ces actions doit figurer une fois : { $actions }

## Reasons: a card

pack-one-kind-of-mission = une Mission a soit 'activation', soit 'neutralization'
pack-visitor-on-activation = seule une Mission de neutralisation peut avoir 'visitor'
pack-halves-of-one-colour = { $a } et { $b } sont toutes deux de couleur { pack-colour }, or les deux moitiés doivent être de couleurs différentes

## Reasons: a phrase, such as '1 robot -> 4 vp'

pack-both = { $first }, et { $second }
pack-unknown = { $what ->
   *[key] clé inconnue
    [colour] couleur inconnue
    [cost] coût inconnu
    [gain] gain inconnu
    [counted] élément à compter inconnu
    [mark] symbole de case inconnu
    [terrain] terrain inconnu
    [action] action inconnue
    [boost] boost inconnu
    [penalty] pénalité inconnue
    [half] moitié de carte de Hal inconnue
} { $written }
pack-misspelt = { $unknown } ; le terme le plus proche est { $nearest }
pack-write-one-of = { $unknown } ; écrivez l’un de ces termes : { $known }
pack-write-such-as = { $unknown } ; écrivez l’un de ces termes, où 'gray' vaut pour toute couleur : { $known }
pack-part-missing = { $what ->
    [cost] il manque un coût
   *[gain] il manque un gain
}
pack-phrase-too-long = une formule compte au plus { $most } caractères sous sa forme courte, espaces compris
pack-too-many-choices = un effet offre au plus { $most } choix
pack-too-many-icons = une case montre au plus { $most } icônes Ravageur
pack-too-many-moves = un choix compte au plus { $most } vols et { $most } transferts de robot
pack-amount-range = une quantité va de 1 à { $most }
pack-amount-alone = { $n } de quoi ? Précisez-le, comme dans { $what ->
    [cost] '{ $n } debris'
   *[gain] '{ $n } vp'
}
pack-cost-alone = il manque un gain : écrivez 'pay 1 tile for 3 VP' ou 'pay 1 tile for nothing'

## Reasons: a phrase that can be read in two ways

pack-unclear-list = on ne sait pas où finit chaque choix : écrivez chacun en entier, comme dans 'gain 1 robot and 2 VP, or gain 1 ship'
pack-unclear-cost = on ne sait pas quels choix ont un coût : écrivez chacun en entier, comme dans 'pay 1 ship for 3 VP, or pay 1 debris for 3 VP, or gain 1 robot'
pack-unclear-trade = on ne sait pas ce qui est payé : écrivez d’abord le coût, comme dans 'pay 1 resource for 3 VP'
pack-gain-beside-trade = un gain et un échange ne peuvent pas former un seul choix : faites-en deux, comme dans 'gain 1 robot, or pay 1 ship for 1 robot and 3 VP'
pack-unclear-amount = la quantité de { $written } n’est pas claire : donnez la sienne à chaque choix, comme dans '2 vp or 1 debris'
pack-unclear-move = on ne sait pas s’il faut gagner ou déplacer { $written } : écrivez 'gain' ou 'move' devant
pack-unclear-range = donnez sa portée à chaque vol, comme dans 'move a ship up to 2 hexes'

## Reasons: a sentence from the gallery that does not suit its place

pack-other-key = ce qui accompagne { $written } se met sous { $key }
pack-two-effects = il y a là deux effets : mettez celui du propriétaire sous 'neutralization', et celui de chaque vaisseau sous 'visitor'
pack-other-colour = le dé doit être de la couleur de la Mission, qui est { pack-colour }
pack-other-action = dans les 'actions' de ce pack, l’action { $number } est { $name }
pack-actions-unknown = pour lire le numéro d’une action, il faut une liste 'actions' sans erreur
pack-other-trigger = la phrase nomme une autre action que celle de la carte, dont 'action' vaut { $number }
pack-not-next-action = cette carte ne peut endommager que l’action suivante, la { $number }

## The file

pack-too-large = le pack dépasse la limite de 1 Mo
pack-not-utf-8 = la ligne { NUMBER($line, useGrouping: 0) } n’est pas en UTF-8 ; réenregistrez le fichier en UTF-8
pack-nested-too-deep = l’imbrication dépasse la limite de { $most } niveaux
pack-number-too-long = un nombre dépasse la limite de { $most } chiffres
pack-key-twice = { $key } figure deux fois, dont une sous la forme { $written }
pack-list-spelt-twice = { $key } s’écrit aussi { $written } ; il faut une seule graphie pour établir l’ordre
pack-not-toml = le pack n’est pas du TOML valide : { $cause } (ligne { NUMBER($line, useGrouping: 0) }, colonne { NUMBER($column, useGrouping: 0) }){ $curly ->
    [yes] { "\u00A0" }; utilisez des guillemets droits (")
   *[no] { "" }
}
pack-not-toml-at-end = le pack n’est pas du TOML valide : { $cause } (à la fin du fichier)
pack-toml-cause = { $cause ->
   *[statement] instruction incorrecte
    [value] valeur incorrecte
    [date] date ou heure incorrecte
    [key] une clé ne peut pas commencer par ce caractère
    [line-end] il faut un retour à la ligne après l’instruction
    [equals] il manque '=' après la clé
    [heading] il manque ']' à la fin de l’en-tête
    [list-heading] il manque ']]' à la fin de l’en-tête
    [expected] il manque { $written }
    [open-list] liste non refermée
    [open-table] accolade non refermée
    [open-text] guillemets non refermés
    [backslash] '\' non échappé dans un texte
    [illegal] caractère interdit { $written }
    [invalid] caractère incorrect { $written }
    [overwritten] cette valeur est déjà définie
    [table-twice] l’en-tête { $written } figure deux fois
    [key-twice] la clé { $written } figure deux fois entre les accolades
    [closed] la table { $written } ne peut plus être modifiée
    [redefined] la table { $written } est déjà définie
}

## Warnings

pack-differs = { $pieces } : le pack en compte { $n }, et la boîte { $box }
pack-pieces = { $section ->
   *[missions] Missions { colour-feminine-plural }
    [tiles] tuiles { colour-feminine-plural }
    [advanced_tiles] tuiles avancées
    [ravagers] Ravageurs
    [strips] bandes
    [hal_cards] cartes de Hal
}
