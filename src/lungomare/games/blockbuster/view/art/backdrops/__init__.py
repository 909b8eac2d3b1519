"""The scenery around the board: one module for each theme, and `scenery` for what they share."""
