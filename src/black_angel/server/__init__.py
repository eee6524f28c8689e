"""Hosts tables over HTTP, and stores them in a database.

A request passes the `middleware` to one of the `routes`, which hands a command to the `committer`.
That applies it to the table, writes the change to `storage`, publishes it to the table's `sockets`,
and wakes the bots, who think in `workers`.
"""
