"""Between a plan and the real thing."""

from dataclasses import dataclass, replace
from fractions import Fraction

from examloom_contracts.checks import Value
from examloom_designer.kit import Draw, Mistake, Printable, Problem, Say, choice, drill, gap, justify, story
from examloom_designer.skills.measures.amounts import Unit, everyday
from examloom_designer.skills.measures.posing import asked, derived, only, word_problem

CM = Unit("cm")


@dataclass(frozen=True)
class Scale:
    """Young pupils and those in the USA get it in words, the others as a ratio."""

    paper: Unit
    real: Unit
    each: Fraction
    ratio: int | None

    @classmethod
    def of(cls, draw: Draw, large: bool) -> "Scale":
        each = Fraction(draw.choice((2, 3, 4, 5) if large else (2, 5, 10)))
        paper, real = everyday(draw, "cm"), everyday(draw, "km" if large else "m")
        if draw.pupils.customary or draw.pupils.grade < (5 if draw.pupils.country == "de" else 6):
            return cls(paper, real, each, None)
        each = Fraction(draw.choice((1, 2, 4, 8)), 4) if large and draw.pupils.decimals else each
        return cls(paper, real, each, int(each * (100_000 if large else 100)))

    def say(self, key: str, **values: Printable) -> Say:
        shown = (
            f"ratio(1, {self.ratio})"
            if self.ratio
            else Say("stands_for", one=self.paper(1), each=self.real(self.each))
        )
        return Say(key, scale=shown, **values)

    @property
    def factor(self) -> str:
        """As a check reads it from the sheet."""
        return (
            "(max(terms(@scale)) : min(terms(@scale)))"
            if self.ratio
            else f"({self.real(self.each)} : ({self.paper(1)}))"
        )

    def enlarged(self, size: int) -> list[str]:
        result = self.real(size * self.each)
        if self.ratio:
            return [
                f"{self.ratio} * {CM(size)} = {CM(size * self.ratio)}",
                f"{CM(size * self.ratio)} = {result}",
            ]
        return [f"{size} * {self.real(self.each)} = {result}"]


def _real(draw: Draw, key: str, large: bool) -> Problem:
    scale, size = Scale.of(draw, large), draw.integer(3, 9)
    length = size * scale.each
    return word_problem(
        scale.say(key, size=scale.paper(size)),
        scale.real(length),
        derived(f"{scale.paper(size)} * {scale.factor}"),
        scale.enlarged(size),
        scale.real.mistakes(
            2 * draw.pupils.decimals,
            unit_factor=length * 10,
            opposite=size / scale.each,
            additive=size + scale.each,
            unscaled=size,
        ),
    )


def real_length(draw: Draw) -> Problem:
    return replace(_real(draw, "real", large=False), conclusion=None)


def on_paper(draw: Draw) -> Problem:
    scale, size = Scale.of(draw, large=False), draw.integer(3, 9)
    length = scale.real(size * scale.each)
    step = f"{length} : {scale.real(scale.each)} = {size}"
    if scale.ratio:
        step = f"{CM(size * scale.ratio)} : {scale.ratio} = {CM(size)}"
    problem = asked(
        scale.say("paper.text", size=length), scale.paper(size), derived(f"{length} : {scale.factor}"), [step]
    )
    return replace(problem, instruction=Say("paper.ask"))


def hike(draw: Draw) -> Problem:
    return _real(draw, "hike", large=True)


def find_scale(draw: Draw) -> Problem:
    size, each = draw.integer(3, 9), draw.choice((2, 5, 10, 20))
    length, ratio = Unit("m")(size * each), 100 * each
    return word_problem(
        Say("model", size=CM(size), real=length),
        f"ratio(1, {ratio})",
        Value(expression=f"ratio(1, {length} : ({CM(size)}))", form="unit_ratio"),
        [f"{length} = {CM(size * ratio)}", f"{size * ratio} : {size} = {ratio}"],
        [Mistake("unit_factor", f"ratio(1, {each})"), Mistake("unit_factor", f"ratio(1, {10 * ratio})")],
    )


def _field(draw: Draw, area: bool) -> Problem:
    scale, a, b = Scale.of(draw, large=False), draw.integer(5, 9), draw.integer(3, 4)
    long, wide = scale.real(a * scale.each), scale.real(b * scale.each)
    sides = f"{scale.paper(a)} * {scale.factor}", f"{scale.paper(b)} * {scale.factor}"
    told, steps = (
        scale.say("area" if area else "fence", a=scale.paper(a), b=scale.paper(b)),
        [*scale.enlarged(a), *scale.enlarged(b)],
    )
    if area:
        result, mistakes = (
            (scale.real**2)(a * b * scale.each**2),
            (scale.real**2).mistakes(scaled_once=a * b * scale.each),
        )
        return word_problem(
            told, result, derived(" * ".join(sides)), [*steps, f"{long} * {wide} = {result}"], mistakes
        )
    result, mistakes = (
        scale.real(2 * (a + b) * scale.each),
        scale.real.mistakes(last_step=(a + b) * scale.each, unscaled=2 * (a + b)),
    )
    return word_problem(
        told,
        result,
        derived(f"2 * ({' + '.join(sides)})", 2),
        [*steps, f"2 * ({long} + {wide}) = {result}"],
        mistakes,
    )


def fence(draw: Draw) -> Problem:
    return _field(draw, area=False)


def real_area(draw: Draw) -> Problem:
    return _field(draw, area=True)


FORMS = [
    drill(real_length, levels=["easy", "medium"]),
    choice(real_length),
    gap(on_paper),
    story(hike, levels=["medium"]),
    justify(hike),
    story(fence, levels=["medium", "hard"]),
    justify(fence, levels=["hard"]),
    story(
        find_scale,
        levels=["medium"],
        grades=(5, 10),
        when=lambda pupils: not pupils.customary and (pupils.country == "de" or pupils.grade > 5),
    ),
    *only(story(real_area, levels=["hard"]), justify(real_area, levels=["hard"]), grades=(6, 10)),
]
