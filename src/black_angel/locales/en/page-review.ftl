### The review of a finished game. What it says of each turn is in plans.ftl and why.ftl.

review-title = Review
# A button on the score sheet.
review-open = Review
review-not-fetched = The review could not be fetched. Check your connection, and reload the page.
review-round = Round { $round }

## The bar over the table. Its buttons have little room on a phone.

review-whose-turn = { $you ->
    [yes] Round { $round } · Your turn
   *[no] Round { $round } · { $name }’s turn
}
# The moves that the master would have made instead.
review-better-line = Better line
review-better-line-at = Better line · { $n } of { $of }
review-game-begins = The game begins.
# The label of the move that was played next follows it.
review-next = Next:
# Leaves the better line, for the game as it was played.
review-back-to-game = Back to the game
review-analysis = Analysis
review-analysis-tip = Show or hide the analysis
review-show-table = Show table
review-steps = Step through the game
review-step = { $to ->
   *[start] Start
    [previous-turn] Previous turn
    [previous-move] Previous move
    [next-move] Next move
    [next-turn] Next turn
    [end] End
}
# With the key that does the same. Home and End are the names on the keyboard.
review-step-tip = { review-step } ({ $to ->
   *[start] Home
    [previous-turn] ↑
    [previous-move] ←
    [next-move] →
    [next-turn] ↓
    [end] End
})

## The analysis

review-exit = Exit
# For screen readers: the names of two rows of buttons.
review-whose = Whose review
review-pages = Show
# Three buttons in one narrow row.
review-page = { $page ->
   *[costliest] Costliest turns
    [every] Every turn
    [sources] VP by source
}
review-charting = Working out the chances…
review-judging = Judging turn { $n } of { $of }…
review-complete = The review is complete.
# $reason is a clause.
review-stopped = The review has stopped: { $reason }.
review-retry = Try again
review-outdated = { $english ->
    [yes] This is an older review, in English.
   *[no] This is an older review. A new one may judge differently.
}
review-renew = Work it out again

## The charts

review-charts = Charts
review-chances = Winning chances
review-scores = Scores
review-the-end = The end
review-percent = { $n }%
review-almost-certain = >99%
review-almost-none = <1%
# For screen readers: "Round 3. Ada 40%, Hal 60%".
review-reading = Round { $round }. { LIST($players, type: "unit") }
review-reading-player = { $name } { $value }

## The turns

review-grade = { $grade ->
   *[best] Best
    [good] Good
    [slip] Slip
    [mistake] Mistake
    [blunder] Blunder
}
review-cost = { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } VP
review-grade-and-cost = { review-grade } −{ review-cost }
review-summary = { $complete ->
   *[yes] { review-as-good }
    [no] So far: { review-as-good }
}
# Who judged the turns. An older review’s were judged by another bot.
review-judge = { $judge ->
   *[master] master
    [earlier] bot
}
review-as-good = { $n ->
    [one] { TAG("b", $best) } of { $n } turn as good as the { review-judge }’s.
   *[other] { TAG("b", $best) } of { $n } turns as good as the { review-judge }’s.
}
# $cost is "1.5 VP".
review-mean = A turn cost { TAG("b", $cost) } on average.
review-no-turns = You played no turn with a choice to make, so there is none to judge.
review-replaying = { $n ->
    [one] The master is replaying { $n } turn of yours.
   *[other] The master is replaying { $n } turns of yours.
}
review-will-list-each = Each will be listed here, with a better line.
review-will-list-costliest = Those that cost most will be listed here, with a better line.
review-cost-note = A cost is the { review-judge }’s estimate of the lead that you gave up. It uses only what you could see as the turn began, and not the luck that followed. A turn that could begin only one way is left out.
# Two small headings, each over a turn.
review-played = You played
review-better = Better
# Three buttons in one narrow row. The last gives the turn a second try.
review-see-yours = See yours
review-see-better = See better
review-retry-turn = Retry

## VP by source

# It heads a column of sources, such as "Missions placed".
review-vp-from = VP from
# Under a player's name.
review-resigned = Resigned
review-total = Total

## Playing on, at a new table

review-play-on-from-here = Play on from here
review-play-on-title = Play on from round { $round }
review-play-on-note = A new table starts from this position, with the decks in the same order. This game stays as it is.
review-play-on-bot = Who plays for the others
review-play-on = Play on
