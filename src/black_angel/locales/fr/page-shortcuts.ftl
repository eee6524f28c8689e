table-menu-shortcuts = Raccourcis : tuiles gratuites et fin de tour automatiques
prompt-times = ×{ $n } : { $label }
prompt-turn-buttons = Votre tour
dock-for-sale = Dés que vous pouvez acheter
dock-others-dice = Les dés des autres
prompt-use-the-mission = Activer la Mission
prompt-turn-ending = { $you ->
    [yes] Votre tour se termine
   *[no] { $name } termine son tour
}
prompt-use-action = Faire une action…
prompt-restart = Recommencer le tour
prompt-restart-does = Revient au dernier lancer ou à la dernière pioche.
prompt-redo = Refaire
prompt-redo-does = Rejoue le coup que vous venez de reprendre.
prompt-redo-limit = Il n’y a rien à refaire.

controls-drag = Faire glisser
controls-drag-does = Amène une carte, un dé ou une tuile à sa place.
controls-redo = Ctrl + Y
controls-restart = Ctrl + Retour arrière
