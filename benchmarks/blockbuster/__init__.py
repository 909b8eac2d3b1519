"""Bots and measurements for BlockBuster Puzzle."""
