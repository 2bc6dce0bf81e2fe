"""Prints the OpenAPI schema, from which the client's types are made: `python -m odyssey.server.openapi`."""

import json

from odyssey.server.app import describe_api

if __name__ == "__main__":
    print(json.dumps(describe_api().openapi(), indent=2))
