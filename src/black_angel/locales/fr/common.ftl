### What every part of the game shares.

language-name = Français
language-conventions = fr-FR

verbatim = { $text }

## A player within a sentence

seat = place { $seat }
seat-name = { $name }
seat-you = vous
of-name = { INITIAL($name) ->
    [a] d’{ $name }
    [e] d’{ $name }
    [i] d’{ $name }
    [o] d’{ $name }
    [u] d’{ $name }
   *[other] de { $name }
}
