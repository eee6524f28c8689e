"""Requests that are turned down. Each leaves the table as it was."""


class Refusal(Exception):
    """`status` is the HTTP status, and the message is one line for the user."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def no_such_table() -> Refusal:
    return Refusal(404, "there is no such table")


def stale() -> Refusal:
    return Refusal(409, "the table has changed since that version; fetch it again")
