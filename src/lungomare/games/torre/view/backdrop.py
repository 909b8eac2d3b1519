"""The world behind the tower, from the back to the front."""

from typing import NamedTuple

from lungomare.games.torre.view import landmarks
from lungomare.games.torre.view.art import (
    awning,
    gelateria,
    hills,
    houses,
    night,
    rooftops,
    seaside,
    sky,
    street,
    washing,
)
from lungomare.games.torre.view.art.lens import Lens


class Moment(NamedTuple):
    time: float  # Seconds, for whatever sways, flaps or twinkles.
    minutes: float  # Since the player's midnight.
    sunshine: float = 1.0
    wind: float = 0.0
    summit: float = 0.0  # The y of the tower's top, for whatever must get out of its way.


def draw_backdrop(lens: Lens, moment: Moment) -> None:
    """All but the awning, which hangs in front of the server's sleeve."""
    time = moment.time
    sky.draw_sky(lens)
    sky.draw_stars(lens, time)
    night.draw_planets(lens, time)
    sky.draw_sun(lens, moment.sunshine)
    sky.draw_clouds(lens, time)
    landmarks.draw_sights(lens, time)
    hills.draw_hills(lens)
    rooftops.draw_church(lens, time, moment.minutes)
    seaside.draw_seaside(lens, time)
    houses.draw_houses(lens)
    seaside.draw_palm(lens, time)
    street.draw_street(lens, time)
    washing.draw_washing(lens, time, moment.wind, moment.summit)
    rooftops.draw_roof_life(lens, time)
    gelateria.draw_counter(lens)
    awning.draw_posts(lens)
