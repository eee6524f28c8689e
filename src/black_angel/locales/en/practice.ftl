### Why a turn that is played for practice is turned down. Each is a clause.

refusal-no-puzzle = there is no such puzzle
refusal-slow-verdict = judging the turn took too long; end it again
