"""What each unit is worth in base units."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path

from examloom_notation.tree import Call, Node, Quantity, rebuild, walk
from examloom_validator.proof.algebra.limits import Undecided
from examloom_validator.proof.algebra.terms import ONE, Term

_FACTOR = re.compile(r"([*/]?)([^*/^]+)(?:\^(-?[0-9]{1,2}))?")


@cache
def _table() -> tuple[dict[str, str], dict[str, str]]:
    definitions: dict[str, str] = {}
    words: dict[str, str] = {}
    for line in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()[1:]:
        entry, _, names = line.partition(" | ")
        symbol, _, definition = entry.partition(" = ")
        definitions[symbol] = definition
        words |= dict.fromkeys(names.split(), symbol)
    return definitions, words


def unit_symbol(word: str) -> str | None:
    """For a symbol or a unit's name in one of the three languages."""
    definitions, words = _table()
    return word if word in definitions else words.get(word.lower())


@lru_cache(maxsize=512)
def unit_worth(unit: str) -> Term:
    """A word that is no unit, such as "apples", is a dimension of its own."""
    if _FACTOR.sub("", unit):
        raise Undecided(f"the unit {unit} is unreadable")
    worth = ONE
    for joint, word, exponent in _FACTOR.findall(unit):
        symbol = unit_symbol(word) or word
        factor, _, rest = _table()[0].get(symbol, "").partition(" ")
        single = unit_worth(rest) * Fraction(factor) if factor else Term.atom(f"[{symbol}]")
        worth *= single ** (int(exponent or 1) * (-1 if joint == "/" else 1))
    return worth


def has_dimension(term: Term) -> bool:
    return any(atom[0] == "[" for atom in term.atoms())


def _is_measure(node: Node) -> bool:
    return isinstance(node, Quantity) and has_dimension(unit_worth(node.unit))


def has_units(node: Node) -> bool:
    return any(type(part) is Quantity and _is_measure(part) for part in walk(node))


def without_units(node: Node) -> Node:
    """Percent stays, as do the degrees inside a function and the parts of 2 h 15 min."""
    if isinstance(node, Call) and node.name in ("compound", "sin", "cos", "tan"):
        return node
    if isinstance(node, Quantity) and _is_measure(node):
        return without_units(node.value)
    return rebuild(node, without_units)
