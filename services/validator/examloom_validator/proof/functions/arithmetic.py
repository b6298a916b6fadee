"""Divisibility, digits and rounding."""

import math
from fractions import Fraction

from examloom_notation.tree import Binary, Call, Node, Sign, ungrouped
from examloom_validator.proof.algebra import powers
from examloom_validator.proof.algebra.limits import Undecided, Undefined, spend
from examloom_validator.proof.algebra.terms import Term
from examloom_validator.proof.evaluation import Scope
from examloom_validator.proof.functions import function
from examloom_validator.proof.values import Several, Worth


@function
def gcd(*numbers: int) -> int:
    return math.gcd(*numbers)


@function
def lcm(*numbers: int) -> int:
    return math.lcm(*numbers)


@function
def floor(term: Term) -> int:
    size = term.real
    return math.floor(powers.snapped(size) if isinstance(size, float) else size)


@function
def ceil(term: Term) -> int:
    return -floor(-term)


@function
def mod(dividend: Term, divisor: Term) -> Term:
    return dividend - divisor * floor(dividend / divisor)


@function
def round_(term: Term, places: int = 0) -> Term:
    return powers.rounded(term, places)


@function
def round_to(term: Term, step: Term) -> Term:
    return powers.rounded(term / step, 0) * step


@function
def round_significant(term: Term, figures: int) -> Term:
    return powers.rounded(term, figures - 1 - magnitude(term))


@function
def magnitude(term: Term) -> int:
    """The exponent in scientific notation."""
    return floor(powers.logarithm(powers.absolute(term), Term.of(10)))


@function
def sign(term: Term) -> int:
    return term.sign


@function
def is_integer(term: Term) -> bool:
    return term.equals(floor(term))


@function
def divides(divisor: Term, number: Term) -> bool:
    return not divisor.is_zero and is_integer(number / divisor)


@function
def is_even(number: int) -> bool:
    return number % 2 == 0


@function
def is_odd(number: int) -> bool:
    return number % 2 == 1


@function
def is_prime(number: Fraction) -> bool:
    return number > 1 and number.denominator == 1 and prime_factors(int(number)) == [number]


@function
def is_square(number: Fraction) -> bool:
    return number >= 0 and math.isqrt(int(number)) ** 2 == number


@function
def prime_factors(number: int) -> list[int]:
    if number < 1:
        raise Undefined("only a positive number has prime factors")
    return sorted(powers.prime_factors(number).elements())


@function
def divisors(number: int) -> Several:
    found = {1}
    for prime in prime_factors(number):
        spend(len(found))
        found |= {divisor * prime for divisor in found}
    return Several("set", tuple(map(Term.of, sorted(found))))


@function
def multiples(number: Term, count: int) -> list[Term]:
    spend(abs(count))
    return [number * factor for factor in range(1, count + 1)]


@function
def digit(number: Fraction, place: Fraction) -> int:
    """`place` is 100 for the hundreds and 0.1 for the tenths."""
    return abs(number) // place % 10


@function
def digits(number: int) -> list[int]:
    return [int(character) for character in str(abs(number))]


@function
def digit_sum(number: int) -> int:
    return sum(digits(number))


@function
def place_value(number: Fraction, wanted: int) -> Fraction:
    """What a digit that occurs once is worth: 700 for the 7 in 4725."""
    places = [Fraction(10) ** n for n in range(-12, 16) if digit(number, Fraction(10) ** n) == wanted]
    if len(places) != 1:
        raise Undecided(f"the digit {wanted} does not occur exactly once")
    return wanted * places[0]


@function
def terminates(number: Fraction) -> bool:
    return set(prime_factors(number.denominator)) <= {2, 5}


def _written_fraction(scope: Scope, node: Node) -> tuple[Term, Term]:
    match ungrouped(node):
        case Sign("-", inner):
            above, below = _written_fraction(scope, inner)
            return -above, below
        case Binary("/", top, bottom):
            return scope.term(top), scope.term(bottom)
        case Call("mixed", (_, _, bottom)):
            return scope.term(node) * scope.term(bottom), scope.term(bottom)
    value = scope.term(node).rational
    if value is None:
        raise Undecided("this is not a fraction")
    return Term.of(value.numerator), Term.of(value.denominator)


@function
def numerator(scope: Scope, fraction: Node) -> Term:
    """As written: 6 for 6/8."""
    return _written_fraction(scope, fraction)[0]


@function
def denominator(scope: Scope, fraction: Node) -> Term:
    return _written_fraction(scope, fraction)[1]


@function
def compare(first: Term, second: Term) -> str:
    return "=><"[(first - second).sign]


@function
def choose(scope: Scope, condition: bool, then: Node, otherwise: Node) -> Worth:
    return scope.value(then if condition else otherwise)
