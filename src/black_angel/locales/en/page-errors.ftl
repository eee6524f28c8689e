### Why something that a player asked for was not done.

# Makes a sentence of one of refusals.ftl.
error-refused = { CAPITAL($reason) }.
error-unreachable = The server cannot be reached.
error-server-back = The server did not answer, but is back. Try again.
# $status is an HTTP status, such as 500.
error-status = The server answered { $status }.
error-many-connections = Too many pages are connected.
error-needs-server = Playing with others needs a server.
# $cause is the browser's own technical line.
error-unforeseen = Something went wrong: { $cause }
# For someone who opens an invitation too late. “Your link” is own-link-title.
error-table-full = Every seat is taken, so you are watching. If one is yours, open “Your link” from where you joined, or ask the host for a new one.
error-save-too-large = That file is far too large to be a saved game.
error-page-not-fetched = This page could not be fetched. Check your connection.
