### Why a hint's plan, or a review's better line, is preferred to another way to play.

## Sentences. $advantages are one to three of the clauses below. Where a language would change a
## clause's word order after other words, put a colon before the list.

# In a hint. $other is one of the three below, or "Sequence B".
why-compared = Compared with { $other }, { $advantages }.
why-patient = With { $other } you would have { $vp } more now, but this way { $advantages }.
why-flight = Thanks to the flight, { $advantage }.
# $place is the name of an action or of a Mission.
why-other-die = { $die } on { $place }
# $label is a button's.
why-other-button = “{ $label }”
why-other = the runner-up

# In a review, under the better line.
why-better = This way { $advantages }.
why-better-patient = This way you score { $vp } less now, but { $advantages }.

# What $advantages is, where there are several. Each may hold a list of its own.
why-two = { $first }, and { $second }
why-three = { $first }, { $second }, and { $third }

## Advantages. Each is a main clause that starts in lower case. Amounts and dice are drawn as icons.

# Stored reviews say this too, so it names no bot.
advantage-rated-higher = your position is rated higher
advantage-vp = you score { $vp } more
advantage-vp-at-end = you stand to score { $vp } more at the end
advantage-hal = { $hal } scores { $vp } less
advantage-in-reach = { $mission } is in reach of your { $die }
advantage-in-later-reach = { $n ->
    [one] { $missions } is in reach of a later die
   *[other] { $missions } are in reach of a later die
}
# There are $n of them.
advantage-will-pay = { $missions } will pay you on ejection
advantage-ships-saved = you keep { $ships } off the rear strip
advantage-ships = you have { $ships } more in space
advantage-no-end = you do not set off the end
advantage-end = you set off the end
advantage-goods = you end with { $goods } more
advantage-tiles = { $n ->
    [one] you have { $n } more tile to fire
   *[other] you have { $n } more tiles to fire
}
advantage-robots = you put { $robots } more to work for more dice
advantage-die-kept = you keep your { $die } for later
advantage-die-taken = you take { $die } away from { $rival }
advantage-new-dice = { $n ->
    [one] you roll { $n } new die
   *[other] you roll { $n } new dice
}
advantage-slots = { $n ->
    [one] you free { $n } slot for cards
   *[other] you free { $n } slots for cards
}

## Reviews that the first release stored in English

# Two runs of stored words, with nothing between them. Copy this as it is.
stored-words = { $first }{ $rest }
