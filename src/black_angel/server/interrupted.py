"""Answers the requests that are still under way when the server stops."""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from black_angel.server.refusals import Refusal


class AnswerInterrupted:
    """uvicorn cancels such a request, and would answer 500 and log a traceback."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        answering = False

        async def send_and_note(message: Message) -> None:
            nonlocal answering
            answering = True
            await send(message)

        try:
            await self.app(scope, receive, send_and_note)
        except asyncio.CancelledError:
            if not answering:
                await Refusal(503, "the server is stopping").answer()(scope, receive, send)
