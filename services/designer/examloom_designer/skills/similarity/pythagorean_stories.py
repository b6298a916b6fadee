"""Finding the right triangle in a situation or a solid."""

from fractions import Fraction

from examloom_contracts.checks import Solutions, Truth, Value
from examloom_contracts.figures import Solid
from examloom_designer.kit import Draw, Line, Problem, Quantity, Say, figure, justify, plain, story
from examloom_designer.skills.functions.graphs import wrong
from examloom_designer.skills.similarity.triangles import scaled, triple

_BOXES = (
    (4, 3, 12, 13),
    (8, 6, 24, 26),
    (12, 9, 8, 17),
    (6, 3, 2, 7),
    (8, 4, 1, 9),
    (9, 6, 2, 11),
    (7, 4, 4, 9),
    (7, 6, 6, 11),
)


def straight_across(draw: Draw) -> Problem:
    (a, b, c), name = triple(draw), draw.choice(("hike", "mast", "gate"))
    metric, factor = {
        "hike": ("km", 1),
        "mast": ("m", 1),
        "gate": ("cm", 2 if draw.pupils.customary else 10),
    }[name]
    draw.require({"hike": c < 16, "mast": a < b, "gate": 12 < c < 21}[name])
    (a, b, c), unit = (factor * a, factor * b, factor * c), draw.pupils.unit(metric)
    told = Say(name, who=draw.person(), one=Quantity(a, unit), other=Quantity(b, unit))
    return Problem(
        prompt=told / "text",
        answer=Quantity(c, unit),
        check=Value(expression=f"sqrt((@one {unit})^2 + (@other {unit})^2)"),
        steps=[Line(f"x^2 = {a}^2 + {b}^2", say=Say("pythagoras")), f"x = sqrt({c * c}) = {c}"],
        conclusion=told / "answer",
        mistakes=wrong(unsquared=Quantity(a + b, unit), no_root=Quantity(c * c, unit)),
    )


def height(draw: Draw) -> Problem:
    name, unit = draw.choice(("ladder", "kite")), draw.pupils.unit("m")
    if name == "ladder":
        sizes = draw.choice(((5, 12, 13), (7, 24, 25), (10, 24, 26)))
        factor = Fraction(1) if draw.pupils.customary else Fraction(draw.integer(2, 3), 10)
    else:
        sizes, factor = triple(draw), Fraction(draw.integer(2, 3))
        draw.require(draw.pupils.calculator or sizes[2] * factor <= 40)
    a, b, c = (scaled(size, factor) for size in sizes)
    told = Say(name, who=draw.person(), ground=Quantity(a, unit), slant=Quantity(c, unit))
    return Problem(
        prompt=told / "text",
        answer=Quantity(b, unit),
        check=Value(expression=f"sqrt((@slant {unit})^2 - (@ground {unit})^2)"),
        steps=[Line(f"x^2 + {a}^2 = {c}^2", say=Say("pythagoras")), f"x^2 = {plain(b * b)}", f"x = {b}"],
        conclusion=told / "answer",
        mistakes=wrong(unsquared=Quantity(c - a, unit), no_root=Quantity(b * b, unit)),
    )


def shortcut(draw: Draw) -> Problem:
    (a, b, c), unit = (10 * size for size in triple(draw)), draw.pupils.unit("m")
    return Problem(
        prompt=Say(
            "shortcut.text", who=draw.person(), one=Quantity(max(a, b), unit), other=Quantity(min(a, b), unit)
        ),
        answer=Quantity(a + b - c, unit),
        check=Value(expression=f"@one {unit} + @other {unit} - sqrt((@one {unit})^2 + (@other {unit})^2)"),
        steps=[f"d^2 = {a}^2 + {b}^2", f"d = sqrt({c * c}) = {c}", f"{a} + {b} - {c} = {a + b - c}"],
        conclusion=Say("shortcut.answer"),
        mistakes=wrong(stops_early=Quantity(c, unit)),
    )


def space_diagonal(draw: Draw) -> Problem:
    (a, b, c, diagonal), unit = draw.choice(_BOXES), draw.pupils.unit("cm")
    return Problem(
        instruction=Say("space_diagonal"),
        answer=Quantity(diagonal, unit),
        check=Value(expression="sqrt(@length^2 + @width^2 + @height^2)"),
        figure=Solid(shape="cuboid", measures={"length": a, "width": b, "height": c}, unit=unit),
        steps=[
            Line(f"f^2 = {a}^2 + {b}^2 = {a * a + b * b}", say=Say("base_diagonal")),
            f"d^2 = {a * a + b * b} + {c}^2 = {diagonal**2}",
            f"d = {diagonal}",
        ],
        mistakes=wrong(unsquared=Quantity(a + b + c, unit)),
    )


def pyramid(draw: Draw) -> Problem:
    """Its sides are halved, so that no plain triangle on the sheet has its answer."""
    (half, tall, slant), unit = (scaled(size, Fraction(1, 2)) for size in triple(draw)), draw.pupils.unit("m")
    draw.require(half < tall and (half % 1 or tall % 1))
    base = plain(2 * half)
    return Problem(
        instruction=Say("pyramid"),
        answer=Quantity(tall, unit),
        check=Value(expression="provided(@length = @width, sqrt(@slant^2 - (@width/2)^2))", constants=("2",)),
        figure=Solid(
            shape="pyramid",
            measures={"length": base, "width": base, "slant": slant},
            labels={"height": "h"},
            unit=unit,
        ),
        steps=[
            f"{base} : 2 = {half}",
            f"h^2 + {half}^2 = {slant}^2",
            f"h^2 = {plain(tall**2)}",
            f"h = {tall}",
        ],
        mistakes=wrong(unsquared=Quantity(slant - half, unit)),
    )


def snapped(draw: Draw) -> Problem:
    (stump, ground, top), unit = triple(draw), draw.pupils.unit("m")
    whole = stump + top
    draw.require(whole < (50 if draw.pupils.customary else 30))
    return Problem(
        prompt=Say("snapped.text", whole=Quantity(whole, unit), ground=Quantity(ground, unit)),
        answer=Quantity(stump, unit),
        check=Solutions(statements=("x^2 + @ground^2 = (@whole - x)^2",)),
        steps=[
            f"x^2 + {ground}^2 = ({whole} - x)^2",
            f"x^2 + {ground**2} = {whole**2} - {2 * whole}*x + x^2",
            f"{2 * whole}*x = {whole**2 - ground**2}",
            f"x = {stump}",
        ],
        conclusion=Say("snapped.answer"),
    )


def fits(draw: Draw) -> Problem:
    unit, factor = draw.pupils.unit("cm"), 2 if draw.pupils.customary else 5
    a, b, c = (factor * size for size in triple(draw))
    draw.require(9 * factor < c < 21 * factor)
    pole = c + draw.signed(1, 3)
    draw.require(pole > max(a, b))
    return Problem(
        prompt=Say("fits", pole=Quantity(pole, unit), one=Quantity(a, unit), other=Quantity(b, unit)),
        answer=pole < c,
        check=Truth(statement=f"(@pole {unit})^2 < (@one {unit})^2 + (@other {unit})^2"),
        steps=[f"d^2 = {a}^2 + {b}^2 = {c * c}", f"d = {c}", f"{pole} {'<' if pole < c else '>'} {c}"],
    )


FORMS = [
    story(straight_across, levels=["easy", "medium"]),
    story(height, levels=["medium"]),
    story(shortcut, levels=["medium", "hard"]),
    figure(space_diagonal, levels=["medium"], grades=(8, 12)),
    figure(pyramid, levels=["medium", "hard"], grades=(8, 12)),
    story(snapped, levels=["hard"], grades=(9, 12)),
    justify(fits, levels=["hard"]),
]
