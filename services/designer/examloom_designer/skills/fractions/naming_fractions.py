"""A fraction as parts of a shape or of a group."""

from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Task,
    choice,
    drill,
    figure,
    justify,
    story,
)
from examloom_designer.skills.fractions.arithmetic import denominators, stage
from examloom_designer.skills.fractions.pictures import counted, shape, to_pick, to_shade
from examloom_designer.skills.fractions.working import for_classes, row
from examloom_designer.skills.tagging import tagged


def _share(draw: Draw) -> tuple[int, int]:
    below = draw.choice(denominators(draw.pupils))
    unit_only = draw.pupils.country == "br" and draw.pupils.grade <= 4 and draw.chance(0.7)
    return 1 if unit_only else draw.integer(1, below - 1), below


def _mistakes(above: int, below: int) -> list[Mistake]:
    wrong = {
        "rest": (below - above, below),
        "part_to_part": (above, below - above),
        "swapped": (below, above),
        "miscounted": (above, below + 1),
    }
    return [Mistake(name, f"{a}/{b}") for name, (a, b) in wrong.items() if b > 1]


def read(draw: Draw) -> Problem:
    above, below = _share(draw)
    return Problem(
        instruction=Say("read_shaded"),
        figure=shape(draw, above, below, scattered=draw.chance()),
        answer=f"{above}/{below}",
        also_right=[str(Fraction(above, below))],
        check=Value(expression="@fraction"),
        steps=counted(above, below),
        mistakes=_mistakes(above, below),
        statement=Say("is_shaded"),
        response="short",
    )


def shade(draw: Draw) -> Problem:
    above, below = _share(draw)
    size = 1 if draw.easy else draw.integer(2, 3)
    draw.require(below * size <= 24)
    steps = (
        []
        if draw.easy
        else [
            f"{below * size} : {below} = {size}",
            f"{above} * {size} = {above * size}",
            f"{above}/{below} = {above * size}/{below * size}",
        ]
    )
    return to_shade(draw, f"{above}/{below}", "@share", above * size, below * size, steps)


def pick(draw: Draw) -> Problem:
    above, below = _share(draw)
    draw.require(above + below <= 12)
    wrong = {"part_to_part": (above, above + below), "rest": (below - above, below)}
    return to_pick(draw, f"{above}/{below}", "@share", (above, below), wrong)


def of_group(draw: Draw) -> Problem:
    early = stage(draw.pupils) < 5
    total = draw.choice(denominators(draw.pupils)[2:] if early else (12, 15, 18, 20, 24, 30))
    first, second = draw.integer(2, total - 2), draw.integer(1, total // 2)
    draw.require(first + second < total or not draw.hard)
    key, who = draw.variant("groups"), draw.person()
    if draw.hard:
        told, above = Say(f"{key}.three", who=who, total=total, a=first, b=second), total - first - second
        model, steps = (
            "(@total - @a - @b)/@total",
            [f"{first} + {second} = {first + second}", f"{total} - {first + second} = {above}"],
        )
    else:
        told, above = Say(f"{key}.two", who=who, a=first, b=total - first), first
        model, steps = "@a/(@a + @b)", [f"{first} + {total - first} = {total}"]
    written, lowest = f"{above}/{total}", str(Fraction(above, total))
    return Problem(
        prompt=told,
        answer=written if early else lowest,
        also_right=[written, lowest],
        check=Value(expression=model),
        steps=[
            *steps,
            Line(written if early else row(written, lowest), say=Say("out_of", above=above, below=total)),
        ],
        mistakes=_mistakes(above, total),
        response="work",
    )


def cut_up(draw: Draw) -> Task:
    below = draw.choice([n for n in denominators(draw.pupils) if n > 3])
    above = draw.integer(2, below - 1)
    one = Problem(
        prompt=Say("one_part"),
        answer=f"1/{below}",
        check=Value(expression="1/@below"),
        steps=[Say("count_parts", below=below)],
    )
    left = Problem(
        prompt=Say("part_left"),
        answer=f"{below - above}/{below}",
        also_right=[str(Fraction(below - above, below))],
        check=Value(expression="(@below - @above)/@below"),
        steps=[
            f"{below} - {above} = {below - above}",
            Line(f"{below - above}/{below}", say=Say("out_of", above=below - above)),
        ],
        mistakes=[Mistake("rest", f"{above}/{below}")],
    )
    return Task(
        stem=Say(draw.variant("areas"), who=draw.person(), below=below, above=above), parts=[one, left]
    )


def shaded_claim(draw: Draw) -> Problem:
    """Too many parts to take in at a glance, and no claim that is absurd on its face."""
    problem = read(draw)
    draw.require(int(str(problem.answer).partition("/")[2]) > 4)
    return replace(
        problem,
        steps=[*problem.steps, Say("is_shaded", claimed=problem.answer)],
        mistakes=[each for each in problem.mistakes if Fraction(str(each.answer)) < 1],
    )


FORMS = tagged(
    __name__,
    for_classes(
        lambda pupils: pupils.met.fractions,
        [
            drill(read, parts=(2, 3), levels=["easy"], type="figure"),
            choice(read, levels=["easy"]),
            figure(pick, levels=["easy"]),
            drill(shade, parts=(2, 2), levels=["easy"], type="figure"),
            figure(shade, levels=["medium"]),
            story(cut_up, levels=["medium"]),
            justify(shaded_claim, levels=["hard"]),
            story(of_group, levels=["medium", "hard"]),
            choice(of_group, levels=["easy"]),
        ],
    ),
    {
        "read pick shade cut_up shaded_claim": "3.G.A.2 EF04MA09 ENG-Y3-FR-3",
        "of_group": "EF07MA09 ENG-Y3-FR-2 ENG-KS3-R-3",
    },
)
