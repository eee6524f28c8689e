### What every part of the game shares.

language-name = Deutsch
language-conventions = de-DE

verbatim = { $text }

## A player within a sentence

seat = Platz { $seat }
seat-name = { $name }
seat-you = { $form ->
    [accusative] dich
    [dative] dir
   *[plain] du
}
