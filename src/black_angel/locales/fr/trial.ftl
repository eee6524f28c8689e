### Why a trial of a pack is turned down. It is a clause.

refusal-slow-trial = les bots ont mis trop de temps à jouer une partie avec ce pack ; cherchez des effets qui offrent beaucoup de choix ou de déplacements
