### Shared deals. A deal is a game's setup, with all its shuffles and rolls.

## On the final score sheet. The two buttons have room for about 18 letters.

deal-again = Rejouer la donne
deal-share = Partager la donne
deal-share-about = Ce lien permet de jouer la même donne, contre les mêmes adversaires.
deal-dare = Black Angel : battez mon score de { $n } sur cette donne
deal-dare-plain = Black Angel : essayez cette donne

## The page that a link opens

deal-title = Une donne partagée
deal-scored-by = { TAG("bdi", $name) } a marqué { n-vp } sur cette donne. Ferez-vous mieux ?
deal-scored = Ferez-vous mieux que { n-vp } sur cette donne ?
deal-sent-by = { TAG("bdi", $name) } vous envoie cette donne.
deal-sent = Essayez cette donne.
deal-play = Jouer cette donne
deal-about = Vous partez de la même position, avec les mêmes pioches. La partie ne compte pas dans votre palmarès.
deal-lacks-bot = L’un de ses bots n’est pas proposé ici : le bot normal prend sa place.
deal-link-damaged = Ce lien est endommagé ou tronqué. Redemandez-le, et copiez-le en entier.
deal-link-newer = Ce lien vient d’une version plus récente du jeu, et ne peut pas encore s’ouvrir ici.

## A score to beat. $mark is deal-mark-of, or n-vp.

deal-mark-of = { n-vp } ({ $name })
deal-to-beat = À battre : { $mark }
deal-beaten = Score battu ! C’est { $n } de plus que { $mark }.
deal-unbeaten = Score non battu : c’est { $n } de moins que { $mark }.
deal-tied = Score non battu, mais égalé : { $mark }.
deal-not-compared = Un bot a joué une part de cette partie, qui ne peut donc pas battre { $mark }.

## On the home page: facts about a game, and two links at its foot

games-seeded = donne connue
games-daily = donne du jour
games-challenge = défi
today-puzzles = Problèmes
today-strategy = Stratégie
