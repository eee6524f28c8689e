"""Tables over HTTP, stored in a database."""
