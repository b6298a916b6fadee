"""Lists, their statistics, and counting."""

import math
from itertools import pairwise, product

from examloom_notation.tree import Name, Node
from examloom_validator.proof.algebra.limits import Undecided, Undefined, spend
from examloom_validator.proof.algebra.powers import absolute, square_root
from examloom_validator.proof.algebra.regions import Region, ascending
from examloom_validator.proof.algebra.terms import ONE, ZERO, Term
from examloom_validator.proof.evaluation import INFINITY, Scope
from examloom_validator.proof.functions import function
from examloom_validator.proof.values import Family, Several, Worth, as_items, same, set_of

MAX_FACTORIAL = 300


@function
def count(*items: Worth) -> Term:
    return INFINITY if any(isinstance(item, Region | Family) for item in items) else Term.of(len(items))


@function
def sum_(*terms: Term) -> Term:
    return sum(terms, ZERO)


@function
def product_(*terms: Term) -> Term:
    return math.prod(terms, start=ONE)


@function
def sorted_(*terms: Term) -> list[Term]:
    return ascending(terms)


@function
def reversed_(*items: Worth) -> list[Worth]:
    return list(items[::-1])


@function
def distinct(*items: Worth) -> Several:
    return set_of(items)


@function
def item(items: list[Worth], position: int) -> Worth:
    """Counted from 1."""
    if not 1 <= position <= len(items):
        raise Undefined(f"the list has no item {position}")
    return items[position - 1]


@function
def position(items: list[Worth], wanted: Worth) -> int:
    places = [place for place, other in enumerate(items, 1) if same(other, wanted)]
    if len(places) != 1:
        raise Undecided("the item does not occur exactly once")
    return places[0]


@function
def frequency(items: list[Worth], wanted: Worth) -> int:
    return sum(same(other, wanted) for other in items)


@function
def differences(*terms: Term) -> list[Term]:
    return [after - before for before, after in pairwise(terms)]


@function
def integers(first: int, last: int) -> list[int]:
    spend(abs(last - first))
    return list(range(first, last + 1))


@function
def pairs(first: list[Worth], second: list[Worth]) -> list[tuple[Worth, Worth]]:
    spend(len(first) * len(second))
    return list(product(first, second))


def _at(scope: Scope, variable: Node, member: Worth) -> Scope:
    if not isinstance(variable, Name):
        raise Undecided("the variable must be a letter")
    return scope.where({variable.name: member})


@function
def each(scope: Scope, variable: Node, items: list[Worth], term: Node) -> list[Worth]:
    """each(n, @values, 2n)"""
    return [_at(scope, variable, member).value(term) for member in items]


@function
def those(scope: Scope, variable: Node, items: list[Worth], condition: Node) -> list[Worth]:
    """those(n, @values, n > 3)"""
    return [member for member in items if _at(scope, variable, member).holds(condition)]


@function
def min_(*terms: Term) -> Term:
    return ascending(terms)[0]


@function
def max_(*terms: Term) -> Term:
    return ascending(terms)[-1]


@function
def range_(*terms: Term) -> Term:
    return max_(*terms) - min_(*terms)


@function
def mean(*terms: Term) -> Term:
    return sum_(*terms) / len(terms)


@function
def weighted_mean(terms: list[Term], weights: list[Term]) -> Term:
    return sum_(*(term * weight for term, weight in zip(terms, weights, strict=True))) / sum_(*weights)


@function
def median(*terms: Term) -> Term:
    ordered = ascending(terms)
    return (ordered[len(terms) // 2] + ordered[(len(terms) - 1) // 2]) / 2


@function
def mode(*items: Worth) -> Worth:
    """A set, where several tie."""
    counts = [frequency(list(items), member) for member in items]
    modes = set_of([member for member, times in zip(items, counts, strict=True) if times == max(counts)])
    return modes if len(modes.items) > 1 else as_items(modes)[0]


@function
def lower_quartile(*terms: Term) -> Term:
    """The median of the lower half, which leaves out the middle one of an odd number of values."""
    return median(*ascending(terms)[: len(terms) // 2])


@function
def upper_quartile(*terms: Term) -> Term:
    return -lower_quartile(*(-term for term in terms))


@function
def quartiles(*terms: Term) -> list[Term]:
    return [lower_quartile(*terms), median(*terms), upper_quartile(*terms)]


@function
def iqr(*terms: Term) -> Term:
    return upper_quartile(*terms) - lower_quartile(*terms)


@function
def mad(*terms: Term) -> Term:
    """The mean absolute deviation."""
    centre = mean(*terms)
    return mean(*(absolute(term - centre) for term in terms))


@function
def variance(*terms: Term) -> Term:
    """Of the whole population."""
    centre = mean(*terms)
    return mean(*((term - centre) ** 2 for term in terms))


@function
def standard_deviation(*terms: Term) -> Term:
    return square_root(variance(*terms))


def _covariance(xs: list[Term], ys: list[Term]) -> Term:
    return mean(*(x * y for x, y in zip(xs, ys, strict=True))) - mean(*xs) * mean(*ys)


@function
def correlation(xs: list[Term], ys: list[Term]) -> Term:
    return _covariance(xs, ys) / square_root(variance(*xs) * variance(*ys))


@function
def farthest_from_trend(xs: list[Term], ys: list[Term]) -> tuple[Term, Term]:
    """The point with the largest residual from the least-squares line."""
    slope = _covariance(xs, ys) / variance(*xs)
    intercept = mean(*ys) - slope * mean(*xs)
    residuals = [absolute(y - slope * x - intercept) for x, y in zip(xs, ys, strict=True)]
    place = position(list(residuals), max_(*residuals)) - 1
    return xs[place], ys[place]


@function
def factorial(number: int) -> int:
    if not 0 <= number <= MAX_FACTORIAL:
        raise Undecided(f"factorials run from 0 to {MAX_FACTORIAL}")
    return math.factorial(number)


@function
def permutations(number: int, chosen: int) -> int:
    return factorial(number) // factorial(number - chosen)


@function
def binomial(number: int, chosen: int) -> int:
    return permutations(number, chosen) // factorial(chosen)
