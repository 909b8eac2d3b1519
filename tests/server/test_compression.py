import gzip
import re
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import brotli
import pytest

from lungomare.builder.site import SITE
from lungomare.server import compression
from lungomare.server.compression import Compressor, choose_encoding
from tools.driver import serving

TEXT = b"".join(b"%d scoops of fragola, " % (number * number) for number in range(3000))


@pytest.mark.parametrize(
    ("header", "encoding"),
    [
        ("gzip, deflate, br, zstd", "br"),
        ("gzip, deflate", "gzip"),
        ("br;q=0.0, GZIP; q=0.5", "gzip"),
        ("identity", None),
        ("", None),
    ],
)
def test_the_best_encoding_that_the_browser_accepts(header, encoding):
    assert choose_encoding(header) == encoding


def test_files_come_compressed_at_once_and_pages_revalidate(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with serving(options=()) as site:
        with urlopen(Request(site, headers={"Accept-Encoding": "gzip"})) as page:
            html = gzip.decompress(page.read())
        assert html == (SITE / "index.html").read_bytes()
        assert page.headers["Content-Security-Policy"].startswith("default-src 'self'")
        with pytest.raises(HTTPError, match="304"):
            urlopen(Request(site, headers={"If-None-Match": page.headers["ETag"]}))

        wasm = re.search(r'assets/[^"]+\.wasm', html.decode())[0]
        with urlopen(Request(site + wasm, headers={"Accept-Encoding": "br"})) as asset:
            assert brotli.decompress(asset.read()) == (SITE / wasm).read_bytes()
        assert asset.headers["Content-Type"] == "application/wasm"
        assert asset.headers["Vary"] == "Accept-Encoding"


def test_the_smallest_copy_replaces_the_quick_one_and_outlives_the_server(tmp_path, monkeypatch):
    page, cache = tmp_path.resolve() / "page.html", tmp_path / "cache"
    page.write_bytes(TEXT)
    compressor = Compressor(cache)
    quick = compressor.read(page, "br")
    compressor.shrink_all(tmp_path)
    smallest = compressor.read(page, "br")
    assert len(smallest) < len(quick)
    assert Compressor(cache).read(page, "br") == smallest

    (kept,) = cache.iterdir()
    kept.write_bytes(smallest[:-9])
    assert Compressor(cache).read(page, "br") == quick
    monkeypatch.setattr(compression, "_KEEP_SECONDS", -60)
    compressor.shrink_all(tmp_path)
    assert list(cache.iterdir()) == []
