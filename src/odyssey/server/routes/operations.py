"""For whoever runs the server."""

from fastapi import APIRouter, Depends, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.responses import PlainTextResponse

from odyssey.server.routes.access import done, require_key, services_of
from odyssey.server.schemas.base import Done
from odyssey.server.storage import queries

router = APIRouter(tags=["operations"])


@router.get("/healthz", response_model=Done)
async def health(request: Request) -> Response:
    """200 when the database answers."""
    await services_of(request).store.ask(queries.version, "")
    return done()


@router.get("/metrics", response_class=PlainTextResponse, dependencies=[Depends(require_key)])
async def metrics(request: Request) -> Response:
    """This process's Prometheus metrics."""
    return Response(generate_latest(services_of(request).metrics.registry), media_type=CONTENT_TYPE_LATEST)
