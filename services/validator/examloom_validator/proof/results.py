"""Compares what an answer states with the value that was worked out: size, unit, rounding and form."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from examloom_notation.tree import (
    Binary,
    Call,
    Collection,
    Logic,
    Node,
    Quantity,
    Relation,
    Sign,
    Words,
    rebuild,
    ungrouped,
    walk,
)
from examloom_validator.proof.algebra.limits import Undecided
from examloom_validator.proof.algebra.powers import rounded
from examloom_validator.proof.algebra.terms import Term
from examloom_validator.proof.evaluation import Scope, branches, letter_of, literal_value
from examloom_validator.proof.relations import as_ratio, link_holds
from examloom_validator.proof.units import has_dimension, has_units, unit_symbol, unit_worth, without_units
from examloom_validator.proof.values import Several, Worth, describe, same
from examloom_validator.proof.written_forms import is_written_as

Role = Literal["key", "alternative", "option"]
"""The key is held to the asked unit; an option may be an unfinished term."""


class Objection(NamedTuple):
    code: str
    reason: str


def stated_items(nodes: Sequence[Node]) -> list[Node]:
    """`3; 5`, `x = 3 or x = 5` and `x = 4 ± 1` each state two things."""
    items: list[Node] = []
    for node in nodes:
        match node:
            case Collection("list" | "system", parts) | Logic("or" | "and", parts):
                items += stated_items(parts)
            case _:
                items += branches(node)
    return items


def is_finished(node: Node) -> bool:
    """Whether a number is written as a result, not as a calculation."""
    match ungrouped(node):
        case Quantity(size) | Sign(_, Quantity(size)):
            return is_finished(size)
        case Call(name):
            return name in ("compound", "clock", "roman", "spelled", "mixed", "remainder", "ratio")
        case Binary("*") as product:
            return is_written_as(product, "scientific")
    return literal_value(node) is not None


def _is_measured(worth: Worth) -> bool:
    if isinstance(worth, Several):
        return any(map(_is_measured, worth.items))
    return isinstance(worth, Term) and has_dimension(worth)


def _without_nouns(node: Node, task: str) -> Node:
    """Drops "apples", and the "days" of an answer to a task that counts days."""
    if not isinstance(node, Quantity):
        return rebuild(node, lambda child: _without_nouns(child, task))
    if node.unit.isalpha() and len(node.unit) > 3 and not unit_symbol(node.unit):
        return node.value
    counted = node.unit in map(unit_symbol, re.findall(r"[^\W\d]{3,}", task))
    return node.value if counted and has_dimension(unit_worth(node.unit)) else node


@dataclass(frozen=True)
class Wanted:
    scope: Scope
    form: str | None = None
    decimals: int | None = None
    unit: str | None = None
    tolerance: Fraction = Fraction(0)
    task: str = ""

    @property
    def _measure(self) -> Term:
        return unit_worth(self.unit or ("%" if self.form == "percent" else ""))

    def exact(self, worth: Worth) -> Worth:
        """A bare number counts the check's unit."""
        if isinstance(worth, Several) and worth.kind in ("list", "set", "tuple"):
            return Several(worth.kind, tuple(map(self.exact, worth.items)))
        if self.unit and isinstance(worth, Term) and not has_dimension(worth):
            return worth * self._measure
        return worth

    def final(self, exact: Worth) -> Worth:
        if isinstance(exact, Several):
            return Several(exact.kind, tuple(map(self.final, exact.items)))
        if self.decimals is None or not isinstance(exact, Term) or exact.is_zero:
            return exact
        if has_dimension(exact / self._measure):
            raise Undecided("rounding a quantity needs the check's unit")
        return rounded(exact / self._measure, self.decimals) * self._measure

    def shown(self, exact: Worth) -> str:
        final = self.final(exact)
        if not isinstance(final, Term) or has_dimension(final / self._measure) or final.letters():
            return describe(final)
        size = (final / self._measure).real
        endless = not isinstance(size, float) and pow(10, 12, size.denominator)
        unit = self.unit or ("%" if self.form == "percent" else "")
        return f"{size if endless else format(float(size), '.12g')} {unit}".strip()

    def _wrong(self, exact: Worth) -> Objection:
        return Objection("wrong_answer", f"it should be {self.shown(exact)}")

    def _worth(self, node: Node, exact: Worth) -> Worth:
        is_ratio = isinstance(exact, Several) and exact.kind == "ratio"
        return as_ratio(node, self.scope) if is_ratio else self.scope.value(node)

    def _is_near(self, stated: Worth, exact: Worth) -> bool:
        if not (self.tolerance and isinstance(stated, Term) and isinstance(final := self.final(exact), Term)):
            return False
        miss = (stated - final) / self._measure
        return not has_dimension(miss) and not miss.letters() and abs(Fraction(miss.real)) <= self.tolerance

    def objection(self, node: Node, exact: Worth, role: Role, printed_unit: str = "") -> Objection | None:
        """`node` may be a chain such as `c = √2 ≈ 1.41`, of which every link must hold."""
        node = _without_nouns(node, "" if self.unit or _is_measured(exact) else self.task)
        if isinstance(node, Relation) and set(node.ops) <= {"=", "~"}:
            start = int(bool(letter_of(node.operands[0])))
            sides, ops = node.operands[start:], node.ops[start:]
            if self.decimals is None and ops[-1:] == ("~",):
                holds = link_holds(sides[-2], "~", sides[-1], self.scope)
                return (
                    self.objection(Relation(sides[:-1], ops[:-1]), exact, role)
                    if holds
                    else self._wrong(exact)
                )
            for side in sides[:-1]:
                worth = self._worth(side, exact)
                if not same(self.final(self.exact(worth)), self.final(exact)) and not same(worth, exact):
                    return self._wrong(exact)
            node = sides[-1]
        if printed_unit and not any(isinstance(part, Quantity) for part in walk(node)):
            node = Quantity(node, printed_unit)
        stated = self._worth(node, exact)
        if not same(stated, self.final(exact)) and not (role != "key" and self._is_near(stated, exact)):
            return self._unit_objection(node, exact) or self._wrong(exact)
        written = next((part.unit for part in walk(node) if isinstance(part, Quantity)), None)
        for asked in filter(None, (self.unit, printed_unit) if role == "key" else ()):
            if written and not unit_worth(written).equals(unit_worth(asked)) and self.form != "compound":
                return Objection("wrong_unit", f"it should be given in {asked}")
        if self.form:
            return (
                None
                if is_written_as(node, self.form)
                else Objection("wrong_form", f"its form is not {self.form}")
            )
        plain = isinstance(stated, Term) and stated.top and not stated.letters() and _is_rational(stated)
        if role != "option" and plain and not is_finished(node):
            return Objection("unfinished_answer", "it is a calculation, not its result")
        return None

    def _unit_objection(self, node: Node, exact: Worth) -> Objection | None:
        final = self.final(exact)
        if not isinstance(final, Term) or isinstance(node, Words):
            return None
        if (has_units(node) or has_dimension(final)) and same(
            self.scope.value(without_units(node)), final / self._measure
        ):
            return Objection("wrong_unit", f"it should be {self.shown(exact)}")
        return None


def _is_rational(term: Term) -> bool:
    return all(atom[0] == "[" for atom in term.atoms()) and not any(
        isinstance(f, float) for f in term.top.values()
    )
