"""The height on the hypotenuse and the two pieces that it cuts off."""

from examloom_contracts.checks import Condition, Value
from examloom_contracts.figures import Angle, Plane, Polygon
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Pupils,
    Quantity,
    Say,
    Task,
    choice,
    drill,
    figure,
    find_error,
    story,
    task,
)
from examloom_designer.skills.functions.graphs import wrong
from examloom_designer.skills.shapes.sketch import sketch
from examloom_designer.skills.similarity.triangles import Label, rooted, side

_PIECES = ((2, 8, 4), (4, 9, 6), (3, 12, 6), (4, 16, 8), (9, 16, 12), (8, 18, 12), (5, 20, 10))
"""Two numbers and their geometric mean."""


def _split(left: float, right: float, unit: str = "", **labels: Label) -> Plane:
    points = {"A": complex(-left), "B": complex(right), "C": complex(0, (left * right) ** 0.5), "D": 0j}
    sides = [side(ends, label, dashed=ends == "CD") for ends, label in ({"CD": None} | labels).items()]
    marks = Angle(of="ACB", right=True), Angle(of="BDC", right=True)
    return sketch(points, Polygon(of="ABC"), *marks, *sides, unit=unit)


def altitude(draw: Draw) -> Problem:
    (*pieces, mean), unit = draw.choice(_PIECES), draw.pupils.unit("cm")
    left, right = draw.shuffled(pieces)
    return Problem(
        instruction=Say("find_x"),
        answer=Quantity(mean, unit),
        check=Value(expression="sqrt(@AD * @DB)"),
        figure=_split(left, right, unit, AD=left, DB=right, CD="x"),
        steps=[f"x^2 = {left} * {right}", rooted("x", mean**2)],
        mistakes=wrong(
            no_root=Quantity(mean**2, unit),
            summed=Quantity(left + right, unit),
            unsquared=Quantity(abs(left - right), unit),
        ),
    )


def piece(draw: Draw) -> Problem:
    (*pieces, mean), unit = draw.choice(_PIECES), draw.pupils.unit("cm")
    left, right = draw.shuffled(pieces)
    setting, squared = f"{mean}^2 = {left} * x", f"{mean**2} = {left}*x"
    return Problem(
        instruction=Say("find_x"),
        answer=Quantity(right, unit),
        check=Value(expression="@CD^2 / @AD"),
        figure=_split(left, right, unit, AD=left, DB="x", CD=mean),
        steps=[setting, squared, f"x = {right}"],
        mistakes=[
            Mistake("subtracted", Quantity(mean**2 - left, unit), [setting, squared, f"x = {mean**2 - left}"])
        ],
    )


def leg(draw: Draw) -> Problem:
    (left, whole, mean), unit = draw.choice(_PIECES), draw.pupils.unit("cm")
    return Problem(
        instruction=Say("find_x"),
        answer=Quantity(mean, unit),
        check=Value(expression="sqrt(@AD * (@AD + @DB))"),
        figure=_split(left, whole - left, unit, AD=left, DB=whole - left, AC="x"),
        steps=[f"AB = {left} + {whole - left} = {whole}", f"x^2 = {left} * {whole}", rooted("x", mean**2)],
        mistakes=wrong(no_root=Quantity(mean**2, unit)),
    )


def any_length(draw: Draw) -> Problem:
    return draw.in_turn((altitude, leg, piece))(draw)


def relation(draw: Draw) -> Problem:
    u, v, w, y, z = draw.shuffled("uvwyz")
    true, false = draw.choice(
        (
            (f"{w}^2 = {u}*{v}", (f"{w}^2 = {u}^2 + {v}^2", f"{w}^2 = {y}*{z}", f"{y}^2 = {u}*{v}")),
            (
                f"{y}^2 = {u}*({u} + {v})",
                (f"{y}^2 = {v}*({u} + {v})", f"{w}^2 = {u}*({u} + {v})", f"{y}^2 = {u}*{v}"),
            ),
        )
    )
    given = ", ".join(f"{letter} = @{letter}" for letter in "uvwyz")
    return Problem(
        instruction=Say("which_equation"),
        answer=true,
        check=Condition(statements=(f"satisfies(@answer, {given})",)),
        figure=_split(9, 16, AD=u, DB=v, CD=w, AC=y, BC=z),
        steps=[Say("all_similar")],
        mistakes=[Mistake("mixed_up", equation) for equation in false],
    )


def from_the_legs(draw: Draw) -> Task:
    factor, unit = draw.choice((5, 10, 15, 20) if draw.pupils.calculator else (5, 10)), draw.pupils.unit("cm")
    b, a = draw.shuffled((3 * factor, 4 * factor))
    c = 5 * factor
    left, tall = b * b // c, a * b // c
    whole = "sqrt(@AC^2 + @BC^2)"
    parts = [
        Problem(
            prompt=Say("length_of", ends="segment(AD)"),
            answer=Quantity(left, unit),
            check=Value(expression=f"@AC^2 / {whole}"),
            steps=[f"AB = sqrt({a}^2 + {b}^2) = {c}", f"{b}^2 = {c} * AD", f"AD = {b * b} : {c} = {left}"],
        ),
        Problem(
            prompt=Say("length_of", ends="segment(CD)"),
            answer=Quantity(tall, unit),
            check=Value(expression=f"@AC * @BC / {whole}"),
            steps=[f"DB = {c} - {left} = {c - left}", f"CD^2 = {left} * {c - left}", f"CD = {tall}"],
        ),
    ]
    return Task(stem=Say("legs_known"), figure=_split(left, c - left, unit, AC=b, BC=a), parts=parts)


def _argued(*steps: str) -> list[Line]:
    return [Line(say=Say(step), credit=Say(step)) for step in steps]


def proof(draw: Draw) -> Task:
    u, v, w = tuple(draw.choice(("qph", "mnh", "uvw")))
    parts = [
        Problem(
            prompt=Say("why_similar"),
            answer=Say("same_angles"),
            check=None,
            steps=_argued("both_right", "second_pair"),
            response="text",
        ),
        Problem(
            prompt=Say("derive", claim=f"{w}^2 = {u}*{v}"),
            answer=Say("derived", ratios=f"{u}/{w} = {w}/{v}"),
            check=None,
            steps=_argued("legs_paired", "cleared"),
            response="text",
        ),
    ]
    return Task(stem=Say("split"), figure=_split(4, 9, AD=u, DB=v, CD=w), parts=parts)


def taught(pupils: Pupils) -> bool:
    return pupils.country != "uk"


def hall(draw: Draw) -> Problem:
    (*pieces, high), unit = draw.choice(_PIECES), draw.pupils.unit("m")
    near, far = draw.shuffled(pieces)
    return Problem(
        prompt=Say("hall.text", wide=Quantity(near + far, unit), near=Quantity(near, unit)),
        answer=Quantity(high, unit),
        check=Value(expression="sqrt(@near * (@wide - @near))"),
        steps=[f"{near + far} - {near} = {far}", f"h^2 = {near} * {far}", rooted("h", high**2)],
        mistakes=wrong(no_root=Quantity(high**2, unit)),
        conclusion=Say("hall.answer"),
    )


_EVERY_FORM = ["HSG-SRT.B.5", "EF09MA13", "EM13MAT308"]
FORMS = [
    figure(altitude, levels=["easy"], when=taught, codes=_EVERY_FORM),
    choice(altitude, levels=["easy"], when=taught, codes=_EVERY_FORM),
    figure(leg, levels=["medium"], when=taught, codes=_EVERY_FORM),
    drill(any_length, parts=(2, 2), levels=["medium"], when=taught, codes=_EVERY_FORM),
    find_error(piece, when=taught, codes=_EVERY_FORM),
    choice(relation, when=taught),
    figure(from_the_legs, levels=["medium", "hard"], when=taught, codes=_EVERY_FORM),
    task(
        proof,
        levels=["medium"],
        bloom="Analyze",
        type="justify",
        codes=["EF09MA13", "HSG-SRT.B.4"],
        when=taught,
    ),
    story(hall, levels=["medium"], when=taught, codes=_EVERY_FORM),
]
