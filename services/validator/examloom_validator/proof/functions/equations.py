"""Equations, terms and the graphs of functions."""

from examloom_notation.tree import Binary, Call, Collection, Name, Node, Number, Relation, ungrouped
from examloom_validator.proof.algebra.limits import Undecided, Undefined
from examloom_validator.proof.algebra.terms import ZERO, Term
from examloom_validator.proof.evaluation import Scope, letter_of
from examloom_validator.proof.functions import Point, function
from examloom_validator.proof.solving import satisfied, solve
from examloom_validator.proof.values import Worth, as_items, as_term, same
from examloom_validator.proof.written_forms import is_written_as


def _letters(scope: Scope, *nodes: Node) -> list[str]:
    return sorted({letter for node in nodes for letter in scope.open_letters(node)}) or ["x"]


def _sides(statement: Node) -> tuple[Node, Node]:
    match ungrouped(statement):
        case Relation((left, right)):
            return left, right
    raise Undefined("this is not an equation with two sides")


@function
def solutions(scope: Scope, statement: Node) -> Worth:
    """For several letters, tuples in alphabetical order."""
    return solve([statement], _letters(scope, statement), scope)


@function
def solution(scope: Scope, statement: Node) -> Worth:
    found = as_items(solutions(scope, statement))
    if len(found) != 1:
        raise Undefined("there is not exactly one solution")
    return found[0]


@function
def set_of(scope: Scope, variable: Node, statement: Node) -> Worth:
    match variable:
        case Name(name) | Relation((Name(name), Name("reals" | "rationals")), ("in",)):
            return solve([statement], [name], scope)
    raise Undecided("only sets of real numbers can be described by a condition")


@function
def satisfies(scope: Scope, statement: Node, *values: Node) -> bool:
    """satisfies(@1, x = 4), or with bare values or a point for the letters in alphabetical order."""
    letters = _letters(scope, statement)
    for value in values:
        if isinstance(value, Relation) or (
            isinstance(value, Collection) and isinstance(value.items[0], Relation)
        ):
            scope = scope.given(value)
        else:
            numbers = as_items(scope.value(value))
            scope, letters = scope.where(dict(zip(letters, numbers, strict=False))), letters[len(numbers) :]
    if scope.open_letters(statement):
        raise Undecided("a letter of the statement has no value")
    return satisfied([statement], scope)


@function
def equivalent(scope: Scope, first: Node, second: Node) -> bool:
    """Terms with the same value, or statements with the same solutions."""
    statements = [isinstance(ungrouped(node), Relation | Collection) for node in (first, second)]
    if not all(statements):
        return not any(statements) and same(scope.value(first), scope.value(second))
    letters = _letters(scope, first, second)
    return same(solve([first], letters, scope), solve([second], letters, scope))


@function
def same_equation(scope: Scope, first: Node, second: Node) -> bool:
    """The same two sides, in either order: `x = 5` does not model a story, though it is equivalent."""
    ours, theirs = ([scope.value(side) for side in _sides(node)] for node in (first, second))
    alike = all(map(same, ours, theirs)) or all(map(same, ours, theirs[::-1]))
    return alike and equivalent(scope, first, second)


@function
def left(scope: Scope, statement: Node) -> Worth:
    return scope.value(_sides(statement)[0])


@function
def right(scope: Scope, statement: Node) -> Worth:
    return scope.value(_sides(statement)[1])


@function
def has_form(written: Node, form: str) -> bool:
    return is_written_as(written, form)


def _graph(scope: Scope, node: Node) -> Term:
    """The term in x of `2x + 1`, `f(x) = 2x + 1` or `2x − y = −1`."""
    if isinstance(node, Relation) and "y" in scope.open_letters(node):
        found = as_items(solve([node], ["y"], scope))
        if len(found) != 1:
            raise Undefined("the equation does not give y as a function of x")
        return as_term(found[0])
    return scope.term(node)


def _powers(scope: Scope, node: Node) -> dict[int, Term]:
    term = _graph(scope, node)
    letter = min(term.letters()) if len(term.letters()) == 1 else "x"
    powers = term.by_powers(letter)
    plain = all(isinstance(n, int) and n >= 0 and letter not in f.letters() for n, f in powers.items())
    if not plain or not term.is_polynomial:
        raise Undefined("this is not a polynomial")
    return {int(exponent): factor for exponent, factor in powers.items()}


@function
def value_at(scope: Scope, graph: Node, x: Term) -> Term:
    match graph:
        case Relation((Call(_, (Name(letter),)), term)):
            return scope.where({letter: x}).term(term)
    letters = scope.open_letters(graph) - {"y"}
    return _graph(scope.where({letters.pop() if len(letters) == 1 else "x": x}), graph)


@function
def on_graph(scope: Scope, point: Point, graph: Node) -> bool:
    return value_at(scope, graph, point[0]).equals(point[1])


@function
def zeros(scope: Scope, graph: Node) -> Worth:
    term = graph.operands[-1] if isinstance(graph, Relation) and letter_of(graph.operands[0]) else graph
    return solutions(scope, Relation((term, Number("0")), ("=",)))


@function
def coefficient(scope: Scope, term: Node, exponent: int) -> Term:
    return _powers(scope, term).get(exponent, ZERO)


@function
def degree(scope: Scope, term: Node) -> int:
    return max(_powers(scope, term), default=0)


@function
def is_linear(scope: Scope, graph: Node) -> bool:
    try:
        return degree(scope, graph) <= 1
    except Undefined:
        return False


@function
def slope(scope: Scope, *line: Node) -> Term:
    """Of a linear function, or through two points."""
    if len(line) == 2:
        across, up = (
            as_term(b) - as_term(a) for a, b in zip(*(as_items(scope.value(p)) for p in line), strict=True)
        )
        return up / across
    if not is_linear(scope, line[0]):
        raise Undefined("the graph is not a line")
    return coefficient(scope, line[0], 1)


@function
def intercept(scope: Scope, graph: Node) -> Term:
    return value_at(scope, graph, ZERO)


@function
def line_through(scope: Scope, first: Point, second: Point) -> Term:
    return (scope.term(Name("x")) - first[0]) * (second[1] - first[1]) / (second[0] - first[0]) + first[1]


def _quadratic(scope: Scope, graph: Node) -> tuple[Term, Term, Term]:
    if isinstance(graph, Relation) and not letter_of(graph.operands[0]):
        graph = Binary("-", *_sides(graph))
    if degree(scope, graph) != 2:
        raise Undefined("the term is not quadratic")
    return coefficient(scope, graph, 2), coefficient(scope, graph, 1), coefficient(scope, graph, 0)


@function
def vertex(scope: Scope, graph: Node) -> Point:
    a, b, c = _quadratic(scope, graph)
    return -b / (a * 2), c - b * b / (a * 4)


@function
def discriminant(scope: Scope, equation: Node) -> Term:
    a, b, c = _quadratic(scope, equation)
    return b * b - a * c * 4


@function
def line_of(xs: list[Term], ys: list[Term]) -> Term:
    """Through every pair of a table."""
    if len(xs) != len(ys) or len(xs) < 2:
        raise Undefined("a line needs two or more pairs")
    rise = (ys[1] - ys[0]) / (xs[1] - xs[0])
    if not all((y - ys[0]).equals(rise * (x - xs[0])) for x, y in zip(xs, ys, strict=True)):
        raise Undefined("the pairs do not lie on one line")
    return rise * (Term.atom("x") - xs[0]) + ys[0]


@function
def provided(scope: Scope, premise: Node, then: Node) -> Worth:
    """For what the task says in words and its figure or formulas must bear out."""
    if not scope.holds(premise):
        raise Undefined("its numbers contradict what it says")
    return scope.value(then)
