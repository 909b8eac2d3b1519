"""Drum patterns. Each line is one bar in eighths: `X` a firm stroke, `x` a soft one."""

from typing import NamedTuple


class Groove(NamedTuple):
    kick: str
    snare: str
    hat: str


BOOM_BAP = Groove("X....X..", "..X...X.", "XxXxXxXx")
DRIFT = Groove("X......x", "....X...", ".x.X.x.X")
SLEIGH = Groove("X...x...", "......x.", "XXxXXXxX")
HOOFBEAT = Groove("X..xX...", "..X...Xx", "X.XxX.Xx")
BOSSA = Groove("X..xX..x", "x..x..x.", "xXxXxXxX")
PARADE = Groove("X.x.X.x.", "..X..xX.", ".X.X.X.X")
