import os
import shutil
from dataclasses import replace

from lungomare.builder import pages
from lungomare.builder.export import export
from lungomare.builder.kit import Kit
from lungomare.builder.site import SITE
from lungomare.games import GAMES
from tests.hosts import hosting
from tests.pinned import pinned
from tests.shell.kit import poll, until_true

VERSION = "JSON.parse(document.getElementById('site').textContent).version"
GONE = "path => caches.match(new URL('/' + path, location)).then((it) => !it)"
COPY = (
    """caches.open(location.origin + "/#memory").then((it) => it.keys()).then((it) => it[0]?.url)"""
)
RECALLED = "import sys; 'lungomare.shell.snapshot' in sys.modules"


def installed(player):
    player.page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)
    return player


def stopper_of_the_active_worker(page):
    """A new worker takes over once the old one stops. Under DevTools that can take five minutes."""
    devtools, versions = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerVersionUpdated", lambda it: versions.extend(it["versions"]))
    devtools.send("ServiceWorker.enable")
    active, *_ = poll(page, lambda: [it for it in versions if it["status"] == "activated"])
    return lambda: devtools.send("ServiceWorker.stopWorker", {"versionId": active["versionId"]})


def forgive_the_missing_server(player):
    """The browser looks for a newer worker when it pleases, and logs its failure."""
    player.errors[:] = [it for it in player.errors if "fetching the script" not in it]


def upgrade(folder):
    """A new version, in which Fusion's code has a new name. Gives the old name."""
    kit = Kit.load(folder)
    old = kit.assets.paths["fusion"]
    kit.assets.paths["fusion"] = "assets/fusion-upgraded.zip"
    (folder / old).rename(folder / kit.assets.paths["fusion"])
    pages.write(folder, replace(kit, version="upgraded"))
    for path in folder.rglob("*"):  # This server compares dates, to the second.
        os.utime(path, (path.stat().st_mtime + 2,) * 2)
    return old


def test_after_one_visit_it_installs_and_every_game_plays_with_the_server_gone(new_player):
    with hosting(SITE) as site:
        player = installed(new_player(site=site, service_workers="allow", stepped=True).open())
        problems = player.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
        assert player.devtools.send("Page.getAppManifest")["errors"] == []
    player.devtools.send("Network.clearBrowserCache")
    player.open("torre/?seed=3")
    player.page.locator("#stage a[data-to='.']:visible").click()
    for game in GAMES.values():
        player.page.get_by_role("link", name=game.title).click()
        player.ready(game.name)
        player.page.go_back()
    forgive_the_missing_server(player)


def test_later_visits_start_from_a_copy_of_memory_with_the_same_results(new_player):
    player = new_player(service_workers="allow", stepped=True).open("fusion/")
    assert not player.python(RECALLED)
    until_true(player.page, COPY)
    for game in GAMES:
        replay, digest = pinned(game)
        player.open(f"{game}/")
        assert player.python(RECALLED)
        verified = player.page.evaluate("text => lungomare.verify(text)", replay.to_json())
        assert verified["hash"] == digest
        player.frames(3)
    player.page.get_by_role("link", name="promenade").first.click()
    player.ready("lobby")


def test_a_damaged_copy_of_memory_is_thrown_away(new_player):
    player = new_player(service_workers="allow", stepped=True).open()
    until_true(player.page, COPY)
    player.page.evaluate("""async () => {
        const store = await caches.open(location.href + "#memory");
        await store.put((await store.keys())[0], new Response(new Uint8Array(64)));
    }""")
    player.page.reload()
    player.page.wait_for_selector("[data-status=failed]")
    until_true(player.page, f"{COPY}.then((it) => !it)")
    player.errors.clear()
    assert not player.open("torre/").python(RECALLED)


def test_an_upgrade_shows_at_once_and_disturbs_no_open_page(tmp_path, new_player):
    folder = shutil.copytree(SITE, tmp_path / "site")
    with hosting(folder) as site:
        player = new_player(site=site, service_workers="allow", stepped=True)
        older = installed(player.open("torre/")).page
        player.tap(195, 400)
        older.evaluate("localStorage.kept = 'yes'")
        until_true(older, COPY)
        old_code = upgrade(folder)

        player.page = newer = player.context.new_page()
        assert player.open().page.evaluate(VERSION) == "upgraded"
        assert not player.python(RECALLED)
        until_true(newer, "navigator.serviceWorker.getRegistration().then((it) => !!it.waiting)")
        assert older.evaluate("lungomare.state().phase") in ("playing", "paused")
        older.locator("#stage a[data-to='.']").dispatch_event("click")  # Hidden, unless paused.
        older.get_by_role("link", name="Fusion Sandbox").click()
        older.wait_for_selector("html[data-ready=fusion]", state="attached")

        stop_the_old_worker = stopper_of_the_active_worker(newer)
        until_true(newer, f"{COPY}.then((it) => it?.includes('upgraded'))")
        assert not newer.evaluate(GONE, old_code)
        older.close()
        player.open("torre/")  # Unlike the lobby, it fetches nothing more once it is ready.

        def is_replaced():
            stop_the_old_worker()
            return newer.evaluate(GONE, old_code)

        poll(newer, is_replaced)
    player.open("fusion/")
    assert newer.evaluate(f"[{VERSION}, localStorage.kept]") == ["upgraded", "yes"]
    forgive_the_missing_server(player)


def test_one_exported_game_under_a_path_keeps_its_own_copy_of_memory(new_player, tmp_path):
    export(SITE, tmp_path / "games/fusion", "fusion")
    with hosting(tmp_path) as site:
        player = new_player(site=f"{site}games/fusion/", service_workers="allow").open()
        until_true(player.page, COPY.replace("/#memory", "/games/fusion/#memory"))
    assert player.open().python(RECALLED)
    player.page.keyboard.press("1")
    player.until("s.objects.length === 1")
    forgive_the_missing_server(player)
