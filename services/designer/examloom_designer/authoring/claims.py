"""Ties a skill's check to the text that the pupil will see, wherever a language puts each formula."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, TypeVar

from pydantic import BaseModel

from examloom_contracts.checks import Case, Cases, Check
from examloom_designer.authoring.problem import Problem
from examloom_designer.authoring.values import Fixed, Price, Printable, Quantity, Say, neutral, plain
from examloom_designer.authoring.voice import Voice
from examloom_notation import tree
from examloom_notation.numbers import numbers_in_prose
from examloom_notation.parsing import parse
from examloom_notation.text import prose, spans

M = TypeVar("M", bound=BaseModel)
_REFERENCE = re.compile(r"@(\w+)")
_LITERAL = re.compile(r"(?<![@\w.])\d+(?:\.\d+)?")
_NOT_FORMULAS = frozenset({"kind", "form", "unit", "domain", "unused", "text", "candidate"})


def by_case(*, constants: tuple[str, ...] = (), **statements: str) -> Cases:
    """The answer is `Say(key)` for the key whose statement holds."""
    cases = tuple(Case(text=key, when=when) for key, when in statements.items())
    return Cases(cases=cases, constants=constants)


def bind(problem: Problem, voice: Voice, shown: str, entry: str = "") -> Check | None:
    """`@name` becomes `@n` where that value is the n-th formula shown, and else the value itself."""
    if problem.check is None:
        return None
    scope, printed = problem.scope(), spans(shown)

    def reference(found: re.Match[str]) -> str:
        if found[1] in ("answer", "entry") or found[1] not in scope:
            return found[0]
        text = voice.text(scope[found[1]], scope)
        if text == entry and text.startswith("$"):
            return "@entry"
        if text.startswith("$") and text[1:-1] in printed:
            return f"@{printed.index(text[1:-1]) + 1}"
        return _operand(scope[found[1]])

    check = _rewritten(problem.check, lambda formula: _REFERENCE.sub(reference, formula))
    changes: dict[str, Any] = {"unused": _unused(check, shown, entry, voice)}
    if isinstance(check, Cases):
        changes["cases"] = tuple(
            Case(text=voice.text(Say(case.text), scope), when=case.when) for case in check.cases
        )
    for name, implied in _implied(problem.answer, voice):
        if getattr(check, name, "") is None:
            changes[name] = implied
    return check.model_copy(update=changes)


def _implied(answer: Printable, voice: Voice) -> Iterator[tuple[str, object]]:
    if isinstance(answer, Price):
        yield "unit", voice.currency
    if isinstance(answer, Quantity | Fixed) and answer.unit:
        yield "unit", answer.unit
    if isinstance(answer, Fixed):
        yield "decimals", answer.places


def _operand(value: Printable) -> str:
    formula = neutral(value)
    return f"({formula})" if isinstance(parse(formula), tree.Binary | tree.Sign) else formula


def _rewritten(model: M, change: Callable[[str], str]) -> M:
    def rewrite(field: Any) -> Any:
        if isinstance(field, str):
            return change(field)
        if isinstance(field, tuple):
            return tuple(map(rewrite, field))
        return _rewritten(field, change) if isinstance(field, BaseModel) else field

    fields = {name: rewrite(field) for name, field in vars(model).items() if name not in _NOT_FORMULAS}
    return model.model_copy(update=fields)


def _unused(check: Check, shown: str, entry: str, voice: Voice) -> tuple[str, ...]:
    """The printed numbers that the check leaves out, such as a year or the 2 of "2 decimal places"."""
    formulas: list[str] = []
    _rewritten(check, lambda formula: formulas.append(formula) or formula)  # type: ignore[func-returns-value]
    referred = {name for formula in formulas for name in _REFERENCE.findall(formula)}
    used = {Fraction(digits) for formula in formulas for digits in _LITERAL.findall(formula)}
    printed = numbers_in_prose(prose(f"{shown}\n{entry}"), voice.locale)
    for position, span in enumerate(spans(shown), 1):
        if str(position) not in referred and any(map(str.isdigit, span)):
            nodes = tree.walk(parse(span, voice.locale))
            printed += [node.value for node in nodes if isinstance(node, tree.Number)]
    return tuple(dict.fromkeys([*check.unused, *(plain(number) for number in printed if number not in used)]))
