### Playing in fewer clicks.

table-menu-shortcuts = Shortcuts: fire free tiles, and end a finished turn
# For screen readers. $label is that of a move, such as "Pay 1 ship for 3 VP".
prompt-times = ×{ $n }: { $label }
prompt-turn-buttons = Your turn
dock-for-sale = Dice that you can buy
dock-others-dice = The others’ dice
# Uses the die on the one Mission that can take it.
prompt-use-the-mission = Use the Mission
# The headline while a turn ends by itself.
prompt-turn-ending = { $you ->
    [yes] Your turn is ending
   *[no] { $name }’s turn is ending
}
# Turns to the frigate's tab.
prompt-use-action = Take an action…
prompt-restart = Restart turn
prompt-restart-does = Goes back to the last roll or draw.
prompt-redo = Redo
prompt-redo-does = Plays again what you undid.
prompt-redo-limit = There is nothing to redo.

controls-drag = Drag
controls-drag-does = Takes a card, a die or a tile to its place.
controls-redo = Ctrl + Y
controls-restart = Ctrl + Backspace
