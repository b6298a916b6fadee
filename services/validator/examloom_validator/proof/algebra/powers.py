"""Powers, roots, logarithms and trigonometry: exact where a school would be, in floats elsewhere."""

import math
from collections import Counter
from fractions import Fraction

from examloom_validator.proof.algebra.limits import Undecided, Undefined, spend
from examloom_validator.proof.algebra.terms import (
    DEGREE,
    ONE,
    PI,
    ZERO,
    Applied,
    Exact,
    Real,
    Term,
    is_positive_atom,
)


def prime_factors(number: int) -> Counter[int]:
    factors: Counter[int] = Counter()
    divisor = 2
    while divisor * divisor <= number:
        if math.isqrt(number) ** 2 == number:
            half = prime_factors(math.isqrt(number))
            return factors + half + half
        while number % divisor and divisor * divisor <= number:
            divisor += 1 + divisor % 2
            if divisor % 32 == 1:
                spend(1 + number.bit_length() // 64)
        if number % divisor == 0:
            factors[divisor] += 1
            number //= divisor
    if number > 1:
        factors[number] += 1
    return factors


def snapped(value: float) -> Real:
    """sin 30° is 1/2 and log₂ 8 is 3, whatever the last bits of the float say."""
    near = Fraction(value).limit_denominator(1000)
    return near if abs(near - value) <= 2e-14 * abs(value) else value


def rounded(term: Term, places: int) -> Term:
    """Half away from zero."""
    if abs(places) > 60:
        raise Undecided("too many decimal places")
    size, scale = term.real, Fraction(10) ** places
    exact = Fraction(f"{size:.13g}") if isinstance(size, float) else Fraction(size)
    return Term.of(math.floor(abs(exact) * scale + Fraction(1, 2)) / scale * (1 if exact > 0 else -1))


def _primes(value: Exact) -> dict[int, int]:
    below = {prime: -count for prime, count in prime_factors(value.denominator).items()}
    return {**prime_factors(abs(value.numerator)), **below}


def _root(base: Term, exponent: Fraction) -> Term:
    if not base.top:
        return ZERO if exponent > 0 else ONE / ZERO
    even = exponent.denominator % 2 == 0
    if len(base.top) == 1 and base.is_polynomial:
        [(monomial, factor)] = base.top.items()
        signless = any(power % 2 == 0 and not is_positive_atom(atom) for atom, power in monomial)
        if factor < 0 and not even:
            return _root(-base, exponent) * (-1 if exponent.numerator % 2 else 1)
        if factor > 0 and not (even and signless):
            result = Term.of(math.pow(factor, exponent)) if isinstance(factor, float) else ONE
            primes = {} if isinstance(factor, float) else _primes(factor)
            for atom, power in (*monomial, *((f"#{prime}", count) for prime, count in primes.items())):
                result *= Term.atom(atom, power * exponent)
            return result
    if not base.letters():
        size, unit = base.measured()
        if size < 0 and even:
            raise Undefined("the root of a negative number")
        return _root(unit * size, exponent)
    if exponent.denominator != 2:
        return Applied.of("root", base, Term.of(exponent.denominator)) ** exponent.numerator
    lead = max(base.top[max(base.top)], -base.top[max(base.top)])
    return (_root(Term.of(lead), Fraction(1, 2)) * Applied.of("sqrt", base / lead)) ** exponent.numerator


def _exponential(base: Term, exponent: Term) -> Term:
    """Split into prime bases and single summands, so that 4^(x+1) meets 4·2^(2x)."""
    bases: list[tuple[Term, Exact]] = [(base, 1)]
    if len(base.top) == 1 and base.is_polynomial:
        [(monomial, factor)] = base.top.items()
        if factor > 0 and not isinstance(factor, float):
            bases = [(Term.of(prime), count) for prime, count in _primes(factor).items()]
            bases += [(Term.atom(atom), count) for atom, count in monomial]
    result = ONE
    for summand, share in exponent.top.items():
        rest = Term({summand: 1}, exponent.bottom)
        if not rest.letters():
            result *= power(base, rest * share)
            continue
        for part, count in bases:
            result *= power(Applied.of("power", part, rest), Term.of(share * count))
    return result


def power(base: Term, exponent: Term) -> Term:
    if exponent.letters():
        return _exponential(base, exponent)
    size = exponent.real
    if isinstance(size, int):
        return base**size
    if isinstance(size, Fraction) and size.denominator <= 1000:
        return _root(base, size)
    if base.sign < 0:
        raise Undefined("a negative number has no such power")
    return Term.of(snapped(math.pow(base.real, size)))


def square_root(term: Term) -> Term:
    return _root(term, Fraction(1, 2))


def absolute(term: Term) -> Term:
    return square_root(term * term) if term.letters() else term * term.sign


def _natural_logarithm(term: Term) -> Term:
    if not term.letters():
        if term.real <= 0:
            raise Undefined("the logarithm of a number that is not positive")
        return Term.of(math.log(term.real))
    (monomial, factor), *others = term.top.items()
    if others or not term.is_polynomial or factor < 0 or not all(is_positive_atom(a) for a, _ in monomial):
        return Applied.of("ln", term)
    total = Term.of(math.log(factor))
    for atom, count in monomial:
        if isinstance(atom, Applied):
            total += _natural_logarithm(atom.args[0]) * atom.args[1] * count
        else:
            single = Term.atom(atom)
            total += (Applied.of("ln", single) if single.letters() else _natural_logarithm(single)) * count
    return total


def logarithm(term: Term, base: Term) -> Term:
    value = _natural_logarithm(term) / _natural_logarithm(base)
    return value if value.letters() else Term.of(snapped(float(value.real)))


def in_radians(angle: Term) -> Term:
    return angle / DEGREE * PI / 180 if "[°]" in angle.atoms() else angle


def trigonometric(name: str, angle: Term) -> Term:
    if name == "tan":
        return trigonometric("sin", angle) / trigonometric("cos", angle)
    if angle.letters():
        return Applied.of(name, angle)
    radians = in_radians(angle).real
    if math.fabs(radians) > 1000:
        raise Undecided("an angle is too large")
    value = math.sin(radians) if name == "sin" else math.cos(radians)
    return ZERO if abs(value) < 1e-13 else Term.of(snapped(value))


def inverse_trigonometric(name: str, ratio: Term) -> Term:
    """In degrees."""
    size = snapped(float(ratio.real))
    if name != "tan" and math.fabs(size) > 1:
        raise Undefined("no angle has this sine or cosine")
    inverse = {"sin": math.asin, "cos": math.acos, "tan": math.atan}[name]
    return DEGREE * snapped(math.degrees(inverse(size)))
