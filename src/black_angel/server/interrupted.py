"""Answers the requests that are still under way when the server stops."""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from black_angel.server.errors import response_to, stopping


class AnswerInterrupted:
    """Answers 503 to a request that uvicorn cancels, where it would log a traceback."""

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
                await response_to(stopping(), scope)(scope, receive, send)
