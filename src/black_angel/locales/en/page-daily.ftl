### The daily deal: one game against Hal, the same for everyone on a date.

daily-title = Daily deal
daily-todays = Today’s deal
daily-about = One game against Hal, the same for everyone. A new one comes at midnight.
daily-of = Daily deal of { DATETIME($date, day: "numeric", month: "long", year: "numeric") }
daily-day = { DATETIME($date, weekday: "long", day: "numeric", month: "long") }
daily-first-try = Only your first try counts, if you begin it on its day. A hint marks it.
daily-par-about = The par is what the normal bot scores on this deal.
daily-play = Play today’s deal
daily-go-on = Go on with today’s deal
# Also on the score sheet, with room for about 18 letters.
daily-practise = Practise this deal
daily-practice-about = This is practice. Only a first try that is begun on its day counts.
daily-no-score-about = The first try has no score, as it was given up or a bot played part of it.

## Facts, with dots between them

daily-pitch = the same game for everyone
daily-in-play = in play
daily-practice = practice
daily-hint-marks = a hint marks your result
daily-hinted = with hints
daily-beat-hal = Beat Hal
daily-streak = { $n }-day streak
daily-par-coming = Par …
daily-par = Par { $par }
daily-on-par = Level with the par of { $par }
daily-over-par = { $n } above the par of { $par }
daily-under-par = { $n } below the par of { $par }

## A result to share, as a row of squares

daily-share = Share your result
daily-share-about = It shows where your VP came from, and no card or move.
daily-part = { $part ->
    [placing] Placing Missions
    [activating] Activating Missions
    [ejected] Ejected Missions
    [tiles] Tiles
    [advanced] Advanced tiles
   *[rest] The rest
}
daily-square-is = A square is { n-vp }
# For screen readers. $counts is a list of daily-squares-part, whose $part is daily-part.
daily-squares = Your VP by source. { LIST($counts, type: "unit") }
daily-squares-part = { $part }: about { $n }

## The last days

daily-your-days = Your days
# Under three numbers, which share a phone's width with a fourth.
daily-figure-streak = Streak
daily-figure-longest = Longest streak
daily-figure-played = Days played
daily-streak-about = A streak is the days in a row whose first try you played to the end. An earlier day is only practice.
daily-play-earlier = Practise
daily-go-on-earlier = Go on
# After games-delete-own.
daily-delete = It is your first try at its daily deal, and you get no second.
daily-not-played = not played
daily-no-score = begun, with no score

## On a club's page

# The headings of narrow columns.
daily-today = Today
daily-weekday = { DATETIME($date, weekday: "short") }
daily-club-about = First tries only. A bulb marks a try with hints, and “…” one that is unfinished or was given up.
daily-club-none = No member has played a daily deal in the last days. Their scores will show here.
