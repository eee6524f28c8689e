### What every part of the game shares.

# This language's name for itself, as the language menu shows it.
language-name = English
# The locale whose lists, numbers and dates this language follows.
language-conventions = en-GB

# Text that is never translated, such as a name.
verbatim = { $text }

## A player within a sentence

# Where no names are known. Seats count from 0.
seat = seat { $seat }
seat-name = { $name }
# The reader's own seat.
seat-you = you
