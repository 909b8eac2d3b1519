"""Fusion Sandbox beside Matter.js, in one browser: `python -m benchmarks.fusion`."""
