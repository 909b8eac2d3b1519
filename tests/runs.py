"""Finished runs, played by bots."""

from functools import cache

from benchmarks.blockbuster import bots
from benchmarks.torre.bots import AIMS, RANDOM
from lungomare.core.replay import Setup


def torre(setup, bot=AIMS):
    return bot.play(setup if isinstance(setup, Setup) else Setup(setup))


def blockbuster(setup, bot=bots.aimless):
    return bots.play(bot, setup if isinstance(setup, Setup) else Setup(setup))


@cache
def short_torre(seed):
    return torre(seed, RANDOM)
