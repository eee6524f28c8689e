### Why the edition that runs wholly in a browser turns a request down.

refusal-bad-saved-pack = le pack de cette sauvegarde est endommagé : { $mistake }
refusal-needs-server = il faut un serveur pour garder une place sur invitation
refusal-browser-fault = le jeu a rencontré une erreur ; la console du navigateur en indique l’origine
