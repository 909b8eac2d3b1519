"""Firefox and WebKit, through WebDriver. `./check --engines` runs these under Xvfb."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from lungomare.games import GAMES
from tests.pinned import pinned
from tools.driver import PATIENCE_MS

WATCH_ERRORS = """window.errors = [];
    console.error = (text) => errors.push(String(text));
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(kind, (event) => errors.push(event.message ?? kind));"""


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is not on the PATH")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    # With no GPU, WebKit composites through Mesa's software driver, which now and then crashes.
    environment = {**os.environ, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Page:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def open(self, path):
        self.driver.get(self.site + path)
        self.wait("document.documentElement.dataset.ready")
        self.driver.execute_script(WATCH_ERRORS)

    def wait(self, expression):
        patience = WebDriverWait(self.driver, PATIENCE_MS / 1000, poll_frequency=0.05)
        return patience.until(lambda driver: driver.execute_script(f"return {expression}"))

    def until(self, condition):
        return self.wait(f"((s) => ({condition}) && s)(lungomare.state())")

    def click(self, selector):
        self.driver.find_element("css selector", selector).click()

    def drag(self, *points):
        chain = webdriver.ActionChains(self.driver, duration=60)
        mouse = chain.w3c_actions.pointer_action
        mouse.move_to_location(*map(round, points[0])).pointer_down()
        for point in points[1:]:
            mouse.move_to_location(*map(round, point))
        mouse.pause(0.1).pointer_up()
        chain.perform()


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as launched:
        launched.set_window_size(900, 760)
        yield launched


@pytest.fixture
def page(driver, site):
    yield Page(driver, site)
    assert driver.execute_script("return errors") == []


@pytest.mark.parametrize("game", GAMES)
def test_the_pinned_hash(page, game):
    replay, digest = pinned(game)
    page.open(f"{game}/")
    verified = page.driver.execute_script("return lungomare.verify(arguments[0])", replay.to_json())
    assert verified["hash"] == digest


def test_a_later_visit_starts_from_a_copy_of_memory(page):
    page.open("")
    page.wait(
        "caches.open(location.href + '#memory').then((it) => it.keys()).then((it) => it.length)"
    )
    page.open("torre/")
    page.until("s.drops > 0")
    assert page.wait("""lungomare.pyodide.runPython("str(__import__('sys').modules)")""").count(
        "lungomare.shell.snapshot"
    )


def test_torre_is_played_to_its_receipt_and_posted(page):
    page.open("")
    page.click("a[data-to='torre/']")
    page.until("s.phase === 'attract'")
    page.click(".sound")
    while page.until("true")["phase"] in ("attract", "playing"):
        page.drag((60, 300))
    page.wait("document.querySelector('.receipt:not([inert], [hidden])')")
    page.click(".receipt .scores")
    page.driver.find_element("name", "name").send_keys("Ada", webdriver.Keys.ENTER)
    answer = "document.querySelector('#scores .run [role=status]').textContent"
    assert page.wait(f"/posted|reach/i.test({answer}) && {answer}").startswith("Posted")


def test_two_things_are_fused_and_the_scene_survives_a_reload(page):
    page.open("fusion/")
    for item in 0, 7:
        page.click(f"[data-item='{item}']")
    first, second = page.until("s.resting && s.objects.length === 2")["objects"]
    page.drag((first["x"], first["y"]), (first["x"], first["y"] - 99), (second["x"], second["y"]))
    page.until("s.fusions === 1")
    page.open("fusion/")
    assert [thing["label"] for thing in page.until("true")["objects"]] == ["Melon + Rock"]


def test_a_piece_is_dragged_to_clear_a_line(page):
    page.open(f"blockbuster/?board={'.' * 50}xxxxx.xxxx{'.' * 40}&tray=x,xx")
    state = page.until("!s.moving")
    piece, (x, y, size) = state["tray"][0], (state["grid"][name] for name in ("x", "y", "size"))
    page.drag((piece["x"], piece["y"]), (x + size / 2, y), (x + 0.55 * size, y + 0.55 * size))
    assert page.until("s.score")["score"] == 110
