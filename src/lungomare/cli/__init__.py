"""The `lungomare` command."""

import typer

from lungomare.cli import export, scores, serve

app = typer.Typer(add_completion=False, help="A seaside arcade of three browser games.")
app.callback(invoke_without_command=True)(serve.serve)
for command in serve.serve, export.export, scores.verify, scores.scores, scores.remove:
    app.command()(command)
