"""Decides one link of a chain such as `a = b ≈ c`."""

from fractions import Fraction
from typing import TYPE_CHECKING

from examloom_notation.tree import Binary, Call, Name, Node, Number, Quantity, Sign, children, ungrouped
from examloom_validator.proof.algebra.limits import Undecided
from examloom_validator.proof.algebra.powers import rounded
from examloom_validator.proof.algebra.terms import ONE, Term
from examloom_validator.proof.functions import find_function
from examloom_validator.proof.units import unit_worth
from examloom_validator.proof.values import Several, Worth, as_items, contains, same

if TYPE_CHECKING:
    from examloom_validator.proof.evaluation import Scope

ORDERS = {"<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1)}
_BY_FUNCTION = {"∣": "divides", "∥": "parallel", "⊥": "perpendicular", "≅": "congruent", "∼": "similar"}
NEARLY = Fraction(1, 200)
"""How far π·r² may be from 3.14·r²."""
ESTIMATE = Fraction(1, 3)
"""How far each number of an estimate may be from the one that it replaces."""


def with_remainder(node: Node, scope: "Scope") -> Worth:
    """A division as its quotient and remainder."""
    match ungrouped(node):
        case Binary(":" | "/", left, right):
            dividend, divisor = scope.term(left), scope.term(right)
            quotient = Term.of(int((dividend / divisor).real // 1))
            return Several("remainder", (quotient, dividend - quotient * divisor))
    return scope.value(node)


def ratio_terms(node: Node) -> tuple[Node, ...]:
    """German and Portuguese write a ratio as they write a division."""
    match node:
        case Binary(":", left, right):
            return (*ratio_terms(left), right)
        case Call("ratio", terms):
            return terms
    return (node,)


def as_ratio(node: Node, scope: "Scope") -> Worth:
    terms = ratio_terms(ungrouped(node))
    return Several("ratio", tuple(map(scope.value, terms))) if len(terms) > 1 else scope.value(node)


def _equal(left: Node, right: Node, scope: "Scope") -> bool:
    if any(isinstance(side, Call) and side.name == "remainder" for side in (left, right)):
        return same(with_remainder(left, scope), with_remainder(right, scope))
    if same(scope.value(left), scope.value(right)):
        return True
    return len(ratio_terms(left)) == len(ratio_terms(right)) > 2 and same(
        as_ratio(left, scope), as_ratio(right, scope)
    )


def _last_place(node: Node, scope: "Scope") -> tuple[Number, Term] | None:
    """The written number of a rounded result, and what it counts: 3.2 and 10⁵ m."""
    match node:
        case Number():
            return node, ONE
        case Sign(_, inner):
            return _last_place(inner, scope)
        case Quantity(inner, unit) if found := _last_place(inner, scope):
            return found[0], found[1] * unit_worth(unit)
        case Binary("*", Number() as size, Binary("^", Number("10")) | Quantity(Binary("^", Number("10")))):
            return size, scope.term(node.right)
    return None


def _rounds_to(exact: Term, written: Node, scope: "Scope") -> bool:
    found = _last_place(written, scope)
    if found is None:
        return False
    number, unit = found
    if not exact.is_zero and not exact.measured()[1].equals(unit.measured()[1]):
        return False
    zeros = 0 if number.places else len(number.digits) - len(number.digits.rstrip("0"))
    target = scope.term(written) / unit
    return any(rounded(exact / unit, number.places - n).equals(target) for n in range(zeros + 1))


def _is_close(left: Node, right: Node, scope: "Scope", share: Fraction) -> bool:
    exact, near = scope.term(left), scope.term(right)
    return exact.equals(near) or (not exact.is_zero and -share <= (near / exact).real - 1 <= share)


def _estimates(left: Node, right: Node, scope: "Scope") -> bool:
    """398 + 205 ≈ 400 + 200"""
    left, right = ungrouped(left), ungrouped(right)
    if isinstance(left, Binary) and isinstance(right, Binary) and left.op == right.op:
        return all(_estimates(a, b, scope) for a, b in zip(children(left), children(right), strict=True))
    return _rounds_to(scope.term(left), right, scope) or _is_close(left, right, scope, ESTIMATE)


def _approximates(left: Node, right: Node, scope: "Scope") -> bool:
    if _rounds_to(scope.term(left), right, scope) or _rounds_to(scope.term(right), left, scope):
        return True
    if _last_place(right, scope):
        return False
    alike = isinstance(left, Binary) and isinstance(right, Binary) and left.op == right.op
    return _is_close(left, right, scope, NEARLY) or (alike and _estimates(left, right, scope))


def _is_member(left: Node, right: Node, scope: "Scope") -> bool:
    if right not in (Name("naturals"), Name("integers"), Name("rationals")):
        return contains(scope.value(right), scope.value(left))
    term = scope.term(left)
    if term.letters() or any(isinstance(factor, float) for factor in term.top.values()):
        raise Undecided(f"it is not known whether {term} is rational")
    if right == Name("naturals") and term.is_zero:
        raise Undecided("curricula differ on whether 0 is a natural number")
    value = term.rational
    if value is None or right == Name("rationals"):
        return value is not None
    return value.denominator == 1 and (value > 0 or right == Name("integers"))


def link_holds(left: Node, op: str, right: Node, scope: "Scope") -> bool:
    match op:
        case "=" | "!=":
            return _equal(left, right, scope) == (op == "=")
        case "~":
            return _approximates(left, right, scope)
        case "in" | "notin":
            return _is_member(left, right, scope) == (op == "in")
        case "⊂":
            return all(contains(scope.value(right), item) for item in as_items(scope.value(left)))
        case "∤":
            return not link_holds(left, "∣", right, scope)
        case _ if op in ORDERS:
            return (scope.term(left) - scope.term(right)).sign in ORDERS[op]
        case _ if function := find_function(_BY_FUNCTION.get(op, "")):
            return function(scope, (left, right)) is True
    raise Undecided(f"the relation {op} cannot be decided")
