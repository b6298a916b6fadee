"""Bags and spinners in three colours, and fractions as a textbook writes a probability."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from examloom_contracts.figures import (
    Spinner,
    Urn,
)
from examloom_designer.kit import Draw, Line, Mistake, Say, Steps

COLOURS = ("red", "blue", "green", "yellow")


@dataclass(frozen=True)
class Device:
    kind: str
    """`urn` or `spinner`, which is also its key in the wording."""
    colours: Sequence[str]
    counts: Sequence[int]

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def intro(self) -> Say:
        return Say(f"{self.kind}.intro")

    def colour(self, place: int) -> Say:
        return Say(f"colours.{self.colours[place]}")

    def shown(self, draw: Draw) -> Urn | Spinner:
        counts = {draw.text(self.colour(place)): count for place, count in enumerate(self.counts)}
        if self.kind == "urn":
            return Urn(balls=counts)
        # Dealt in turn, so that the colours first appear in the order that numbers their facts.
        turns = range(max(self.counts))
        return Spinner(sectors=tuple(name for turn in turns for name in counts if counts[name] > turn))

    def tallied(self) -> Line:
        found = tuple(Say("entry", name=self.colour(place), n=n) for place, n in enumerate(self.counts))
        return Line(say=Say("counted", found=found), credit=Say("counted_right"))


def device(draw: Draw, kind: str = "", sorts: int = 3) -> Device:
    kind = kind or draw.choice(("urn", "spinner"))
    counts = draw.sample(range(1, 8), sorts)
    draw.require(sum(counts) <= (12 if kind == "spinner" else 18))
    return Device(kind, draw.sample(COLOURS, sorts), counts)


def share(part: int, whole: int) -> str:
    """With its reduced form, where it has one."""
    reduced = Fraction(part, whole)
    return f"{part}/{whole}" if reduced.denominator == whole else f"{part}/{whole} = {reduced}"


def counted_out(part: int, whole: int) -> Steps:
    return [
        Line(say=Say("favourable", part=part, whole=whole), credit=Say("cases_counted")),
        share(part, whole),
    ]


def chance_mistakes(part: int, whole: int) -> list[Mistake]:
    wrong = [
        Mistake("opposite", Fraction(whole - part, whole)),
        Mistake("odds", Fraction(part, max(whole - part, 1))),
        Mistake("one_outcome", Fraction(1, whole)),
        Mistake("miscounted", Fraction(part + 1, whole)),
        Mistake("miscounted", Fraction(part - 1, whole)),
    ]
    return [mistake for mistake in wrong if isinstance(mistake.answer, Fraction) and 0 < mistake.answer < 1]
