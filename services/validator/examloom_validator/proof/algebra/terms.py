"""Numbers, quantities and terms as one type: a quotient of polynomials in atoms.

An atom is a letter (`x`, or `+x` if it is known to be positive), a base unit (`[m]`), `#pi`, a prime with an
exponent between 0 and 1 (`#2`), or a function of letters. Such products are linearly independent, so a
term is zero exactly if nothing is left of its numerator. Floats enter only through trigonometry, logarithms
and nested roots.
"""

import math
from collections.abc import Iterator
from fractions import Fraction

from examloom_validator.proof.algebra.limits import Undecided, Undefined, spend

Exact = int | Fraction
Real = int | Fraction | float
Monomial = tuple[tuple[str, Exact], ...]
Polynomial = dict[Monomial, Real]

MAX_BITS = 4000
NOISE = 1e-11


class Applied(str):
    """An atom such as sin(x), named by its arguments so that equal ones cancel."""

    kind: str
    args: tuple["Term", ...]

    @classmethod
    def of(cls, kind: str, *args: "Term") -> "Term":
        atom = cls(f"{kind}({', '.join(map(str, args))})")
        spend(len(atom) // 8)
        atom.kind, atom.args = kind, args
        return Term({((atom, 1),): 1})


def _whole(value: Exact) -> Exact:
    return value.numerator if value.denominator == 1 else value


def _add_to(total: Polynomial, monomial: Monomial, factor: Real) -> None:
    before = total.get(monomial)
    value = factor if before is None else before + factor
    if type(value) is int and value and value.bit_length() < 64:
        total[monomial] = value
        return
    if isinstance(value, float):
        if not math.isfinite(value):
            raise Undecided("a number is too large")
        if before is not None and abs(value) <= NOISE * math.fabs(factor):
            value = 0
    else:
        size = value.numerator.bit_length() + value.denominator.bit_length()
        if size > MAX_BITS:
            raise Undecided("a number is too large")
        value = _whole(value)
    if value:
        total[monomial] = value
    elif before is not None:
        del total[monomial]


def _merged(first: Monomial, second: Monomial) -> tuple[Monomial, Exact]:
    """The product, and the whole powers of primes that leave it."""
    exponents = dict(first)
    for atom, exponent in second:
        exponents[atom] = exponents.get(atom, 0) + exponent
    factor: Exact = 1
    for atom, exponent in exponents.items():
        if atom[0] == "#" and atom != "#pi" and not 0 <= exponent < 1:
            whole = math.floor(exponent)
            if abs(whole) * len(atom) > MAX_BITS:
                raise Undecided("a number is too large")
            factor *= Fraction(int(atom[1:])) ** whole
            exponents[atom] = exponent - whole
    return tuple(sorted((atom, _whole(power)) for atom, power in exponents.items() if power)), factor


def _times(first: Polynomial, second: Polynomial) -> Polynomial:
    spend(len(first) * len(second))
    product: Polynomial = {}
    for left, a in first.items():
        for right, b in second.items():
            if left and right:
                monomial, factor = _merged(left, right)
                _add_to(product, monomial, a * b * factor)
            else:
                _add_to(product, left or right, a * b)
    return product


def _plus(first: Polynomial, second: Polynomial) -> Polynomial:
    total = dict(first)
    for monomial, factor in second.items():
        _add_to(total, monomial, factor)
    return total


def _in_floats(polynomial: Polynomial) -> Polynomial:
    total: Polynomial = {}
    for monomial, factor in polynomial.items():
        for atom, exponent in monomial:
            if atom[0] == "#":
                factor *= math.pow(math.pi if atom == "#pi" else int(atom[1:]), exponent)
        _add_to(total, tuple(pair for pair in monomial if pair[0][0] != "#"), factor)
    return total


def _inverse(value: Real) -> Real:
    return 1 / value if isinstance(value, float) else _whole(Fraction(value.denominator, value.numerator))


def is_positive_atom(atom: str) -> bool:
    return atom.kind == "power" if isinstance(atom, Applied) else atom[0] in "#[+"


_UNIT: Polynomial = {(): 1}


class Term:
    __slots__ = ("bottom", "top")

    def __init__(self, top: Polynomial, bottom: Polynomial = _UNIT) -> None:
        if bottom is not _UNIT:
            top, bottom = self._cancelled(top, bottom)
        for factor in top.values():
            if isinstance(factor, float):
                top = _in_floats(top)
                break
        self.top, self.bottom = top, bottom

    @staticmethod
    def _cancelled(top: Polynomial, bottom: Polynomial) -> tuple[Polynomial, Polynomial]:
        if any(isinstance(factor, float) for factor in (*top.values(), *bottom.values())):
            top, bottom = _in_floats(top), _in_floats(bottom)
        if not bottom:
            raise Undefined("division by zero")
        lead = max(bottom)
        monomial, factor = _merged((), tuple((atom, -exponent) for atom, exponent in lead))
        scale = {monomial: factor * _inverse(bottom[lead])}
        if len(bottom) == 1 or not top:
            return _times(top, scale), _UNIT
        for candidate in top if len(top) == len(bottom) else ():
            quotient = _times({candidate: top[candidate]}, scale)
            if _times(quotient, bottom) == top:
                return quotient, _UNIT
        return top, bottom

    @staticmethod
    def of(value: "Term | Real") -> "Term":
        if isinstance(value, Term):
            return value
        top: Polynomial = {}
        _add_to(top, (), value)
        return Term(top)

    @staticmethod
    def atom(name: str, exponent: Exact = 1) -> "Term":
        if exponent == 1 and name[0] != "#":
            return Term({((name, 1),): 1})
        monomial, factor = _merged((), ((name, exponent),))
        return Term({monomial: _whole(factor)})

    def __add__(self, other: "Term | Real") -> "Term":
        other = Term.of(other)
        if self.bottom == other.bottom:
            return Term(_plus(self.top, other.top), self.bottom)
        top = _plus(_times(self.top, other.bottom), _times(other.top, self.bottom))
        return Term(top, _times(self.bottom, other.bottom))

    def __neg__(self) -> "Term":
        return Term({monomial: -factor for monomial, factor in self.top.items()}, self.bottom)

    def __sub__(self, other: "Term | Real") -> "Term":
        if self.bottom is _UNIT and type(other) is Term and other.bottom is _UNIT:
            top = dict(self.top)
            for monomial, factor in other.top.items():
                _add_to(top, monomial, -factor)
            return Term(top)
        return self + -other

    def __mul__(self, other: "Term | Real") -> "Term":
        other = Term.of(other)
        plain = self.bottom is other.bottom is _UNIT
        return Term(_times(self.top, other.top), _UNIT if plain else _times(self.bottom, other.bottom))

    def __truediv__(self, other: "Term | Real") -> "Term":
        other = Term.of(other)
        if self.bottom is other.bottom is _UNIT and other.top.keys() == _UNIT.keys():
            return self * _inverse(other.top[()])
        return Term(_times(self.top, other.bottom), _times(self.bottom, other.top))

    def __pow__(self, exponent: int) -> "Term":
        if abs(exponent) > MAX_BITS:
            raise Undecided("an exponent is too large")
        if exponent <= 0:
            if not self.top:
                raise Undefined("zero has no such power")
            return ONE / self**-exponent if exponent else ONE
        if exponent == 1:
            return self
        half = self ** (exponent // 2)
        return half * half * self if exponent % 2 else half * half

    def __str__(self) -> str:
        def shown(polynomial: Polynomial) -> str:
            summands = []
            for monomial, factor in sorted(polynomial.items(), reverse=True):
                atoms = [a.strip("#[]+") + (f"^({e})" if e != 1 else "") for a, e in monomial]
                size = f"{factor:.12g}" if isinstance(factor, float) else str(factor)
                summands.append(" ".join(atoms if factor == 1 and atoms else [size, *atoms]))
            return " + ".join(summands).replace("+ -", "- ") or "0"

        return shown(self.top) if self.is_polynomial else f"({shown(self.top)})/({shown(self.bottom)})"

    @property
    def is_polynomial(self) -> bool:
        return self.bottom is _UNIT

    def atoms(self) -> Iterator[str]:
        return (atom for part in (self.top, self.bottom) for monomial in part for atom, _ in monomial)

    def letters(self) -> set[str]:
        return {letter for atom in self.atoms() for letter in letters_of(atom)}

    def by_powers(self, atom: str) -> dict[Exact, "Term"]:
        """The numerator as a polynomial in one atom."""
        groups: dict[Exact, Polynomial] = {}
        for monomial, factor in self.top.items():
            rest = tuple(pair for pair in monomial if pair[0] != atom)
            groups.setdefault(dict(monomial).get(atom, 0), {})[rest] = factor
        return {exponent: Term(group) for exponent, group in groups.items()}

    def without_roots_squared(self) -> "Term":
        """With (√a)² written as a."""
        term = self
        for atom in sorted({a for a in self.atoms() if isinstance(a, Applied) and a.kind == "sqrt"}):
            top, bottom = ZERO, ZERO
            for exponent, factor in term.by_powers(atom).items():
                top += factor * atom.args[0] ** (exponent // 2) * Term.atom(atom, exponent % 2)
            for exponent, factor in Term(term.bottom).by_powers(atom).items():
                bottom += factor * atom.args[0] ** (exponent // 2) * Term.atom(atom, exponent % 2)
            term = top / bottom
        return term

    @property
    def is_zero(self) -> bool:
        return not self.top or not self.without_roots_squared().top

    def equals(self, other: "Term | Real") -> bool:
        return (self - other).is_zero

    @property
    def rational(self) -> Exact | None:
        value = self.top.get((), 0)
        plain = self.is_polynomial and len(self.top) == bool(value)
        return value if plain and not isinstance(value, float) else None

    def measured(self) -> tuple[Real, "Term"]:
        """The size, and the product of units and positive letters that it counts."""
        if (value := self.rational) is not None:
            return value, ONE
        term = Term(_in_floats(self.top), _in_floats(self.bottom))
        if not term.top:
            return 0, ONE
        (monomial, size), *others = term.top.items()
        if others or not term.is_polynomial or not all(is_positive_atom(atom) for atom, _ in monomial):
            raise Undecided(f"{self} has no definite size")
        return size, Term({monomial: 1})

    @property
    def real(self) -> Real:
        size, unit = self.measured()
        if unit.top != _UNIT:
            raise Undecided(f"{self} is not a plain number")
        return size

    @property
    def sign(self) -> int:
        size = self.measured()[0]
        return (size > 0) - (size < 0)


def letters_of(atom: str) -> set[str]:
    if isinstance(atom, Applied):
        return {letter for arg in atom.args for letter in arg.letters()}
    return set() if atom[0] in "#[" else {atom}


ZERO, ONE = Term({}), Term({(): 1})
PI, DEGREE = Term.atom("#pi"), Term.atom("[°]")
