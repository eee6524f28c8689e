### Why something that a player asked for was not done.

error-refused = { CAPITAL($reason) }.
error-unreachable = Der Server ist nicht erreichbar.
error-server-back = Der Server hat nicht geantwortet, ist aber wieder da. Versuch es noch einmal.
error-status = Der Server hat mit Status { $status } geantwortet.
error-many-connections = Zu viele Seiten sind verbunden.
error-needs-server = Zum Spielen mit anderen braucht es einen Server.
error-unforeseen = Etwas ist schiefgegangen: { $cause }
error-table-full = Alle Plätze sind besetzt, daher schaust du zu. Ist einer davon deiner, öffne „{ own-link-title }“ von dort, wo du beigetreten bist, oder bitte die Spielleitung um einen neuen Link.
error-save-too-large = Diese Datei ist viel zu groß für einen Spielstand.
error-page-not-fetched = Diese Seite konnte nicht geladen werden. Prüfe deine Verbindung.
