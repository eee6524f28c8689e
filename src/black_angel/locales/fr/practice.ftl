refusal-no-puzzle = ce problème n’existe pas
refusal-slow-verdict = l’évaluation du tour a pris trop de temps ; terminez-le à nouveau
