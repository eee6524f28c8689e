refusal-no-puzzle = dieses Rätsel gibt es nicht
refusal-slow-verdict = die Bewertung des Zugs hat zu lange gedauert; beende ihn noch einmal
