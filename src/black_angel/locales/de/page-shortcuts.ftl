table-menu-shortcuts = Abkürzungen: kostenlose Plättchen und Zugende automatisch
prompt-times = ×{ $n }: { $label }
prompt-turn-buttons = Dein Zug
dock-for-sale = Würfel, die du kaufen kannst
dock-others-dice = Die Würfel der anderen
prompt-use-the-mission = Die Mission nutzen
prompt-turn-ending = { $you ->
    [yes] Dein Zug endet
   *[no] { $name } beendet den Zug
}
prompt-use-action = Aktion wählen …
prompt-restart = Zug neu beginnen
prompt-restart-does = Geht bis zum letzten Wurf oder Nachziehen zurück.
prompt-redo = Wiederholen
prompt-redo-does = Spielt noch einmal, was du zurückgenommen hast.
prompt-redo-limit = Es gibt nichts zu wiederholen.

controls-drag = Ziehen
controls-drag-does = Bringt eine Karte, einen Würfel oder ein Plättchen an den richtigen Platz.
controls-redo = Strg + Y
controls-restart = Strg + Rücktaste
