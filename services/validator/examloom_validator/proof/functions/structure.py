"""How a term is built, and what kind of number it is."""

from examloom_notation.tree import Binary, Node, ungrouped
from examloom_validator.proof.algebra.limits import Undecided, Undefined
from examloom_validator.proof.algebra.terms import Term
from examloom_validator.proof.evaluation import Scope
from examloom_validator.proof.functions import function

_KINDS = {"+": "sum", "-": "difference", "*": "product", "": "product", "/": "quotient", ":": "quotient"}


@function
def is_built_as(written: Node, kind: str) -> bool:
    """A term is named after the operation that is carried out last."""
    if not isinstance(last := ungrouped(written), Binary):
        raise Undefined("the term has no operation")
    return _KINDS.get(last.op, "power") == kind


@function
def is_rational(number: Term) -> bool:
    if number.letters():
        raise Undefined("this is not a number")
    if any(isinstance(factor, float) for factor in number.top.values()):
        raise Undecided("the number is known only approximately")
    return number.rational is not None


@function
def below(scope: Scope, fraction: Node) -> Term:
    """The denominator as it is written, which may hold letters."""
    match ungrouped(fraction):
        case Binary("/", _, denominator):
            return scope.term(denominator)
    raise Undefined("this is not a fraction")
