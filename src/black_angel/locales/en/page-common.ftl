### What several of the page's screens share.

button-cancel = Cancel
button-close = Close
button-try-again = Try again
link-home = Home
# For screen readers, on the logo.
link-home-logo = Black Angel: home
connection-lost = The connection is lost. Reconnecting…
# The title of the browser's tab.
tab-title = { $title } · Black Angel
# Under a minute ago.
time-just-now = just now

## Names

# A host's own bot keeps its name.
bot-name =
    { $bot ->
        [random] random
        [easy] easy
        [beginner] beginner
        [novice] novice
        [apprentice] apprentice
        [amateur] amateur
        [normal] normal
        [skilled] skilled
        [strong] strong
        [expert] expert
        [elite] elite
        [master] master
        [trader] trader
        [builder] builder
        [hunter] hunter
        [rusher] rusher
       *[own] { $bot }
    }
# $start is the VP that Hal starts on. There is room for about 10 letters.
hal-level-name =
    { $start ->
        [5] Easy
        [15] Hard
        [20] Extreme
       *[10] Standard
    }
# The name of a person who has typed none. It has at most 20 letters.
name-default = Player { $number }
# What the page shows in place of a name, between commas: every form of "you", and the words for the
# host, a free seat and the neutral faction. A player with such a name is shown as name-with-seat.
names-reserved = you, the host, free seat
name-with-seat = { $name } ({ $number })

## The language menu. $name is a language's name for itself.

# Under this language's name in everyone's menu. It says who translated it. A translation by a model
# must say that it is model-translated.
language-note = This edition’s original wording
language-title = Language
language-button = Language: { $name }
language-fetching = Fetching { $name }…
language-failed = { $name } could not be fetched. Check your connection, and try again.
language-failed-at-start = The game could not be fetched. Check your connection, and try again.

## For search engines, and for a browser without scripts

page-description = An unofficial digital edition of the board game Black Angel
page-needs-scripts = Black Angel needs JavaScript.
