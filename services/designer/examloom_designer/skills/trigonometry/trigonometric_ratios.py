"""Sine, cosine and tangent as ratios of sides, and how they depend on one another."""

from fractions import Fraction

from examloom_contracts.checks import Solutions, Truth, Value
from examloom_contracts.figures import Angle
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Quantity,
    Say,
    choice,
    figure,
    gap,
    justify,
    task,
)
from examloom_designer.skills.functions.graphs import wrong
from examloom_designer.skills.similarity.triangles import right_triangle, triple
from examloom_designer.skills.trigonometry.ratios import NAMES, greek

_SIDES = {"sin": (0, 2), "cos": (1, 2), "tan": (0, 1)}
"""Places among the opposite side, the adjacent side and the hypotenuse."""
_FACTS = ("@rq", "@rp", "@pq")


def _ratio(name: str, lengths: tuple[int, int, int]) -> Fraction:
    above, below = _SIDES[name]
    return Fraction(lengths[above], lengths[below])


def _confusions(name: str, lengths: tuple[int, int, int]) -> list[Mistake]:
    turned = (lengths[1], lengths[0], lengths[2])
    others = [Mistake("other_ratio", _ratio(other, lengths)) for other in NAMES if other != name]
    return [
        Mistake("legs_swapped", _ratio(name, turned)),
        Mistake("upside_down", 1 / _ratio(name, lengths)),
        *others,
    ]


def from_sides(draw: Draw) -> Problem:
    """From the medium level on, one of the two sides that are needed has to be found first."""
    lengths, name, letter = triple(draw), draw.in_turn(NAMES), greek(draw.pupils)
    (opposite, adjacent, longest), (above, below) = lengths, _SIDES[name]
    facts, steps = list(_FACTS), [f"{name}({letter}) = {lengths[above]}/{lengths[below]}"]
    labels: list[int | None] = list(lengths)
    if not draw.easy:
        other, labels[above] = 1 - above, None
        facts[above] = f"sqrt(@pq^2 - {facts[other]}^2)"
        steps[:0] = [
            f"{longest}^2 - {lengths[other]}^2 = {lengths[above] ** 2}",
            f"sqrt({lengths[above] ** 2}) = {lengths[above]}",
        ]
    return Problem(
        instruction=Say("as_fraction", wanted=f"{name}({letter})"),
        answer=_ratio(name, lengths),
        check=Value(expression=f"{facts[above]} / {facts[below]}"),
        figure=right_triangle(
            draw, adjacent, opposite, (labels[1], labels[0], longest), Angle(of="rpq", label=letter)
        ),
        steps=steps,
        mistakes=_confusions(name, lengths),
    )


def from_letters(draw: Draw) -> Problem:
    (opposite, adjacent, _), name, letter = triple(draw), draw.in_turn(NAMES), greek(draw.pupils)
    names, (above, below) = draw.shuffled(draw.choice(("uvw", "xyz"))), _SIDES[name]
    others = [
        Mistake("other_ratio", f"{names[i]}/{names[j]}") for other, (i, j) in _SIDES.items() if other != name
    ]
    return Problem(
        instruction=Say("which_ratio", wanted=f"{name}({letter})"),
        answer=f"{names[above]}/{names[below]}",
        check=Value(expression=f"{_FACTS[above]} / {_FACTS[below]}"),
        figure=right_triangle(
            draw, adjacent, opposite, (names[1], names[0], names[2]), Angle(of="rpq", label=letter)
        ),
        steps=[Say(f"meaning.{name}")],
        mistakes=[Mistake("upside_down", f"{names[below]}/{names[above]}"), *others],
    )


def complement(draw: Draw) -> Problem:
    angle, (first, second) = (
        draw.integer(8, 82, without=(45,)),
        draw.in_turn((("sin", "cos"), ("cos", "sin"))),
    )
    return Problem(
        instruction=Say("acute_angle"),
        prompt=f"{first}({angle}°) = {second}(x)",
        answer=f"x = {90 - angle}°",
        check=Solutions(statements=("@prompt", "0° < x < 90°"), constants=("90",)),
        steps=[f"x = 90° - {angle}° = {90 - angle}°"],
    )


def from_one_ratio(draw: Draw) -> Problem:
    lengths, letter = (
        draw.choice(((3, 4, 5), (4, 3, 5), (5, 12, 13), (12, 5, 13), (8, 15, 17), (15, 8, 17))),
        greek(draw.pupils),
    )
    known, other = draw.shuffled(("sin", "cos"))
    given, found, wanted = _ratio(known, lengths), _ratio(other, lengths), "tan" if draw.hard else other
    quotient = [
        f"tan({letter}) = ({_ratio('sin', lengths)}) : ({_ratio('cos', lengths)})",
        f"= {_ratio('tan', lengths)}",
    ]
    return Problem(
        prompt=Say(
            "from_one", given=f"{known}({letter}) = {given}", wanted=f"{wanted}({letter})", letter=letter
        ),
        answer=_ratio(wanted, lengths),
        check=Value(expression=f"{wanted}(arc{known}(right(@given)))"),
        steps=[
            Line(f"1 - ({given})^2 = {found**2}", say=Say("identity")),
            f"{other}({letter}) = sqrt({found**2})",
            f"{other}({letter}) = {found}",
            *(quotient if draw.hard else []),
        ],
        mistakes=wrong(no_root=found**2, unsquared=1 - given),
    )


def enlarged(draw: Draw) -> Problem:
    (opposite, _, longest), factor, letter = triple(draw), draw.integer(2, 3), greek(draw.pupils)
    value, unit = Fraction(opposite, longest), draw.pupils.unit("cm")
    claimed = draw.choice((value, value * factor))
    return Problem(
        instruction=Say(
            "enlarged",
            opposite=Quantity(opposite, unit),
            longest=Quantity(longest, unit),
            factor=factor,
            letter=letter,
        ),
        prompt=Say("in_the_image", sine=claimed),
        answer=claimed == value,
        check=Truth(statement="(@factor * @opposite)/(@factor * @longest) = @sine"),
        steps=[
            f"{factor} * {opposite} = {factor * opposite}",
            f"{factor} * {longest} = {factor * longest}",
            f"sin({letter}) = {factor * opposite}/{factor * longest} = {value}",
            Say("same_ratio"),
        ],
    )


RATIOS = ["BY-GYM-M9-7.1-1", "HSG-SRT.C.6", "ENG-KS3-G-14", "EM13MAT308"]
FORMS = [
    figure(from_sides, levels=["easy", "medium"], codes=RATIOS),
    choice(from_sides, codes=RATIOS),
    choice(from_letters, levels=["easy"], codes=RATIOS),
    gap(complement, levels=["easy"], codes=["BY-GYM-M9-7.1-3", "HSG-SRT.C.7", "EM13MAT308"], grades=(9, 12)),
    task(
        from_one_ratio,
        levels=["medium", "hard"],
        codes=["BY-GYM-M9-7.1-3", "HSG-SRT.C.6", "EM13MAT308"],
        grades=(9, 12),
    ),
    justify(enlarged, codes=RATIOS),
]
