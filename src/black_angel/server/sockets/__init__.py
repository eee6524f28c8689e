"""The sockets at each table, kept in step with it."""
