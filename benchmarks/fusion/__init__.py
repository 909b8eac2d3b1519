"""Fusion Sandbox beside Matter.js, in one browser: `python -m benchmarks.fusion`."""

from benchmarks.fusion.comparison import rows

__all__ = ["rows"]
