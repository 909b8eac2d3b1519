"""Serves the built site and plays it with real input events, for tests and scripts."""

import os
import subprocess
import sys
from array import array
from base64 import b64decode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from playwright.sync_api import Browser, CDPSession, ViewportSize

PHONE: ViewportSize = {"width": 390, "height": 844}
LAPTOP: ViewportSize = {"width": 1440, "height": 900}
PATIENCE_MS = 90_000  # Only a failure waits this long.

Point = tuple[float, float]


@contextmanager
def server_process(
    *command: str, options: Sequence[str] = ("--no-compress",), env: dict[str, str] | None = None
) -> Iterator[tuple[subprocess.Popen[str], str]]:
    """Run `lungomare serve` on a free port and an empty board. Gives it, and its address."""
    program = command or (sys.executable, "-m", "lungomare", "serve")
    arguments = [*program, "--port", "0", "--no-open", *options]
    with TemporaryDirectory() as scratch:
        env = {**(env or os.environ), "LUNGOMARE_DATABASE": f"{scratch}/scores.sqlite"}
        with subprocess.Popen(arguments, stdout=subprocess.PIPE, encoding="utf-8", env=env) as it:
            try:
                words = (word for line in it.stdout or () for word in line.split())
                yield it, next(word for word in words if word.startswith("http://"))
            finally:
                it.terminate()


@contextmanager
def serving(*command: str, **settings: Any) -> Iterator[str]:  # noqa: ANN401 - server_process's
    with server_process(*command, **settings) as (_, address):
        yield address


class Player:
    """One browser profile. On a touch screen it uses a finger, and otherwise the mouse."""

    def __init__(
        self,
        browser: Browser,
        site: str,
        viewport: ViewportSize = PHONE,
        *,
        touch: bool = False,
        **options: Any,  # noqa: ANN401 - Playwright's own
    ) -> None:
        self.site, self.touch = site, touch
        options.setdefault("service_workers", "block")  # Each would copy the whole site.
        self.context = browser.new_context(viewport=viewport, has_touch=touch, **options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.errors: list[str] = []
        self.requests: list[str] = []
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on(
            "console", lambda m: self.errors.append(m.text) if m.type == "error" else None
        )
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page = self.context.new_page()

    def open(self, path: str = "") -> Player:
        """Go to an address such as "torre/?seed=1", and wait until it takes input."""
        self.page.goto(self.site + path)
        self.ready()
        return self

    def follow(self, path: str) -> None:
        """Go there as a link would, with no page load."""
        script = """address => {
            history.pushState(null, "", address);
            dispatchEvent(new PopStateEvent("popstate"));
        }"""
        self.page.evaluate(script, self.site + path)
        self.ready()

    def ready(self, name: str | None = None) -> None:
        wanted = f"html[data-ready={name}]" if name else "html[data-ready]"
        self.page.wait_for_selector(
            f"{wanted}, #fault[open], [data-status=failed]", state="attached"
        )
        if not self.page.locator(wanted).count():
            raise RuntimeError("\n".join(["The page did not start.", *self.errors]))

    def state(self) -> dict[str, Any]:
        return dict(self.page.evaluate("lungomare.state()"))

    def until(self, condition: str) -> dict[str, Any]:
        """Wait until a JavaScript expression over the state `s` holds, and give that state."""
        check = f"() => {{ const s = lungomare.state(); return ({condition}) && s; }}"
        return dict(self.page.wait_for_function(check).json_value())

    def python(self, code: str) -> object:
        """Run code in the page's interpreter, giving the value of its last expression."""
        return self.page.evaluate("code => lungomare.pyodide.runPython(code)", code)

    def hear(self, code: str) -> array[float]:
        """Render the one-channel `OfflineAudioContext` that is the last expression of `code`."""
        script = """async code => {
            const sound = await lungomare.pyodide.runPython(code).startRendering();
            return new Uint8Array(sound.getChannelData(0).buffer).toBase64();
        }"""
        return array("f", b64decode(self.page.evaluate(script, code)))

    def press(self, x: float, y: float) -> None:
        if self.touch:
            self.fingers("touchStart", (x, y))
        else:
            self.page.mouse.move(x, y)
            self.page.mouse.down()

    def move(self, x: float, y: float) -> None:
        if self.touch:
            self.fingers("touchMove", (x, y))
        else:
            self.page.mouse.move(x, y)

    def release(self) -> None:
        if self.touch:
            self.fingers("touchEnd")
        else:
            self.page.mouse.up()

    def tap(self, x: float, y: float) -> None:
        self.press(x, y)
        self.release()

    def fingers(
        self, kind: Literal["touchStart", "touchMove", "touchEnd", "touchCancel"], *points: Point
    ) -> None:
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    @cached_property
    def devtools(self) -> CDPSession:
        return self.context.new_cdp_session(self.page)


class SteppedPlayer(Player):
    """Its input events are real, but time passes for the game only when it says so."""

    def __init__(self, *args: Any, **options: Any) -> None:  # noqa: ANN401 - Player's own
        super().__init__(*args, **options)
        self.context.add_init_script(path=Path(__file__).with_name("stepped_time.js"))

    def frames(self, count: int = 1, gap_ms: float = 1000 / 60) -> None:
        self.frames_after([gap_ms] * count)

    def frames_after(self, gaps_ms: Sequence[float]) -> None:
        self.page.evaluate("gaps => steppedTime.frames(gaps)", list(gaps_ms))

    def frames_until(self, condition: str, gap_ms: float = 50.0) -> dict[str, Any]:
        """Run frames until a JavaScript expression over the state `s` holds."""
        script = f"""gap => {{
            for (let frame = 0; frame < 5000; frame++) {{
                const s = lungomare.state();
                if ({condition}) return s;
                steppedTime.frames([gap]);
            }}
            throw new Error("it never happened");
        }}"""
        return dict(self.page.evaluate(script, gap_ms))

    def wait(self, ms: float) -> None:
        """Let time pass with no frame."""
        self.page.evaluate("ms => steppedTime.wait(ms)", ms)

    @property
    def wants_frame(self) -> bool:
        return bool(self.page.evaluate("steppedTime.wantsFrame()"))
