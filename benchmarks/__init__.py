"""Measurements of speed and difficulty. Run each alone, on an otherwise idle machine."""
