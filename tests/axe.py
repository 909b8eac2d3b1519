"""Accessibility checks by axe-core, for any page that a test has open."""

from pathlib import Path

from playwright.sync_api import Page

_SOURCE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
# Text that is fading in has not reached its true contrast.
_FINISH_FADES = """() => document.getAnimations()
    .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
    .forEach((animation) => animation.finish())"""


def violations(page: Page) -> list[str]:
    """One line for each element that breaks a rule, so that `== []` fails readably."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_SOURCE.read_text(encoding="utf-8"))  # The page's policy bars a script tag.
    page.evaluate(_FINISH_FADES)
    found = page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")["violations"]
    return [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]
