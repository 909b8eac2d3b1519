"""What moves on the canvas. None of it touches the browser, so the build can film it."""
