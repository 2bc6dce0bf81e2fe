"""Compressing the few answers that are large."""

import gzip

from fastapi import Request, Response


def accepts(request: Request, coding: str) -> bool:
    offers = (offer.replace(" ", "") for offer in request.headers.get("accept-encoding", "").lower().split(","))
    return any(offer.partition(";")[0] == coding and not offer.endswith(";q=0") for offer in offers)


def compressed_json(request: Request, body: bytes) -> Response:
    headers = {"Vary": "Accept-Encoding"}
    if len(body) > 16_000 and accepts(request, "gzip"):
        body = gzip.compress(body, compresslevel=4, mtime=0)
        headers["Content-Encoding"] = "gzip"
    return Response(body, headers=headers, media_type="application/json")
