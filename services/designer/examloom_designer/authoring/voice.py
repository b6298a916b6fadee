"""Prints values and wording for one locale."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction

from examloom_contracts.base import Locale
from examloom_contracts.items import Step
from examloom_designer.authoring.cents import with_cents
from examloom_designer.authoring.formulas import printed
from examloom_designer.authoring.problem import Line
from examloom_designer.authoring.values import (
    Fixed,
    Number,
    Person,
    Price,
    Printable,
    Quantity,
    Say,
    Verbatim,
    Words,
    Year,
    amount_of,
    decimal,
    neutral,
)
from examloom_designer.authoring.wording import Wording, translated
from examloom_notation import numbers, tree
from examloom_notation.conventions import CONVENTIONS
from examloom_notation.parsing import parse_operation
from examloom_notation.printing import latex, latex_operation, plain
from examloom_notation.tidy import tidy
from examloom_notation.units import local_unit, raised

Scope = Mapping[str, Printable]
_ALTERNATIVES = re.compile(r"\{(\w+):((?:[^{}]|\{\w+\})*)\}")
_PLACEHOLDER = re.compile(r"\{([A-Za-z]\w*)\}")


class Voice:
    def __init__(
        self, locale: Locale, wordings: Sequence[Wording], currency: str, cross: bool | None = None
    ) -> None:
        """Earlier wordings override later ones. `cross` chooses × or · where the locale's sign won't do."""
        self.locale = locale
        self._wordings = wordings
        self.currency = currency
        self._cross = cross

    def text(self, value: Printable, scope: Scope | None = None) -> str:
        match value:
            case str():
                # An equation that models a story shows its prices as the story does.
                shown = neutral(with_cents(value, scope)) if scope and "=" in value else value
                return f"${self.latex(shown)}$"
            case Say():
                return self._worded(value.key, {"parts": 1, **(scope or {}), **value.values})
            case bool():
                return self._worded("true" if value else "false", {})
            case Verbatim(maths):
                return f"${printed(maths, self.locale, self._cross, False)}$"
            case Words(text) | Person(text):
                return text
            case Year(year):
                return str(year)
            case tuple():
                return "; ".join(self.text(member, scope) for member in value)
            case Price(amount):
                return self._number(numbers.money(amount, self.currency), False)
            case Fixed(amount, places, unit):
                node = numbers.decimal(amount, places)
                return self._number(tree.Quantity(node, unit) if unit else node, amount < 0)
            case Quantity(amount, unit):
                return self._number(tree.Quantity(_node(amount), unit), _needs_layout(amount))
        return self._number(_node(value), _needs_layout(value))

    def latex(self, maths: str) -> str:
        return printed(maths, self.locale, self._cross, True)

    def unit(self, unit: str) -> str:
        local = local_unit(unit, CONVENTIONS[self.locale].words)
        return re.sub(r"\^(-?\d+)", lambda power: raised(power[1]), local).replace("$", r"\$")

    def step(self, line: Line, scope: Scope) -> Step:
        operation = ""
        if line.do:
            operator, operand = parse_operation(neutral(with_cents(line.do, scope)))
            operand = tidy(tree.ungrouped(operand))
            operation = latex_operation(operator, operand, self.locale, cross=self._cross)
        return Step(
            text=self.text(line.say, scope) if line.say else "",
            math=self.text(with_cents(line.maths, scope))[1:-1] if line.maths else "",
            operation=operation,
        )

    def variants(self, group: str) -> list[str]:
        prefix = group + "."
        for wording in self._wordings:
            names = [key[len(prefix) :].partition(".")[0] for key in wording if key.startswith(prefix)]
            if names:
                return [prefix + name for name in dict.fromkeys(names)]
        raise LookupError(f"The wording has no group '{group}'")

    def _number(self, node: tree.Node, as_maths: bool) -> str:
        if as_maths:
            return f"${latex(node, self.locale)}$"
        return plain(node, self.locale).replace("$", r"\$")

    def _worded(self, key: str, scope: Scope) -> str:
        texts = next((wording[key] for wording in self._wordings if key in wording), {})
        if (template := translated(texts, self.locale)) is None:
            raise LookupError(f"The wording has no text '{key}' for {self.locale}")
        if "{" not in template and "$" not in template:
            return template
        try:
            if "|" in template:
                template = _ALTERNATIVES.sub(lambda found: _pick(scope[found[1]], found[2]), template)
            return "".join(
                self.text(_PLACEHOLDER.sub(lambda found: neutral(scope[found[1]]), piece))
                if index % 2
                else _PLACEHOLDER.sub(lambda found: self.text(scope[found[1]], scope), piece)
                for index, piece in enumerate(template.split("$"))
            )
        except KeyError as missing:
            raise LookupError(f"The wording '{key}' needs a value for {missing}") from None


def _pick(value: Printable, alternatives: str) -> str:
    """Singular or plural for a number, he or she for a person, yes or no for a flag."""
    first, second = alternatives.split("|")
    if isinstance(value, Person):
        return second if value.female else first
    if isinstance(value, bool):
        return first if value else second
    return first if abs(amount_of(value) or 0) == 1 else second


def _node(amount: Number) -> tree.Node:
    return numbers.number(decimal(amount) if isinstance(amount, Decimal) else amount)


def _needs_layout(amount: Number) -> bool:
    """In prose a minus could be a dash, so negative numbers are set as mathematics, like fractions."""
    return amount < 0 or (isinstance(amount, Fraction) and amount.denominator > 1)
