"""Makes the pinned replay and its hash again: `python -m tests.fusion.pin`."""

from pathlib import Path

from tests.fusion.sandbox import Sandbox

PINNED = Path(__file__).parent.parent / "replays" / "fusion"


def varied_run():
    """Twenty seconds with every input and every trait in them."""
    box = Sandbox(size=(700, 560), seed=2027)
    box.play("chaos")
    box.wait(70)
    box.pour(30, every=4)
    for turn in range(10):
        box.wait(45)
        box.fuse(box.bodies[turn], box.bodies[-1 - turn % 3])
        box.wait(25)
        box.throw(box.bodies[-1], 900 - 200 * turn, -700)
        if turn == 4:
            box.play("undo")
            box.play("resize", 330, 380)
        if turn == 7:
            box.play("clear")
            box.play("resize", 640, 700)
            box.play("undo")
    box.wait(1200 - box.run.tick)
    return box.run


if __name__ == "__main__":
    run = varied_run()
    PINNED.with_suffix(".json").write_text(run.replay().to_json() + "\n")
    PINNED.with_suffix(".hash").write_text(run.digest() + "\n")
