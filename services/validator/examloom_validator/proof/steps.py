"""Checks a part's worked steps against what the engine found out by itself."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from examloom_contracts.checks import Check, FirstError, Verdict
from examloom_contracts.items import Part, Step
from examloom_notation.tree import Name, Node, Number, Relation, bare, walk
from examloom_validator.proof.algebra.limits import Undecided
from examloom_validator.proof.algebra.terms import Term
from examloom_validator.proof.computed import SolutionsJudge, ValueJudge
from examloom_validator.proof.evaluation import Scope
from examloom_validator.proof.judges import Judge, judge_for
from examloom_validator.proof.knowledge import Knowledge
from examloom_validator.proof.reading import formula, mentions, read_answer
from examloom_validator.proof.results import is_finished
from examloom_validator.proof.sheet import Sheet
from examloom_validator.proof.units import has_units, without_units
from examloom_validator.proof.working import LineFault, Working


def _starting_point(check: Check | None, judge: Judge | None, sheet: Sheet) -> Working:
    if isinstance(check, Verdict):
        return _starting_point(check.of, judge_for(check.of, sheet), sheet)
    shown = [*sheet.formulas, *(formula(step.math, sheet.locale) for step in sheet.working if step.math)]
    working = Working(sheet.locale, printed=list(map(bare, shown)))
    given = tuple(
        text for text in getattr(check, "given", ()) if "@answer" not in text and "@entry" not in text
    )
    knowledge = working.measured = Knowledge(sheet.scope(given))
    definitions = [sheet.resolve(text) for text in given]
    if any(map(has_units, definitions)):
        working.counted = Knowledge()
        for definition in definitions:
            working.counted.scope = working.counted.scope.given(without_units(definition))
    if isinstance(judge, SolutionsJudge):
        knowledge.assume(judge.statements, judge.unknowns, judge.solved, judge.unrestricted)
        knowledge.variables = {n for s in judge.statements for n in judge.scope.open_letters(s)} - {
            *judge.unknowns
        }
        if any(map(has_units, judge.statements)):
            working.counted = working.counted or Knowledge()
            working.counted.objection(without_units(judge.statements[0]))
    elif isinstance(judge, ValueJudge) and isinstance(judge.bare, Term):
        knowledge.variables = {letter.lstrip("+") for letter in judge.bare.letters()}
        if not isinstance(judge.task, Relation):
            knowledge.variables |= judge.scope.open_letters(judge.task)
        knowledge.scope = knowledge.scope.where(
            {"@bare": judge.bare, "@exact": judge.exact, "@final": judge.wanted.final(judge.exact)}
        )
        working.terms = [Name("@bare"), Name("@exact"), Name("@final")]
    elif isinstance(check, FirstError):
        for node in shown[: len(sheet.formulas) + 1]:
            if isinstance(node, Relation) and Scope().open_letters(node):
                knowledge.objection(node)
    return working


def _numbers(nodes: Sequence[Node]) -> set[Fraction]:
    return {part.value for node in nodes for part in walk(node) if isinstance(part, Number)}


def _loose_ends(part: Part, sheet: Sheet) -> Iterator[LineFault]:
    """True lines may still be the working of another task, and a closing sentence may misquote the result."""
    locale, last = sheet.locale, part.steps[-1]
    answers = [node for text in (part.answer, *part.alternatives) for node in read_answer(text, locale)]
    lines = [formula(step.math, locale) for step in part.steps if step.math]
    sentences = [mentions(step.text, locale) for step in part.steps]
    stated, worked = _numbers(answers), _numbers([*lines, *(n for nodes in sentences for n in nodes)])
    result = lines[-1].operands[-1] if lines and isinstance(lines[-1], Relation) else None
    if result and is_finished(result) and stated and not stated & worked and not _same_value(result, answers):
        yield LineFault(len(part.steps), "the working never reaches the answer")
    if not last.math and lines and stated:
        printed = _numbers([*sheet.formulas, *mentions(sheet.text, locale, False), *sheet.facts.values()])
        said = _numbers(sentences[-1])
        if said and not said & stated and not said <= printed | _numbers(lines) | {Fraction(0), Fraction(1)}:
            yield LineFault(len(part.steps), "its number is not the answer")


def _same_value(node: Node, answers: list[Node]) -> bool:
    try:
        return any(Scope().holds(Relation((node, answer), ("=",))) for answer in answers)
    except Undecided:
        return False


def step_faults(part: Part, sheet: Sheet, judge: Judge | None) -> list[LineFault]:
    """An answer in sentences, such as a justification, is judged as one more step."""
    computed = isinstance(judge, ValueJudge | SolutionsJudge)
    explains = (
        part.check and part.check.kind in ("truth", "verdict", "first_error", "cases") and not part.options
    )
    if not part.steps and not explains:
        return []
    faults = _starting_point(part.check, judge, sheet).faults(
        [*part.steps, *([Step(text=part.answer)] if explains else [])]
    )
    if not faults and computed and part.steps:
        faults += _loose_ends(part, sheet)
    return faults
