"""The web application."""

from pathlib import Path
from threading import Thread

from fastapi import FastAPI
from platformdirs import user_cache_path

from lungomare.server.compression import Compressor
from lungomare.server.site import SiteFiles

CACHE = user_cache_path("lungomare", appauthor=False)


def create_app(site: Path, *, compress: bool) -> FastAPI:
    compressor = Compressor(CACHE) if compress else None
    if compressor:
        Thread(target=compressor.shrink_all, args=(site,), daemon=True).start()
    # FastAPI's own documentation pages load scripts from another site.
    app = FastAPI(title="Lungomare", openapi_url=None)
    app.mount("/", SiteFiles(site, compressor))
    return app
