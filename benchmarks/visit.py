"""A visit once Python is up: moving between screens, answering input, and resting."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser

from benchmarks.report import Row
from lungomare.games import GAMES
from tools.driver import Player, SteppedPlayer

ROUNDS = 5
# Until the frame that shows the game has been produced.
_SWITCH = """async name => {
    const start = performance.now();
    history.pushState(null, "", `/${name}/`);
    dispatchEvent(new PopStateEvent("popstate"));
    do await new Promise(requestAnimationFrame);
    while (document.documentElement.dataset.ready !== name);
    await new Promise(setTimeout);
    return performance.now() - start;
}"""
_COUNT_FRAMES = """{
    const request = requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (callback) => (frameCount++, request(callback));
}"""
_NEXT_PICTURE = """selector => {
    steppedTime.frames([1000 / 60]);
    return document.querySelector(selector).toDataURL();
}"""
# An address, a key, and the canvas.
_INPUTS = (
    ("torre/?seed=1&start=3", "Space", ".scene"),
    ("fusion/?seed=1", "1", ".world canvas"),
    ("blockbuster/?seed=1", "1", ".bb-scene"),
)
_RESTS = {
    "the lobby": ("", ""),
    "Torre paused": ("torre/?start=5", "p"),
    "a still board": ("blockbuster/?seed=1", ""),
    "a settled sandbox": ("fusion/?seed=1", "c"),
}


def _switches(browser: Browser, site: str) -> Iterator[Row]:
    firsts: dict[str, list[float]] = {game: [] for game in GAMES}
    laters: dict[str, list[float]] = {game: [] for game in GAMES}
    for _ in range(ROUNDS):
        player = Player(browser, site, device_scale_factor=2).open()
        for times in firsts, laters:
            for game in GAMES:
                if times is firsts:
                    player.follow("")
                player.page.wait_for_timeout(1200)  # As long as choosing takes.
                times[game].append(player.page.evaluate(_SWITCH, game))
        player.context.close()
    for game in GAMES:
        first, later = median(firsts[game]), median(laters[game])
        measured = f"{first:.0f} ms from the lobby, then {later:.0f} ms from another game"
        yield Row(f"Entering {game}", measured, "200 ms", max(first, later) <= 200)


def _answers_in_a_frame(player: SteppedPlayer, path: str, key: str, canvas: str) -> bool:
    pictures = []
    for pressed in False, False, True:
        player.follow(path)
        player.frames(40, 100)
        if pressed:
            player.page.keyboard.press(key)
        pictures.append(player.page.evaluate(_NEXT_PICTURE, canvas))
    return bool(pictures[0] == pictures[1] != pictures[2])


def _frames_at_rest(player: Player, path: str, key: str) -> int:
    player.follow(path)
    if key:
        player.page.keyboard.press(key)
    player.page.wait_for_timeout(10_000)
    player.page.evaluate("frameCount = 0")
    player.page.wait_for_timeout(3000)
    playing = "document.getAnimations().filter((it) => it.playState === 'running').length"
    return int(player.page.evaluate(f"frameCount + {playing}"))


def rows(browser: Browser, site: str) -> Iterator[Row]:
    yield from _switches(browser, site)
    stepped = SteppedPlayer(browser, site)
    stepped.open()
    late = [path for path, *rest in _INPUTS if not _answers_in_a_frame(stepped, path, *rest)]
    stepped.context.close()
    measured = f"later in {', '.join(late)}" if late else "the next frame, in all three games"
    yield Row("Input to picture", measured, "the next frame", not late)

    player = Player(browser, site)
    player.context.add_init_script(_COUNT_FRAMES)
    learnt = '{"version": 1, "data": {"lessons_learnt": 9}}'  # The tutorial's finger moves.
    player.context.add_init_script(f"localStorage['lungomare.blockbuster.settings'] = '{learnt}'")
    player.open()
    for name, (path, key) in _RESTS.items():
        count = _frames_at_rest(player, path, key)
        yield Row(f"Frames and CSS animations in 3 s of {name}", str(count), "0", count == 0)
    player.context.close()
