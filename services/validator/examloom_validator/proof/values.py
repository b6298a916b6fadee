"""What a formula can be worth, and when two such values are the same."""

from dataclasses import dataclass
from typing import Literal

from examloom_validator.proof.algebra.limits import Undecided, spend
from examloom_validator.proof.algebra.powers import in_radians
from examloom_validator.proof.algebra.regions import Region
from examloom_validator.proof.algebra.terms import Term

MIDNIGHT = Term.atom("[o'clock]")
"""A time of day is this plus a duration, so two of them differ by a duration."""
SECOND = Term.atom("[s]")


@dataclass(frozen=True)
class Several:
    kind: Literal["list", "tuple", "set", "ratio", "remainder"]
    items: tuple["Worth", ...]


@dataclass(frozen=True)
class Family:
    """The infinitely many solutions of a system: each unknown as a term in the free ones."""

    terms: tuple[Term, ...]


Worth = Term | bool | str | Several | Region | Family


def set_of(items: "list[Worth] | tuple[Worth, ...]") -> Several:
    distinct: list[Worth] = []
    for item in items:
        if not any(same(item, other) for other in distinct):
            distinct.append(item)
    return Several("set", tuple(distinct))


def as_term(worth: Worth) -> Term:
    if isinstance(worth, Term):
        return worth
    if isinstance(worth, Several) and worth.kind == "ratio" and len(worth.items) == 2:
        return as_term(worth.items[0]) / as_term(worth.items[1])
    raise Undecided(f"{describe(worth)} is not a number or a term")


def as_items(worth: Worth) -> tuple[Worth, ...]:
    if isinstance(worth, Region | Family):
        raise Undecided("the set is infinite")
    return worth.items if isinstance(worth, Several) else (worth,)


def as_region(worth: Worth) -> Region:
    if isinstance(worth, Region):
        return worth
    points = [as_term(item) for item in as_items(worth)]
    return Region.where(lambda term: any(map(term.equals, points)), points)


def from_region(region: Region) -> Several | Region:
    return region if region.points is None else Several("set", region.points)


def contains(collection: Worth, member: Worth) -> bool:
    if isinstance(collection, Region):
        return as_term(member) in collection
    return any(same(member, item) for item in as_items(collection))


def _same_terms(first: Term, second: Term) -> bool:
    if first.top == second.top and first.bottom == second.bottom:
        return True
    difference = first - second
    if difference.is_zero:
        return True
    atoms = set(first.atoms()), set(second.atoms())
    if "[o'clock]" in atoms[0] & atoms[1]:
        days = (difference / SECOND / 86_400).rational
        return days is not None and days.denominator == 1
    if any("[°]" in one and "#pi" in other and "[°]" not in other for one, other in (atoms, atoms[::-1])):
        return in_radians(first).equals(in_radians(second))
    return False


def _same_items(first: Several, second: Several) -> bool:
    kinds = {first.kind, second.kind}
    if len(first.items) != len(second.items):
        return False
    if kinds == {"ratio"}:
        pairs = list(zip(map(as_term, first.items), map(as_term, second.items), strict=True))
        a, b = next((pair for pair in pairs if not pair[0].is_zero), pairs[0])
        return not b.is_zero and all((x * b).equals(y * a) for x, y in pairs)
    if "set" in kinds and kinds <= {"set", "list"}:
        return all(contains(a, item) for a, b in ((first, second), (second, first)) for item in b.items)
    return (len(kinds) == 1 or "list" in kinds) and all(map(same, first.items, second.items))


def same(first: Worth, second: Worth) -> bool:
    spend(1)
    match first, second:
        case Term(), Term():
            return _same_terms(first, second)
        case Several(), Several():
            return _same_items(first, second)
        case Region(), Region():
            return first.equals(second)
        case Family(), Family():
            return len(first.terms) == len(second.terms) and all(map(Term.equals, first.terms, second.terms))
        case str(), str():
            return first.casefold() == second.casefold()
        case bool(), bool():
            return first == second
        case Several("ratio", (_, _)), Term():
            return as_term(first).equals(second)
        case Several("list" | "set", (only,)), Term() | str():
            return same(only, second)
        case Several("remainder", (quotient, Term() as rest)), Term():
            return rest.is_zero and same(quotient, second)
        case Several("tuple", (Term() as low, Term() as high)), Region():
            # English writes an open interval as it writes a pair.
            return second.equals(Region((low, high), (False, False, True, False, False)))
        case Term() | str() | Region(), Several():
            return same(second, first)
    return False


def describe(worth: Worth) -> str:
    if isinstance(worth, Family):
        return "infinitely many solutions"
    if not isinstance(worth, Several):
        return str(worth)
    inner = {"ratio": " : ", "remainder": " R "}.get(worth.kind, ", ").join(map(describe, worth.items))
    return {"set": f"{{{inner}}}", "tuple": f"({inner})"}.get(worth.kind, inner)
