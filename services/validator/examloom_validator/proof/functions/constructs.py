"""The notation's own constructs, and powers, logarithms and trigonometry."""

import math

from examloom_notation.tree import Node
from examloom_validator.proof.algebra import powers
from examloom_validator.proof.algebra.limits import Undecided
from examloom_validator.proof.algebra.regions import Region
from examloom_validator.proof.algebra.terms import ONE, ZERO, Term
from examloom_validator.proof.evaluation import Scope
from examloom_validator.proof.functions import function
from examloom_validator.proof.relations import ratio_terms
from examloom_validator.proof.values import Several, Worth, as_region, contains, from_region, set_of

TEN = Term.of(10)


@function
def mixed(whole: Term, above: Term, below: Term) -> Term:
    return whole + above / below


@function
def compound(*measures: Term) -> Term:
    return sum(measures, ZERO)


@function
def ratio(*shares: Term) -> Several:
    return Several("ratio", shares)


@function
def terms(scope: Scope, written: Node) -> list[Term]:
    """Of a printed ratio, which German and Portuguese write as a division."""
    return [scope.term(term) for term in ratio_terms(written)]


@function
def remainder(quotient: Term, rest: Term) -> Several:
    return Several("remainder", (quotient, rest))


@function
def roman(value: int) -> int:
    return value


@function
def spelled(value: int) -> int:
    """A number that is written in words."""
    return value


@function
def sqrt(term: Term) -> Term:
    return powers.square_root(term)


@function
def root(term: Term, degree: Term) -> Term:
    return powers.power(term, ONE / degree)


@function
def abs_(term: Term) -> Term:
    return powers.absolute(term)


@function
def log(term: Term, base: Term = TEN) -> Term:
    return powers.logarithm(term, base)


@function
def lg(term: Term) -> Term:
    return powers.logarithm(term, TEN)


@function
def ln(term: Term) -> Term:
    return powers.logarithm(term, Term.of(math.e))


@function
def sin(angle: Term) -> Term:
    return powers.trigonometric("sin", angle)


@function
def cos(angle: Term) -> Term:
    return powers.trigonometric("cos", angle)


@function
def tan(angle: Term) -> Term:
    return powers.trigonometric("tan", angle)


@function
def arcsin(value: Term) -> Term:
    return powers.inverse_trigonometric("sin", value)


@function
def arccos(value: Term) -> Term:
    return powers.inverse_trigonometric("cos", value)


@function
def arctan(value: Term) -> Term:
    return powers.inverse_trigonometric("tan", value)


def _combined(first: Worth, second: Worth, kept: set[tuple[bool, bool]]) -> Worth:
    def keeps(member: Worth) -> bool:
        return (contains(first, member), contains(second, member)) in kept

    if isinstance(first, Several) and isinstance(second, Several):
        return set_of([item for item in first.items + second.items if keeps(item)])
    if not isinstance(first, Several | Region) or not isinstance(second, Several | Region):
        raise Undecided("only sets can be combined")
    return from_region(Region.where(keeps, as_region(first).bounds + as_region(second).bounds))


@function
def union(first: Worth, second: Worth) -> Worth:
    return _combined(first, second, {(True, True), (True, False), (False, True)})


@function
def intersection(first: Worth, second: Worth) -> Worth:
    return _combined(first, second, {(True, True)})


@function
def without(first: Worth, second: Worth) -> Worth:
    return _combined(first, second, {(True, False)})
