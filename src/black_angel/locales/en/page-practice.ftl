### Turns that are played for practice: second tries in a review, and puzzles.

## Both. A card sets the task, and has up to three buttons in one row of a phone.

# In the prompt.
practice-ended = Your turn is over
practice-ended-detail = It stops here, before the draw or the roll.
practice-judging = Judging your turn…
practice-other-move = The answer goes on with another move.
practice-leave = Leave
practice-again = Try again
practice-skip = Skip
# Plays one move of the answer on the table.
practice-step = Next move

## Second tries

retry-title = Learn from your mistakes
retry-show-all = Always show the better lines
retry-number = Mistake { $n } of { $of }
# For a turn that cost too little to be among the mistakes.
retry-other = Second try
retry-task = Find a better turn.
# The turn's grade follows, and it unfolds to tell the turn.
retry-yours = Yours
# Names the kind of mistake that it was.
retry-clue = Give me a clue
# Shows the better line.
retry-answer = Answer
retry-verdict = { $is ->
   *[best] That is as good as the master’s turn.
    [good] Well done: that is close to the best.
    [better] Better, but there is more to find.
    [same] That is about as good as your turn in the game.
    [worse] That is worse than your turn in the game.
}
# A grade follows each of these three.
retry-this-try = This try
retry-in-the-game = In the game
retry-best-try = Best try
retry-next = Next mistake
# Opens the summary, after the last mistake.
retry-finish = Summary
retry-summary = Your second tries
retry-put-right = { $right } of { $n } put right
# Both are like "1.5 VP".
retry-saved = These turns cost you { $lost }, and your tries won back { $saved }.
retry-shown = Answer seen
retry-untried = Not tried
retry-more-to-come = The review is still judging your turns, and may find more.
retry-the-rest = Try the rest ({ $n })
retry-back = Back to the review

## Puzzles

puzzle-page = Puzzles
puzzle-title = Puzzle · Grade { $grade }/5
# $rating may be followed by its change: "812 (+62)".
puzzle-solver = Rating { $rating } · Solved { $solved }/{ $tried }
puzzle-task = Your last turn: find the most points.
puzzle-so-far = Goal { TAG("b", $goal) } VP · So far { TAG("b", $score) } VP
puzzle-how = Both include the final scoring. Undo as you like, and end the turn to answer.
puzzle-follow = The solution: follow the rings, or press Next move.
puzzle-solved = Solved! No turn scores more than { $goal } VP.
puzzle-greedy = The greedy turn scores { $greedy } VP.
puzzle-short = That scores { $score } VP, which is { $short } short.
puzzle-no-die = A turn with no die cannot score { $goal } VP.
puzzle-can-reach = Another turn reaches { $goal } VP.
puzzle-only-first = Only your first answer counts.
puzzle-not-stored = This server is full, so your answer was not stored.
puzzle-give-up = Give up
puzzle-solution = Solution
puzzle-next = Next puzzle
