"""The forms in which a task may want its answer. Each looks at how it is written, not at its value."""

import math
from collections.abc import Callable
from fractions import Fraction
from itertools import combinations

from examloom_notation.tree import (
    Binary,
    Call,
    Collection,
    Name,
    Node,
    Number,
    Quantity,
    Relation,
    Sign,
    names,
    ungrouped,
    walk,
)
from examloom_validator.proof.algebra.limits import Undecided
from examloom_validator.proof.algebra.powers import prime_factors
from examloom_validator.proof.algebra.terms import Term
from examloom_validator.proof.algebra.zeros import zeros
from examloom_validator.proof.evaluation import Scope, literal_value
from examloom_validator.proof.relations import ratio_terms


def _term(node: Node) -> Term:
    return Scope().term(node)


def _unsigned(node: Node) -> Node:
    node = ungrouped(node)
    return ungrouped(node.operand) if isinstance(node, Sign) else node


def _pieces(node: Node, ops: tuple[str, ...]) -> list[Node]:
    node = _unsigned(node) if "*" in ops else node
    if isinstance(node, Binary) and node.op in ops:
        return _pieces(node.left, ops) + _pieces(node.right, ops)
    return [node]


def _summands(node: Node) -> list[Node]:
    return _pieces(ungrouped(node), ("+", "-"))


def _factors(node: Node) -> list[Node]:
    return _pieces(node, ("*", ""))


def _base(node: Node) -> Node:
    return ungrouped(node.left) if isinstance(node, Binary) and node.op == "^" else node


def _integer(node: Node) -> bool:
    return isinstance(size := _unsigned(node), Number) and size.digits.isdigit() and not size.period


def _fraction_parts(node: Node) -> tuple[int, int] | None:
    match _unsigned(node):
        case Binary("/", above, below) if _integer(above) and _integer(below):
            return abs(int(_term(above).real)), int(_term(below).real)
    return None


def _lowest_terms(node: Node) -> bool:
    parts = _fraction_parts(node)
    return (math.gcd(*parts) == 1 and parts[1] > 1) if parts else _integer(node)


def _mixed(node: Node) -> bool:
    match _unsigned(node):
        case Call("mixed", (whole, above, below)):
            rest = Binary("/", above, below)
            return _term(whole).real > 0 and _lowest_terms(rest) and _term(rest).real < 1
    return _lowest_terms(node) and (_integer(node) or math.fabs(_term(node).real) < 1)


def _scientific(node: Node) -> bool:
    match _factors(node):
        case [
            Number() as size,
            Binary("^", Number("10"), exponent) | Quantity(Binary("^", Number("10"), exponent)),
        ]:
            return 1 <= size.value < 10 and _integer(exponent)
    return False


def _prime_factors(node: Node) -> bool:
    bases = [_base(factor) for factor in _factors(node)]
    return all(_integer(b) and prime_factors(int(_term(b).real)).total() == 1 for b in bases)


def _place_values(node: Node) -> bool:
    values = [Fraction(_term(summand).real) for summand in _pieces(node, ("+",))]
    digits = [str(value * 10**12) for value in values if value]
    return all(len(d.rstrip("0")) == 1 for d in digits) and len({len(d) for d in digits}) == len(digits)


def _simple_root(node: Node) -> bool:
    match node:
        case Call("sqrt" | "root", (radicand, *degree)) if _integer(radicand):
            counts = prime_factors(int(_term(radicand).real)).values()
            return bool(counts) and max(counts) < (_term(degree[0]).real if degree else 2)
        case Call("sqrt", (radicand,)):
            return not any(isinstance(part, Binary) and part.op in ("^", "/") for part in walk(radicand))
    return False


def _monomial(node: Node) -> bool:
    """At most one number, reduced, and each letter once."""
    above, below = _factors(node), []
    if len(above) == 1 and isinstance(bar := above[0], Binary) and bar.op == "/":
        above, below = _factors(bar.left), _factors(bar.right)
    numbers = [[v for f in part if (v := literal_value(f)) is not None] for part in (above, below)]
    if max(map(len, numbers)) > 1 or not all(_lowest_terms(f) for f in above if _fraction_parts(f)):
        return False
    if all(numbers) and (numbers[0][0] / numbers[1][0]).denominator != numbers[1][0]:
        return False
    rest = [factor for factor in above + below if literal_value(factor) is None]
    roots = [factor for factor in rest if _simple_root(factor) and factor in above]
    bases = [_base(factor) for factor in rest if factor not in roots]
    return len(roots) < 2 and all(isinstance(base, Name) for base in bases) and len(set(bases)) == len(bases)


def _expanded(node: Node) -> bool:
    summands = _summands(node)
    return all(map(_monomial, summands)) and len(summands) == max(1, len(_term(node).top))


def _content(term: Term) -> Fraction:
    factors = [Fraction(factor) for factor in term.top.values()]
    return Fraction(math.gcd(*(f.numerator for f in factors)), math.lcm(*(f.denominator for f in factors)))


def _nothing_in_common(node: Node) -> bool:
    term = _term(node)
    shared = set.intersection(*({atom for atom, _ in monomial} for monomial in term.top))
    content = _content(term)
    return _expanded(node) and not shared and (content == 1 or content.denominator > 1)


def _irreducible(node: Node) -> bool:
    term = _term(node)
    letters = sorted(term.letters())
    if not letters or max(term.by_powers(letters[0])) < 2:
        return True
    # The other letters become distinct primes: a linear factor then shows as a rational zero.
    special = Scope(dict(zip(letters[1:], map(Term.of, (101, 103, 107, 109)), strict=False))).term(node)
    return all(zero.rational is None for zero in zeros(special, letters[0]))


def _common_factor(node: Node) -> bool:
    bases = [_base(factor) for factor in _factors(node)]
    return all(_nothing_in_common(base) if len(_summands(base)) > 1 else _monomial(base) for base in bases)


def _factored(node: Node) -> bool:
    return _common_factor(node) and all(_irreducible(_base(factor)) for factor in _factors(node))


def _simplified(node: Node) -> bool:
    match _unsigned(node):
        case Binary("/", above, below) if len(_summands(above)) > 1 or not _monomial(below):
            top, bottom = _term(above), _term(below)
            if not all(_expanded(side) or _common_factor(side) for side in (above, below)):
                return False
            if math.gcd(_content(top).numerator, _content(bottom).numerator) > 1:
                return False
            if not bottom.letters():
                return bottom.rational is not None
            letter = min(bottom.letters())
            return not any(Scope({letter: zero}).term(above).is_zero for zero in zeros(bottom, letter))
    return _expanded(node) or (literal_value(node) is not None and _mixed(node))


def _vertex(node: Node) -> bool:
    squares = [summand for summand in _summands(node) if names(summand)]
    factors = [factor for square in squares for factor in _factors(square) if names(factor)]
    match factors:
        case [Binary("^", inner, Number("2"))] if len(_summands(node)) <= 2 and _expanded(inner):
            return [factor for monomial, factor in _term(inner).top.items() if monomial] == [1]
    return False


def _single_power(node: Node) -> bool:
    match _unsigned(node):
        case Binary("^", base, exponent):
            plain_base = all(isinstance(f, Name) or literal_value(f) is not None for f in _factors(base))
            return plain_base and _expanded(exponent)
    return isinstance(node, Name)


def _simplest_ratio(node: Node) -> bool:
    terms = ratio_terms(node)
    return (
        len(terms) > 1 and all(map(_integer, terms)) and math.gcd(*(int(_term(t).real) for t in terms)) == 1
    )


def _compound(node: Node) -> bool:
    """2 h 15 min, but not 1 h 75 min."""
    measures = node.args if isinstance(node, Call) and node.name == "compound" else ()
    return bool(measures) and all(
        isinstance(large, Quantity) and (_term(Quantity(Number("1"), large.unit)) - _term(small)).sign > 0
        for large, small in combinations(measures, 2)
    )


def _is_call(name: str) -> Callable[[Node], bool]:
    return lambda node: isinstance(node, Call) and node.name == name


FORMS: dict[str, Callable[[Node], bool]] = {
    "term": lambda node: True,
    "integer": _integer,
    "decimal": lambda node: isinstance(_unsigned(node), Number),
    "fraction": lambda node: bool(_fraction_parts(node)),
    "lowest_terms": lambda node: _lowest_terms(node) or _mixed(node),
    "improper": lambda node: bool(_fraction_parts(node)) and math.fabs(_term(node).real) >= 1,
    "mixed": _mixed,
    "percent": lambda node: isinstance(size := _unsigned(node), Quantity) and size.unit == "%",
    "scientific": _scientific,
    "prime_factors": _prime_factors,
    "place_values": _place_values,
    "product": lambda node: len(_factors(node)) > 1,
    "single_power": _single_power,
    "positive_exponents": lambda node: _simplified(node) and not any(
        isinstance(part, Binary) and part.op == "^" and isinstance(part.right, Sign) for part in walk(node)
    ),
    "expanded": _expanded,
    "simplified": _simplified,
    "simplest_radical": _simplified,
    "common_factor": _common_factor,
    "factored": _factored,
    "vertex": _vertex,
    "ratio": _simplest_ratio,
    "unit_ratio": lambda node: Number("1") in ratio_terms(node) and len(ratio_terms(node)) == 2,
    "remainder": lambda node: _is_call("remainder")(node) or _integer(node),
    "roman": _is_call("roman"),
    "compound": _compound,
    "words": _is_call("spelled"),
}  # fmt: skip


def is_written_as(node: Node, form: str) -> bool:
    """Of a list or a point, every item; of `y = …`, the right side; of a quantity, its number."""
    if form not in FORMS:
        raise Undecided(f"there is no form {form}")
    match node:
        case Collection(_, items):
            return all(is_written_as(item, form) for item in items)
        case Relation(operands):
            return is_written_as(operands[-1], form)
        case Quantity(size, unit) | Sign(_, Quantity(size, unit)) if form != "percent":
            return unit != "%" and FORMS[form](size)
    return FORMS[form](node)
