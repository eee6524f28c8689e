### Why a trial of a pack is turned down. It is a clause.

refusal-slow-trial = die Bots haben für eine Partie mit diesem Set zu lange gebraucht; such nach Effekten mit sehr vielen Optionen oder Bewegungen
