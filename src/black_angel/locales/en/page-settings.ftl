### The settings sheet.

settings-title = Settings
settings-text-size = Text size
# Three of these share a phone's width.
settings-text-size-name =
    { $size ->
        [large] Large
        [largest] Largest
       *[normal] Normal
    }
settings-colour = Colour
settings-colour-name =
    { $colour ->
        [pink] Pink
        [violet] Violet
        [lemon] Lemon
        [aqua] Aqua
       *[azure] Azure
    }
settings-emblem = Emblem
settings-emblem-name =
    { $emblem ->
        [moon] Moon
        [bolt] Bolt
        [heart] Heart
        [triangle] Triangle
        [cross] Cross
        [hourglass] Hourglass
        [crown] Crown
       *[star] Star
    }
# Under the colours and emblems: away from a table, and at one.
settings-look-about = Your pieces wear these in new games, unless another person there chose them first.
settings-look-here = Everyone at this table sees a change, and your new games keep it.
# On the static site's home page, once a backup has been made.
device-backed-up = The backup is among your downloads, as { $file }. It holds your games, record and settings.
