### The page of the voyage, and a challenge at the table. Each challenge's own words are in challenges.ftl.

challenges-title = The voyage
challenges-about = Each challenge is one fixed deal with a twist, and teaches a way to play. Take them in any order.
# On the home page, among facts with dots between them.
challenges-pitch = a game with a twist
challenges-next = Next challenge
challenges-back = Back to the voyage
challenges-play = Play this challenge
challenges-again = Try again
challenges-stars-of = { $n } of { $of } stars

## Goals

challenges-goals = Goals
challenges-judged = Goals are judged at the end. Each star needs the goals before it too.
challenges-all-met = Every goal is met, as things stand
challenges-void = This game earns no star, as it was resigned or a bot played part of it.
challenges-void-short = This game earns no star
# Beside a goal: a number that must reach $needed, or one that must stay low.
challenges-count = { $value } / { $needed }
challenges-now = now { $value }
# For screen readers.
challenges-grade = { $n ->
    [one] For { $n } star
   *[other] For { $n } stars
}
challenges-grade-earned = { challenges-grade }, reached
challenges-met = met
challenges-unmet = not met
