"""Checks a part's worked steps against what the engine found out by itself."""

from collections.abc import Iterator
from contextlib import suppress

from examloom_contracts.checks import Check, FirstError, Solutions, Value, Verdict
from examloom_contracts.figures import Figure
from examloom_contracts.items import Part, Step
from examloom_notation.parsing import parse
from examloom_notation.printing import plain
from examloom_notation.text import spans
from examloom_notation.tree import Binary, Call, Collection, Name, Node, Ref, Relation, bare, names, walk
from examloom_validator.proof.algebra.limits import Undecided
from examloom_validator.proof.algebra.terms import Term
from examloom_validator.proof.computed import SolutionsJudge, ValueJudge
from examloom_validator.proof.evaluation import Scope
from examloom_validator.proof.free_lines import (
    against_the_figure,
    other_curves,
    other_dimension,
    wrong_parameters,
)
from examloom_validator.proof.judges import Judge, judge_for
from examloom_validator.proof.knowledge import Knowledge
from examloom_validator.proof.quoted import misquoted
from examloom_validator.proof.reading import as_one, formula, read_answer
from examloom_validator.proof.relevance import (
    loose_ends,
    miscopied_result,
    miscopies,
    other_task,
    stray_values,
)
from examloom_validator.proof.sheet import Sheet, formulas_of
from examloom_validator.proof.staleness import outdated
from examloom_validator.proof.units import has_units, without_units
from examloom_validator.proof.working import LineFault, Working

_ABOUT_EQUATIONS = frozenset({"solutions", "solution", "equivalent", "same_equation"})
_EXPLAINED = frozenset({"truth", "verdict", "first_error", "cases"})


def _equations_of(check: Check, sheet: Sheet) -> set[Node]:
    """Those that a check solves on the way, as in `count(solutions(@1)) = 0`."""
    calls = [part for text in formulas_of(check) for part in walk(parse(text)) if isinstance(part, Call)]
    args = [arg for call in calls if call.name in _ABOUT_EQUATIONS for arg in call.args]
    nodes = [sheet.resolve(plain(arg)) for arg in args if Ref("answer") not in walk(arg)]
    return {node for node in nodes if isinstance(node, Relation)}


def _printed_terms(shown: list[Node]) -> list[Node]:
    """Terms alone, and the sides of an equation with a parameter."""
    equations = [node.operands for node in shown if isinstance(node, Relation) and len(names(node)) > 1]
    sides = [side for pair in equations if all(isinstance(side, Binary) for side in pair) for side in pair]
    return [bare(node) for node in (*shown, *sides) if isinstance(node, Binary)]


def _with_value(working: Working, judge: ValueJudge) -> None:
    knowledge = working.measured
    if not isinstance(judge.bare, Term):
        return
    knowledge.variables = {letter.lstrip("+") for letter in judge.bare.letters()}
    if not any(isinstance(part, Relation | Call) for part in walk(judge.task)):
        knowledge.variables |= judge.scope.open_letters(judge.task)
    values = {"@bare": judge.bare, "@exact": judge.exact, "@final": judge.wanted.final(judge.exact)}
    knowledge.scope, working.terms = knowledge.scope.where(values), list(map(Name, values))


def _with_solutions(working: Working, judge: SolutionsJudge) -> None:
    working.measured.assume(judge.statements, judge.unknowns, judge.solved, judge.unrestricted)
    letters = {letter for statement in judge.statements for letter in judge.scope.open_letters(statement)}
    working.measured.variables = letters - set(judge.unknowns)
    if any(map(has_units, judge.statements)):
        working.counted = working.counted or Knowledge()
        working.counted.objection(without_units(judge.statements[0]))


def _starting_point(check: Check | None, judge: Judge | None, sheet: Sheet, shown: list[Node]) -> Working:
    if isinstance(check, Verdict):
        return _starting_point(check.of, judge_for(check.of, sheet), sheet, shown)
    given = tuple(text for text in getattr(check, "given", ()) if "@answer" not in text)
    knowledge = Knowledge(sheet.scope(given), rewritten=_printed_terms(shown))
    working = Working(sheet.locale, knowledge, printed=list(map(bare, shown)))
    definitions = [sheet.resolve(text) for text in given]
    if any(map(has_units, definitions)):
        working.counted = Knowledge(Scope().given(Collection("list", tuple(map(without_units, definitions)))))
    if isinstance(judge, SolutionsJudge):
        _with_solutions(working, judge)
    elif isinstance(judge, ValueJudge):
        _with_value(working, judge)
    if isinstance(check, FirstError):
        for node in shown[: len(sheet.formulas) + 1]:
            if isinstance(node, Relation) and Scope().open_letters(node):
                knowledge.objection(node)
    elif check and not isinstance(judge, SolutionsJudge) and len(found := _equations_of(check, sheet)) == 1:
        knowledge.objection(found.pop())
    return working


def _row_faults(place: int, part: Part, sheet: Sheet, shown: list[Node]) -> list[LineFault]:
    """A step of a matching part is the whole working for one of its entries, joined by arrows."""
    row = part.steps[place]
    pieces = row.text.split(" → ")
    lines = [Step(math=p[1:-1]) if spans(p) == [p[1:-1]] and pieces[1:] else Step(text=p) for p in pieces]
    faults: list[LineFault] = []
    in_turn = [part.entries[place]] if len(part.steps) == len(part.entries) else []
    for entry in [e for e in part.entries if e.text == pieces[0]] or [*in_turn, *part.entries]:
        own, check = (
            sheet.knowing(entry=as_one(read_answer(entry.text, sheet.locale))),
            entry.check or part.check,
        )
        judge = judge_for(check, own) if isinstance(check, Value | Solutions) else None
        found = _starting_point(check, judge, own, shown).faults([*lines, Step(math=row.math)])
        if (
            not found
            and not judge
            and lines[0].math
            and miscopies(formula(lines[0].math, sheet.locale), shown)
        ):
            return [LineFault(1, "it is not a printed equation")]
        if not found:
            return []
        faults = faults or found
    return faults


def _if_decidable(*searches: Iterator[LineFault]) -> Iterator[LineFault]:
    """These look for evidence against lines that are all true, so one that gives up has found none."""
    for search in searches:
        with suppress(Undecided):
            yield from search


def step_faults(part: Part, sheet: Sheet, judge: Judge | None, figure: Figure | None) -> list[LineFault]:
    """An answer in sentences, such as a justification, is judged as one more step."""
    explains = part.check and part.check.kind in _EXPLAINED and not part.options and not part.entries
    if not part.steps and not explains:
        return []
    shown = [*sheet.formulas, *(formula(step.math, sheet.locale) for step in sheet.working if step.math)]
    shown += Sheet("\n".join(entry.text for entry in part.entries), sheet.locale).formulas
    if part.entries and not any(step.operation for step in part.steps):
        rows = (_row_faults(place, part, sheet, shown) for place in range(len(part.steps)))
        return [faults[0]._replace(line=number) for number, faults in enumerate(rows, 1) if faults]
    steps = [*part.steps, Step(text=part.answer)] if explains else part.steps
    faults = _starting_point(None if part.entries else part.check, judge, sheet, shown).faults(steps)
    if not faults and isinstance(judge, ValueJudge | SolutionsJudge):
        faults += loose_ends(part, sheet)
    elif not faults and part.check and not isinstance(part.check, FirstError):
        faults += other_task(part, sheet)
    if faults or not judge or not part.check:
        return faults
    return [
        *stray_values(part, sheet),
        *misquoted(part.steps, sheet.locale, shown),
        *miscopied_result(part, sheet),
        *_if_decidable(
            wrong_parameters(part, sheet),
            other_curves(part, sheet),
            other_dimension(part, sheet),
            against_the_figure(part, sheet, figure),
            outdated(part, part.check, sheet),
        ),
    ]
