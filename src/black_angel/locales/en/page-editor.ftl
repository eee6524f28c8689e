### The pack editor. A "face" is what is printed on one card, tile or strip. It is "ours" until the
### owner of the box has entered theirs.

## The packs

editor-packs = Packs
editor-shipped = Comes with the game
editor-intro-shipped = Tap any face to enter the one in your box. That starts a pack of your own.
editor-intro-own = Tap a face to enter the one in your box. The rest are still ours, so you can play at any stage.
editor-new-name = { $n ->
    [1] My box
   *[other] My box { $n }
}
editor-pack-name = Name of the pack
editor-passphrase = Ask whoever runs it. You need it to keep a pack here, and this browser will remember it.
editor-needs-passphrase = This server keeps a pack only with its passphrase.
editor-wait-for-saving = Your last changes are not saved yet. Try again once they are.
editor-play = Play with this
editor-play-other = Choose the players
editor-try = Try it with bots
editor-download = Download
editor-start = Start my own
editor-rename = Rename
editor-delete = Delete
editor-delete-verb = Delete the pack
editor-delete-question = Delete { $name } for good? Games that use it keep their own copy.

## Marks and progress

# In the corner of a face, with room for about 10 letters.
editor-mark = { $mark ->
    [ours] Still ours
    [unsaved] Not saved
    [entered] Entered
   *[shipped] Edit
}
editor-edit = { $mark ->
    [ours] Edit { $face }: still ours
    [unsaved] Edit { $face }: not saved
    [entered] Edit { $face }: entered
   *[shipped] Edit { $face }
}
editor-progress = Your progress
editor-entered = { $n } of { $faces } entered
editor-go-on = Enter the next
editor-saving = Saving…
editor-saved = All is saved
editor-not-saved = Not saved yet
editor-unsaved = Not saved: { $face }
editor-undone = Undone: { $face }
editor-redone = Redone: { $face }

## One face

editor-sentence = What the face says
editor-faint-note = Faint icons are ours, and the first icon that you add replaces them. To keep them and adjust, tap one of them first. Saving keeps any that are left.
# $reason is from pack-check.ftl.
editor-mistake = { CAPITAL($reason) }.
editor-undo-tap = Undo the last tap
editor-copy = Copy
editor-copied = Copied
editor-paste = Paste
editor-save = Save
editor-save-next = Save and next
editor-less = Less
editor-more = More

## Effects. The titles beside the keys have room for about 7 letters.

editor-effect = Effect
editor-icons = Icons
editor-pay = Pay
editor-gain = Gain
editor-vp = VP
editor-vp-per = VP per
editor-part = { $side ->
    [cost] Pay { $part }
   *[gain] Gain { $part }
}
# Under an icon. The last two are under a Mission's.
editor-icon = { $icon ->
    [resource] resource
    [debris] debris
    [ship] ship
    [robot] robot
    [ravager-card] Ravager card
    [tile] tile
    [robot-move] robot move
    [ship-move] ship move
    [vp-per-space] in space
   *[vp-per-ejected] ejected
}
editor-amount = Amount
editor-range = Range
editor-remove = Remove
editor-remove-icon = Remove this icon
editor-clear = Clear
editor-remove-choice = Clear this choice
editor-or = Or…
editor-or-does = Or: add another choice

## Missions

editor-kind = Kind of Mission
editor-use = { $use ->
    [activation] Activation
    [neutralization] Neutralization
   *[multi-effect] Multi-effect
}
# The icons of the tiles that a Mission brings to the display.
editor-technologies = Display
editor-add-technology = Add { a-colour } technology
editor-remove-technology = Remove the { colour } technology
editor-mission-name = Name (optional)

## Other faces

editor-rate = VP for each
editor-counts = What it counts
editor-colour = Colour
editor-any-colour = any
editor-action = Action
editor-penalty = Penalty
editor-hits-next-action = Hits the next action
# $label is "Hits a die".
editor-penalty-colour = { $label } ({ colour })
editor-brush = Paint with
editor-brush-ravager = Ravager
editor-brush-note = Choose what to paint, and then tap hexes. Faint ones are still ours. Another tap adds a Ravager, or takes the comet away.
# $side is "Front" or "Back".
editor-hex = { $side }, lane { $lane }: { gallery-terrain }, { n-ravagers }{ $comet ->
    [yes] , comet
   *[no] { "" }
}
# A half of Hal's card.
editor-half = Half { $letter }
editor-half-key = { $kind ->
    [discover] Discover
    [standard] Standard only
    [repair] Repair
    [destroy] Destroy
   *[command] Command
}
editor-action-name = { $name } ({ colour })
editor-earlier = Move up
editor-later = Move down
editor-actions-note = Set this order first: a boost moves with its action, while a Ravager keeps its number.
editor-spaces = Spaces on the display
editor-spaces-note = The prices are in pips, from the display’s entry to its end.
editor-space = Space { $number }
