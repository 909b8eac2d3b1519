"""Play without sight: the board as a grid that can be read, and every move in words."""
