"""The theorem of Pythagoras and its converse, in triangles and on the coordinate plane."""

from examloom_contracts.checks import Condition, Truth, Value
from examloom_contracts.figures import Angle, Polygon
from examloom_designer.kit import (
    Draw,
    Fixed,
    Line,
    Mistake,
    Problem,
    Quantity,
    Say,
    Task,
    Verbatim,
    bracket,
    by_case,
    categorize,
    choice,
    drill,
    figure,
    find_error,
    justify,
    task,
)
from examloom_designer.skills.functions.graphs import point, wrong
from examloom_designer.skills.shapes.sketch import sketch
from examloom_designer.skills.similarity.triangles import right_triangle, root_of, rooted, side, triple

_BY_HEIGHT = {12: [(5, 13), (9, 15), (16, 20)], 8: [(6, 10), (15, 17)], 15: [(8, 17), (20, 25)]}
"""The other leg and the hypotenuse of right triangles that share a leg."""


def _lengths(draw: Draw) -> tuple[int, int, int]:
    """With a calculator, the third side need not be whole."""
    a, b, c = triple(draw)
    if draw.pupils.calculator and not draw.easy:
        return a + draw.integer(0, 2), b + 1, c + draw.integer(2, 3)
    return a, b, c


def hypotenuse(draw: Draw) -> Problem:
    (a, b, _), unit = _lengths(draw), draw.pupils.unit("cm")
    square, setting = a * a + b * b, f"x^2 = {a}^2 + {b}^2"
    length, squares = root_of(square, unit), f"x^2 = {a * a} + {b * b}"
    return Problem(
        instruction=Say("find_x_rounded", rounds=isinstance(length, Fixed)),
        answer=length,
        check=Value(expression="sqrt(@rp^2 + @rq^2)"),
        figure=right_triangle(draw, a, b, (a, b, "x"), unit=unit),
        steps=[setting, *([] if draw.easy else [squares]), rooted("x", square)],
        mistakes=[
            Mistake("unsquared", Quantity(a + b, unit), [setting, f"x = {a} + {b}", f"x = {a + b}"]),
            Mistake("no_root", Quantity(square, unit), [setting, squares, f"x = {square}"]),
            Mistake(
                "doubled",
                root_of(2 * (a + b), unit),
                [setting, f"x^2 = {2 * a} + {2 * b}", rooted("x", 2 * (a + b))],
            ),
        ],
    )


def leg(draw: Draw) -> Problem:
    (a, _, c), unit = _lengths(draw), draw.pupils.unit("cm")
    square, setting = c * c - a * a, f"x^2 + {a}^2 = {c}^2"
    length, moved = root_of(square, unit), f"x^2 = {c * c} - {a * a}"
    total = c * c + a * a
    return Problem(
        instruction=Say("find_x_rounded", rounds=isinstance(length, Fixed)),
        answer=length,
        check=Value(expression="sqrt(@pq^2 - @rp^2)"),
        figure=right_triangle(draw, a, square**0.5, (a, "x", c), unit=unit),
        steps=[setting, *([] if draw.easy else [moved]), rooted("x", square)],
        mistakes=[
            Mistake("unsquared", Quantity(c - a, unit), [setting, f"x + {a} = {c}", f"x = {c - a}"]),
            Mistake("added", root_of(total, unit), [setting, f"x^2 = {c * c} + {a * a}", rooted("x", total)]),
            Mistake("no_root", Quantity(square, unit), [setting, moved, f"x = {square}"]),
        ],
    )


def either_side(draw: Draw) -> Problem:
    return draw.in_turn((hypotenuse, leg))(draw)


def equation(draw: Draw) -> Problem:
    (a, b, _), (u, v, w) = triple(draw), draw.shuffled(draw.choice(("uvw", "xyz", "abc")))
    true = (f"{w}^2 = {u}^2 + {v}^2", f"{u}^2 = {w}^2 - {v}^2")[not draw.easy]
    return Problem(
        instruction=Say("which_equation"),
        answer=true,
        check=Condition(statements=(f"satisfies(@answer, {u} = @{u}, {v} = @{v}, {w} = @{w})",)),
        figure=right_triangle(draw, a, b, (u, v, w)),
        steps=[Say("opposite", letter=w)],
        mistakes=[
            Mistake("not_hypotenuse", f"{u}^2 = {v}^2 + {w}^2"),
            Mistake("not_hypotenuse", f"{v}^2 = {u}^2 + {w}^2" if draw.easy else f"{w}^2 = {v}^2 - {u}^2"),
            Mistake("unsquared", f"{w} = {u} + {v}"),
        ],
    )


def _candidate(draw: Draw) -> tuple[tuple[int, int, int], bool, list[str]]:
    a, b, c = triple(draw)
    a, b, c = draw.choice(((a, b, c), (a, b, c), (a, b, c + 1), (a + 1, b + 1, c + 1)))
    right = a * a + b * b == c * c
    steps = [
        f"{a}^2 + {b}^2 = {a * a + b * b}",
        f"{c}^2 = {c * c}",
        f"{a * a + b * b} {'=' if right else '!='} {c * c}",
    ]
    return (a, b, c), right, steps


def sorted_by_converse(draw: Draw) -> Problem:
    (a, b, c), right, _ = _candidate(draw)
    lengths = ", ".join(map(str, sorted((a, b, c))))
    test = "item(@prompt, 1)^2 + item(@prompt, 2)^2 {} item(@prompt, 3)^2"
    return Problem(
        prompt=lengths,
        answer=Say("right" if right else "not_right"),
        check=by_case(right=test.format("="), not_right=test.format("!="), constants=("2", "3")),
        steps=[f"{a}^2 + {b}^2 {'=' if right else '!='} {c}^2"],
    )


def converse(draw: Draw) -> Problem:
    (a, b, c), right, steps = _candidate(draw)
    unit = draw.pupils.unit("m")
    return Problem(
        prompt=Say("converse", one=Quantity(a, unit), other=Quantity(b, unit), longest=Quantity(c, unit)),
        answer=right,
        check=Truth(statement=f"(@one {unit})^2 + (@other {unit})^2 = (@longest {unit})^2"),
        steps=[*steps, Say("concluded", right=right)],
    )


def distance(draw: Draw) -> Problem:
    across, up, length = triple(draw)
    draw.require(length < 16)
    x, y, up = draw.integer(-6, -1), draw.signed(1, 5), up * draw.choice((1, -1))
    return Problem(
        prompt=Say("distance", one=point(x, y, "A"), other=point(x + across, y + up, "B")),
        answer=length,
        check=Value(expression="distance(@one, @other)"),
        steps=[
            Line(Verbatim(f"{x + across} - {bracket(x)} = {across}"), say=Say("across")),
            Line(Verbatim(f"{max(y, y + up)} - {bracket(min(y, y + up))} = {abs(up)}"), say=Say("up")),
            f"d = sqrt({across}^2 + {abs(up)}^2) = {length}",
        ],
        mistakes=wrong(unsquared=across + abs(up), no_root=length**2),
    )


def two_triangles(draw: Draw) -> Problem:
    height, pairs = draw.choice(tuple(_BY_HEIGHT.items()))
    ((left, near), (right, far)), unit = draw.sample(pairs, 2), draw.pupils.unit("cm")
    points = {"A": complex(-left), "B": complex(right), "C": complex(0, height), "D": 0j}
    shapes = side("AC", near), side("AD", left), side("BC", far), side("CD", None, dashed=True)
    return Problem(
        instruction=Say("area"),
        answer=Quantity((left + right) * height // 2, f"{unit}^2"),
        check=Value(
            expression="(@AD + sqrt(@BC^2 - @AC^2 + @AD^2)) * sqrt(@AC^2 - @AD^2) / 2", constants=("2",)
        ),
        figure=sketch(points, Polygon(of="ABC"), Angle(of="BDC", right=True), *shapes, unit=unit),
        steps=[
            f"CD = sqrt({near}^2 - {left}^2) = {height}",
            f"DB = sqrt({far}^2 - {height}^2) = {right}",
            f"AB = {left} + {right} = {left + right}",
            f"1/2 * {left + right} * {height} = {(left + right) * height // 2}",
        ],
        mistakes=wrong(slant_as_height=Quantity((left + right) * near // 2, f"{unit}^2")),
    )


def proof(draw: Draw) -> Task:
    (u, v, w), short = tuple(draw.choice(("abc", "xyz", "uvw"))), draw.integer(2, 3)
    corners = dict(zip("klmn", (0j, 7 + 0j, 7 + 7j, 7j), strict=True))
    inner = {
        name: corner + short * 1j**n
        for n, (name, corner) in enumerate(zip("pqrs", corners.values(), strict=True))
    }
    labels = side("kp", u), side("pl", v), side("lq", u), side("ks", v), side("pq", w)
    whole = Problem(
        prompt=Say("proof.whole"),
        answer=f"{u}^2 + 2*{u}*{v} + {v}^2",
        check=Value(expression="(@kp + @pl)^2", form="expanded"),
        steps=[f"({u} + {v})^2 = {u}^2 + 2*{u}*{v} + {v}^2"],
    )
    pieces = Problem(
        prompt=Say("proof.pieces"),
        answer=f"2*{u}*{v} + {w}^2",
        check=Value(expression="4 * @kp * @ks / 2 + @pq^2", constants=("2", "4")),
        steps=[f"4 * 1/2 * {u}*{v} + {w}^2 = 2*{u}*{v} + {w}^2"],
    )
    because = Say("proof.because", shared=f"2*{u}*{v}", theorem=f"{u}^2 + {v}^2 = {w}^2")
    ending = Problem(prompt=Say("proof.conclude"), answer=because, check=None, response="text")
    drawn = sketch(
        corners | inner, Polygon(of="klmn"), Polygon(of="pqrs", fill="shaded"), *labels, size="small"
    )
    return Task(stem=Say("proof.text"), figure=drawn, parts=[whole, pieces, ending])


SIDES = ["BY-GYM-M9-6-2", "8.G.B.7", "HSG-SRT.C.8", "ENG-KS3-G-14", "EF09MA14", "EM13MAT308"]
CONVERSE = ["BY-GYM-M9-6-3", "ENG-KS3-G-14", "EF09MA14", "EM13MAT308"]
FORMS = [
    figure(hypotenuse, levels=["easy"], codes=SIDES),
    figure(leg, levels=["easy", "medium"], codes=SIDES),
    drill(either_side, parts=(2, 2), levels=["easy", "medium"], codes=SIDES),
    find_error(either_side, codes=SIDES),
    choice(equation, codes=SIDES),
    categorize(sorted_by_converse, into=[Say("right"), Say("not_right")], say="sort", codes=CONVERSE),
    justify(converse, codes=[*CONVERSE, "8.G.B.6"]),
    task(
        distance,
        levels=["medium"],
        type="calculation",
        codes=["BY-GYM-M9-6-3", "8.G.B.8", "HSG-SRT.C.8", "ENG-KS3-G-14", "EF09MA16"],
    ),
    figure(two_triangles, levels=["hard"], codes=["BY-GYM-M9-6-3", *SIDES[1:]]),
    task(
        proof,
        levels=["medium"],
        bloom="Analyze",
        codes=["BY-GYM-M9-6-1", "8.G.B.6", "EF09MA13"],
        grades=(8, 10),
    ),
]
