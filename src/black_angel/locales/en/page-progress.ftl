### The page of a player’s progress.

progress-title = Progress
progress-about = How your play has changed, in games alone against Hal or the bots.
progress-number = { $n }

## What is done. Each heading stands beside a count.

progress-dailies = Daily deals
progress-streaks = Streak { $current } · Longest { $longest }
progress-challenges = Challenges
progress-puzzles = { $n ->
    [0] None tried yet
   *[other] Solved at the first try, of { $n }
}

## Scores

progress-scores = Scores
# Four of these share a phone’s width.
progress-count = { $n ->
    [1] Solo
   *[other] { $n }
}
# $rival is record-hal or record-bot.
progress-game = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }: { $result ->
    [won] won
   *[lost] lost
} with { $score } VP against { $best } · { $rival }
progress-wins = A gold dot is a win.
progress-line = The line is the mean of { $n } games in a row.
progress-no-games = Finish a game against Hal or the bots, and its score shows here.
progress-sources = Where your VP come from
# The headings of two narrow columns.
progress-you = You
progress-master = Master
progress-sources-about = { $n ->
    [one] Your last game, beside the master bot’s mean at the same kind of table.
   *[other] The mean of your last { $n } games, beside the master bot’s at the same kind of table.
}

## Reviews

progress-costs = VP lost a turn
progress-review = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }: { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } VP a turn, over { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}
progress-costs-about = A dot is a game that you reviewed. Lower is better.
progress-no-reviews = Choose Review on a finished game’s score sheet. What your turns cost then shows here, with your commonest mistakes.
progress-mistakes = Commonest mistakes
progress-mistakes-about = { $n ->
    [one] How often each was named in your last review.
   *[other] How often each was named in your last { $n } reviews.
}
progress-no-mistakes = Your latest reviews named no kind of mistake.
