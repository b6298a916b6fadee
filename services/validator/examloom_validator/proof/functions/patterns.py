"""Patterns of numbers or shapes with boxes in them, and numbers written in words."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import pairwise

from examloom_notation.tree import Collection, Gap, Node, Words, ungrouped
from examloom_validator.proof.algebra.limits import Undecided, spend
from examloom_validator.proof.evaluation import Scope
from examloom_validator.proof.functions import function
from examloom_validator.proof.wording import wording

Member = Fraction | str
Rule = Callable[[int], Member]
_LONGEST_PATTERN = 40


def _member(scope: Scope, node: Node) -> Member:
    if isinstance(node, Words):
        return node.text
    if (value := scope.term(node).rational) is None:
        raise Undecided("a pattern holds numbers or symbols")
    return Fraction(value)


def _number_rules(known: dict[int, Fraction]) -> Iterator[Rule]:
    """Each kind of rule is fitted to the first terms, and needs one more term to bear it out."""
    if len(known) < 3:
        return
    (first, a), (second, b) = list(known.items())[:2]
    yield lambda at: a + (b - a) * (at - first) / (second - first)
    for (place, before), (following, after) in pairwise(known.items()):
        if following == place + 1 and before and after:
            yield _scaling(place, before, after / before)
            break
    if all(at in known for at in range(5)):
        c = known[2]
        yield lambda at: (a, b)[at % 2] + at // 2 * (c - a)
        yield lambda at: a + at * (b - a) + at * (at - 1) // 2 * (c - 2 * b + a)


def _scaling(place: int, value: Fraction, factor: Fraction) -> Rule:
    return lambda at: value * factor ** (at - place)


def _repeating(unit: list[Member]) -> Rule:
    return lambda at: unit[at % len(unit)]


def _rules(known: dict[int, Member]) -> Iterator[Rule]:
    numbers = {at: member for at, member in known.items() if isinstance(member, Fraction)}
    if len(numbers) == len(known):
        yield from _number_rules(numbers)
        return
    for period in range(1, len(known) // 2 + 1):
        unit = {at % period: member for at, member in known.items()}
        if len(unit) == period:
            yield _repeating([unit[at] for at in range(period)])


def _fitting(scope: Scope, pattern: Node) -> tuple[list[Rule], list[int]]:
    listed = ungrouped(pattern)
    if not isinstance(listed, Collection) or len(listed.items) > _LONGEST_PATTERN:
        raise Undecided(f"a pattern is a list of up to {_LONGEST_PATTERN} members")
    spend(len(listed.items) ** 2)
    known = {at: _member(scope, node) for at, node in enumerate(listed.items) if not isinstance(node, Gap)}
    rules = [rule for rule in _rules(known) if all(rule(at) == member for at, member in known.items())]
    return rules, [at for at in range(len(listed.items)) if at not in known]


def _agreed(rules: list[Rule], place: int) -> Member:
    found = {rule(place) for rule in rules}
    if len(found) != 1:
        raise Undecided("the pattern follows several rules" if found else "the pattern follows no known rule")
    return found.pop()


@function
def missing_terms(scope: Scope, pattern: Node) -> Member | list[Member]:
    """What belongs in the boxes, where steps are equal, alternate, grow or scale, or symbols repeat."""
    rules, boxes = _fitting(scope, pattern)
    members = [_agreed(rules, place) for place in boxes]
    return members[0] if len(members) == 1 else members


@function
def pattern_term(scope: Scope, pattern: Node, place: int) -> Member:
    """Counted from 1."""
    if not 1 <= place <= 1000:
        raise Undecided("a pattern is followed for up to 1000 places")
    return _agreed(_fitting(scope, pattern)[0], place - 1)


@function
def number_named(words: str) -> int:
    for locale in ("de-DE", "en-US", "pt-BR"):
        if (number := wording(locale).spelled(words)) is not None:
            return number
    raise Undecided(f"'{words[:60]}' is not the name of a number")
