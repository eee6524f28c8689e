### What is wrong with a pack file, and where.
###
### The file itself is always in English, so its keys and phrases, which stand in 'single quotes',
### are never translated. $written, $nearest, $key and $name come already quoted.
### In English these are also the lines of `black-angel pack check`, so they start in lower case.

## Where

# "line 12, Mission 3 'Amber Bazaar', reward: it is missing". "It", in a reason, is that place.
pack-mistake = { $place }: { $reason }
# A place, and then a smaller one inside it.
pack-within = { $outer }, { $inner }
pack-whole = the pack
pack-line = line { NUMBER($line, useGrouping: 0) }
pack-entry = { $section ->
   *[missions] Mission
    [tiles] tile
    [starting_tiles] starting tile
    [advanced_tiles] advanced tile
    [ravagers] Ravager
    [strips] strip
    [hal_cards] Hal's card
    [actions] action
    [bonuses] bonus
} { NUMBER($number, useGrouping: 0) }
pack-entry-named = { $entry } { $name }
# A Technology icon of a Mission, a space of the tile display, an id in the editor's list, or a
# lane of a strip.
pack-item = { $key ->
    [technologies] icon
    [display] space
    [ours] entry
   *[other] lane
} { NUMBER($number, useGrouping: 0) }

## Reasons: a value

pack-missing = it is missing
pack-empty = it is empty
pack-not-text = it must be text, in quotes
pack-not-list = it must be a list, in square brackets
pack-not-table = it must be a table of keys and values
pack-not-whole-number = it must be a whole number
pack-not-one-line = it must be one line, with no control characters
pack-text-too-long = it is over the limit of { $most } characters
pack-too-low = it must be at least { $least }
pack-too-high = it is over the limit of { $most }
pack-other-format = this release reads format { $known }, not { $written }

## Reasons: the entries of a list

pack-too-few = there are { $n }, and there must be at least { $least }
pack-too-many = there are more than the limit of { $most }
# The entries are tiles or Missions.
pack-colour-count = { $n } are { pack-colour }, and there must be { $wanted } of each colour
pack-colour-range = { $n } are { pack-colour }, and there must be { $least } to { $most } of each colour
pack-colour = { $colour ->
   *[orange] orange
    [gray] gray
    [green] green
}
# $actions are the file's own phrases for the six actions.
pack-each-action-once = each of these is listed once: { $actions }

## Reasons: a card

pack-one-kind-of-mission = a Mission has either 'activation' or 'neutralization'
pack-visitor-on-activation = only a neutralization Mission has 'visitor'
# $a and $b are the halves' phrases.
pack-halves-of-one-colour = { $a } and { $b } are both { pack-colour }, and the two halves must be of different colours

## Reasons: a phrase, such as '1 robot -> 4 vp'

# Two reasons, where one phrase has both.
pack-both = { $first }, and { $second }
# "counted" is what an advanced tile scores for.
pack-unknown = { $what ->
   *[key] unknown key
    [colour] unknown colour
    [cost] unknown cost
    [gain] unknown gain
    [counted] unknown thing to count
    [mark] unknown mark on a hex
    [terrain] unknown terrain
    [action] unknown action
    [boost] unknown boost
    [penalty] unknown penalty
    [half] unknown half of Hal's card
} { $written }
# $unknown is the message above. $nearest is the right spelling, and $known a list of phrases.
pack-misspelt = { $unknown }; the nearest is { $nearest }
pack-write-one-of = { $unknown }; write one of these: { $known }
pack-write-such-as = { $unknown }; write one of these, with any colour for gray: { $known }
pack-part-missing = { $what ->
    [cost] a cost is missing
   *[gain] a gain is missing
}
pack-phrase-too-long = a phrase has at most { $most } characters in the short form, with its spaces
pack-too-many-choices = an effect has at most { $most } choices
pack-too-many-icons = a hex shows at most { $most } Ravager icons
pack-too-many-moves = a choice has at most { $most } ship moves and { $most } robot moves
pack-amount-range = an amount is from 1 to { $most }
pack-amount-alone = { $n } of what? Name it, as in { $what ->
    [cost] '{ $n } debris'
   *[gain] '{ $n } vp'
}
pack-cost-alone = a gain is missing: write 'pay 1 tile for 3 VP', or 'pay 1 tile for nothing'

## Reasons: a phrase that can be read in two ways

pack-unclear-list = it is not clear where each choice ends: write each in full, as in 'gain 1 robot and 2 VP, or gain 1 ship'
pack-unclear-cost = it is not clear which choices have a cost: write each in full, as in 'pay 1 ship for 3 VP, or pay 1 debris for 3 VP, or gain 1 robot'
pack-unclear-trade = it is not clear what is paid for what: write the cost first, as in 'pay 1 resource for 3 VP'
pack-gain-beside-trade = a gain and a trade cannot be one choice: make them two, as in 'gain 1 robot, or pay 1 ship for 1 robot and 3 VP'
pack-unclear-amount = it is not clear how many { $written } stands for: give each choice its amount, as in '2 vp or 1 debris'
pack-unclear-move = it is not clear whether { $written } is gained or moved: put 'gain' or 'move' before it
pack-unclear-range = give each ship move its own range, as in 'move a ship up to 2 hexes'

## Reasons: a sentence from the gallery that does not suit its place

pack-other-key = what goes with { $written } belongs under { $key }
pack-two-effects = this is two effects: put the owner's under 'neutralization', and the one for each ship under 'visitor'
pack-other-colour = the die must be of the Mission's colour, which is { pack-colour }
pack-other-action = in this pack's 'actions', action { $number } is { $name }
pack-actions-unknown = an action's number needs a list of 'actions' with no mistake
pack-other-trigger = it names another action than the card's 'action', which is { $number }
pack-not-next-action = this card can damage only the next action, which is { $number }

## The file

pack-too-large = the pack is over the limit of 1 MB
pack-not-utf-8 = line { NUMBER($line, useGrouping: 0) } is not UTF-8 text; save the file again as UTF-8
pack-nested-too-deep = it is nested deeper than the limit of { $most }
pack-number-too-long = a number is longer than the limit of { $most } digits
pack-key-twice = { $key } is given twice, once as { $written }
# A list's heading is spelt in two ways, so the order of its entries cannot be known.
pack-list-spelt-twice = { $key } is also spelt { $written }; the order needs one spelling
# $curly says whether that line has typographic quotes.
pack-not-toml = the pack is not TOML: { $cause } (at line { NUMBER($line, useGrouping: 0) }, column { NUMBER($column, useGrouping: 0) }){ $curly ->
    [yes] ; use straight quotes (")
   *[no] { "" }
}
pack-not-toml-at-end = the pack is not TOML: { $cause } (at end of document)
# The English is the TOML parser's own. Another language may say it more plainly: an array is a list
# in [ ], an inline table is in { }, a declaration is a [heading], and a namespace is a table.
pack-toml-cause = { $cause ->
   *[statement] Invalid statement
    [value] Invalid value
    [date] Invalid date or datetime
    [key] Invalid initial character for a key part
    [line-end] Expected newline or end of document after a statement
    [equals] Expected '=' after a key in a key/value pair
    [heading] Expected ']' at the end of a table declaration
    [list-heading] Expected ']]' at the end of an array declaration
    [expected] Expected { $written }
    [open-list] Unclosed array
    [open-table] Unclosed inline table
    [open-text] Unterminated string
    [backslash] Unescaped '\' in a string
    [illegal] Illegal character { $written }
    [invalid] Found invalid character { $written }
    [overwritten] Cannot overwrite a value
    [table-twice] Cannot declare { $written } twice
    [key-twice] Duplicate inline table key { $written }
    [closed] Cannot mutate immutable namespace { $written }
    [redefined] Cannot redefine namespace { $written }
}

## Warnings

# "The box" is the published game.
pack-differs = { $pieces }: the pack has { $n }, and the box { $box }
pack-pieces = { $section ->
   *[missions] { pack-colour } Missions
    [tiles] { pack-colour } tiles
    [advanced_tiles] advanced tiles
    [ravagers] Ravagers
    [strips] strips
    [hal_cards] cards for Hal
}
