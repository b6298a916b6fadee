"""Solves equations, inequalities and systems: it finds the candidates, then tests each in the statement."""

import math
from collections.abc import Iterator, Sequence

from examloom_notation.placeholders import substitute
from examloom_notation.tree import Binary, Call, Collection, Logic, Node, Relation, ungrouped, walk
from examloom_validator.proof.algebra.limits import Undecided, Undefined, spend
from examloom_validator.proof.algebra.regions import Region
from examloom_validator.proof.algebra.terms import DEGREE, ZERO, Applied, Term
from examloom_validator.proof.algebra.zeros import zeros
from examloom_validator.proof.evaluation import Scope, branches
from examloom_validator.proof.relations import ORDERS
from examloom_validator.proof.values import Family, Several, Worth, as_region, from_region, set_of

Solved = Several | Region | Family
MAX_LISTED = 200


def conjuncts(node: Node) -> list[Node]:
    match ungrouped(node):
        case Collection("system" | "list", items) | Logic("and", items):
            return [part for item in items for part in conjuncts(item)]
        case Relation(operands, ops) if len(ops) > 1:
            return [Relation(operands[n : n + 2], (op,)) for n, op in enumerate(ops)]
    return [ungrouped(node)]


def satisfied(statements: Sequence[Node], scope: Scope) -> bool:
    try:
        return all(any(map(scope.holds, branches(statement))) for statement in statements)
    except Undefined:
        return False


def _differences(node: Node, scope: Scope) -> Iterator[Term]:
    match ungrouped(node):
        case Relation(operands, ops) if all(op in ("=", "!=", *ORDERS) for op in ops):
            terms = list(map(scope.term, operands))
            yield from map(Term.__sub__, terms, terms[1:])
        case Logic(_, items) | Collection("system" | "list", items):
            for item in items:
                yield from _differences(item, scope)
        case _:
            raise Undecided("only equations and inequalities can be solved")


def edges(node: Node, scope: Scope, unknown: str) -> Iterator[Node]:
    """Denominators, radicands and the like: where one is zero, the statement may stop being defined."""
    for part in walk(node):
        if type(part) is not Call and (type(part) is not Binary or part.op in "+-*"):
            continue
        match part:
            case Binary("/" | ":", _, inner) | Call(
                "sqrt" | "root" | "log" | "ln" | "lg" | "abs", (inner, *_)
            ):
                pass
            case Binary("^", inner, exponent) if not _is_natural(exponent, scope):
                pass
            case Call(name, (argument,)) if name in scope.functions:
                variable, body = scope.functions[name]
                yield from edges(substitute(body, {variable: argument}), Scope(scope.letters), unknown)
                continue
            case _:
                continue
        if unknown in scope.open_letters(inner):
            yield inner


def _is_natural(exponent: Node, scope: Scope) -> bool:
    value = scope.term(exponent).rational
    return isinstance(value, int) and value > 0


def _is_equation(node: Node) -> bool:
    return isinstance(node, Relation) and node.ops == ("=",)


def _in_one_unknown(statements: Sequence[Node], unknown: str, scope: Scope) -> Several | Region:
    cases = [case for statement in statements for case in branches(statement)]
    differences = [difference for case in cases for difference in _differences(case, scope)]
    candidates = [zero for difference in differences for zero in zeros(difference, unknown)]
    limits = [scope.term(edge) for case in cases for edge in edges(case, scope, unknown)]
    functions = {a.kind for term in differences for a in term.atoms() if isinstance(a, Applied)}

    def holds(value: Term) -> bool:
        return satisfied(statements, scope.where({unknown: value}))

    lone = len(cases) == 1 and _is_equation(cases[0]) and unknown in differences[0].letters()
    if lone and not limits and not functions and len(candidates) < 2:
        return Several("set", tuple(candidates))
    if any(candidate.letters() for candidate in candidates) or (lone and not functions):
        if not any(map(_is_equation, statements)):
            raise Undecided("an inequality has a parameter")
        return set_of([candidate for candidate in candidates if holds(candidate)])
    if any(difference.letters() - {unknown} for difference in differences):
        raise Undecided("the solutions depend on another letter")
    for limit in limits:
        candidates += zeros(limit, unknown) + zeros(Term(limit.bottom), unknown)
    region = Region.where(holds, candidates)
    if functions & {"sin", "cos"} and any((b * b.sign - DEGREE * 360).sign > 0 for b in region.bounds):
        raise Undecided("a trigonometric equation needs bounds within one turn")
    return from_region(region)


def _assignments(equations: list[Node], unknowns: list[str], scope: Scope) -> list[dict[str, Worth]]:
    """By substitution. An unknown that stays free stands for itself."""
    spend(10)
    differences = [d for equation in equations for d in _differences(equation, scope) if not d.is_zero]
    if any(not difference.letters() for difference in differences):
        return []
    if not differences:
        return [{unknown: Term.atom(unknown) for unknown in unknowns}]
    for unknown, values in _eliminations(differences, unknowns):
        rest = [other for other in unknowns if other != unknown]
        found = []
        for value in values:
            known = {name: _at(worth, {unknown: value}) for name, worth in scope.letters.items()}
            try:
                later = _assignments(equations, rest, Scope(known | {unknown: value}, scope.functions))
                found += [assignment | {unknown: _at(value, assignment)} for assignment in later]
            except Undefined:
                continue
        return found
    raise Undecided("no unknown of the system can be isolated")


def _eliminations(differences: list[Term], unknowns: list[str]) -> Iterator[tuple[str, list[Term]]]:
    # The last unknown goes first, so that a family always comes out in the same letters.
    for unknown in reversed(unknowns):
        for difference in differences:
            powers = difference.by_powers(unknown)
            linear = powers.keys() - {0} == {1} and unknown not in powers.get(0, ZERO).letters()
            if linear and not powers[1].letters() & set(unknowns):
                yield unknown, zeros(difference, unknown)
    for difference in differences:
        if len(inside := difference.letters() & set(unknowns)) == 1:
            yield min(inside), zeros(difference, min(inside))


def _at(worth: Worth, values: dict[str, Worth]) -> Worth:
    if not isinstance(worth, Term) or not worth.letters() & values.keys():
        return worth
    parts = []
    for polynomial in (worth.top, worth.bottom):
        total = ZERO
        for monomial, factor in polynomial.items():
            product = Term.of(factor)
            for atom, exponent in monomial:
                value = values.get(atom)
                if isinstance(atom, Applied) or (value is not None and not isinstance(exponent, int)):
                    raise Undecided("the system is not polynomial")
                product *= value ** int(exponent) if isinstance(value, Term) else Term.atom(atom, exponent)
            total += product
        parts.append(total)
    return parts[0] / parts[1]


def _in_several_unknowns(statements: list[Node], unknowns: Sequence[str], scope: Scope) -> Solved:
    equations = [statement for statement in statements if _is_equation(statement)]
    solutions: list[Worth] = []
    assignments = _assignments(equations, list(unknowns), scope)
    for assignment in assignments:
        terms = tuple(term for unknown in unknowns if isinstance(term := assignment[unknown], Term))
        if any(term.letters() & set(unknowns) for term in terms):
            if len(equations) < len(statements) or len(assignments) > 1:
                raise Undecided("the system has too few equations")
            return Family(terms)
        if satisfied(statements, scope.where(assignment)):
            solutions.append(Several("tuple", terms))
    return set_of(solutions)


def solve(statements: Sequence[Node], unknowns: Sequence[str], scope: Scope) -> Solved:
    """A set of numbers or a region for one unknown; a set of tuples or a family for several."""
    parts = [part for statement in statements for part in conjuncts(statement)]
    if not scope.letters.keys().isdisjoint(unknowns):
        scope = Scope({k: v for k, v in scope.letters.items() if k not in unknowns}, scope.functions)
    if len(unknowns) > 1:
        return _in_several_unknowns(parts, unknowns, scope)
    return _in_one_unknown(parts, unknowns[0], scope)


def _in_domain(worth: Worth, domain: str) -> bool:
    if isinstance(worth, Several):
        return all(_in_domain(item, domain) for item in worth.items)
    assert isinstance(worth, Term)
    if domain == "positive" or worth.letters():
        return worth.sign > 0
    return isinstance(worth.rational, int) and (domain == "integer" or worth.sign >= 0)


def restricted(solved: Solved, domain: str) -> Solved:
    """To the positive numbers, the integers, or the natural numbers with 0."""
    if domain == "real":
        return solved
    if isinstance(solved, Several):
        return Several("set", tuple(item for item in solved.items if _in_domain(item, domain)))
    if isinstance(solved, Family):
        raise Undecided("the system has too few equations")
    whole, least = as_region(solved), {"integer": -1, "natural": 0, "positive": 1}[domain]
    region = Region.where(lambda term: term.sign >= least and term in whole, [ZERO, *whole.bounds])
    if domain == "positive":
        return from_region(region)
    region = region.among_integers()
    if not region.bounds or region.inside[0] or region.inside[-1]:
        return from_region(region)
    low, high = (math.floor(bound.real) for bound in (region.bounds[0], region.bounds[-1]))
    if high - low > MAX_LISTED:
        return region
    return Several("set", tuple(term for n in range(low, high + 1) if (term := Term.of(n)) in region))
