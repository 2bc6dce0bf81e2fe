"""The built client. An address that is no file and no route is one of its pages."""

import asyncio
import gzip
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from mimetypes import guess_type
from pathlib import Path

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from odyssey.server.routes.compression import accepts

_NOT_BUILT = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Odyssey Table</title>
<main><h1>The server is running, but its pages are not built</h1>
<p>In the project's folder, run <code>make run</code>, which builds them. It needs Node 20.19, or 22.13 or later.</p>
<p>The <a href="/openapi.json">HTTP API</a> and <code>odyssey play</code> work without them.</p></main></html>
"""
# Some systems have these wrong or not at all, and a browser refuses a script of the wrong type.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".woff2": "font/woff2",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


@dataclass
class _File:
    media_type: str
    tag: str
    codings: dict[str, bytes]
    """The content by its Content-Encoding, the most compact first."""


@lru_cache(maxsize=256)
def _load(path: Path, changed_at: int) -> _File:
    content = path.read_bytes()
    codings = {}
    if (brotli := path.with_name(path.name + ".br")).is_file():
        codings["br"] = brotli.read_bytes()
    if len(zipped := gzip.compress(content, mtime=0)) < 0.9 * len(content):
        codings["gzip"] = zipped
    media_type = _TYPES.get(path.suffix) or guess_type(path.name)[0] or "application/octet-stream"
    return _File(media_type, f'W/"{sha256(content).hexdigest()[:20]}"', codings | {"identity": content})


def _find(folder: Path, name: str) -> _File | None:
    try:
        path = (folder / name).resolve()
        if path.is_relative_to(folder.resolve()) and path.is_file():
            return _load(path, path.stat().st_mtime_ns)
    except (OSError, ValueError):
        pass
    return None


async def page(request: Request, folder: Path) -> Response | None:
    """None for a file that is missing."""
    name = request.scope["path"].lstrip("/")
    is_asset = name.startswith("assets/")
    file = await asyncio.to_thread(_find, folder, name)
    if file is None:
        if is_asset or (Path(name).suffix[1:].isalpha() and not name.startswith("t/")):
            return None
        file = await asyncio.to_thread(_find, folder, "index.html")
    if file is None:
        return HTMLResponse(_NOT_BUILT)
    # An asset's name holds a hash of its content, so it never changes.
    caching = "public, max-age=31536000, immutable" if is_asset else "no-cache"
    headers = {"ETag": file.tag, "Cache-Control": caching, "Vary": "Accept-Encoding"}
    if request.headers.get("if-none-match") == file.tag:
        return Response(status_code=304, headers=headers)
    coding = next(coding for coding in file.codings if coding == "identity" or accepts(request, coding))
    if coding != "identity":
        headers["Content-Encoding"] = coding
    return Response(file.codings[coding], headers=headers, media_type=file.media_type)
