"""Judges a working line by line: each statement, each continued term and each operation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from examloom_contracts.base import Locale
from examloom_contracts.items import Step
from examloom_notation.parsing import parse_operation
from examloom_notation.text import spans
from examloom_notation.tree import (
    Binary,
    Call,
    Collection,
    Name,
    Node,
    Number,
    Relation,
    Words,
    bare,
    walk,
)
from examloom_validator.proof.algebra.limits import GIVING_UP, Undecided, Undefined
from examloom_validator.proof.evaluation import Scope, branches, letter_of
from examloom_validator.proof.knowledge import Knowledge
from examloom_validator.proof.reading import formula
from examloom_validator.proof.relations import ORDERS
from examloom_validator.proof.results import stated_items
from examloom_validator.proof.sheet import Sheet
from examloom_validator.proof.units import has_units, without_units
from examloom_validator.proof.values import Several, same

_CONTINUES = re.compile(r"\s*(=|\\approx|≈)")
_LEADING_ARROW = re.compile(r"^\s*(\\(Right|Leftright)arrow|[⇒⇔]|<?=>)")
_LABEL = re.compile(r"^\s*(\\text\{ ?\(?I{1,3}'?a?\)?:? ?\}|\(I{1,3}\)|I{1,3}:)(\\quad|\\[ ;,]|:|\s)*")


class LineFault(NamedTuple):
    line: int
    """Counted from 1."""
    reason: str
    undecided: bool = False
    """The line could not be read or decided, which is not to say that it is wrong."""


def _applied(operation: str, side: Node, locale: Locale) -> Node | None:
    """None for a root, which is tested from the other end."""
    operation = re.sub(r"^\s*(\||\\mid)", "", operation).strip()
    if re.match(r"(\\pm ?|± ?)?(\\sqrt|√)", operation):
        return None
    if power := re.fullmatch(r"(?:\([^()]*\)|\{\})?(?:\^\{?([23])\}?|²)", operation):
        return Binary("^", side, Number(power[1] or "2"))
    if logarithm := re.fullmatch(r"\\?(log|lg|ln)(?:_\{?(\d+)\}?)?", operation):
        return Call(logarithm[1], (side, Number(logarithm[2])) if logarithm[2] else (side,))
    op, operand = parse_operation(operation, locale)
    return Binary("+", side, formula(operation, locale)) if op in "+-" else Binary(op, side, operand)


def _meets(side: Node, sign: str, goal: Node, scope: Scope) -> bool:
    return scope.holds(
        Relation((side, goal), ("=" if scope.open_letters(Relation((side, goal), ())) else sign,))
    )


def _operation_leads(before: Node, operation: str, after: Node, scope: Scope, locale: Locale) -> bool:
    starts, ends = stated_items([before]), stated_items([after])
    if len(starts) > 1 or len(ends) > 1:
        return all(any(_operation_leads(a, operation, b, scope, locale) for a in starts) for b in ends)
    if not (isinstance(before, Relation) and isinstance(after, Relation)):
        raise Undecided("an operation needs an equation before and after it")
    width = 3 if before.ops[0] in ORDERS and len(before.ops) == 2 else 2
    old = before.operands if width == 3 else (before.operands[0], before.operands[-1])
    reached = [_applied(operation, side, locale) for side in old]
    if None in reached:
        # Taking a root splits the equation; the solution sets of the two lines are compared anyway.
        return True
    sign, new = "~" if after.ops[0] == "~" else "=", after.operands[:width]
    return any(
        all(_meets(side, sign, goal, scope) for side, goal in zip(filter(None, reached), way, strict=False))
        for way in (new, new[::-1])
    )


def _joined(maths: list[str]) -> list[str]:
    """In a sentence, `$2 + 3$ $= 5$` is one chain."""
    chains: list[str] = []
    for math in maths:
        continues = chains and (sign := _CONTINUES.match(math)) and math[sign.end() :].strip()
        chains.append(f"{chains.pop()} {math}" if continues else math)
    return chains


def _is_statement(node: Node) -> bool:
    return not isinstance(node, Call) and any(isinstance(part, Relation) for part in walk(node))


@dataclass
class Working:
    locale: Locale
    measured: Knowledge = field(default_factory=Knowledge)
    counted: Knowledge | None = None
    """The same without units, as in `A = 3 · 4 = 12 cm²`; None where the task has no units."""
    printed: Sequence[Node] = ()
    """A line may quote these, true or not."""
    terms: Sequence[Node] = ()
    """What a line that is only a term may equal: the task's value, and then the line before."""
    last: Node | None = None
    mixes_units: bool = False

    def faults(self, steps: Sequence[Step]) -> list[LineFault]:
        found, operation = [], ""
        for number, step in enumerate(steps, 1):
            try:
                reasons = [self.aside(span) for span in _joined(spans(step.text))]
                if step.math:
                    reasons.append(self.line(step.math, operation))
                found += [LineFault(number, reason) for reason in reasons if reason][:1]
            except Undefined as error:
                found.append(LineFault(number, str(error)))
            except GIVING_UP as error:
                found.append(LineFault(number, str(error), undecided=True))
            operation = step.operation if step.math or step.operation else operation
        if operation:
            found.append(LineFault(len(steps), "its operation leads to no further line"))
        return found

    def aside(self, math: str) -> str | None:
        """Mathematics inside a sentence: a term there claims nothing."""
        try:
            node = formula(math, self.locale)
        except Undecided:
            parse_operation(math, self.locale)
            return None
        if not _is_statement(node) or bare(node) in self.printed or self._is_contradiction(node, None):
            return None
        reason = None if self.measured.is_test_value(node) else self.statement(node)
        return reason and f"${math}$: {reason}"

    def line(self, math: str, operation: str) -> str | None:
        math = _LABEL.sub("", _LEADING_ARROW.sub("", math))
        node, before = formula(math, self.locale), self.last
        continued = _CONTINUES.match(math)
        self.last = node
        if continued or not _is_statement(node):
            if operation and isinstance(before, Relation):
                raise Undecided("an operation needs an equation after it")
            return self._term(node, before, continued[1] if continued else "")
        if operation and before and not self._leads(before, operation, node):
            return f"the operation {operation} does not lead to it"
        quoted = not self.measured.scope.open_letters(node) and bare(node) in self.printed
        return None if quoted or self._is_contradiction(node, before) else self.statement(node)

    def _leads(self, before: Node, operation: str, node: Node) -> bool:
        scope = self.measured.scope
        return _operation_leads(before, operation, node, scope, self.locale) or (
            has_units(before) != has_units(node)
            and _operation_leads(without_units(before), operation, without_units(node), scope, self.locale)
        )

    def _is_contradiction(self, node: Node, before: Node | None) -> bool:
        """3 = 5 rightly ends the working of an equation that has no solution."""
        knowledge = self.measured
        truths = [letter.sets[0] for letter in knowledge.letters.values()]
        truths += [knowledge.system[2]] if knowledge.system else []
        if not isinstance(node, Relation) or not any(same(truth, Several("set", ())) for truth in truths):
            return False
        scope = knowledge.scope
        if scope.open_letters(node) or scope.holds(node) or len(node.operands) > 2:
            return False
        if not isinstance(before, Relation) or knowledge.system:
            return True
        gaps = [scope.term(Binary("-", line.operands[0], line.operands[-1])) for line in (before, node)]
        return bool(gaps[0].letters()) or gaps[0].equals(gaps[1]) or gaps[0].equals(-gaps[1])

    def _term(self, node: Node, before: Node | None, sign: str) -> str | None:
        if not sign and isinstance(node, Collection | Words | Name):
            return None
        operands, ops = (node.operands, node.ops) if isinstance(node, Relation) else ((node,), ())
        starts = [before.operands[-1] if isinstance(before, Relation) else before] if before else []
        if isinstance(before, Relation) and letter_of(before.operands[0]) and self._is_quoted(starts[0]):
            starts = [before.operands[0]]
        if not sign or not starts:
            starts += self.terms
            if not starts or bare(node) in self.printed:
                self.measured.scope.value(branches(node)[0])
                self.measured.variables |= (
                    self.measured.scope.open_letters(node) - self.measured.letters.keys()
                )
                return None
        op = "=" if sign in ("", "=") else "~"
        if not sign:
            self.measured.variables |= self.measured.solved_scope().open_letters(node)
        elif op == "=" and self._is_rewritten(starts[0], operands[0]):
            chain = Relation((starts[0], operands[0]), (op,))
            if not self.measured.scope.holds(chain):
                return "it is not equal to what it continues"
        reasons = (self.statement(Relation((start, *operands), (op, *ops))) for start in starts)
        return None if any(reason is None for reason in reasons) else "it is not equal to what it continues"

    def _is_rewritten(self, term: Node, following: Node) -> bool:
        """A term that continues one in the same letters makes an identity, not an equation to solve."""
        scope = self.measured.solved_scope()
        letters = scope.open_letters(term) - self.measured.letters.keys() - self.measured.variables
        return bool(letters) and letters == scope.open_letters(following) and not self.measured.system

    def _is_quoted(self, node: Node) -> bool:
        return bool(self.measured.solved_scope().open_letters(node) - self.measured.variables)

    def statement(self, node: Node) -> str | None:
        units = has_units(node)
        if units and self.counted is None:
            self.counted = self.measured.copy()
            self.mixes_units = bool(self.measured.letters or self.measured.system)
        if self.counted is None:
            return self.measured.objection(node)
        sides = node.operands if isinstance(node, Relation) else (node,)
        bare_sides = [s for s in sides if not has_units(s) and any(isinstance(p, Number) for p in walk(s))]
        has_letters = bool(Scope().open_letters(node))
        self.mixes_units |= bool(bare_sides) and has_letters
        reasons = [_attempt(self.measured, node), _attempt(self.counted, without_units(node))]
        lenient = bool(bare_sides) or (self.mixes_units and has_letters)
        if reasons[0] and not (lenient and not reasons[1]) and not self._holds_by_link(node):
            if isinstance(reasons[0], Undecided):
                raise reasons[0]
            return reasons[0]
        return None

    def _holds_by_link(self, node: Node) -> bool:
        """3 · 40 = 120 cm = 1.2 m: the first link holds without units and the second with them."""
        if not isinstance(node, Relation) or len(node.ops) < 2:
            return False
        links = (Relation(node.operands[n : n + 2], (op,)) for n, op in enumerate(node.ops))
        return not any(map(self.statement, links))


def _attempt(knowledge: Knowledge, node: Node) -> str | Undecided | None:
    try:
        return knowledge.objection(node)
    except Undecided as error:
        return error


def first_error(sheet: Sheet) -> int | None:
    """The first printed line that does not follow from the task and the lines before it."""
    if not sheet.working:
        raise Undecided("the question prints no working")
    working = Working(sheet.locale, Knowledge(strict=True))
    for node in sheet.formulas:
        if isinstance(node, Relation | Collection) and _is_statement(node) and Scope().open_letters(node):
            working.measured.objection(node)
    working.terms = [node for node in sheet.formulas if isinstance(node, Binary | Call)][:1]
    working.measured.variables = {
        n for term in working.terms for n in working.measured.solved_scope().open_letters(term)
    }
    faults = working.faults(sheet.working)
    if faults and faults[0].undecided:
        raise Undecided(f"line {faults[0].line} of the printed working: {faults[0].reason}")
    return faults[0].line if faults else None
