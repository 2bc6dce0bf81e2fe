"""For whoever runs the server."""

from fastapi import APIRouter, Depends, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.responses import PlainTextResponse

from odyssey.server.refusals import forbidden
from odyssey.server.routes.access import address_of, done, require_key, services_of
from odyssey.server.schemas.base import Done

router = APIRouter(tags=["operations"])


def _is_from_this_computer(request: Request) -> bool:
    forwarded = any(header in request.headers for header in ("x-forwarded-for", "forwarded", "x-real-ip"))
    return not forwarded and address_of(request).removeprefix("::ffff:").startswith(("127.", "::1"))


@router.get("/healthz", response_model=Done)
async def health(request: Request) -> Response:
    """200 when a move could be stored."""
    await services_of(request).store.check_writable()
    return done()


@router.get("/metrics", response_class=PlainTextResponse, dependencies=[Depends(require_key)])
async def metrics(request: Request) -> Response:
    """This process's Prometheus metrics: for the key's holder, or if there is no key for this computer alone."""
    # On a quiet server, the count of moves would tell a player how many secret steps a rival took.
    if services_of(request).settings.key is None and not _is_from_this_computer(request):
        raise forbidden("The metrics are for the server's own computer, or with --key for whoever has the key.")
    return Response(generate_latest(services_of(request).metrics.registry), media_type=CONTENT_TYPE_LATEST)
