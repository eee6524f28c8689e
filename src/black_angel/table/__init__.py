"""A table with no I/O: who sits at it, what each may do, and what each is told.

`apply` gives the `Change` that a command makes, or raises a `Refusal`. `create` makes new tables.
A host, such as the server, stores each change and passes it on through `responses`.
"""
