"""The examples of docs/figures.md are sound, can be drawn, and have the facts that it says."""

import ast
import re
from pathlib import Path

import pytest

from examloom_contracts import figures
from examloom_document.figures import svg
from examloom_notation.parsing import parse
from examloom_validator.figures import facts, faults

PAGE = (Path(__file__).parents[3] / "docs" / "figures.md").read_text(encoding="utf-8")
EXAMPLES = [
    (ast.unparse(statement), block.splitlines()[statement.lineno - 2].removeprefix("# "))
    for block in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    for statement in ast.parse(block).body
]


@pytest.mark.parametrize(("source", "comment"), EXAMPLES, ids=[source[:12] for source, _ in EXAMPLES])
def test_example_has_the_facts_that_the_reference_gives(source, comment):
    figure = eval(source, dict(vars(figures)))
    assert faults(figure) == []
    assert figure.kind == "table" or "<path" in svg(figure, "en-GB")
    for claim in comment.split("; "):
        name, _, value = claim.partition(" = ")
        assert facts(figure, "de-DE")[name.removeprefix("@")] == parse(value)
