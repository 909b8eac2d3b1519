"""The web application."""

import logging
from importlib.metadata import version
from pathlib import Path
from threading import Thread

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from platformdirs import user_cache_path
from sqlalchemy.exc import SQLAlchemyError

from lungomare.core.errors import BadInputError
from lungomare.server.board import api
from lungomare.server.board.store import Store
from lungomare.server.compression import Compressor
from lungomare.server.site import SiteFiles

CACHE = user_cache_path("lungomare", appauthor=False)


def create_app(site: Path, store: Store | None, *, compress: bool) -> FastAPI:
    compressor = Compressor(CACHE) if compress else None
    if compressor:
        Thread(target=compressor.shrink_all, args=(site,), daemon=True).start()
    # FastAPI's own documentation pages load scripts from elsewhere, so the site has api/docs.
    app = FastAPI(
        title="Lungomare",
        version=version("lungomare"),
        description="A score here is that of a legal run, which need not be a human's.",
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        exception_handlers={BadInputError: _refuse, SQLAlchemyError: _apologise},
    )
    if store:
        app.include_router(api.routes(store))
    app.mount("/", SiteFiles(site, compressor))
    return app


async def _refuse(_: Request, error: Exception) -> JSONResponse:
    # A cause may quote the request, which may hold what UTF-8 cannot.
    return JSONResponse({"detail": str(error).encode(errors="replace").decode()}, 422)


async def _apologise(_: Request, error: Exception) -> JSONResponse:
    logging.getLogger("uvicorn.error").error("The database failed: %s", error.__cause__ or error)
    return JSONResponse({"detail": "the server cannot reach its database"}, 503)
