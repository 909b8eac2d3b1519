"""A seeded monkey plays each game. Any exception reaches the console, which fails the test."""
# ruff: noqa: E501

import json
from random import Random

import pytest

from lungomare.core.replay import Replay
from lungomare.core.run import Run
from lungomare.games import GAMES, rules_of

EVENTS = 2000
SIZES = [(320, 568), (640, 360), (240, 420)]
KEYS = [*"12345678cxzfuhpgmbtlsS", " ", " ", " ", "Enter", "Enter", "Enter", "Escape"]
KEYS += ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
# Dispatched in the page, since thousands of real events would take minutes.
PERFORM = """async (events) => {
    Element.prototype.setPointerCapture = () => {};  // It refuses pointers that do not exist.
    HTMLAnchorElement.prototype.click = HTMLInputElement.prototype.click = () => {};
    const held = new Map();
    for (const [kind, x, y, id, key] of events) {
        const [clientX, clientY] = [x * innerWidth, y * innerHeight];
        const under = document.elementFromPoint(clientX, clientY) ?? document.body;
        const pointer = { bubbles: true, clientX, clientY, pointerId: id, pointerType: id > 1 ? "touch" : "mouse" };
        if (kind === "pointerdown") held.set(id, under);
        if (kind.includes("pointer")) (held.get(id) ?? under).dispatchEvent(new PointerEvent(kind, pointer));
        if (kind === "key") document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        if (kind === "click" && !under.closest("a, [type=submit]")) under.dispatchEvent(new MouseEvent("click", { ...pointer, detail: id % 2 }));
        if (kind === "close") document.querySelector("dialog:modal:not(#fault)")?.close();
        if (kind === "blur") dispatchEvent(new Event("blur"));
        if (kind === "hide") document.dispatchEvent(new Event("visibilitychange"));
        if (kind === "frame") steppedTime.frames([2 + 130 * x]);
    }
    for (const id of held.keys()) held.get(id).dispatchEvent(new PointerEvent("pointerup", { bubbles: true, pointerId: id }));
}"""
WEIGHTS = {"pointerdown": 14, "pointermove": 20, "pointerup": 12, "pointercancel": 2, "key": 20}
WEIGHTS |= {"lostpointercapture": 1, "click": 5, "close": 8, "blur": 1, "hide": 0.5, "frame": 14}


def is_sound(game, state):
    if game == "torre":
        return 0 <= state["spoons"] <= 3 and state["scoops"] >= 0
    if game == "blockbuster":
        lines = [*state["board"], *map("".join, zip(*state["board"], strict=True))]
        return state["level"] or "x" * 10 not in lines
    world, objects = state["world"], state["objects"]
    return len({it["id"] for it in objects}) == len(objects) and all(
        0 <= it["x"] - world["x"] <= world["width"] and 0 <= it["y"] - world["y"] <= world["height"]
        for it in objects
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_monkey_breaks_nothing_and_its_run_replays(new_player, game):
    dice, player = Random(7), new_player({"width": 320, "height": 568}, stepped=True)
    player.context.add_init_script("let draws = 0; Math.random = () => (++draws * 0.618) % 1")
    page, inputs = player.open(f"{game}/").page, 0
    for burst in range(EVENTS // 100):
        events = [
            [kind, dice.random(), dice.random(), dice.randint(1, 3), dice.choice(KEYS)]
            for kind in dice.choices([*WEIGHTS], [*WEIGHTS.values()], k=100)
        ]
        page.evaluate(PERFORM, events)
        assert player.errors == []
        if page.evaluate("'theatre' in document.documentElement.dataset"):
            player.follow(f"{game}/")
        assert is_sound(game, player.state())
        text, digest = page.evaluate("[lungomare.replay(), lungomare.hash()]")
        assert Run.from_replay(rules_of(game), Replay.from_json(text)).digest() == digest
        inputs = max(inputs, len(json.loads(text)["inputs"]))
        width, height = dice.choice(SIZES)
        page.set_viewport_size({"width": width, "height": height})
        if burst % 7 == 6:
            player.follow(f"{game}/")
    assert inputs >= 3
