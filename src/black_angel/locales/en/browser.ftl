### Why the edition that runs wholly in a browser turns a request down. Each is a clause.

# A file that is being imported holds a pack with this mistake, which is one from pack-check.ftl.
refusal-bad-saved-pack = the save's pack is damaged: { $mistake }
refusal-needs-server = a seat can be left open for a friend only on a server
# The console is the one in the browser's developer tools.
refusal-browser-fault = the game has a fault; the browser’s console says where
