"""The Three.js scene: the board, the dock and what moves on them."""
