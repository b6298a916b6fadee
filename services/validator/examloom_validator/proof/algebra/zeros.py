"""Every number at which a term may be zero. Callers test each one, so too many does no harm."""

import math
from fractions import Fraction
from itertools import pairwise

from examloom_validator.proof.algebra.limits import Undecided, Undefined, spend
from examloom_validator.proof.algebra.powers import (
    inverse_trigonometric,
    power,
    snapped,
    square_root,
)
from examloom_validator.proof.algebra.terms import DEGREE, ONE, ZERO, Applied, Exact, Term, letters_of

MAX_DEGREE = 12
TURNS = range(-2, 3)
"""Trigonometric equations are solved over these periods only."""


def _in_floats(factors: list[float]) -> list[float]:
    """A polynomial is monotonic between the zeros of its derivative, so bisection misses nothing."""
    if len(factors) == 2:
        return [-factors[0] / factors[1]]

    def at(x: float) -> float:
        summands = [factor * x**degree for degree, factor in enumerate(factors)]
        return 0 if abs(sum(summands)) <= 1e-15 * sum(map(abs, summands)) else sum(summands)

    bound = 1 + max(abs(factor / factors[-1]) for factor in factors)
    turns = sorted(_in_floats([degree * factor for degree, factor in enumerate(factors)][1:]))
    found = [turn for turn in turns if not at(turn)]
    for low, high in pairwise([-bound, *turns, bound]):
        if at(low) * at(high) < 0:
            spend(200)
            rising = at(high) > 0
            for _ in range(200):
                middle = (low + high) / 2
                low, high = (low, middle) if (at(middle) > 0) == rising else (middle, high)
            found.append(low)
    return found


def _of_polynomial(factors: list[Term]) -> list[Term]:
    if len(factors) < 3:
        return [-factors[0] / factors[1]] if len(factors) == 2 else []
    if len(factors) == 3:
        c, b, a = factors
        try:
            root = square_root(b * b - a * c * 4)
        except Undefined:
            return []
        return [(-b - root) / (a * 2), (root - b) / (a * 2)]
    roots = _in_floats([float((factor / factors[-1]).real) for factor in factors])
    for near in roots:
        exact, quotient = Term.of(Fraction(near).limit_denominator(1000)), [factors[-1]]
        for factor in reversed(factors[:-1]):
            quotient.append(quotient[-1] * exact + factor)
        if quotient.pop().is_zero:
            return [exact, *_of_polynomial(quotient[::-1])]
    return [Term.of(root) for root in roots]


def _of_powers(powers: dict[Exact, Term]) -> list[Term]:
    """Substitutes the greatest common power, as in x⁴ − 5x² + 4 or x − √x − 2."""
    lowest = min(powers)
    found = [ZERO] if lowest else []
    if len(powers) == 1:
        return found
    if powers.keys() == {0, 1}:
        return [-powers[0] / powers[1]]
    scale = math.lcm(*((exponent - lowest).denominator for exponent in powers))
    step = Fraction(math.gcd(*(int((exponent - lowest) * scale) for exponent in powers)), scale)
    degree = int((max(powers) - lowest) / step)
    if degree > MAX_DEGREE:
        raise Undecided("the equation's degree is too high")
    for value in _of_polynomial([powers.get(lowest + step * n, ZERO) for n in range(degree + 1)]):
        try:
            root = power(value, Term.of(1 / step))
        except Undefined:
            continue
        found += [root, -root] if step.numerator % 2 == 0 else [root]
    return found


def _of_root(term: Term, atom: Applied, letter: str) -> list[Term]:
    powers = term.by_powers(atom)
    radicand = atom.args[0]
    if atom.kind == "root":
        _require_alone(powers, letter)
        return [x for v in _of_powers(powers) for x in zeros(radicand - power(v, atom.args[1]), letter)]
    plain, rooted = powers.get(0, ZERO), powers.get(1, ZERO)
    squared = (plain * plain - rooted * rooted * radicand).without_roots_squared()
    # |x| − x squares to zero: it vanishes on a whole ray, which begins where the radicand is zero.
    return zeros(squared, letter) + zeros(radicand, letter)


def _require_alone(powers: dict[Exact, Term], letter: str) -> None:
    if any(letter in factor.letters() for factor in powers.values()):
        raise Undecided("the equation mixes kinds of function")


def _of_exponentials(term: Term, atoms: list[Applied], letter: str) -> list[Term]:
    exponent = atoms[0].args[1]
    if any(not atom.args[1].equals(exponent) or atom.args[0].real <= 0 for atom in atoms):
        raise Undecided("the exponents differ in kind")
    rates: dict[Exact, Term] = {}
    for monomial, factor in term.top.items():
        rate = sum(math.log(a.args[0].real) * n for a, n in monomial if isinstance(a, Applied) and a in atoms)
        rest = Term({tuple(pair for pair in monomial if pair[0] not in atoms): factor})
        rates[Fraction(rate)] = rates.get(Fraction(rate), ZERO) + rest
    _require_alone(rates, letter)
    if len(rates) == 1:
        return []
    lowest, span = min(rates), max(rates) - min(rates)
    powers: dict[Exact, Term] = {}
    for key, summand in rates.items():
        share = snapped(float((key - lowest) / span))
        if isinstance(share, float):
            raise Undecided("the bases are not powers of one number")
        powers[share] = summand
    values = [math.log(value.real) / span for value in _of_powers(powers) if value.sign > 0]
    return [x for value in values for x in zeros(exponent - snapped(value), letter)]


def _of_logarithms(term: Term, atoms: list[Applied], letter: str) -> list[Term]:
    if len(atoms) == 1:
        powers = term.by_powers(atoms[0])
        _require_alone(powers, letter)
        product, logarithms = atoms[0].args[0], _of_powers(powers)
    else:
        weights = [term.by_powers(atom).get(1, ZERO) for atom in atoms]
        product, rest = ONE, Term(term.top)
        for atom, weight in zip(atoms, weights, strict=True):
            rest -= weight * Term.atom(atom)
            product *= power(atom.args[0], Term.of(snapped(float((weight / weights[0]).real))))
        logarithms = [-rest / weights[0]]
    return [x for value in logarithms for x in zeros(product - snapped(math.exp(value.real)), letter)]


def _of_angles(term: Term, atoms: list[Applied], letter: str) -> list[Term]:
    angle, kind = atoms[0].args[0], atoms[0].kind
    if len(atoms) == 2 and atoms[1].args[0].equals(angle):
        if -1 in term.by_powers(atoms[0]):
            # A tangent has left the cosine as a divisor.
            term *= Term.atom(atoms[0])
        cosine, sine = (term.by_powers(atom).get(1, ZERO) for atom in atoms)
        if not Term(term.top).equals(cosine * Term.atom(atoms[0]) + sine * Term.atom(atoms[1])):
            raise Undecided("the equation mixes sine and cosine")
        kind, ratios = "tan", [-cosine / sine]
    else:
        powers = term.by_powers(atoms[0])
        _require_alone(powers, letter)
        ratios = [ratio for ratio in _of_powers(powers) if math.fabs(snapped(float(ratio.real))) <= 1]
    found = []
    for ratio in ratios:
        first = inverse_trigonometric(kind, ratio)
        second = {"sin": DEGREE * 180 - first, "cos": -first, "tan": first + DEGREE * 180}[kind]
        for value in (start + DEGREE * 360 * turn for start in (first, second) for turn in TURNS):
            found += zeros(angle - value, letter)
    return found


def zeros(term: Term, letter: str) -> list[Term]:
    """Of the numerator. There are none for a term without the letter, even if it is zero everywhere."""
    spend(5)
    if not any(isinstance(atom, Applied) for atom in term.atoms()):
        return _of_powers(term.by_powers(letter)) if term.top else []
    term = Term(term.without_roots_squared().top)
    atoms = sorted({a for a in term.atoms() if isinstance(a, Applied) and letter in letters_of(a)})
    kinds = {atom.kind for atom in atoms}
    if not atoms:
        return _of_powers(term.by_powers(letter)) if term.top else []
    if kinds <= {"sqrt", "root"}:
        return _of_root(term, max(atoms, key=len), letter)
    if kinds == {"power"}:
        return _of_exponentials(term, atoms, letter)
    if kinds == {"ln"}:
        return _of_logarithms(term, atoms, letter)
    if kinds <= {"sin", "cos"}:
        return _of_angles(term, atoms, letter)
    raise Undecided("the equation mixes kinds of function")
