"""Colours, and everything that is painted with Canvas 2D."""
