### A trial of a pack: bots play it, and a report says what stands out.

trial-title = Try it with bots
trial-about = A quicker form of the normal bot plays the base game, against Hal and at 2, 3 and 4 players. People will play differently.
trial-passphrase-about = Ask whoever runs it. You need it to try a pack with bots, and this browser will remember it.

## Progress

trial-starting = Dealing the first game…
trial-playing = Playing: { $games } of { $goal } games
trial-played =
    { $games ->
        [0] No game played yet
        [one] 1 game played to the end
       *[other] { $games } games played to the end
    }
trial-stop = Stop
trial-go-on = Go on
trial-more = Play { $games } more

## Faces that stand out. $value, $usual and $range are figures, already in words.

trial-faces = Faces to check
trial-no-faces = No Mission or tile stands out so far.
trial-more-faces =
    { $n ->
        [one] 1 more stands out.
       *[other] { $n } more stand out.
    }
trial-faces-note = A face is listed if it pays far more than the others, or is taken far more or less often. A small slip will not show, and more games find more.
trial-pays =
    Pays about { $value } { $measure ->
        [vp] VP
       *[goods] goods
    } { $occasion ->
        [placed] when placed
        [used] for one use
        [ejected] when ejected
       *[fired] when fired
    }, where others pay { $usual }.
trial-taken =
    { $way ->
        [higher] Taken very often
       *[lower] Seldom taken
    }: on { $value } of its chances { $range }, against { $usual } for others.

## Figures

trial-games = How it plays
trial-sources = A player’s VP, by source
trial-turn-order = Wins by turn order
trial-no-turn-order = Too few games to tell.
trial-this-pack = This pack
trial-standard = Standard pack
trial-equal-share = Equal share
trial-measure =
    { $measure ->
        [score-2] Score, 2 players
        [score-3] Score, 3 players
        [score-4] Score, 4 players
        [rounds] Rounds
        [ravagers] Ended by Ravagers
        [score-1] Score against Hal
        [hal-score] Hal’s score
       *[hal-beaten] Wins against Hal
    }
trial-place =
    { $place ->
        [1] First
        [2] Second
        [3] Third
       *[4] Fourth
    } of { $players } players
trial-differs =
    { $way ->
        [higher] higher
       *[lower] lower
    }
trial-too-few = too few games
trial-ranges = Each figure is an average, and the true one very likely lies in its brackets. It is marked higher or lower only if luck cannot well explain the gap. That is no fault: your pack need not play like ours.
trial-number = { $n }
trial-percent = { $n }%
trial-range = ({ $low } to { $high })
