"""Turns a `Film` into layers with CSS transform animations, which play while Python boots."""

from typing import NamedTuple

from lungomare.browser.scenery import Film
from lungomare.builder.recorder import Matrix, Picture, RecordingStudio, numbers

KEYFRAMES = 24


class Recording(NamedTuple):
    html: str
    css: str


def record(film: Film, name: str) -> Recording:
    studio = RecordingStudio(f"{name}-film")
    times = (film.seconds * index / KEYFRAMES for index in range(KEYFRAMES + 1))
    frames = [_shoot(film, studio, time) for time in times]
    if len({tuple(picture.markup for picture, _ in frame) for frame in frames}) > 1:
        raise ValueError(f"{name}'s film does not draw the same things in every frame")

    layers, rules = [], []
    for number, track in enumerate(zip(*frames, strict=True)):
        picture, layer = track[0][0], f"{name}-layer{number}"
        poses = [_transform(picture, matrix) for _, matrix in track]
        layers.append(f'<div class="{layer}">{picture.svg()}</div>')
        rules.append(_style(layer, picture, poses, film.seconds))
    return Recording(f'<div class="film">{"".join(layers)}</div>', "".join(rules))


def _shoot(film: Film, studio: RecordingStudio, time: float) -> list[tuple[Picture, Matrix]]:
    """One frame's layers, from the back. Whatever is drawn between sprites is a still layer."""
    canvas = studio.recorder()
    film.draw(canvas, studio, time)
    corner: Matrix = (1, 0, 0, 1, film.box.left, film.box.top)
    layers = []
    for stamp in canvas.stamps:
        layers += [(Picture(film.box, stamp.beneath), corner), (stamp.picture, stamp.matrix)]
    layers.append((Picture(film.box, canvas.markup()), corner))
    return [layer for layer in layers if layer[0].markup]


def _transform(picture: Picture, matrix: Matrix) -> str:
    # Percentages of the layer's own size scale with the page, as pixels would not.
    a, b, c, d, x, y = matrix
    shift = (100 * x / picture.box.width, 100 * y / picture.box.height)
    translate = numbers(*shift, places=3).replace(" ", "%,")
    linear = numbers(a, b, c, d, places=4).replace(" ", ",")
    return f"transform:translate({translate}%) matrix({linear},0,0)"


def _style(layer: str, picture: Picture, poses: list[str], seconds: float) -> str:
    _, _, width, height = picture.box
    size = f"width:calc(var(--unit)*{width:g});height:calc(var(--unit)*{height:g})"
    still = f"{size};transform-origin:0 0;{poses[0]}"
    if len(set(poses)) == 1:
        return f".{layer}{{{still}}}"
    steps = "".join(f"{100 * index / KEYFRAMES:g}%{{{pose}}}" for index, pose in enumerate(poses))
    animation = f"animation:{layer} {seconds:g}s linear infinite"
    return f".{layer}{{{still};{animation}}}@keyframes {layer}{{{steps}}}"
