"""Tables over HTTP, stored in a database.

`serving` runs the `app`. A request passes the `guards` to one of the `routes`, which calls one of
the `actions` on the `storage`, and is answered through `telling`. `sockets` passes the change on to
the others at the table, and `background` plays the bots that are then due.
"""
