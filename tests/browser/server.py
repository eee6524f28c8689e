from tests.support.server import Server

__all__ = ["Server"]
