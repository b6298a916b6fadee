"""Ties a check to the printed task, so that a changed number or operator on the sheet is caught."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from examloom_contracts.checks import Cases, Check, Drawing, Verdict
from examloom_notation.parsing import parse
from examloom_notation.text import prose
from examloom_notation.tree import (
    Binary,
    Call,
    Collection,
    Name,
    Node,
    Number,
    Quantity,
    Ref,
    Relation,
    Sign,
    children,
    ungrouped,
    walk,
)
from examloom_validator.proof.evaluation import letter_of, literal_value
from examloom_validator.proof.judges import candidate_pattern
from examloom_validator.proof.reading import formula, mentions
from examloom_validator.proof.results import Objection, is_finished
from examloom_validator.proof.sheet import Sheet, formulas_of
from examloom_validator.proof.units import unit_worth
from examloom_validator.proof.wording import wording

_FREE = {Fraction(0), Fraction(1)}
_SENTENCE_END = re.compile(r"[.?!]\s")


def numbers_in(node: Node) -> set[Fraction]:
    return {part.value for part in walk(node) if isinstance(part, Number)}


def needing_ground(node: Node) -> Iterator[Fraction]:
    """A square or a cube belongs to a formula, not to the story."""
    if isinstance(node, Number):
        yield node.value
    is_power = isinstance(node, Binary) and node.op == "^" and node.right in (Number("2"), Number("3"))
    for child in children(node)[: 1 if is_power else None]:
        yield from needing_ground(child)


def readings(node: Node) -> set[Fraction]:
    """The numbers that a model may write for a printed one: 25 % is 25, or 0.25, or 25/100."""
    found = numbers_in(node)
    for part in walk(node):
        if (value := literal_value(part)) is not None:
            found.add(abs(value))
    for size, unit in _measures([node]):
        if (factor := unit_worth(unit).rational) is not None:
            found |= {size * factor, Fraction(max(factor, 1 / Fraction(factor)))}
    return found


def _is_datum(node: Node) -> bool:
    """A number, a point or `a = 3 cm`, as opposed to a formula."""
    match ungrouped(node):
        case Collection(_, items):
            return all(map(_is_datum, items))
        case Relation((left, right), ("=" | "~",)) if letter_of(left):
            return _is_datum(right)
    return is_finished(node) or not numbers_in(node) or letter_of(node) is not None


def listed(values: Iterable[Fraction]) -> str:
    return ", ".join(f"{float(value):.12g}" for value in sorted(values))


@dataclass
class Usage:
    """What the checks that can see a text make use of."""

    numbers: set[Fraction] = field(default_factory=set)
    references: set[str] = field(default_factory=set)
    excused: set[Fraction] = field(default_factory=set)
    has_minus: bool = False
    is_partial: bool = False
    """A part without a check sees the text too, and may use anything."""
    candidates: list[Verdict] = field(default_factory=list)

    def add(self, check: Check) -> None:
        if isinstance(check, Verdict):
            self.candidates.append(check)
            self.add(check.of)
        for node in map(parse, formulas_of(check)):
            parts = list(walk(node))
            self.numbers |= numbers_in(node)
            self.references |= {part.name for part in parts if isinstance(part, Ref)}
            self.has_minus |= any(isinstance(part, Sign | Binary) and part.op == "-" for part in parts)
        for node in map(parse, check.unused):
            if isinstance(node, Ref):
                self.references.add(node.name)
            self.excused |= readings(node)
        if (places := getattr(check, "decimals", None)) is not None and abs(places) < 20:
            self.excused |= {Fraction(places), Fraction(10) ** -places}

    def _uses(self, node: Node) -> bool:
        known = self.numbers | self.excused | {Fraction(1)}
        if numbers_in(node) <= known:
            return True
        if literal_value(node) is not None or isinstance(node, Quantity):
            return bool((readings(node) - numbers_in(node) - {Fraction(100)}) & known)
        return bool(children(node)) and all(map(self._uses, children(node)))

    def objections(self, text: str, sheet: Sheet, first: int = 1) -> Iterator[Objection]:
        """To numbers and formulas of this text that nothing uses. `first` is the number of its first span."""
        if self.is_partial and not self.numbers:
            return
        own = Sheet(text, sheet.locale)
        claimed = {span for check in self.candidates for span in Sheet(check.candidate, sheet.locale).spans}
        data = list(mentions(_without_candidates(text, self.candidates), sheet.locale, False))
        referred = {span for n, span in enumerate(own.spans, first) if str(n) in self.references}
        for span in own.spans:
            if span not in referred | claimed:
                node = formula(span, sheet.locale)
                if _is_datum(node):
                    data.append(node)
                elif (
                    numbers_in(node) <= self.numbers
                    if self.is_partial
                    else not numbers_in(node) <= self.excused
                ):
                    yield Objection("unreferenced_formula", f"the check does not refer to ${span}$")
        for node in () if self.is_partial else data:
            if not self._uses(node):
                unused = listed(numbers_in(node) - self.numbers - self.excused)
                yield Objection("unused_number", f"the printed number {unused} is not used by any check")
            elif not self.has_minus and any(
                isinstance(p, Sign) and not numbers_in(p) <= self.excused for p in walk(node)
            ):
                yield Objection("unused_number", f"the check ignores the sign of −{listed(numbers_in(node))}")


def _without_candidates(text: str, checks: Iterable[Verdict]) -> str:
    for check in checks:
        if found := list(candidate_pattern(check).finditer(text)):
            text = f"{text[: found[-1].start()]} ; {text[found[-1].end() :]}"
    return text


def _measures(nodes: Iterable[Node]) -> Iterator[tuple[Fraction, str]]:
    for node in nodes:
        for part in walk(node):
            if isinstance(part, Quantity) and (size := literal_value(part.value)) is not None:
                yield abs(size), part.unit


def _namesakes(model: list[Node], constants: list[Node]) -> set[Fraction]:
    """The constant 2 of `1/2 * 2 cm` is the one below the bar, and does not ground the length."""
    measured = Counter(size for node in model for size, unit in _measures([node]) if unit[:1].isalpha())
    written = Counter(part.value for node in model for part in walk(node) if isinstance(part, Number))
    return {size for size in measured if written[size] > measured[size]} - {
        size for size, _ in _measures(constants)
    }


def ungrounded(check: Check, text: str, sheet: Sheet, drawn: set[Fraction]) -> Iterator[Objection]:
    """To numbers and units of the check that are neither in `text` nor among the figure's."""
    model = [parse(written) for written in formulas_of(check)]
    constants = [*check.constants, *(check.of.constants if isinstance(check, Verdict) else ())]
    needed = {value for node in model for value in needing_ground(node)} - _FREE - drawn
    declared = [parse(constant) for constant in constants]
    needed -= {value for node in declared for value in readings(node)} - _namesakes(model, declared)
    if not needed and not any(_measures(model)):
        return
    text = _without_candidates(text, [check] if isinstance(check, Verdict) else [])
    printed = mentions(text, sheet.locale)
    needed -= {value for node in printed for value in readings(node)}
    if needed and (missing := needed - wording(sheet.locale).implied_numbers(text)):
        yield Objection("ungrounded_number", f"the check uses {listed(missing)}, which is not printed")
    measures = set(_measures(printed))
    for size, unit in set(_measures(model)):
        others = [unit if other == unit[:1] == "°" else other for value, other in measures if value == size]
        if (
            others
            and size not in drawn | _FREE
            and not any(unit_worth(unit).equals(unit_worth(o)) for o in others)
        ):
            yield Objection("wrong_unit", f"the check has {listed([size])} {unit}, the task {others[0]}")


def _tally(nodes: Iterable[Node]) -> Counter[Fraction]:
    return Counter(number for node in nodes for number in needing_ground(node) if number)


def _counts_one(node: Node) -> bool:
    """The 1 of `1 cm` or `1 * price` comes from the story, unlike that of `1 + rate`."""
    return (
        isinstance(node, Quantity | Binary)
        and children(node)[0] == Number("1")
        and getattr(node, "op", "*") == "*"
    )


def miscounted(check: Check, sheet: Sheet) -> Iterator[Objection]:
    """The check has one number once more than the task, and the task another once more than the check."""
    inner = check.of if isinstance(check, Verdict) else check
    model = [parse(written) for written in formulas_of(check)]
    if isinstance(inner, Cases | Drawing) or not (written := _tally(model)):
        return
    text = _without_candidates(sheet.text, [check] if isinstance(check, Verdict) else [])
    referred = {part.name for node in model for part in walk(node) if isinstance(part, Ref)}
    copied = [formula(span, sheet.locale) for n, span in enumerate(sheet.spans, 1) if str(n) not in referred]
    told = _tally(mentions(text, sheet.locale, False))
    constants, unused = (
        _tally(map(parse, {*getattr(check, field), *getattr(inner, field)}))
        for field in ("constants", "unused")
    )
    # A later sentence may repeat a number.
    sentences = [_tally(mentions(each, sheet.locale, False)) for each in _SENTENCE_END.split(prose(text))]
    exponents = {
        part.value for node in model for part in walk(node) if isinstance(part, Number)
    } - written.keys()
    idle = [number for number in (told - written).elements() if number not in {*unused, *exponents}]
    if not all(any(each[number] > written[number] for each in sentences) for number in idle):
        return
    extra = [number for number in (written - told - _tally(copied)).elements() if number not in constants]
    if not any(_counts_one(part) for node in model for part in walk(node)):
        extra = [number for number in extra if number != 1]
    if len(idle) == len(extra) == 1 and extra[0] not in wording(sheet.locale).implied_numbers(text):
        yield Objection(
            "ungrounded_number", f"the check has {listed(extra)} where the task has {listed(idle)}"
        )


def restates_its_answer(check: Check, sheet: Sheet) -> bool:
    """`180` with the constant 180 is a fact that somebody claims, not a proof."""
    model = [parse(written) for written in formulas_of(check)]
    parts = [part for node in model for part in walk(node)]
    if not parts or any(isinstance(part, Ref | Call | Quantity | Binary | Name) for part in parts):
        return False
    printed = {value for node in mentions(sheet.text, sheet.locale) for value in readings(node)}
    used = {value for node in model for value in numbers_in(node)}
    return not used & (printed | wording(sheet.locale).implied_numbers(sheet.text))


def rounding_objections(check: Check, sheet: Sheet, is_exact: bool) -> Iterator[Objection]:
    places, words = getattr(check, "decimals", None), wording(sheet.locale)
    if places is None:
        return
    stated = words.stated_places(sheet.text)
    to_the_cent = places == 2 and getattr(check, "unit", None) in ("EUR", "USD", "GBP", "BRL")
    if stated and places not in stated and not is_exact:
        yield Objection(
            "wrong_rounding", f"the task asks for {min(stated)} decimal places, the key has {places}"
        )
    elif not (is_exact or to_the_cent or words.mentions("rounding", sheet.text) or "\\approx" in sheet.text):
        yield Objection("rounding_not_stated", "the key is rounded, but the task does not say how")
