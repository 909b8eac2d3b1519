"""Rules must give the same bits on every platform, so some of Python is out of bounds."""

import ast
from pathlib import Path

import pytest

import lungomare

PACKAGE = Path(lungomare.__file__).parent
RULES = sorted([*PACKAGE.glob("core/*.py"), *PACKAGE.glob("games/*/rules/**/*.py")])
EXACT = {"sqrt", "floor", "ceil", "isfinite", "inf", "copysign", "isqrt", "trunc"}


def inexact(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.ImportFrom(module="math", names=names):
                yield from (name.name for name in names if name.name not in EXACT)
            case ast.Import(names=names):
                yield from (name.name for name in names if name.name in ("math", "statistics"))
            case ast.Pow():
                yield "**"
            case ast.Call(func=ast.Name(id="pow" | "hash" as name)):
                yield name


def test_the_search_finds_what_it_should():
    source = "import math\nfrom math import sin, sqrt\nx = 2 ** hash(3)"
    assert sorted(inexact(source)) == ["**", "hash", "math", "sin"]


@pytest.mark.parametrize("layer", ["core", "torre", "fusion", "blockbuster"])
def test_rules_use_only_exact_arithmetic(layer):
    found = {
        path.name: list(inexact(path.read_text(encoding="utf-8")))
        for path in RULES
        if layer in path.relative_to(PACKAGE).parts
    }
    assert found
    assert {name: faults for name, faults in found.items() if faults} == {}
