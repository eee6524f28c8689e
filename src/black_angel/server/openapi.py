"""Prints the OpenAPI schema, from which the page's types are generated."""

import json

from sqlalchemy import create_engine

from black_angel.server.app import make_app
from black_angel.server.store import Store

if __name__ == "__main__":
    print(json.dumps(make_app(Store(create_engine("sqlite://"))).openapi(), indent=2))
