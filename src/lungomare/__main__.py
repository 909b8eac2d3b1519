"""`python -m lungomare`."""

from lungomare.cli import app

app(prog_name="lungomare")
