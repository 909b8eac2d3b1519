"""The built site's files, with their caching, compression and security policy."""

import mimetypes
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from lungomare.server.compression import SUFFIXES, Compressor, choose_encoding

# Browsers insist on these types, and the system's own table (the registry, on Windows) may differ.
_STRICT_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


class SiteFiles(StaticFiles):
    def __init__(self, site: Path, compressor: Compressor | None) -> None:
        super().__init__(directory=site, html=True)
        self._policy, self._compressor = site / "policy.txt", compressor
        for suffix, media_type in _STRICT_TYPES.items():
            mimetypes.add_type(media_type, suffix)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if isinstance(response, FileResponse):
            response = await self._compressed(response, Headers(scope=scope))
        # An asset's name changes with its content. Pages are checked on every visit.
        if Path(path).parts[:1] == ("assets",):
            response.headers["Cache-Control"] = "max-age=31536000, immutable"
        else:
            response.headers["Cache-Control"] = "no-cache"
            response.headers["Content-Security-Policy"] = self._policy.read_text()
        response.headers["Vary"] = "Accept-Encoding"
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    async def _compressed(self, plain: FileResponse, request: Headers) -> Response:
        file, encoding = Path(plain.path), choose_encoding(request.get("Accept-Encoding", ""))
        if not (self._compressor and encoding and file.suffix in SUFFIXES):
            return plain
        body = await run_in_threadpool(self._compressor.read, file, encoding)
        headers = {"Content-Encoding": encoding, "ETag": f"W/{plain.headers['ETag']}"}
        return Response(body, headers=headers, media_type=plain.media_type)
