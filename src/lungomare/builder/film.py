"""Turns a `Film` into layers with CSS transform animations, which play while Python boots."""

from itertools import groupby
from typing import NamedTuple

from lungomare.browser.scenery import Film
from lungomare.browser.sprites import Box
from lungomare.builder.recorder import (
    IDENTITY,
    Matrix,
    Picture,
    RecordingStudio,
    numbers,
    placement,
)

KEYFRAMES = 40


class Recording(NamedTuple):
    html: str
    css: str


class _Track(NamedTuple):
    """One drawing, and its transform at each keyframe."""

    box: Box
    markup: str
    poses: tuple[Matrix, ...]

    @property
    def moves(self) -> bool:
        return len(set(self.poses)) > 1


def record(film: Film, name: str) -> Recording:
    layers: list[str] = []
    rules = []
    ids: dict[str, str] = {}  # Each drawing is written once, however often it is stamped.

    def use(markup: str, matrix: Matrix = IDENTITY) -> str:
        key = ids.setdefault(markup, f"{name}-art{len(ids)}")
        return f'<use href="#{key}"{placement(matrix)}/>'

    for moves, run in groupby(_tracks(film, name), key=lambda track: track.moves):
        if moves:
            merged = [track._replace(markup=use(track.markup)) for track in run]
        else:
            markup = "".join(use(track.markup, track.poses[0]) for track in run)
            merged = [_Track(film.box, markup, (IDENTITY,))]
        for track in merged:
            layer = f"{name}-layer{len(layers)}"
            layers.append(f'<div class="{layer}">{Picture(track.box, track.markup).svg()}</div>')
            rules.append(_style(layer, track, film.seconds))
    drawings = "".join(f'<g id="{key}">{markup}</g>' for markup, key in ids.items())
    library = f'<svg aria-hidden="true"><defs>{drawings}</defs></svg>'
    return Recording(f'<div class="film">{library}{"".join(layers)}</div>', "".join(rules))


def _tracks(film: Film, name: str) -> list[_Track]:
    studio = RecordingStudio(f"{name}-film")
    times = (film.seconds * index / KEYFRAMES for index in range(KEYFRAMES + 1))
    frames = [_shoot(film, studio, time) for time in times]
    if len({tuple(picture.markup for picture, _ in frame) for frame in frames}) > 1:
        raise ValueError(f"{name}'s film does not draw the same things in every frame")
    return [
        _Track(shots[0][0].box, shots[0][0].markup, tuple(matrix for _, matrix in shots))
        for shots in zip(*frames, strict=True)
    ]


def _shoot(film: Film, studio: RecordingStudio, time: float) -> list[tuple[Picture, Matrix]]:
    """One frame's drawings, from the back: the sprites, and whatever is drawn between them."""
    canvas = studio.recorder()
    film.draw(canvas, studio, time)
    shots = []
    for stamp in canvas.stamps:
        shots += [(Picture(film.box, stamp.beneath), IDENTITY), (stamp.picture, stamp.matrix)]
    shots.append((Picture(film.box, canvas.markup()), IDENTITY))
    return [shot for shot in shots if shot[0].markup]


def _transform(box: Box, matrix: Matrix) -> str:
    a, b, c, d, x, y = matrix
    corner = (x + a * box.left + c * box.top, y + b * box.left + d * box.top)
    # Percentages of the layer's own size scale with the page, as pixels would not.
    shift = (100 * corner[0] / box.width, 100 * corner[1] / box.height)
    translate = numbers(*shift, places=2).replace(" ", "%,")
    linear = numbers(a, b, c, d, places=3).replace(" ", ",")
    return f"transform:translate({translate}%) matrix({linear},0,0)"


def _style(layer: str, track: _Track, seconds: float) -> str:
    _, _, width, height = track.box
    poses = [_transform(track.box, matrix) for matrix in track.poses]
    still = f"width:calc(var(--unit)*{width:g});height:calc(var(--unit)*{height:g});{poses[0]}"
    if not track.moves:
        return f".{layer}{{{still}}}"
    steps = "".join(f"{100 * index / KEYFRAMES:g}%{{{pose}}}" for index, pose in enumerate(poses))
    animation = f"animation:{layer} {seconds:g}s linear infinite"
    return f".{layer}{{{still};{animation}}}@keyframes {layer}{{{steps}}}"
