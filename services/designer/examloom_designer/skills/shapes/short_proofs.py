"""Short proofs with congruent triangles, and a theorem's converse."""

from examloom_contracts.checks import Truth
from examloom_contracts.figures import Polygon, Segment
from examloom_contracts.figures.plane import Shape
from examloom_designer.kit import Draw, Line, Problem, Say, choice, justify, task, true_false
from examloom_designer.skills.shapes.outlines import on_squares, outline
from examloom_designer.skills.shapes.sketch import claim, says, sketch, which_figure

# The kind of polygon, a condition, what follows from it, and whether that can be turned round.
_THEOREMS = (
    ("quadrilateral", "rectangle", "equal_diagonals", False),
    ("quadrilateral", "rhombus", "perpendicular_diagonals", False),
    ("quadrilateral", "square", "equal_sides", False),
    ("quadrilateral", "square", "equal_angles", False),
    ("quadrilateral", "parallelogram", "bisecting_diagonals", True),
    ("quadrilateral", "parallelogram", "equal_opposite_sides", True),
    ("triangle", "equilateral", "line_symmetric", False),
    ("triangle", "isosceles", "line_symmetric", True),
    ("triangle", "equilateral", "equal_angles", True),
)
# A property, the family that it is wrongly said to imply, a counterexample, and a shape with neither.
_REFUTED = (
    ("equal_diagonals", "rectangle", "trapezoid", "parallelogram"),
    ("perpendicular_diagonals", "rhombus", "kite", "rectangle"),
    ("equal_sides", "square", "rhombus", "rectangle"),
    ("equal_angles", "square", "rectangle", "rhombus"),
)


def _if_then(polygon: str, condition: str, result: str) -> Say:
    return Say(f"if_then.{polygon}", condition=Say(f"if.{condition}"), result=Say(f"then.{result}"))


def _every(polygon: str, condition: str, result: str) -> str:
    return f'every("{polygon}", "{condition}", "{result}")'


def implication(draw: Draw) -> Problem:
    polygon, condition, result, reversible = draw.choice(_THEOREMS)
    if draw.chance(0.3):
        return claim(_if_then(polygon, condition, result), True, _every(polygon, condition, result), [])
    steps = [] if reversible else [Say(f"against.{result}")]
    return claim(_if_then(polygon, result, condition), reversible, _every(polygon, result, condition), steps)


def converse(draw: Draw) -> Problem:
    polygon, condition, result, reversible = draw.choice(_THEOREMS)
    why = Say(f"for.{result}" if reversible else f"against.{result}")
    steps = [Say("swapped", converse=_if_then(polygon, result, condition)), why, Say("so", holds=reversible)]
    text = Say("converse", theorem=_if_then(polygon, condition, result))
    return claim(text, reversible, _every(polygon, result, condition), steps)


def proof(draw: Draw) -> Problem:
    wide, lean, high = draw.integer(5, 7), draw.integer(1, 3), draw.integer(3, 4)
    name = draw.choice(("sides", "diagonals", "kite", "base"))
    points = {"A": 0j, "B": complex(wide), "C": complex(wide + lean, high), "D": complex(lean, high)}
    shapes: list[Shape] = [Polygon(of="ABCD"), Segment(of="AC", dashed=True)]
    statement = "distance(@A, @B) = distance(@C, @D)"
    if name == "diagonals":
        points["M"], statement = points["C"] / 2, "distance(@A, @M) = distance(@M, @C)"
        shapes.append(Segment(of="BD", dashed=True, through="M"))
    elif name == "kite":
        points |= {"B": complex(lean + 1, -2), "C": complex(wide + 2), "D": complex(lean + 1, 2)}
        statement = "measured_angle(@A, @B, @C) = measured_angle(@A, @D, @C)"
    elif name == "base":
        points = {"A": 0j, "B": complex(wide), "C": complex(wide / 2, high + 1), "M": complex(wide / 2)}
        shapes = [Polygon(of="ABC"), Segment(of="CM", dashed=True)]
        statement = "measured_angle(@B, @A, @C) = measured_angle(@A, @B, @C)"
    return Problem(
        prompt=Say(f"proofs.{name}.given"),
        instruction=Say(f"proofs.{name}.ask"),
        answer=Say("yes"),
        check=Truth(statement=statement),
        steps=[Line(say=step, credit=step) for step in says(f"proofs.{name}", 4)],
        figure=sketch(points, *shapes),
        response="text",
    )


def counterexample(draw: Draw) -> Problem:
    feature, family, against, neither = draw.choice(_REFUTED)
    kinds = ((against, ""), (family, "confirms"), (neither, "no_condition"))
    offered = [(on_squares(draw, outline(draw, kind)), mistake) for kind, mistake in kinds]
    ask = Say("refute", statement=_if_then("quadrilateral", feature, family))
    refutes = f'is_kind(@#_polygon, "{feature}") and not is_kind(@#_polygon, "{family}")'
    return which_figure(draw, ask, offered, refutes, [Say(f"against.{feature}")])


_CONVERSES = ["HSG-CO.C.11", "BY-GYM-M7-5-4", "ENG-KS3-G-13"]
FORMS = [
    true_false(implication, levels=["easy"], bloom="Remember", codes=[*_CONVERSES, "EF08MA14"]),
    true_false(
        implication,
        levels=["medium"],
        bloom="Analyze",
        name="implication.reversed",
        codes=[*_CONVERSES, "EF08MA14"],
    ),
    justify(converse, codes=[*_CONVERSES, "EF08MA14"]),
    task(
        proof,
        levels=["hard"],
        type="justify",
        codes=["HSG-CO.C.10", "HSG-CO.C.11", "HSG-SRT.B.5", "ENG-KS3-G-13", "EF08MA14"],
    ),
    choice(counterexample, levels=["medium"], bloom="Analyze", codes=[*_CONVERSES, "EF08MA14"]),
    task(counterexample, levels=["medium"], bloom="Analyze", codes=[*_CONVERSES, "EF08MA14"]),
]
