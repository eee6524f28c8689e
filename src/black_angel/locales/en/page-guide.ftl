### The card in which the guided game's teacher speaks. Its steps are in lesson.ftl.

# For screen readers: the card's name.
guide = Lesson
guide-part = Part { $n } of { $of }
# Small buttons.
guide-back = Back
guide-next-step = Next
guide-play-on = Play on
guide-got-it = Got it
guide-leave = Leave
guide-leave-label = Leave the lesson
# While Hal moves.
guide-watch = Watch what happens…

## Why a piece cannot be used during the lesson

# $ask is a whole sentence, such as "Take your orange 2."
guide-other-move = The rules allow this, but the lesson has another move in mind. { $ask }
guide-read-first = Read the lesson’s step, and press { guide-next-step }.

## A lesson that has been left

guide-paused = Lesson paused: { $chapter }
guide-resume = Resume
guide-hide-label = Hide the lesson
guide-hide-tip = Hide. You can resume it from the rules.
guide-resume-hidden = Resume the lesson
guide-moved-on = This game has moved on since you left the lesson. You can go back to that moment at a new table, and this game will stay in your list.
guide-go-back = Go back to the lesson
guide-keep-playing = Keep playing
guide-failed = The lesson could not be fetched.
guide-retry = Try again
