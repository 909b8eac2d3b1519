"""How soon each page shows and plays on the phone profile, beside a stock Pyodide page."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from typing import NamedTuple

import uvicorn
from playwright.sync_api import Playwright

from benchmarks.report import Row
from lungomare.builder.node import MODULES
from lungomare.builder.site import SITE
from lungomare.games import GAMES
from lungomare.server import network
from lungomare.server.app import CACHE, create_app
from lungomare.server.compression import Compressor
from tools import chromium
from tools.driver import PATIENCE_MS, PHONE

ROUNDS = 3
_MOST_OF_STOCK = {"first": 0.4, "second": 0.25, "fourth": 0.25}
_NETWORK = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 9e6}
_NOTE_READY = """{
    new MutationObserver(() => (window.readyAt ??= performance.now()))
        .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...source) =>
        instantiateStreaming(...source).finally(() => (window.linkedAt = performance.now()));
    let published;
    Object.defineProperty(window, "lungomare", {
        get: () => published,
        set: (value) => ([published, window.pythonAt] = [value, performance.now()]),
    });
}"""
_READ_TIMES = """() => {
    const [page] = performance.getEntriesByType("navigation");
    const files = performance.getEntriesByType("resource").filter((it) => it.startTime < readyAt);
    const weigh = (list) => list.reduce((sum, it) => sum + it.transferSize, page.transferSize);
    const painted = performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0;
    const fonts = files.filter((it) => it.name.endsWith("woff2"));
    return [painted, weigh(fonts), readyAt, weigh(files), linkedAt, window.pythonAt ?? readyAt];
}"""


class Start(NamedTuple):
    scene_ms: float
    scene_bytes: float  # The page and its fonts.
    ready_ms: float
    ready_bytes: float
    linked_ms: float  # The WebAssembly is instantiated, and no Python has run.
    python_ms: float


@contextmanager
def _served(folder: Path) -> Iterator[str]:
    """As `serve` does once its slow compression has finished."""
    Compressor(CACHE).shrink_all(folder)
    server = uvicorn.Server(
        uvicorn.Config(create_app(folder, None, compress=True), log_level="error")
    )
    with network.listen(0, lan=False) as listener:
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        finally:
            server.should_exit = True
            thread.join()


def _visit(playwright: Playwright, profile: str, address: str) -> Start:
    """In a browser of its own, so that only what is on disk carries over."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium.find(), viewport=PHONE, device_scale_factor=2
    ) as context:
        context.add_init_script(_NOTE_READY)
        page = context.new_page()
        page.wait_for_timeout(700)  # For the browser to finish starting.
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", _NETWORK)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.goto(address, wait_until="commit")
        page.wait_for_function("() => window.readyAt", polling=500, timeout=PATIENCE_MS)
        start = Start(*page.evaluate(_READ_TIMES))
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        page.wait_for_timeout(3000)  # A short stay, in which the browser fills its caches.
        return start


def visits(playwright: Playwright, address: str) -> list[Start]:
    """The medians of the first, second and fourth. Chromium caches compiled code by degrees."""
    rounds = []
    for _ in range(ROUNDS):
        with TemporaryDirectory() as profile:
            first, second, _, fourth = (_visit(playwright, profile, address) for _ in range(4))
            rounds.append((first, second, fourth))
    return [Start(*map(median, zip(*it, strict=True))) for it in zip(*rounds, strict=True)]


def _stock(playwright: Playwright) -> list[Start]:
    with TemporaryDirectory() as scratch:
        # Under assets, it is compressed and cached just as our own files are.
        folder = shutil.copytree(MODULES / "pyodide", Path(scratch, "assets"))
        shutil.copyfile(Path(__file__).with_name("stock.html"), folder / "index.html")
        with _served(folder.parent) as site:
            return visits(playwright, f"{site}assets/")


def _seconds(*times_ms: float) -> str:
    return ", ".join(f"{time / 1e3:.1f}" for time in times_ms) + " s"


def rows(playwright: Playwright) -> Iterator[Row]:
    stock = _stock(playwright)
    yield Row(
        "Stock Pyodide: first, second, fourth visit", _seconds(*(it.ready_ms for it in stock))
    )
    yield Row("Stock Pyodide: bytes", f"{stock[0].ready_bytes / 1e6:.2f} MB")
    with _served(SITE) as site:
        for name, path in {"lobby": "", **{game: f"{game}/" for game in GAMES}}.items():
            ours = cold, second, _ = visits(playwright, site + path)
            scene = f"{cold.scene_ms / 1e3:.2f} s, {cold.scene_bytes / 1e3:.0f} kB"
            met = cold.scene_ms <= 1000 and cold.scene_bytes <= 150e3
            yield Row(f"{name}: scene on screen", scene, "1 s, 150 kB", met)
            size = cold.ready_bytes / 1e6
            yield Row(f"{name}: bytes until playable", f"{size:.2f} MB", "4.2 MB", size <= 4.2)
            for (visit, most), our, their in zip(_MOST_OF_STOCK.items(), ours, stock, strict=True):
                share = our.ready_ms / their.ready_ms
                measured = f"{_seconds(our.ready_ms)}, {share:.2f} of stock"
                yield Row(f"{name}: playable, {visit} visit", measured, str(most), share <= most)
            for visit, start in ("first", cold), ("second", second):
                stages = _seconds(start.linked_ms, start.python_ms, start.ready_ms)
                yield Row(f"{name}: linked, Python up, playable, {visit} visit", stages)
