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
        [normal] normal
        [expert] expert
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
