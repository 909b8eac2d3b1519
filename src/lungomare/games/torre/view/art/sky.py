"""The sky from cream through blue to night, with its sun, clouds and stars."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import ceil, floor, sin

from lungomare.browser.canvas import Canvas
from lungomare.browser.drawing import block, disc, discs, fade, glow, mix, sparkle
from lungomare.core.numbers import lerp, ramp, smooth
from lungomare.core.rng import Rng
from lungomare.games.torre.view.art.heights import level
from lungomare.games.torre.view.art.lens import Art, Lens, art
from lungomare.games.torre.view.art.palette import BLUE, CREAM, LEMON, NIGHT, WHITE

_STOPS = (
    (level(8), CREAM),
    (level(13), "#F1F8F7"),
    (level(19), "#D3EEFD"),
    (level(28), "#BFE3F9"),
    (level(42), "#ADD7F1"),
    (level(60), BLUE),
    (level(73), "#7FA3DE"),
    (level(80), "#9A8FD0"),
    (level(87), "#4A4A94"),
    (level(97), NIGHT),
)
# Flat bands fill far faster than a gradient where there is no GPU, and are too fine to see.
_BAND = 12.0
_DUSK = level(73)  # Below it the colour changes slowly, and half as many bands will do.
_FIRST_STARS = level(82)
_STAR_TILE = 390.0
_CLOUD_TILE = 330.0
_MOST_TILES = 60  # Beyond this the camera is so far back that they would be specks.


@cache
def _band_colour(band: int) -> str:
    y = band * _BAND
    low, high = next((span for span in pairwise(_STOPS) if y > span[1][0]), _STOPS[-2:])
    return mix(low[1], high[1], ramp(y, low[0], high[0]))


def draw_sky(lens: Lens) -> None:
    c = lens.pen()
    fill_rect = c.fillRect
    day, night = _STOPS[0][0], _STOPS[-1][0]
    left, width, overlap = lens.left - 2, lens.view.width + 4, 2 / lens.scale
    if lens.top < night:
        c.fillStyle = NIGHT
        fill_rect(left, lens.top - 2, width, night - lens.top + _BAND)
    stride = ceil(lens.view.height / 1200) * (2 if lens.top > _DUSK else 1)
    first, last = floor(max(lens.top, night) / _BAND), ceil(min(lens.bottom, day) / _BAND)
    for band in range(first - first % stride, last, stride):
        c.fillStyle = _band_colour(band)
        fill_rect(left, band * _BAND, width, stride * _BAND + overlap)
    if lens.bottom > day:
        c.fillStyle = CREAM
        fill_rect(left, day, width, lens.bottom - day + 2)


@art(-92, -92, 184, 184)
def _sun(c: Canvas) -> None:
    glow(c, "#FFDF8E", 0.75, 0, 0, 90)
    disc(c, fade("#FFD977", 0.45), 0, 0, 37)
    disc(c, "#FFD36B", 0, 0, 29)


@art(-74, -48, 148, 78)
def cloud(c: Canvas) -> None:
    for y, colour in (4, "#DCE7F0"), (0, WHITE):
        discs(c, colour, [(-36, y + 1, 22), (-3, y - 12, 34), (36, y - 1, 24)])
        block(c, colour, -72, y - 2, 144, 26, 13)


def draw_sun(lens: Lens, sunshine: float) -> None:
    """So far off that it keeps its place in the view, until night comes."""
    height = -lens.bottom
    dusk = smooth(ramp(height, -level(52), -level(66)))
    if dusk < 1:
        x = -lerp(72, min(0.3 * lens.view.width, 420), smooth(ramp(height, 1900, 2700)))
        y = lens.bottom - lerp(lerp(452, 385, ramp(height, 0, 250)), -120, dusk)
        lens.stamp(_sun, x, y)
        lens.stamp(cloud, x - 2 - 78 * smooth(sunshine), y + 10 + 30 * sunshine)


def _tiles(lens: Lens, size: float, top: float, bottom: float) -> Iterator[tuple[int, int]]:
    """The columns and rows in view, with a margin of half a tile."""
    columns = range(floor(lens.left / size - 0.5), ceil(lens.right / size + 0.5))
    rows = range(
        floor(max(lens.top - size / 2, top) / size),
        ceil(min(lens.bottom + size / 2, bottom) / size),
    )
    step = ceil((len(columns) * len(rows) / _MOST_TILES) ** 0.5) or 1
    return ((x, y) for x in columns if x % step == 0 for y in rows if y % step == 0)


@cache
def _scatter(column: int, row: int) -> tuple[float, float, float]:
    rng = Rng.stream(7, column, row)
    return rng.random(), rng.random(), rng.random()


def draw_clouds(lens: Lens, time: float) -> None:
    for column, row in _tiles(lens, _CLOUD_TILE, level(68), level(25)):
        across, down, chance = _scatter(column % 16, row)
        x = (column + across * 0.7 + 0.15) * _CLOUD_TILE + 26 * sin(0.12 * time + 9 * down)
        y = (row + down) * _CLOUD_TILE
        if chance > 0.55:
            lens.stamp(cloud, x, y)
        elif chance > 0.15:
            lens.pose(cloud, x, y, 0, -0.35 - chance / 2)


@cache
def _star_cluster(pattern: int) -> Art:
    @art(-50, -50, 100, 100)
    def cluster(c: Canvas) -> None:
        rng = Rng(pattern)
        stars = [
            (rng.uniform(-47, 47), rng.uniform(-47, 47), rng.uniform(0.7, 1.7)) for _ in range(6)
        ]
        discs(c, fade(WHITE, 0.8), stars)

    return cluster


@art(-16, -16, 32, 32)
def bright_star(c: Canvas) -> None:
    glow(c, LEMON, 0.35, 0, 0, 15)
    sparkle(c, LEMON, 0, 0, 11)


def draw_stars(lens: Lens, time: float) -> None:
    size = _STAR_TILE / 2
    for column, row in _tiles(lens, size, lens.top - size, _FIRST_STARS - size):
        across, down, chance = _scatter(column % 16, row % 16)
        x, y = (column + across) * size, (row + down) * size
        lens.stamp(_star_cluster(int(chance * 5)), (column + down) * size, (row + chance) * size)
        twinkle = 0.5 + 0.2 * sin(time * (1.5 + 2 * chance) + 20 * across)
        lens.pose(bright_star, x, y, 0, twinkle * max(1.0, lens.view.height / 2500))
