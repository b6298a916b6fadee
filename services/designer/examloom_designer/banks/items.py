"""A bank's items as task forms."""

from collections.abc import Sequence
from functools import partial

from examloom_contracts.bank import Bank, BankItem, BankPart
from examloom_contracts.base import Bloom, Level
from examloom_contracts.items import QuestionType
from examloom_designer.authoring.draw import Draw
from examloom_designer.banks.parts import local, posed, response_of
from examloom_designer.banks.reading import invalid
from examloom_designer.forms.form import Body, Form

_TYPES: dict[str, QuestionType] = {
    "choice": "multiple_choice",
    "select": "multiple_select",
    "gap": "fill_blank",
    "match": "matching",
    "order": "ordering",
    "categorize": "categorize",
}
_LIKELY_LEVEL: dict[Bloom, Level] = {"Analyze": "medium", "Evaluate": "hard", "Create": "hard"}
_ESSAY_LINES = 10
MOST_PARTS = 12


def item_name(item: BankItem, position: int) -> str:
    return item.id or f"item {position}"


def parts_of(item: BankItem) -> Sequence[BankPart]:
    return item.parts or [item]


def forms_of(bank: Bank, shift: int = 0) -> list[Form]:
    """`shift` turns the bank's grades into those of the USA."""
    names = [item_name(item, position) for position, item in enumerate(bank.items, 1)]
    for name, item in zip(names, bank.items, strict=True):
        if flaw := "Another item has the same id." if names.count(name) > 1 else _flaw(item):
            raise invalid(f"{bank.id or 'The bank'}, {name}", flaw)
    return [_form(name, item, shift) for name, item in zip(names, bank.items, strict=True)]


def _flaw(item: BankItem) -> str:
    if item.parts and (stray := item.model_fields_set & BankPart.model_fields.keys() - {"figure"}):
        return f"With parts, {' and '.join(sorted(stray))} belong in a part; the shared text is the stem."
    if (item.pick or 0) > len(item.parts):
        return f"It has fewer parts than the {item.pick} to pick."
    if len(item.parts) > MOST_PARTS and not item.pick:
        return f"A question has at most {MOST_PARTS} parts. Add pick, or split it."
    for part in parts_of(item):
        kinds = (part.answer, part.right, part.holds is not None, part.pairs, part.order, part.categories)
        if sum(map(bool, kinds)) != 1:
            return "Give exactly one of answer, right, holds, pairs, order and categories."
        if not (part.prompt or item.stem):
            return "It has no prompt."
        if part.right and not part.wrong:
            return "Options that are right need others that are wrong."
        if 1 in map(len, (part.pairs, part.order, part.categories)):
            return "Matching, ordering and sorting need at least two entries."
    return ""


def _form(name: str, item: BankItem, shift: int) -> Form:
    kind = item.type or _type(item)
    bloom = item.bloom or ("Create" if kind == "essay" else "Evaluate" if kind == "justify" else "Understand")
    return Form(
        name=name,
        type=kind,
        build=partial(_build, item, kind),
        blooms=(bloom, bloom, bloom),
        levels=[_LIKELY_LEVEL.get(bloom, "easy")],
        codes=item.codes or None,
        grades=(min(item.grades) + shift, max(item.grades) + shift) if item.grades else None,
        when=(lambda pupils: pupils.country in item.countries) if item.countries else None,
        needs=item.needs,
        concepts=item.concepts,
        fixed=item.pick in (None, len(item.parts)),
        reveals=frozenset(item.reveals),
    )


def _type(item: BankItem) -> QuestionType:
    first = parts_of(item)[0]
    if first.holds is not None:
        return "true_false"
    if (first.lines or 0) >= _ESSAY_LINES:
        return "essay"
    return _TYPES.get(response_of(first, "short_answer"), "figure" if item.figure else "short_answer")


def _build(item: BankItem, kind: QuestionType, draw: Draw) -> Body:
    parts, stem = parts_of(item), local(item.stem, draw)
    if item.pick and item.pick < len(parts):
        count = min(draw.size or item.pick, item.pick + 2, len(parts))
        # Questions on a passage follow its course; other parts may come in any order.
        parts = [parts[at] for at in sorted(draw.sample(range(len(parts)), count))]
    return Body(stem, [posed(part, kind, draw) for part in parts], item.figure if item.parts else None)
