"""Features of hyperbolas, sine curves and circles, from their equations."""

from examloom_notation.tree import Node, Relation
from examloom_validator.proof.algebra.limits import Undefined
from examloom_validator.proof.algebra.terms import ZERO, Applied, Term
from examloom_validator.proof.evaluation import Scope
from examloom_validator.proof.functions import Point, function


def _quotient(term: Term) -> tuple[dict[int, Term], dict[int, Term]]:
    """Numerator and denominator by powers of x, none of them negative."""
    top, bottom = (Term(side).by_powers("x") for side in (term.top, term.bottom))
    powers = [*top, *bottom]
    if not all(isinstance(n, int) for n in powers) or any(
        f.letters() for f in (*top.values(), *bottom.values())
    ):
        raise Undefined("this is not a rational function of x")
    lowest = min(powers)
    return {int(n - lowest): f for n, f in top.items()}, {int(n - lowest): f for n, f in bottom.items()}


@function
def pole(term: Term) -> Term:
    bottom = _quotient(term)[1]
    if max(bottom) != 1:
        raise Undefined("the denominator is not linear")
    return -bottom.get(0, ZERO) / bottom[1]


@function
def horizontal_asymptote(term: Term) -> Term:
    top, bottom = _quotient(term)
    degree = max(bottom)
    if not degree or max(top) > degree:
        raise Undefined("the graph has no horizontal asymptote")
    return top.get(degree, ZERO) / bottom[degree]


def _wave(term: Term) -> tuple[Term, Term, Term]:
    """a, b and d of a·sin(bx + c) + d, or of the same with a cosine."""
    waves = {atom for atom in term.atoms() if isinstance(atom, Applied) and atom.kind in ("sin", "cos")}
    if len(waves) == 1 and term.is_polynomial:
        wave = waves.pop()
        outer, inner = term.by_powers(wave), wave.args[0].by_powers("x")
        constant = not any(factor.letters() for factor in (*outer.values(), *inner.values()))
        if constant and {1} <= outer.keys() <= {0, 1} and {1} <= inner.keys() <= {0, 1}:
            return outer[1], inner[1], outer.get(0, ZERO)
    raise Undefined("this is not a sine curve")


@function
def amplitude(term: Term) -> Term:
    factor = _wave(term)[0]
    return factor * factor.sign


@function
def period(term: Term) -> Term:
    """With x in radians."""
    frequency = _wave(term)[1]
    return Term.atom("#pi") * 2 / (frequency * frequency.sign)


@function
def midline(term: Term) -> Term:
    return _wave(term)[2]


def _circle(scope: Scope, equation: Node) -> tuple[Point, Term]:
    if not isinstance(equation, Relation) or equation.ops != ("=",):
        raise Undefined("this is not an equation")
    term = scope.term(equation.operands[0]) - scope.term(equation.operands[1])
    scale = term.by_powers("x").get(2, ZERO)
    across, up = (-term.by_powers(letter).get(1, ZERO) / (scale * 2) for letter in "xy")
    x, y = Term.atom("x") - across, Term.atom("y") - up
    square = x * x + y * y - term / scale
    if square.letters() or square.sign <= 0:
        raise Undefined("this is not the equation of a circle")
    return (across, up), square


@function
def circle_centre(scope: Scope, equation: Node) -> Point:
    return _circle(scope, equation)[0]


@function
def radius_squared(scope: Scope, equation: Node) -> Term:
    return _circle(scope, equation)[1]
