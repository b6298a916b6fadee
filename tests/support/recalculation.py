"""Whether a changed number leaves a question's answers as they were, worked out without the validator."""

import operator
from fractions import Fraction
from itertools import pairwise

from examloom_contracts.base import Locale
from examloom_contracts.checks import Cases, Condition, Solutions, Truth, Value, Verdict
from examloom_contracts.items import Part, Question
from examloom_notation.parsing import parse
from examloom_notation.text import spans
from examloom_notation.tree import (
    Binary,
    Call,
    Group,
    Name,
    Node,
    NotationError,
    Number,
    Quantity,
    Ref,
    Relation,
    Sign,
)

_OPERATIONS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "": operator.mul,
    ":": operator.truediv,
    "/": operator.truediv,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


_SIZES = {"mm": 1, "cm": 10, "m": 1000, "km": 10**6, "g": 1, "kg": 1000, "s": 1, "min": 60, "h": 3600}


class _Arithmetic:
    """The four operations and comparisons on fractions. Anything else raises LookupError."""

    def __init__(self, text: str, answer: str, locale: Locale) -> None:
        self.answer = (spans(answer) or answer.split() or [""])[-1]
        self.spans, self.locale, self.letters = spans(text), locale, {}

    def resolved(self, node: Node) -> Node:
        if not isinstance(node, Ref):
            return node
        return parse(self.answer if node.name == "answer" else self.spans[int(node.name) - 1], self.locale)

    def value(self, node: Node) -> Fraction | bool | str:
        match self.resolved(node):
            case Number() as number:
                return number.value
            case Name(name):
                return self.letters[name]
            case Group(inner):
                return self.value(inner)
            case Sign("-", operand):
                return -self.value(operand)
            case Call("abs", (inner,)):
                return abs(self.value(inner))
            case Quantity(size, unit):
                return self.value(size) * _SIZES[unit]
            case Call("mixed", (whole, top, bottom)):
                return self.value(whole) + self.value(top) / self.value(bottom)
            case Binary("^", base, Number(digits)):
                return self.value(base) ** int(digits)
            case Binary(op, left, right):
                return _OPERATIONS[op](self.value(left), self.value(right))
            case Relation((left, right), ("?",)) | Call("compare", (left, right)):
                return next(sign for sign in "<=>" if _OPERATIONS[sign](self.value(left), self.value(right)))
            case Relation(operands, ops):
                sides = pairwise(map(self.value, operands))
                return all(_OPERATIONS[op](*pair) for op, pair in zip(ops, sides, strict=True))
        raise LookupError(node)

    def define(self, node: Node) -> None:
        match self.resolved(node):
            case Relation((Name(name), value), ("=",)):
                self.letters[name] = self.value(value)
            case _:
                raise LookupError(node)


def _outcome(stem: str, part: Part, locale: Locale) -> object:
    sums, check = _Arithmetic(f"{stem}\n{part.prompt}", part.answer, locale), part.check
    claim = check.of if isinstance(check, Verdict) else check
    if isinstance(check, Verdict) and check.candidate not in f"{stem}\n{part.prompt}":
        raise LookupError(check.candidate)
    for definition in getattr(claim, "given", ()):
        sums.define(parse(definition))
    match check:
        case Value(expression=formula) | Truth(statement=formula) if "@" in formula:
            return sums.value(parse(formula))
        case Cases(cases=cases) if all("@" in case.when for case in cases):
            return [sums.value(parse(case.when)) for case in cases]
        case Condition(statements=statements) if not part.options:
            return all(sums.value(parse(statement)) for statement in statements)
        case Verdict(of=Value(expression=formula)) if "@" in formula:
            return sums.value(parse(formula)) == sums.value(parse(check.candidate.strip("$"), locale))
        case Verdict(of=Solutions(statements=(formula,))) if "@" in formula:
            sums.define(parse(check.candidate.strip("$"), locale))
            return sums.value(parse(formula))
    raise LookupError(check)


def _stays_right(stems: tuple[str, str], old: Part, new: Part, locale: Locale) -> bool:
    before, after = stems[0] + old.prompt, stems[1] + new.prompt
    is_open = isinstance(old.check, Condition) and before == after
    decidable = is_open or (old.answer == new.answer and spans(before) != spans(after))
    return decidable and _outcome(stems[0], old, locale) == _outcome(stems[1], new, locale)


def harmless(question: Question, mutant: Question, locale: Locale) -> bool:
    """A change that this arithmetic cannot decide is not."""
    try:
        return all(
            _stays_right((question.stem, mutant.stem), old, new, locale)
            for old, new in zip(question.parts, mutant.parts, strict=True)
            if (question.stem, old) != (mutant.stem, new)
        )
    except (LookupError, NotationError, ZeroDivisionError, ValueError, TypeError):
        return False
