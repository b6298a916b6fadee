"""Lines that follow from no line before them, held against the task, the answer and the figure."""

import cmath
import math
import re
from collections.abc import Iterator, Mapping

from examloom_contracts.checks import Solutions
from examloom_contracts.figures import Figure, Plane
from examloom_contracts.items import Part
from examloom_notation.tree import Binary, Call, Name, Node, Number, Quantity, Relation, bare, walk
from examloom_validator.proof.algebra.limits import GIVING_UP
from examloom_validator.proof.algebra.terms import Term
from examloom_validator.proof.evaluation import Scope
from examloom_validator.proof.reading import formula, read_answer
from examloom_validator.proof.results import stated_items
from examloom_validator.proof.sheet import Sheet
from examloom_validator.proof.units import has_units, unit_worth, without_units
from examloom_validator.proof.working import LineFault

_POINT = r"[A-Z]\d?'*"
_CLOSE = 2e-3
"""A figure's coordinates are rounded."""


def _equations(part: Part, sheet: Sheet) -> list[tuple[int, Relation]]:
    """Of the steps, by their numbers."""
    found = []
    for place, step in enumerate(part.steps, 1):
        nodes = [*Sheet(step.text, sheet.locale).formulas]
        nodes += [formula(step.math, sheet.locale)] if step.math else []
        found += [(place, n) for n in stated_items(nodes) if isinstance(n, Relation) and set(n.ops) == {"="}]
    return found


def _rule(node: Node) -> Node | None:
    """The term of `y = …` or `f(x) = …`."""
    match node:
        case Relation((Name("y") | Call(_, (Name("x"),)), term), ("=",)) if "x" in Scope().open_letters(term):
            return term
    return None


def wrong_parameters(part: Part, sheet: Sheet) -> Iterator[LineFault]:
    """The values that a working finds for the letters of y = ax + b must turn it into the answer."""
    answers = read_answer(part.answer, sheet.locale)
    if len(answers) != 1 or not (answer := _rule(answers[0])) or Scope().open_letters(answer) != {"x"}:
        return
    equations, scope = _equations(part, sheet), Scope()
    values = {
        line.operands[0].name: scope.value(line.operands[-1])
        for _, line in equations
        if isinstance(line.operands[0], Name) and not scope.open_letters(line.operands[-1])
    }
    found = scope.where({name: value for name, value in values.items() if name not in ("x", "y")})
    due = scope.term(answer)
    for place, line in [*((len(part.steps), node) for node in sheet.formulas), *equations]:
        if not (term := _rule(line)) or not (parameters := scope.open_letters(term) - {"x"}):
            continue
        if parameters <= found.letters.keys() and not found.term(term).equals(due):
            yield LineFault(place, f"the values of {', '.join(sorted(parameters))} do not give the answer")


def _is_multiple(first: Relation, second: Relation) -> bool:
    a, b = (Scope().term(Binary("-", line.operands[0], line.operands[-1])) for line in (first, second))
    return not b.is_zero and not (a / b).letters()


def other_curves(part: Part, sheet: Sheet) -> Iterator[LineFault]:
    """Where the answer is no equation, a line in x and y can only be a printed equation, rearranged."""
    scope, letters = Scope(), {"x", "y"}
    printed = [
        node
        for node in stated_items(sheet.formulas)
        if isinstance(node, Relation) and node.ops == ("=",) and scope.open_letters(node) == letters
    ]
    answers = (
        *read_answer(part.answer, sheet.locale),
        *(formula(s.math, sheet.locale) for s in sheet.working),
    )
    solves = isinstance(getattr(part.check, "of", part.check), Solutions)
    if solves or all(map(_rule, printed)) or any(scope.open_letters(node) >= letters for node in answers):
        return
    for place, line in _equations(part, sheet):
        if scope.open_letters(line) == letters and not any(_is_multiple(line, each) for each in printed):
            yield LineFault(place, "it is none of the printed equations")


def _measure(letter: str, plane: Plane, facts: Mapping[str, Node]) -> Term | None:
    """Of ∠ABC, of the distance AB, or of an angle with a label."""
    corners = re.findall(_POINT, letter)
    if "".join(corners) == letter.removeprefix("∠") and set(corners) <= plane.points.keys():
        spots = [complex(*plane.points[name]) for name in corners]
        if letter[0] == "∠" and len(set(spots)) == len(spots) == 3:
            turn = cmath.phase((spots[2] - spots[1]) / (spots[0] - spots[1]))
            return unit_worth("°") * abs(math.degrees(turn))
        if letter[0] != "∠" and len(spots) == 2 and plane.unit:
            return Term.of(abs(spots[1] - spots[0]))
    fact = facts.get(letter)
    return Scope().term(fact) if isinstance(fact, Quantity) and fact.unit == "°" else None


def against_the_figure(part: Part, sheet: Sheet, figure: Figure | None) -> Iterator[LineFault]:
    """An equation about angles and lengths of a figure that is drawn to scale must hold there."""
    if not isinstance(figure, Plane) or not figure.to_scale or sheet.working:
        return
    printed = set(map(bare, sheet.formulas))
    for place, line in _equations(part, sheet):
        letters = Scope().open_letters(line)
        known = {each: size for each in letters if (size := _measure(each, figure, sheet.facts)) is not None}
        units = {piece.unit for piece in walk(line) if isinstance(piece, Quantity)}
        if not letters or known.keys() != letters or bare(line) in printed or units - {"°", figure.unit}:
            continue
        scope = Scope({each: Term.of(size.measured()[0]) for each, size in known.items()})
        periodic = any(isinstance(p, Call) and p.name in ("sin", "cos", "tan") for p in walk(line))
        try:
            sides = [(Scope(known) if periodic else scope).term(without_units(s)).real for s in line.operands]
        except GIVING_UP:
            continue
        if not all(math.isclose(side, sides[0], rel_tol=_CLOSE, abs_tol=1e-4) for side in sides):
            yield LineFault(place, "it does not hold in the figure")


def other_dimension(part: Part, sheet: Sheet) -> Iterator[LineFault]:
    """Units may be left out on the way, so the last one is held against the answer's."""
    answers = read_answer(part.answer, sheet.locale)
    lines = {n: formula(step.math, sheet.locale) for n, step in enumerate(part.steps, 1) if step.math}
    last = lines.get(place := max(lines, default=0))
    result = last.operands[-1] if isinstance(last, Relation) else last
    if (
        len(answers) != 1
        or not isinstance(answer := answers[0], Quantity)
        or not isinstance(result, Quantity)
    ):
        return
    if isinstance(last, Relation) and has_units(last.operands[-2]):
        return
    stems = {each.unit.partition("^")[0] for each in (answer, result)}
    if result.value == answer.value != Number("1") and len(stems) == 1 and result.unit != answer.unit:
        yield LineFault(place, "its unit is not the answer's")
