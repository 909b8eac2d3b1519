"""The web application."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

# Browsers insist on these types, and the system's own table (the registry, on Windows) may differ.
_STRICT_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


class SiteFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # An asset's name changes with its content. Pages are checked on every visit.
        is_asset = Path(path).parts[:1] == ("assets",)
        response.headers["Cache-Control"] = (
            "max-age=31536000, immutable" if is_asset else "no-cache"
        )
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response


def create_app(site: Path) -> FastAPI:
    for suffix, media_type in _STRICT_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    # FastAPI's own documentation pages load scripts from another site.
    app = FastAPI(title="Lungomare", openapi_url=None)
    app.mount("/", SiteFiles(directory=site, html=True))
    return app
