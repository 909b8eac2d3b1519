"""Builds the static site from a checkout. Needs Node, and only the standard library of Python."""
