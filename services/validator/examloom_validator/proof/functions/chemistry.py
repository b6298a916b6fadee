"""Chemical formulas and reactions."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from pathlib import Path

from examloom_notation.tree import Binary, Call, Gap, Node, Number, Relation, Words, walk
from examloom_validator.proof.algebra.limits import Undecided, Undefined
from examloom_validator.proof.algebra.powers import rounded
from examloom_validator.proof.algebra.terms import ZERO, Term
from examloom_validator.proof.functions import function
from examloom_validator.proof.units import unit_worth

Side = list[tuple[int, str]]
"""Each substance with its coefficient."""
_LARGEST_COEFFICIENT = 60


@cache
def _masses() -> dict[str, Fraction]:
    words = Path(__file__).with_name("atomic_masses.txt").read_text("utf-8").split()
    return dict(zip(words[::2], map(Fraction, words[1::2]), strict=True))


def composition(formula: str) -> Counter[str]:
    """The atoms of Ca(OH)2; the charge of SO4^2- counts as the element "+"."""
    body, _, charge = re.sub(r"\((s|l|g|aq)\)$", "", formula).partition("^")
    pieces = re.findall(r"([A-Z][a-z]?|[()])([0-9]{0,3})", body)
    groups: list[Counter[str]] = [Counter()]
    for symbol, times in pieces:
        if symbol == "(":
            groups.append(Counter())
        elif symbol in _masses() or (symbol == ")" and len(groups) > 1):
            inner = groups.pop() if symbol == ")" else {symbol: 1}
            groups[-1].update({element: number * int(times or 1) for element, number in inner.items()})
        else:
            raise Undecided(f"{formula} is not a formula of known elements")
    if "".join(map("".join, pieces)) != body or len(groups) > 1 or not re.fullmatch(r"(\d?[+-])?", charge):
        raise Undecided(f"{formula} is not a chemical formula")
    if charge:
        groups[0]["+"] = int(charge[-1] + (charge[:-1] or "1"))
    return groups[0]


def _side(node: Node) -> Side:
    match node:
        case Binary("+", left, right):
            return _side(left) + _side(right)
        case Call("chem", (Words(formula),)) | Binary("" | "*", Gap(), Call("chem", (Words(formula),))):
            return [(1, formula)]
        case Binary("" | "*", Number(digits, ""), Call("chem", (Words(formula),))) if digits.isdigit():
            return [(int(digits), formula)]
    raise Undecided("this is not a reaction with whole coefficients")


def reaction_sides(node: Node) -> tuple[Side, Side]:
    match node:
        case Relation((left, right), ("->",)):
            return _side(left), _side(right)
    raise Undecided("this is not a reaction")


def conserves_atoms(left: Side, right: Side) -> bool:
    balance: Counter[str] = Counter()
    for times, formula in (*left, *((-times, formula) for times, formula in right)):
        balance.update({element: number * times for element, number in composition(formula).items()})
    return not any(balance.values())


@function
def chem(formula: str) -> str:
    composition(formula)
    return formula


@function
def atoms(substances: Node, element: str = "") -> int:
    """In `3 H2O` or a whole side; of one element, or of all."""
    counts = [(times, composition(formula)) for times, formula in _side(substances)]
    return sum(times * (found[element] if element else found.total() - found["+"]) for times, found in counts)


@function
def molar_mass(formula: str, places: int = 3) -> Term:
    """In g/mol, from atomic masses that are first rounded to `places`, as a school's table is."""
    found = composition(formula)
    masses = (
        rounded(Term.of(_masses()[element]), places) * found[element] for element in found.keys() - {"+"}
    )
    return sum(masses, ZERO) * unit_worth("g/mol")


@function
def is_balanced(reaction: Node) -> bool:
    return conserves_atoms(*reaction_sides(reaction))


@function
def coefficient_of(reaction: Node, formula: str) -> int:
    left, right = reaction_sides(reaction)
    if not conserves_atoms(left, right):
        raise Undefined("the reaction is not balanced")
    return sum(times for times, substance in left + right if substance == formula)


@function
def missing_coefficient(reaction: Node) -> int:
    """The number for the one box in a reaction."""
    if sum(isinstance(node, Gap) for node in walk(reaction)) != 1:
        raise Undecided("the reaction does not have exactly one box")
    boxed = next(
        node.right for node in walk(reaction) if isinstance(node, Binary) and isinstance(node.left, Gap)
    )
    ((_, formula),) = _side(boxed)
    sides = reaction_sides(reaction)
    for times in range(1, _LARGEST_COEFFICIENT + 1):
        left, right = ([(times if each == formula else n, each) for n, each in side] for side in sides)
        if conserves_atoms(left, right):
            return times
    raise Undecided("no number in the box balances the reaction")
