### Why a trial of a pack is turned down. It is a clause.

refusal-slow-trial = the bots took too long over one game with this pack; look for effects with very many choices or moves
