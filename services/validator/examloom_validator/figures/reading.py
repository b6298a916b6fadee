"""What the validator takes from one figure."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction

from examloom_contracts.base import Locale
from examloom_notation.numbers import decimal, number, numbers_in_prose
from examloom_notation.parsing import parse
from examloom_notation.tree import (
    Binary,
    Call,
    Collection,
    Gap,
    Name,
    Node,
    NotationError,
    Number,
    Quantity,
    Sign,
    Words,
)
from examloom_notation.units import neutral_unit

Fact = Node | int | Fraction | Decimal | None
"""None is a gap."""


def node(fact: Fact) -> Node:
    """Numbers as a figure prints them: as decimals where those end."""
    if isinstance(fact, Fraction) and 10**9 % fact.denominator == 0:
        return decimal(fact)
    if isinstance(fact, int | Fraction | Decimal):
        return number(fact)
    return fact or Gap()


def amount(fact: Fact, unit: str) -> Node:
    """With the sign in front, as the parser reads a negative quantity."""
    value = node(fact)
    if isinstance(value, Sign):
        return Sign(value.op, amount(value.operand, unit))
    return Quantity(value, neutral_unit(unit)) if unit and fact is not None else value


def listed(facts: Iterable[Fact]) -> Node:
    return Collection("list", tuple(map(node, facts)))


def point(position: Iterable[Fact]) -> Node:
    return Collection("tuple", tuple(map(node, position)))


def read_label(label: str) -> Node:
    try:
        return parse(label) if label else Gap()
    except NotationError:
        return Words(label)


def worth(written: Node) -> Fraction | None:
    """The value of a number as labels write it: signed, a fraction, mixed, or a percentage."""
    match written:
        case Number():
            return written.value
        case Sign(sign, inner) if (size := worth(inner)) is not None:
            return -size if sign == "-" else size
        case Binary("/", top, Number() as bottom) if (size := worth(top)) is not None and bottom.value:
            return size / bottom.value
        case Call("mixed", (Number() as whole, Number() as top, Number() as bottom)) if bottom.value:
            return whole.value + top.value / bottom.value
        case Quantity(inner, "%") if (size := worth(inner)) is not None:
            return size / 100
    return None


def rounds_to(true: float, printed: Fraction) -> bool:
    """A label may be rounded to its last place, but not by more than 2 %."""
    places = next((places for places in range(6) if (printed * 10**places).denominator == 1), 6)
    return abs(true - printed) <= min(0.5 * 10**-places, 0.02 * true) + 1e-6


@dataclass
class Reading:
    locale: Locale | None
    facts: dict[str, Node] = field(default_factory=dict)
    numbers: list[Fraction] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def state(self, **facts: Fact) -> None:
        self.facts |= {name: node(fact) for name, fact in facts.items() if fact is not None}

    def count(self, name: str, fact: Fact) -> None:
        """States `name1`, `name2`, … in turn. The first one is also plain `name`."""
        place = next(place for place in range(1, len(self.facts) + 2) if f"{name}{place}" not in self.facts)
        self.facts[f"{name}{place}"] = node(fact)
        self.facts.setdefault(name, node(fact))

    def series(self, name: str, facts: Iterable[Fact], plural: str = "") -> None:
        """States a list and each of its members. No empty list is a fact: it would prove anything."""
        if members := list(facts):
            self.facts[plural or name + "s"] = listed(members)
        for member in members:
            self.count(name, member)

    def name(self, label: str, fact: Fact) -> None:
        """States a fact under its label, if that is a name. `R_1` is also `R1`, and `α` is `alpha`."""
        written = read_label(label)
        text = written.name if isinstance(written, Name) else label
        if fact is not None and re.fullmatch(r"[A-Za-z][A-Za-z0-9_']*", text):
            self.facts[text] = self.facts[text.replace("_", "")] = node(fact)

    def shows(self, *printed: Fraction | Decimal | int | str | None) -> None:
        """Numbers, or labels that may hold some."""
        for item in printed:
            if isinstance(item, str):
                self.numbers += numbers_in_prose(re.sub(r"[_^]\w+", "", item), None)
            elif item is not None:
                self.numbers.append(abs(Fraction(item)))

    def require(self, holds: object, fault: str) -> None:
        if not holds:
            self.faults.append(fault)
