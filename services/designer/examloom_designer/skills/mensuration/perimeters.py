"""The distance around rectangles, triangles and shapes with a notch."""

import math
from dataclasses import replace
from fractions import Fraction

from examloom_designer.kit import Draw, Problem, Say, drill, figure
from examloom_designer.skills.measures.amounts import Unit, everyday
from examloom_designer.skills.measures.posing import asked, derived, situation, word_problem
from examloom_designer.skills.mensuration import sketches
from examloom_designer.skills.mensuration.calculating import (
    applications,
    calculated,
    length_unit,
    practice,
    retold,
)


def _sides(draw: Draw) -> tuple[int, int]:
    length = draw.integer(5, 12 if draw.easy or draw.pupils.grade < 4 else 24)
    return length, draw.integer(length // 3 + 1, length - 1)


def _rectangle(draw: Draw, u: Unit, a: int, b: int) -> Problem:
    term = f"2 * ({u(a)} + {u(b)})" if draw.pupils.grade > 4 else f"{u(a)} + {u(b)} + {u(a)} + {u(b)}"
    mistakes = u.mistakes(area_for_perimeter=a * b, sides_left_out=a + b, one_side=2 * a + b, as_square=4 * a)
    given, picture = Say("given.rectangle", a=u(a), b=u(b)), sketches.rectangle(u, a, b)
    return calculated(draw, "perimeter.rectangle", given, term, u(2 * (a + b)), mistakes, picture, [2])


def rectangle(draw: Draw) -> Problem:
    return _rectangle(draw, length_unit(draw), *_sides(draw))


def triangle(draw: Draw) -> Problem:
    u, (a, b, c) = length_unit(draw), sorted(draw.sample(range(4, 16), 3))
    draw.require(a + b > c + 2)
    x = (b * b + c * c - a * a) / (2 * c)
    picture = sketches.polygon(u, [(0, 0), (c, 0), (x, math.sqrt(b * b - x * x))], {0: c, 1: a, 2: b})
    term = f"{u(c)} + {u(a)} + {u(b)}"
    mistakes = u.mistakes(one_side=b + c)
    return asked(
        Say("find.perimeter"), u(a + b + c), derived(term), [f"{term} = {u(a + b + c)}"], mistakes, picture
    )


def notched(draw: Draw) -> Problem:
    u, a, b = length_unit(draw), draw.integer(8, 14), draw.integer(6, 9)
    top, low = draw.integer(3, a - 3), draw.integer(2, b - 3)
    steps = [
        f"{u(a)} - {u(top)} = {u(a - top)}",
        f"{u(b)} - {u(low)} = {u(b - low)}",
        f"{a} + {low} + {a - top} + {b - low} + {top} + {b} = {2 * (a + b)}",
    ]
    check, mistakes = derived(f"2 * ({u(a)} + {u(b)})", 2), u.mistakes(sides_left_out=a + b + top + low)
    return asked(Say("notched"), u(2 * (a + b)), check, steps, mistakes, sketches.ell(u, a, b, top, low))


def missing_side(draw: Draw) -> Problem:
    u, (a, b) = length_unit(draw), _sides(draw)
    around = u(2 * (a + b))
    steps = [f"{around} : 2 = {u(a + b)}", f"{u(a + b)} - {u(a)} = {u(b)}"]
    mistakes = u.mistakes(not_halved=2 * b, sides_left_out=a + 2 * b)
    problem = asked(
        Say("missing", around=around, a=u(a)), u(b), derived(f"{around} : 2 - {u(a)}", 2), steps, mistakes
    )
    return replace(problem, instruction=Say("find.side"))


def border(draw: Draw) -> Problem:
    u, (a, b) = everyday(draw, "m"), _sides(draw)
    return retold(_rectangle(draw, u, a, b), situation(draw, "borders", a=u(a), b=u(b)))


def same_wire(draw: Draw) -> Problem:
    u, (a, b) = everyday(draw, "cm"), _sides(draw)
    draw.require((a + b) % 2 == 0)
    side = u((a + b) // 2)
    return word_problem(
        Say("wire", who=draw.person(), a=u(a), b=u(b)),
        side,
        derived(f"2 * ({u(a)} + {u(b)}) : 4", 2, 4),
        [
            f"{u(a)} + {u(b)} = {u(a + b)}",
            f"2 * {u(a + b)} = {u(2 * (a + b))}",
            f"{u(2 * (a + b))} : 4 = {side}",
        ],
        u.mistakes(0, sides_left_out=Fraction(a + b, 4), last_step=2 * (a + b)),
    )


FORMS = [
    *practice(rectangle),
    drill(triangle, parts=(2, 2), levels=["easy"], type="figure"),
    figure(notched, levels=["medium", "hard"], grades=(3, 10)),
    drill(missing_side, levels=["medium"], bloom="Analyze", grades=(3, 10)),
    *applications(border, same_wire),
]
