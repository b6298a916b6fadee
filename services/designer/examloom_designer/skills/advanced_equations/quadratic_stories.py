"""Situations that lead to a quadratic equation with one positive solution."""

from collections.abc import Sequence

from examloom_contracts.checks import Condition, Solutions
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Printable,
    Problem,
    Quantity,
    Say,
    choice,
    satisfies,
    story,
)
from examloom_designer.skills.advanced_equations.quadratics import Quadratic, roots_text


def _told(
    draw: Draw, told: Say, model: str, lines: Sequence[str], equation: Quadratic, answer: Printable
) -> Problem:
    roots, working = equation.by_formula(draw)
    first, *rest = dict.fromkeys((*lines, str(equation)))
    return Problem(
        prompt=Say("unaided", text=told / "text", **told.values),
        answer=answer,
        check=Solutions(statements=(model,), domain="positive", constants=("2",)),
        steps=[
            Line(first, credit=Say("set_up")),
            *rest,
            *working[:2],
            roots_text(draw, roots),
            Say("only_positive"),
        ],
        conclusion=told / "answer",
    )


def rectangle(draw: Draw) -> Problem:
    x, more, unit = draw.integer(3, 12), draw.integer(2, 7), draw.pupils.unit("m")
    area = x * (x + more)
    told = Say(draw.variant("rectangles"), more=Quantity(more, unit), area=Quantity(area, f"{unit}^2"))
    return _told(
        draw,
        told,
        "x*(x + @more) = @area",
        [f"x*(x + {more}) = {area}"],
        Quadratic(1, more, -area),
        Quantity(x, unit),
    )


def riddle(draw: Draw) -> Problem:
    x, k = draw.integer(4, 12), draw.integer(2, 7)
    total = x * x + k * x
    return _told(
        draw,
        Say("riddle", k=k, total=total),
        "x^2 + @k*x = @total",
        [f"x^2 + {k}*x = {total}"],
        Quadratic(1, k, -total),
        x,
    )


def _path(draw: Draw) -> Problem:
    x, width, unit = draw.integer(1, 3), draw.integer(2, 5) * 2, draw.pupils.unit("m")
    length = width + draw.integer(1, 4) * 2
    area = (length + 2 * x) * (width + 2 * x)
    told = Say(
        "path", length=Quantity(length, unit), width=Quantity(width, unit), area=Quantity(area, f"{unit}^2")
    )
    lines = [
        f"({length} + 2*x)*({width} + 2*x) = {area}",
        str(Quadratic(4, 2 * (length + width), length * width - area)),
    ]
    return _told(
        draw,
        told,
        "(@length + 2*x)*(@width + 2*x) = @area",
        lines,
        Quadratic(1, (length + width) // 2, (length * width - area) // 4),
        Quantity(x, unit),
    )


def _tournament(draw: Draw) -> Problem:
    x = draw.integer(6, 14)
    games = x * (x - 1) // 2
    return _told(
        draw,
        Say("tournament", games=games),
        "x*(x - 1)/2 = @games",
        [f"(x*(x - 1))/2 = {games}"],
        Quadratic(1, -1, -2 * games),
        x,
    )


def modelled(draw: Draw) -> Problem:
    return draw.choice((_path, _tournament))(draw)


def fitting(draw: Draw) -> Problem:
    # The ranges are apart, so that these options never show the equation that `rectangle` asks for.
    x, more, unit = draw.integer(3, 12), draw.integer(8, 13), draw.pupils.unit("m")
    area = x * (x + more)
    wrong = {
        "perimeter": f"2*x + 2*(x + {more}) = {area}",
        "no_bracket": f"x^2 + {more} = {area}",
        "times": f"{more}*x^2 = {area}",
    }
    draw.require(not any(satisfies(each, x=x) for each in wrong.values()))
    return Problem(
        prompt=Say("fitting", more=Quantity(more, unit), area=Quantity(area, f"{unit}^2")),
        answer=f"x*(x + {more}) = {area}",
        check=Condition(statements=("same_equation(@answer, x*(x + @more) = @area)",)),
        steps=[Say("length_is", length=f"x + {more}")],
        mistakes=[Mistake(name, each) for name, each in wrong.items()],
    )


FORMS = [
    choice(fitting, levels=["easy"]),
    story(rectangle, levels=["medium"]),
    story(riddle, levels=["medium"]),
    story(modelled, levels=["hard"]),
]
