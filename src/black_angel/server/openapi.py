"""Prints the OpenAPI schema, from which the page's types are generated."""

import json

from sqlalchemy import create_engine

from black_angel.server.app import make_app
from black_angel.server.settings import Settings
from black_angel.server.storage.database import Database
from black_angel.server.storage.store import Store

if __name__ == "__main__":
    store = Store(Database(create_engine("sqlite://")))
    print(json.dumps(make_app(store, Settings()).openapi(), indent=2))
