### Why something that a player asked for was not done.

error-refused = { CAPITAL($reason) }.
error-unreachable = Le serveur est injoignable.
error-server-back = Le serveur n’a pas répondu, mais il est de retour. Réessayez.
error-status = Le serveur a répondu par le code { $status }.
error-many-connections = Trop de pages sont connectées.
error-needs-server = Il faut un serveur pour jouer à distance.
error-unforeseen = Une erreur est survenue : { $cause }
error-table-full = Toutes les places sont prises : vous regardez la partie. Si l’une est à vous, ouvrez « { own-link-title } » là où vous l’aviez prise, ou demandez un nouveau lien à l’hôte.
error-save-too-large = Ce fichier est bien trop gros pour être une sauvegarde.
error-page-not-fetched = Impossible de charger cette page. Vérifiez votre connexion.
