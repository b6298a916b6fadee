"""Matches the several things that an answer states with a list of values or a set."""

import re
from collections.abc import Sequence

from examloom_notation.tree import (
    Call,
    Collection,
    Interval,
    Logic,
    Name,
    Node,
    Relation,
    Words,
    walk,
)
from examloom_validator.proof.algebra.limits import Undecided
from examloom_validator.proof.algebra.regions import REALS, Region
from examloom_validator.proof.evaluation import Scope, letter_of
from examloom_validator.proof.reading import mentions, read_answer, units_after_gaps
from examloom_validator.proof.results import Objection, Role, Wanted, is_finished, stated_items
from examloom_validator.proof.sheet import Sheet
from examloom_validator.proof.solving import Solved, restricted, solve
from examloom_validator.proof.values import Family, Several, Worth, describe, same
from examloom_validator.proof.wording import wording


def _without_givens(items: list[Node], wanted: int, sheet: Sheet) -> list[Node]:
    """A sentence such as "3 pens cost 6 €" repeats the 3 of the task, which is not part of its answer."""
    if len(items) <= wanted:
        return items
    givens = {*sheet.formulas, *mentions(sheet.text, sheet.locale, False)}
    kept = list(items)
    for item in items:
        if len(kept) > wanted and (item in givens or isinstance(item, Name)):
            kept.remove(item)
    return kept


def in_order(
    items: list[Node], values: Sequence[Worth], wanted: Wanted, role: Role, sheet: Sheet
) -> Objection | None:
    items = _without_givens(items, len(values), sheet)
    if len(items) != len(values):
        return Objection("wrong_answer", f"it should be {'; '.join(map(wanted.shown, values))}")
    units = units_after_gaps(sheet.text, sheet.locale)
    units = units if len(units) == len(values) else [""] * len(values)
    objections = map(wanted.objection, items, values, [role] * len(values), units)
    return next(filter(None, objections), None)


def _in_any_order(
    items: list[Node], values: Sequence[Worth], wanted: Wanted, role: Role, unit: str = ""
) -> Objection | None:
    objections = [[wanted.objection(item, value, role, unit) for value in values] for item in items]
    if len(items) == len(values) == 1:
        return objections[0][0]
    covered = all(any(row[column] is None for row in objections) for column in range(len(values)))
    if covered and all(None in row for row in objections):
        return None
    return Objection("wrong_answer", f"it should be {{{', '.join(map(wanted.shown, values))}}}")


def named_set(node: Node) -> Node:
    """The set of `L = {7}` or `x ∈ [1, 2]`."""
    match node:
        case Relation(
            (Name(), Collection("set") | Interval() | Call("set_of" | "union" | "without") as body)
        ):
            return body if node.ops[0] in ("=", "in") else node
        case Relation((Name() | Collection("tuple"), Collection("tuple") as body), ("=",)):
            return body
        case Relation((Name("L" | "S"), Name("reals" | "rationals") as body), ("=",)):
            return body
        case Relation((Name(), Name("reals" | "rationals") | Collection("tuple") as body), ("in",)):
            return body
    return node


def _solved_form(node: Node) -> bool:
    """`x > 3` and `1 ≤ x < 4`, but not `2x > 6`."""
    relations = [part for part in walk(node) if isinstance(part, Relation)]
    return all(letter_of(side) or not Scope().open_letters(side) for r in relations for side in r.operands)


def as_set(
    text: str,
    exact: Solved,
    wanted: Wanted,
    role: Role,
    sheet: Sheet,
    unknown: str = "",
    domain: str = "real",
) -> Objection | None:
    wrong = Objection("wrong_answer", f"it should be {describe(exact)}")
    words, everything = wording(sheet.locale), isinstance(exact, Family) or same(exact, REALS)
    if words.mentions("no_solution", text) and not same(exact, Several("set", ())):
        return wrong
    if words.mentions("all_solutions", text) and isinstance(exact, Several):
        return wrong
    nodes = [named_set(node) for node in read_answer(text, sheet.locale) if node != Name(unknown)]
    if all(isinstance(node, Words) for node in nodes):
        if words.mentions("no_solution", text) or words.mentions("all_solutions", text):
            return None if everything or isinstance(exact, Several) else wrong
        if everything or same(exact, Several("set", ())):
            raise Undecided(f"'{text[:60]}' names no solution set")
        return wrong
    points: list[Node] = []
    for node in nodes if len(nodes) == 1 else _whole_statements(nodes, text):
        ops = {op for part in walk(node) if isinstance(part, Relation) for op in part.ops}
        if isinstance(node, Collection) and node.kind == "set":
            if not isinstance(exact, Several) or _in_any_order(
                stated_items(node.items), exact.items, wanted, role
            ):
                return wrong
        elif node in (Name("reals"), Name("rationals")):
            if not everything:
                return wrong
        elif isinstance(node, Interval | Call) and not is_finished(node) and isinstance(exact, Region):
            stated = wanted.scope.value(node)
            if not same(restricted(stated, domain) if isinstance(stated, Region) else stated, exact):
                return wrong
        elif ops - {"=", "~"} and not isinstance(node, Call):
            letter = unknown or min(wanted.scope.open_letters(node), default="x")
            if not same(restricted(solve([node], [letter], wanted.scope), domain), exact):
                return wrong
            if role != "option" and not _solved_form(node):
                return Objection("unfinished_answer", "it is not solved for the unknown")
        else:
            points += [named_set(item) for item in stated_items([node])]
    return _as_points(points, exact, wanted, role, sheet, unknown) if points else None


def _whole_statements(nodes: list[Node], text: str) -> list[Node]:
    """`$x < 1$ or $x > 3$` is one statement."""
    relations = tuple(n for n in nodes if isinstance(n, Relation) and not set(n.ops) <= {"=", "~"})
    if len(relations) < 2:
        return nodes
    either = re.search(r"\$,? (or|oder|ou) \$", text)
    return [Logic("or" if either else "and", relations), *(node for node in nodes if node not in relations)]


def _as_points(
    points: list[Node], exact: Solved, wanted: Wanted, role: Role, sheet: Sheet, unknown: str
) -> Objection | None:
    wrong = Objection("wrong_answer", f"it should be {describe(exact)}")
    if not isinstance(exact, Several):
        return None if len(points) == 1 and same(wanted.scope.value(points[0]), exact) else wrong
    for point in points:
        if isinstance(point, Relation) and unknown not in ("", "?"):
            named = letter_of(point.operands[0]) or letter_of(point.operands[-1]) or ""
            if unknown not in (named, named.partition("_")[0]):
                return wrong
    # A claim prints the solutions that it proposes, so being printed does not make `x = 6` a given.
    if not all(isinstance(point, Relation) for point in points):
        points = _without_givens(points, max(1, len(exact.items)), sheet)
    points = [_unknown_first(point, unknown) for point in points]
    units = set(units_after_gaps(sheet.text, sheet.locale))
    return _in_any_order(points, exact.items, wanted, role, units.pop() if len(units) == 1 else "")


def _unknown_first(node: Node, unknown: str) -> Node:
    if isinstance(node, Relation) and letter_of(node.operands[-1]) == unknown:
        return Relation(node.operands[::-1], node.ops[::-1])
    return node
