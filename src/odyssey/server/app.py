"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from odyssey._version import __version__
from odyssey.core.json_types import Json
from odyssey.core.text import printable
from odyssey.core.validation import key_path
from odyssey.server.guards import Guards, refusal_response
from odyssey.server.pages import page
from odyssey.server.refusals import REFUSED, Refusal, as_refusal
from odyssey.server.routes import (
    alerts,
    catalogue,
    editor,
    help,
    live,
    lobby,
    operations,
    pace,
    play,
    private,
    seating,
    teach,
    together,
)
from odyssey.server.routes.access import ERRORS, check_token, services_of
from odyssey.server.schemas.table import Heartbeat, Hello
from odyssey.server.services import Services
from odyssey.server.settings import Settings

# Routes are tried in order, so the busiest come first.
_TOPICS = (play, live, help, private, together, pace, alerts, seating, lobby, catalogue, editor, teach, operations)


class _Api(FastAPI):
    def openapi(self) -> Json:
        """With the socket's messages, for which OpenAPI has no place but among the schemas."""
        schema = super().openapi()
        schema["components"]["schemas"] |= {model.__name__: model.model_json_schema() for model in (Hello, Heartbeat)}
        return schema


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.services.start()
    try:
        yield
    finally:
        await app.state.services.stop()


async def _refused(request: Request, error: Exception) -> Response:
    return refusal_response(as_refusal(error))


async def _malformed(request: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    mistake = error.errors()[0]
    key = key_path(mistake["loc"][1:])
    if mistake["type"] == "json_invalid" or not key:
        return await _not_json(request)
    causes = {"missing": "this key is missing", "extra_forbidden": "there is no such key"}
    cause = causes.get(mistake["type"]) or mistake["msg"].removeprefix("Input ").removeprefix("Value error, ")
    message = f"Bad request: {key}: {printable(cause[0].lower() + cause[1:]).rstrip('.')}."
    return refusal_response(Refusal(422, "malformed", message))


async def _not_json(request: Request) -> Response:
    # FastAPI parses a body before it looks at the token, but a bad token is the first thing to be told of.
    if "id" in request.path_params:
        try:
            await check_token(request, request.path_params["id"])
        except Refusal as refusal:
            return refusal_response(refusal)
    return refusal_response(Refusal(422, "malformed", "The body must be a JSON object, sent as application/json."))


async def _unrouted(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code == 400:
        return await _not_json(request)
    if error.status_code == 405:
        response = refusal_response(Refusal(405, "wrong-method", "That route does not take this method."))
        response.headers.update(error.headers or {})
        return response
    if request.method in ("GET", "HEAD") and request.scope["path"].split("/")[1:2] != ["api"]:
        found = await page(request, services_of(request).settings.static)
        if found is not None:
            return found
    return refusal_response(Refusal(404, "not-found", "There is nothing at this address."))


def describe_api() -> FastAPI:
    """The routes alone, with no database behind them."""
    app = _Api(
        title="Odyssey Table",
        version=__version__,
        description="The socket `/api/tables/{id}/live` takes one `Hello`, then sends a `Table` on each change.",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=_lifespan,
        # Traces would record bodies and paths, which hold moves and may hold tokens.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        responses=ERRORS,
        generate_unique_id_function=lambda route: route.name,
    )
    for topic in _TOPICS:
        app.include_router(topic.router)
    for refused in REFUSED:
        app.add_exception_handler(refused, _refused)
    app.add_exception_handler(RequestValidationError, _malformed)
    app.add_exception_handler(HTTPException, _unrouted)
    return app


def create_app(settings: Settings) -> FastAPI:
    """Raises InvalidInput if the database cannot be used."""
    app = describe_api()
    app.state.services = Services(settings)
    app.add_middleware(Guards, services=app.state.services)
    return app
