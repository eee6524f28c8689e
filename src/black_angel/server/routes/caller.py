"""Whoever has sent a request about one table, and how their commands are carried out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from anyio import to_thread
from fastapi import Depends
from sqlalchemy import Connection

from black_angel.server import memberships
from black_angel.server.committer import Committed
from black_angel.server.routes.dependencies import Service, Token
from black_angel.server.services import Services
from black_angel.table.apply import apply
from black_angel.table.changes import Change
from black_angel.table.commands import Command, Play
from black_angel.table.errors import Refusal
from black_angel.table.history import History
from black_angel.table.roles import Role, seat_in
from black_angel.table.table import Table

# Makes a command that needs more from the database than the table.
CommandMaker = Callable[[Connection, Table], Command]


@dataclass
class TableCaller:
    """The sender of a request about a table. `role` is theirs as of the last command."""

    services: Services
    table_id: str
    token: str | None
    role: Role = None

    async def open(self) -> tuple[Table, Role]:
        """Returns the table and the caller's role."""
        return await to_thread.run_sync(self.services.store.open_as, self.table_id, self.token)

    def history(self) -> tuple[History, Role]:
        """Returns the table with its whole log, and the caller's role. Call it in a thread."""
        return self.services.store.history_as(self.table_id, self.token)

    async def perform(
        self, command: Command | CommandMaker, browser: str | None = None
    ) -> Committed:
        """Applies the command in the role that the caller's token gives, and commits the change."""
        return await self.services.commit(lambda: self._decide(command), browser)

    async def perform_as_host(
        self, command: Command | CommandMaker, browser: str, or_seat: int | None = None
    ) -> Committed:
        """Performs a command of the host's, who is known by their token or by their browser.

        A caller with the token of `or_seat` acts as that seat instead.
        """

        def role_of(connection: Connection, by_token: Role) -> Role:
            if or_seat is not None and seat_in(by_token) == or_seat:
                return by_token
            return memberships.host_role(connection, self.table_id, self.token, browser)

        return await self.services.commit(lambda: self._decide(command, role_of), browser)

    def _decide(
        self,
        command: Command | CommandMaker,
        role_of: Callable[[Connection, Role], Role] | None = None,
    ) -> Change:
        store = self.services.store
        if isinstance(command, Play) and (change := self._play_unread(command)):
            return change
        with store.database.reading() as connection:
            table, role = store.read(connection, self.table_id, self.token)
            self.role = role_of(connection, role) if role_of else role
            made = command(connection, table) if callable(command) else command
        return apply(table, self.role, made)

    def _play_unread(self, play: Play) -> Change | None:
        """Returns a move's change from the cache alone, or None if the database must be read."""
        recalled = self.services.store.recall(self.table_id, self.token, play.version)
        if recalled is None:
            return None
        table, self.role = recalled
        try:
            return apply(table, self.role, play)
        except Refusal:
            # The reason must come from the table as it is now.
            return None


async def _caller(table_id: str, services: Service, token: Token) -> TableCaller:
    return TableCaller(services, table_id, token)


Caller = Annotated[TableCaller, Depends(_caller)]
