"""The check that a printed task implies, where its formula is all there is to it.

A story has no such check: what its numbers mean is not something that rules can tell.
"""

import re
from dataclasses import dataclass

from examloom_contracts.base import Locale
from examloom_contracts.checks import Check, Condition, Solutions, Truth, Value
from examloom_notation.text import prose, spans
from examloom_notation.tree import (
    Binary,
    Call,
    Collection,
    Gap,
    Name,
    Node,
    Number,
    Quantity,
    Relation,
    names,
    walk,
)
from examloom_validator.checking.cues import cue, forms_asked, places_named
from examloom_validator.proof.algebra.limits import Undecided
from examloom_validator.proof.reading import formula, mentions
from examloom_validator.proof.results import is_finished
from examloom_validator.proof.wording import wording

LONGEST_TASK = 700
_SHARE = re.compile(
    r"(?P<share>\d[\d.,]* ?%|\$\d+/\d+\$|\$\\[dt]?frac\{\d+\}\{\d+\}\$) (?:von|of|de) "
    r"(?P<whole>(?:R?\\\$ ?|£)?\d[\d.,]*(?<=\d))"
)


@dataclass(frozen=True)
class Inferred:
    check: Check
    certain: bool
    """Whether the wording leaves no other reading, so that a disagreement is an error and not a doubt."""
    formula: str = ""
    """The first that the check refers to."""


def letters(node: Node) -> set[str]:
    return set(names(node)) - {"pi", "reals", "infinity"}


def _has_gap(node: Node) -> bool:
    return any(isinstance(each, Gap) for each in walk(node))


def _is_assignment(node: Node) -> bool:
    match node:
        case Relation((Name(), value), ("=",)):
            return is_finished(value)
        case Collection("list", items):
            return all(map(_is_assignment, items))
    return False


def _is_blank(node: Node) -> bool:
    """`x = ___`, which only says where to write, or the `x` of "solve for x"."""
    return isinstance(node, Name) or (
        isinstance(node, Relation)
        and isinstance(node.operands[0], Name)
        and not any(isinstance(each, Number | Binary) for each in walk(node))
        and _has_gap(node)
    )


def _stands_clear(text: str, span: str) -> bool:
    """On a line of its own, after a colon, or as the verb's own object."""
    before = text[: text.find(f"${span}$")].rsplit("\n", 1)[-1]
    clause = prose(re.split(r"[:.?!,] ", before + " ")[-1])
    for kind in ("harmless", "solve", "value", "convert", "filler"):
        clause = cue(kind).sub("", clause)
    return not re.search(r"\w\w", clause)


def infer(text: str, options: list[str], locale: Locale) -> Inferred | None:
    """`text` is the stem and the prompt, with their mathematics in spans."""
    if len(text) > LONGEST_TASK:
        return None
    try:
        read = {f"@{n}": (span, formula(span, locale)) for n, span in enumerate(spans(text), 1)}
        words = cue("harmless").sub(" ", prose(text))
        if cue("rounding").search(words) and not read:
            return _rounding(text, words, locale)
        if cue("more").search(words):
            return None
        if share := _SHARE.search(text):
            return _share(share, text, locale)
    except Undecided:
        return None
    signs = "" if cue("compare").search(words) else "=<>"
    if re.search(rf"[\d^√∫{signs}]|\\[a-z]", words):
        return None
    nodes = {name: node for name, (_, node) in read.items() if not _is_blank(node)}
    given = tuple(name for name, node in nodes.items() if _is_assignment(node))
    tasks = {name: node for name, node in nodes.items() if name not in given}
    unused = tuple(name for name in read if name not in nodes)
    check = _check(tasks, given, options, text, locale)
    if check is None:
        return None
    first = read[next(iter(tasks))][0] if tasks else ""
    clear = isinstance(check, Condition | Truth) or _stands_clear(text, first)
    return Inferred(check.model_copy(update={"unused": unused}), clear, first)


def _rounding(text: str, words: str, locale: Locale) -> Inferred | None:
    """Round 3.456 to one place, and nothing else."""
    places, rest = places_named(words)
    places |= wording(locale).stated_places(text)
    numbers = mentions(rest, locale)
    rest = cue("filler").sub("", cue("rounding").sub("", rest))
    match numbers:
        case (Number(digits),) if len(places) == 1 and len(re.findall(r"[^\W\d]{3,}", rest)) < 3:
            return Inferred(Value(expression=digits, decimals=min(places)), not cue("more").search(rest))
    return None


def _share(found: re.Match[str], text: str, locale: Locale) -> Inferred | None:
    """20 % of 50, and nothing else."""
    rest = prose(text.replace(found[0], " "))
    for kind in ("value", "filler"):
        rest = cue(kind).sub("", rest)
    numbers = mentions(text, locale)
    if len(numbers) != 2 or len(re.findall(r"\w{3,}", rest)) > 3:
        return None
    share, whole = numbers
    unit = whole.unit if isinstance(whole, Quantity) else None
    whole = whole.value if isinstance(whole, Quantity) else whole
    part = (
        f"{share.value.digits}/100"
        if isinstance(share, Quantity) and isinstance(share.value, Number)
        else "@1"
    )
    if not isinstance(whole, Number):
        return None
    return Inferred(Value(expression=f"{part}*{whole.digits}", unit=unit, constants=("100",)), True)


def _check(
    tasks: dict[str, Node], given: tuple[str, ...], options: list[str], text: str, locale: Locale
) -> Check | None:
    words = prose(text)
    if not tasks:
        asks = len(given) == 1 and cue("has_solution").search(words)
        equations = options and all(
            len(spans(option)) == 1 and re.search("[=<>≤≥]", option) for option in options
        )
        return Condition(statements=(f"satisfies(@answer, {given[0]})",)) if asks and equations else None
    name, node = next(iter(tasks.items()))
    places = wording(locale).stated_places(text)
    decimals = min(places) if len(places) == 1 else None
    if len(tasks) == 1 and not isinstance(node, Collection) and _is_term(node):
        return _value(name, node, given, text, decimals)
    statements = [
        each for task in tasks.values() for each in (task.items if isinstance(task, Collection) else [task])
    ]
    if not all(isinstance(each, Relation) for each in statements):
        return None
    unknowns = sorted({letter for each in statements for letter in letters(each)})
    if len(statements) == 1 and isinstance(node, Relation) and not unknowns:
        if node.ops == ("?",):
            return Value(expression=name)
        if _has_gap(node):
            return Solutions(statements=(name,), unknowns=("?",))
        return Truth(statement=name) if cue("truth").search(words) else None
    if given:
        asks = len(given) == len(statements) == len(unknowns) == 1 and cue("has_solution").search(words)
        return Truth(statement=name, given=given) if asks and not options[2:] else None
    alone = not re.search(r"\w{3}", words)
    defined = any(isinstance(each, Call) and len(each.name) == 1 for s in statements for each in walk(s))
    if len(unknowns) == len(statements) and not defined and (alone or cue("solve").search(words)):
        return Solutions(statements=tuple(tasks), unknowns=tuple(unknowns), decimals=decimals)
    return None


def _is_term(node: Node) -> bool:
    if isinstance(node, Relation):
        return node.ops == ("=",) and isinstance(node.operands[1], Gap) and not _has_gap(node.operands[0])
    return not _has_gap(node)


def _simplest(node: Node, words: str) -> str:
    """What "simplest form" means for a root, a ratio and a fraction."""
    calls = {each.name for each in walk(node) if isinstance(each, Call)}
    if calls & {"sqrt", "root"}:
        return "simplest_radical"
    is_quotient = isinstance(node, Binary) and node.op == ":"
    return "ratio" if "ratio" in calls or (is_quotient and cue("ratio").search(words)) else "lowest_terms"


def _value(name: str, node: Node, given: tuple[str, ...], text: str, decimals: int | None) -> Value | None:
    words = prose(text)
    forms = forms_asked(words)
    if not is_finished(node):
        forms = [
            form
            for form in forms
            if bool(letters(node) and not given) == (form in ("expanded", "factored", "common_factor"))
        ]
    if forms == ["lowest_terms"]:
        forms = [_simplest(node, words)]
    asked = cue("value").search(words) or (forms and cue("convert").search(words))
    open_ended = isinstance(node, Relation) or re.search(r"=\$(?: ?___)?$", text, re.M)
    if not (asked or open_ended) or (is_finished(node) and not forms):
        return None
    if (
        letters(node)
        and not given
        and re.search(r"(?i)\b(?:value|wert|valor|find|bestimme|determine)\b", words)
    ):
        return None
    return Value(expression=name, given=given, form=forms[0] if len(forms) == 1 else None, decimals=decimals)
