"""Lines that are all true may still be the working of another task."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from examloom_contracts.checks import Solutions, Value, Verdict
from examloom_contracts.items import Part
from examloom_notation.tree import (
    Binary,
    Collection,
    Gap,
    Name,
    Node,
    Number,
    Quantity,
    Relation,
    Sign,
    bare,
    children,
    names,
    walk,
)
from examloom_validator.proof.algebra.limits import Undecided
from examloom_validator.proof.algebra.terms import Term
from examloom_validator.proof.computed import ValueJudge
from examloom_validator.proof.evaluation import Scope, letter_of, literal_value
from examloom_validator.proof.judges import judge_for, objection_to
from examloom_validator.proof.reading import formula, mentions, read_answer
from examloom_validator.proof.results import is_finished, stated_items
from examloom_validator.proof.sheet import Sheet
from examloom_validator.proof.solving import conjuncts
from examloom_validator.proof.values import same
from examloom_validator.proof.working import LineFault


def _numbers(nodes: Sequence[Node]) -> set[Fraction]:
    return {part.value for node in nodes for part in walk(node) if isinstance(part, Number)}


def loose_ends(part: Part, sheet: Sheet) -> Iterator[LineFault]:
    """A working that misses the answer, and a closing sentence that misquotes it."""
    locale, last = sheet.locale, part.steps[-1]
    answers = [node for text in (part.answer, *part.alternatives) for node in read_answer(text, locale)]
    lines = [formula(step.math, locale) for step in part.steps if step.math]
    sentences = [mentions(step.text, locale) for step in part.steps]
    stated, worked = _numbers(answers), _numbers([*lines, *(n for nodes in sentences for n in nodes)])
    result = lines[-1].operands[-1] if lines and isinstance(lines[-1], Relation) else None
    if result and is_finished(result) and stated and not stated & worked and not _same_value(result, answers):
        yield LineFault(len(part.steps), "the working never reaches the answer")
    if not last.math and lines and stated:
        printed = [*sheet.formulas, *mentions(sheet.text, locale, False), *sheet.facts.values()]
        known = {literal_value(piece) for node in (*printed, *lines) for piece in walk(node)}
        said = {_size(node) for node in sentences[-1]}
        right = {_size(item) for item in stated_items(answers)}
        if None not in right and not said & right and not said <= known | {None, 0, 1}:
            yield LineFault(len(part.steps), "its number is not the answer")


def _size(node: Node) -> Fraction | None:
    match node:
        case Relation(operands):
            return _size(operands[-1])
        case Quantity(size) | Sign(_, size):
            return _size(size)
    return literal_value(node)


def stray_values(part: Part, sheet: Sheet) -> Iterator[LineFault]:
    """A line such as `y = 118°` is derived from nothing, so its number must at least belong to the task."""
    locale, given = sheet.locale, getattr(part.check, "given", ())
    lines = [formula(step.math, locale) if step.math else Gap() for step in part.steps]
    seen = {letter for node in sheet.formulas if children(node) for letter in names(node)}
    for place, line in enumerate(lines):
        if isinstance(line, Relation) and line.ops == ("=",) and (letter := letter_of(line.operands[0])):
            answers = [
                node for text in (part.answer, *part.alternatives) for node in read_answer(text, locale)
            ]
            size = _size(line)
            if size and f"{letter} = @answer" in given and size not in map(_size, answers):
                yield LineFault(place + 1, f"it gives {letter} another value than the answer")
            elif size and size != 1 and letter not in seen and not isinstance(part.check, Solutions):
                others = [*lines[:place], *lines[place + 1 :], *answers, *sheet.facts.values()]
                others += [node for step in part.steps for node in mentions(step.text, locale)]
                if not _numbers([line.operands[1]]) & _numbers([*others, *mentions(sheet.text, locale)]):
                    yield LineFault(place + 1, "its number is neither given nor used")
        seen |= Scope().open_letters(line)


def undrawn_numbers(part: Part, sheet: Sheet, drawn: set[Fraction]) -> set[Fraction]:
    """Those in the words of a drawing's answer that neither the task, the drawing nor the steps hold."""
    locale = sheet.locale
    known = [*sheet.facts.values(), *mentions(sheet.text, locale)]
    known += [formula(step.math, locale) for step in part.steps if step.math]
    known += [node for step in part.steps for node in mentions(step.text, locale)]
    values = {
        abs(value) for node in known for piece in walk(node) if (value := literal_value(piece)) is not None
    }
    return (
        _numbers(mentions(part.answer, locale))
        - _numbers(known)
        - values
        - drawn
        - {Fraction(0), Fraction(1)}
    )


def _same_value(node: Node, answers: list[Node]) -> bool:
    try:
        return any(Scope().holds(Relation((node, answer), ("=",))) for answer in answers)
    except Undecided:
        return False


def differences(first: Node, second: Node) -> int:
    """In numbers and operators; 2 stands for any other difference."""
    if isinstance(first, Number) and isinstance(second, Number):
        return int(first.value != second.value)
    below = children(first), children(second)
    if type(first) is not type(second) or len(below[0]) != len(below[1]) or not below[0]:
        return 0 if first == second else 2
    own = getattr(first, "op", "") != getattr(second, "op", "")
    return own + sum(map(differences, *below))


def miscopies(line: Node, printed: Sequence[Node]) -> bool:
    """Whether a first line is a printed equation with one number or operator changed."""
    if not isinstance(line, Relation) or not any(
        isinstance(part, Binary) and names(part) for part in walk(line)
    ):
        return False
    return min((differences(bare(line), bare(node)) for node in printed), default=0) == 1


def miscopied_result(part: Part, sheet: Sheet) -> Iterator[LineFault]:
    """A working that ends in the answer, such as y = 2x + 3 or a system, but for one number or operator."""
    lines = {n: bare(formula(step.math, sheet.locale)) for n, step in enumerate(part.steps, 1) if step.math}
    stated = Sheet("\n".join((part.answer, *part.alternatives)), sheet.locale).formulas
    told = Sheet("\n".join(step.text for step in part.steps), sheet.locale).formulas
    worked, printed = {*lines.values(), *map(bare, told)}, set(map(bare, sheet.formulas))
    system = stated[0].items if stated and isinstance(stated[0], Collection) else ()
    for place in list(lines)[-len(system) or -1 :]:
        line = lines[place]
        if not isinstance(line, Relation) or line.ops != ("=",) or len(Scope().open_letters(line)) < 2:
            continue
        named = line.operands[0] if letter_of(line.operands[0]) else Gap()
        answers = [
            bare(node if isinstance(node, Relation) else Relation((named, node), ("=",)))
            for node in stated_items(stated)
        ]
        missing = set(answers) - worked if system else set() if set(answers) & worked else set(answers)
        if line not in {*printed, *answers} and any(differences(line, each) == 1 for each in missing):
            yield LineFault(place, "it is not the equation of the answer")


def _tries_another_equation(check: Verdict, lines: list[Node], sheet: Sheet) -> bool:
    """Putting the candidate in must lead to the values that the printed sides take."""
    candidate = read_answer(check.candidate, sheet.locale)[0]
    if not isinstance(check.of, Solutions) or not isinstance(candidate, Relation) or candidate.ops != ("=",):
        return False
    sums = [line for line in lines if isinstance(line, Relation) and line != candidate]
    if not isinstance(candidate.operands[0], Name) or not sums or any(map(Scope().open_letters, sums)):
        return False
    scope = sheet.scope(check.of.given).given(candidate)
    statements = [part for text in check.of.statements for part in conjuncts(sheet.resolve(text))]
    if len(statements) != 1 or not isinstance(statements[0], Relation):
        return False
    try:
        due = [scope.value(side) for side in statements[0].operands if names(side)]
        reached = [scope.value(side) for line in sums for side in line.operands]
    except Undecided:
        return False
    return not all(any(same(value, other) for other in reached) for value in due)


def _misses_the_value(part: Part, check: Value, sheet: Sheet) -> Iterator[LineFault]:
    """A "no" fits many tasks, so a working that closes with a result must have reached this task's."""
    last, locale = part.steps[-1], sheet.locale
    if last.math or len(closing := mentions(last.text, locale)) != 1 or not is_finished(closing[0]):
        return
    lines = [formula(step.math, locale) for step in part.steps if step.math]
    if not lines or not isinstance(lines[-1], Relation) or lines[-1].operands[-1] != closing[0]:
        return
    judge = judge_for(check, sheet)
    if not isinstance(judge, ValueJudge) or not isinstance(judge.exact, Term) or judge.exact.letters():
        return
    due, scope = (judge.bare, judge.exact, judge.wanted.final(judge.exact)), Scope()
    try:
        pieces = (piece for line in lines for piece in walk(line) if is_finished(piece))
        if any(same(scope.value(piece), value) for piece in pieces for value in due):
            return
        if objection_to(judge, last.text, "alternative"):
            yield LineFault(len(part.steps), "the working never reaches the task's value")
    except Undecided:
        return


def other_task(part: Part, sheet: Sheet) -> Iterator[LineFault]:
    """For an answer such as "no solution" or "false", which many tasks share."""
    lines = [formula(step.math, sheet.locale) for step in part.steps if step.math]
    if lines and miscopies(lines[0], sheet.formulas):
        yield LineFault(1, "it is not the printed equation")
    elif isinstance(part.check, Verdict) and _tries_another_equation(part.check, lines, sheet):
        yield LineFault(1, "it puts the number into another equation than the printed one")
    elif isinstance(part.check, Verdict) and isinstance(part.check.of, Value) and part.steps:
        yield from _misses_the_value(part, part.check.of, sheet)
