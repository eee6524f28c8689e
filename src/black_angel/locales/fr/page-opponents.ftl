### Choosing a bot

## In the list of who may play a seat

bots-by-level = Bots, par niveau
bots-with-style = Bots de caractère
bots-of-host = Bots de l’hôte
bot-at-level = { $level } · Bot { $bot }
bot-with-style = Bot { $bot }
bot-and-style = { CAPITAL($bot) } : { $style }

## How a bot plays

bot-style =
    { $bot ->
        [trader] vend ses biens sur les Missions
        [builder] achète des tuiles et les déclenche
        [hunter] détruit les Ravageurs
       *[rusher] précipite la fin de la partie
    }
bot-style-and-level = Il { $style }. Niveau { $level } environ.
