### Shared deals. A deal is a game's setup, with all its shuffles and rolls.

## On the final score sheet. The two buttons have room for about 18 letters.

deal-again = Gleiche Verteilung
deal-share = Verteilung teilen
deal-share-about = Wer diesen Link öffnet, kann dieselbe Verteilung gegen dieselben Gegner spielen.
deal-dare = Black Angel: Schlag meine { $n } bei dieser Verteilung
deal-dare-plain = Black Angel: Probier diese Verteilung

## The page that a link opens

deal-title = Eine geteilte Verteilung
deal-scored-by = { TAG("bdi", $name) } hat bei dieser Verteilung { n-vp } erzielt. Schaffst du mehr?
deal-scored = Schaffst du bei dieser Verteilung mehr als { n-vp }?
deal-sent-by = { TAG("bdi", $name) } schickt dir diese Verteilung.
deal-sent = Probier diese Verteilung.
deal-play = Diese Verteilung spielen
deal-about = Du beginnst in derselben Stellung, mit denselben Stapeln. Die Partie zählt nicht für deine Bilanz.
deal-lacks-bot = Einen ihrer Bots gibt es hier nicht, daher übernimmt der Bot Normal seinen Platz.
deal-link-damaged = Dieser Link ist beschädigt oder unvollständig. Lass ihn dir noch einmal schicken und kopiere ihn ganz.
deal-link-newer = Dieser Link stammt aus einer neueren Version des Spiels und lässt sich hier noch nicht öffnen.

## A score to beat. $mark is deal-mark-of, or n-vp.

deal-mark-of = { n-vp } von { $name }
deal-to-beat = Zu schlagen: { $mark }
deal-beaten = Geschlagen! Das sind { $n } mehr als { $mark }.
deal-unbeaten = Nicht geschlagen: { $n } weniger als { $mark }.
deal-tied = Nicht geschlagen, aber eingestellt: { $mark }.
deal-not-compared = Ein Bot hat einen Teil dieser Partie gespielt, daher kann sie { $mark } nicht schlagen.

## On the home page: facts about a game, and two links at its foot

games-seeded = bekannte Verteilung
games-daily = Tagespartie
games-challenge = Herausforderung
today-puzzles = Rätsel
today-strategy = Strategie
