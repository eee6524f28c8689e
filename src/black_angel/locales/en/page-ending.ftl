## Sound

sound-switch = Table sounds

## The scene that ends a game

# One or two words, in large capitals.
ending-title = { $ending ->
    [spes] Spes
   *[ravagers] Overrun
}
ending-epilogue = { $ending ->
    [spes] The long voyage is over. Humanity wakes to a new home.
   *[ravagers] The Ravagers close in, and the engines fall silent.
}
ending-skip = Click, tap or press a key to skip

## On the final score sheet. $level is Hal's level, or the name of a bot.

milestone-first-win = { $against ->
    [hal] Your first win against { $level } Hal
   *[bot] Your first win against the { $level } bot
}
milestone-best-score = { $against ->
    [hal] Your best score against { $level } Hal, by { $n } VP
   *[bot] Your best score against the { $level } bot, by { $n } VP
}
next-level-hal = Next level: { $level } Hal
next-level-bots = { $n ->
    [one] Next level: the { $level } bot
   *[other] Next level: { $level } bots
}
