"""The board and the pieces drawn in the DOM, for a browser with no WebGL."""
