### Choosing a bot

## In the list of who may play a seat

bots-by-level = Bots nach Stufe
bots-with-style = Bots mit eigenem Stil
bots-of-host = Eigene Bots des Servers
bot-at-level = { $level } · Bot: { $bot }
bot-with-style = Bot: { $bot }
bot-and-style = { $bot }: { $style }

## How a bot plays

bot-style =
    { $bot ->
        [trader] verkauft Güter auf Missionen
        [builder] kauft Plättchen und löst sie aus
        [hunter] zerstört Verwüster
       *[rusher] drängt auf ein schnelles Ende
    }
bot-style-and-level = Er { $style }. Etwa Stufe { $level }.
