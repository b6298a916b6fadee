"""Formal claims about an answer, which the validator decides by itself.

A check is a test that any candidate answer passes or fails. The key and its alternatives must pass it;
wrong options and common errors must fail it.

Formulas are plain text in neutral notation (`0.5*x + 3/4`, `gcd(12, 18)`), and refer to what is printed:

- `@1`, `@2`, …: the n-th `$…$` span of the question's stem followed by the part's prompt,
- `@answer`: the candidate answer,
- `@entry`: the entry of a matching, ordering or categorizing part that is being judged,
- any other `@name`: a fact of the figure, such as `@A` or `@shaded`.

docs/checks.md is the reference.
"""

from typing import Annotated, Literal

from pydantic import Field

from examloom_contracts.base import Model


class Claim(Model):
    constants: tuple[str, ...] = ()
    """Numbers in the formulas that the pupil must know, such as 180 or 100. All others must be printed."""
    unused: tuple[str, ...] = ()
    """Printed numbers, or spans such as `@2`, that the answer does not depend on. All others must be used."""


class Value(Claim):
    """The answer equals a number, a quantity, a term, a tuple or a set."""

    kind: Literal["value"] = "value"
    expression: str
    given: tuple[str, ...] = ()
    """Definitions such as `x = 3`, or `@2` where that span is one."""
    form: str | None = None
    """The wanted form, such as `lowest_terms` or `expanded`."""
    decimals: int | None = None
    """Rounded half up to this many places; negative for tens and hundreds."""
    unit: str | None = None


class Solutions(Claim):
    """The answer is the whole solution set of equations or inequalities."""

    kind: Literal["solutions"] = "solutions"
    statements: tuple[str, ...]
    unknowns: tuple[str, ...] = ("x",)
    """A box in a formula is the unknown `?`."""
    domain: Literal["natural", "integer", "positive", "real"] = "real"
    given: tuple[str, ...] = ()
    form: str | None = None
    report: tuple[str, ...] = ()
    """Terms in the unknowns whose values the answer gives instead, such as `x` and `3*x`."""
    decimals: int | None = None
    unit: str | None = None


class Condition(Claim):
    """Every statement holds of `@answer`: for tasks with many right answers, and choices among objects."""

    kind: Literal["condition"] = "condition"
    statements: tuple[str, ...]
    given: tuple[str, ...] = ()


class Truth(Claim):
    """The answer starts with the language's word for true or yes exactly if the statement holds."""

    kind: Literal["truth"] = "truth"
    statement: str
    given: tuple[str, ...] = ()


class Case(Model):
    text: str
    when: str


class Cases(Claim):
    """The answer is words: the text of a case whose statement holds."""

    kind: Literal["cases"] = "cases"
    cases: tuple[Case, ...]
    given: tuple[str, ...] = ()


class Order(Claim):
    """The entries are ranked by `by`, and no two tie."""

    kind: Literal["order"] = "order"
    by: str = "@entry"
    descending: bool = False


class FirstError(Claim):
    """The answer names the first line of the question's printed working that does not follow."""

    kind: Literal["first_error"] = "first_error"


class Drawing(Claim):
    """Every statement holds of the facts of the key's finished drawing."""

    kind: Literal["drawing"] = "drawing"
    statements: tuple[str, ...]


class Balanced(Claim):
    """The answer is the printed reaction with the smallest whole coefficients that conserve every atom."""

    kind: Literal["balanced"] = "balanced"
    reaction: str = "@1"


class Verdict(Claim):
    """The answer starts with the language's word for true or yes exactly if `candidate` passes `of`."""

    kind: Literal["verdict"] = "verdict"
    of: Annotated[Value | Solutions | Condition | Truth | Cases | Balanced, Field(discriminator="kind")]
    candidate: str
    """Item text that the stem or the prompt holds word for word, such as `$x = 3$` or `12 cm`."""


Check = Annotated[
    Value | Solutions | Condition | Truth | Verdict | Cases | Order | FirstError | Drawing | Balanced,
    Field(discriminator="kind"),
]
