"""Sets of real numbers that are made of intervals and single points."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cmp_to_key
from itertools import pairwise

from examloom_validator.proof.algebra.limits import spend
from examloom_validator.proof.algebra.terms import ONE, Term


def ascending(terms: Iterable[Term]) -> list[Term]:
    def compare(first: Term, second: Term) -> int:
        spend(1)
        return (first - second).sign

    return sorted(terms, key=cmp_to_key(compare))


@dataclass(frozen=True)
class Region:
    """`inside` alternates: the stretch before the first bound, that bound, the next stretch, and so on."""

    bounds: tuple[Term, ...]
    inside: tuple[bool, ...]

    @staticmethod
    def where(holds: Callable[[Term], bool], bounds: Iterable[Term]) -> "Region":
        """For a condition that can change only at these bounds."""
        ordered = ascending(bounds)
        ordered = ordered[:1] + [after for before, after in pairwise(ordered) if not after.equals(before)]
        unit = next((bound.measured()[1] for bound in ordered if bound.sign), ONE)
        sizes = [Fraction(bound.measured()[0]) for bound in ordered]
        ends = [sizes[0] - 1, *sizes, sizes[-1] + 1] if sizes else [Fraction(0), Fraction(2)]
        between = [holds(unit * _simple_between(low, high)) for low, high in pairwise(ends)]
        kept, inside = [], between[:1]
        for bound, after in zip(ordered, between[1:], strict=True):
            at = holds(bound)
            if not inside[-1] == at == after:
                kept.append(bound)
                inside += [at, after]
        return Region(tuple(kept), tuple(inside))

    @property
    def points(self) -> tuple[Term, ...] | None:
        """Its members, if it has only finitely many."""
        return None if any(self.inside[::2]) else self.bounds

    def __contains__(self, term: Term) -> bool:
        return self.inside[sum(1 + (term - bound).sign for bound in self.bounds)]

    def equals(self, other: "Region") -> bool:
        return self.inside == other.inside and all(map(Term.equals, self.bounds, other.bounds))

    def among_integers(self) -> "Region":
        """Each run of whole numbers as a closed interval, so that x < 4 and x ≤ 3 are the same."""

        def holds(term: Term) -> bool:
            return all(Term.of(near(term.real)) in self for near in (math.floor, math.ceil))

        return Region.where(holds, [Term.of(math.floor(b.real) + n) for b in self.bounds for n in (-1, 0, 1)])

    def __str__(self) -> str:
        ends = ["-∞", *map(str, self.bounds), "∞"]
        closed = [False, *self.inside[1::2], False]
        pieces = [
            f"{'[' if closed[n] else ']'}{ends[n]}, {ends[n + 1]}{']' if closed[n + 1] else '['}"
            for n, inside in enumerate(self.inside[::2])
            if inside
        ]
        return " ∪ ".join(pieces) or "{}"


def _simple_between(low: Fraction, high: Fraction) -> Fraction:
    """Small denominators keep the powers and roots of a sample cheap."""
    for denominator in (1, 2, 10, 1000):
        sample = Fraction(round((low + high) / 2 * denominator), denominator)
        if (high - low) / 4 <= sample - low <= (high - low) * 3 / 4:
            return sample
    return (low + high) / 2


REALS = Region((), (True,))
