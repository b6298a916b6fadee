"""Lengths where parallels cut two rays, two crossing lines or two transversals."""

from fractions import Fraction

from examloom_contracts.checks import Condition, Solutions, Truth, Value
from examloom_contracts.figures import Plane, Segment
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Quantity,
    Say,
    choice,
    drill,
    figure,
    find_error,
    justify,
    story,
)
from examloom_designer.skills.functions.graphs import wrong
from examloom_designer.skills.shapes.sketch import polar, sketch
from examloom_designer.skills.similarity.triangles import Label, side


def _proportion(draw: Draw) -> tuple[int, int, int, int]:
    """The first two are in the same ratio as the last two."""
    near, far = draw.choice(
        ((2, 1), (1, 1), (1, 2)) if draw.easy else ((3, 2), (2, 3), (4, 3), (3, 4), (2, 1))
    )
    one, other = draw.choice(((2, 3), (3, 4), (4, 5), (3, 2), (4, 3), (5, 4), (5, 6)))
    draw.require(near != far)
    return near * one, far * one, near * other, far * other


def _rays(first: float, second: float, factor: Fraction, unit: str = "", **labels: Label) -> Plane:
    """S is the centre. The image of AB is CD, on the other side of S if the factor is negative."""
    points = {"S": 0j, "A": complex(first), "B": polar(second, 42)}
    points |= {"C": points["A"] * float(factor), "D": points["B"] * float(factor)}
    lines = dict.fromkeys(("SA", "SB", "AB", "CD", *(("AC", "BD") if factor > 0 else ("SC", "SD"))))
    return sketch(points, *(side(ends, label) for ends, label in (lines | labels).items()), unit=unit)


def _across(near: float, cross: float, factor: Fraction, unit: str, **labels: Label) -> Plane:
    """The same figure, from the lengths of SA and AB."""
    points = {"S": 0j, "A": complex(near), "B": near + polar(cross, 100)}
    points |= {"C": points["A"] * float(factor), "D": points["B"] * float(factor)}
    lines = dict.fromkeys(("SB", "BD") if factor > 0 else ("SB", "SD"))
    return sketch(points, *(side(ends, label) for ends, label in (lines | labels).items()), unit=unit)


def along_the_rays(draw: Draw) -> Problem:
    (a, b, c, d), unit = _proportion(draw), draw.pupils.unit("cm")
    setting = f"x/{c} = {b}/{a}"
    return Problem(
        instruction=Say("parallel"),
        answer=Quantity(d, unit),
        check=Value(expression="@SB * @AC / @SA"),
        figure=_rays(a, c, Fraction(a + b, a), unit, SA=a, AC=b, SB=c, BD="x"),
        steps=[setting, *([] if draw.easy else [f"{a}*x = {b * c}"]), f"x = {d}"],
        mistakes=[
            Mistake(
                "inverted",
                Quantity(Fraction(a * c, b), unit),
                [setting, f"{b}*x = {a * c}", f"x = {Fraction(a * c, b)}"],
            ),
            *wrong(additive=Quantity(abs(c + b - a), unit), whole_ray=Quantity(c + d, unit)),
        ],
    )


def on_the_parallels(draw: Draw) -> Problem:
    (a, b, c, d), unit = _proportion(draw), draw.pupils.unit("cm")
    draw.require(c < a)
    return Problem(
        instruction=Say("parallel"),
        answer=Quantity(c + d, unit),
        check=Value(expression="@AB * (@SA + @AC) / @SA"),
        figure=_across(a, c, Fraction(a + b, a), unit, SA=a, AC=b, AB=c, CD="x"),
        steps=[f"SC = {a} + {b} = {a + b}", f"x/{c} = {a + b}/{a}", f"x = {c + d}"],
        mistakes=wrong(piece_only=Quantity(d, unit), additive=Quantity(c + b, unit)),
    )


def crossed(draw: Draw) -> Problem:
    (a, b, c, d), unit = _proportion(draw), draw.pupils.unit("cm")
    draw.require(c < a)
    return Problem(
        instruction=Say("parallel"),
        answer=Quantity(d, unit),
        check=Value(expression="@AB * @SC / @SA"),
        figure=_across(a, c, Fraction(-b, a), unit, SA=a, SC=b, AB=c, CD="x"),
        steps=[f"x/{c} = {b}/{a}", f"x = {d}"],
        mistakes=wrong(additive=Quantity(abs(c + b - a), unit), inverted=Quantity(Fraction(a * c, b), unit)),
    )


def any_figure(draw: Draw) -> Problem:
    return draw.in_turn((along_the_rays, on_the_parallels, crossed))(draw)


def three_parallels(draw: Draw) -> Problem:
    a, b, c, d = _proportion(draw)
    drop, width = 0.95 * min(a, c), 0.6 * (a + b)
    ways = [complex(sign * (size**2 - drop**2) ** 0.5, -drop) for sign, size in ((-1, a), (1, c))]
    shares = (0, 1, (a + b) / a)
    points = {n: ways[0] * k for n, k in zip("ABC", shares, strict=True)}
    points |= {n: width + ways[1] * k for n, k in zip("DEF", shares, strict=True)}
    parallels = [Segment(of=ends, parallel=1) for ends in ("AD", "BE", "CF")]
    extra = d - c
    shapes = (
        side("AB", a),
        side("BC", b),
        side("DE", "x"),
        side("EF", f"x {'+' if extra > 0 else '-'} {abs(extra)}"),
    )
    return Problem(
        instruction=Say("three_parallels"),
        answer=f"x = {c}",
        check=Solutions(statements=("@AB * @EF = @BC * @DE",)),
        figure=sketch(points, *parallels, *shapes),
        steps=[
            f"{a}/{b} = x/(x + {extra})",
            f"{a}*(x + {extra}) = {b}*x",
            f"{a}*x + {a * extra} = {b}*x",
            f"x = {c}",
        ],
    )


def proportion(draw: Draw) -> Problem:
    u, v, w, x, y, z = draw.shuffled("uvwxyz")
    true = draw.choice((f"{u}/{v} = {w}/{x}", f"{u}/({u} + {v}) = {y}/{z}"))
    false = (f"{u}/{v} = {y}/{z}", f"{u}/{v} = {x}/{w}", f"{w}/({w} + {x}) = {z}/{y}")
    points = {"S": 0j, "A": 6 + 0j, "B": 6 + 4.5j, "C": 10 + 0j, "D": 10 + 7.5j}
    labels = dict(zip(("SA", "AC", "SB", "BD", "AB", "CD"), (u, v, w, x, y, z), strict=True))
    given = ", ".join(f"{letter} = @{letter}" for letter in "uvwxyz")
    return Problem(
        instruction=Say("which_proportion"),
        answer=true,
        check=Condition(statements=(f"satisfies(@answer, {given})",)),
        figure=sketch(points, *(side(ends, label) for ends, label in labels.items()), size="small"),
        steps=[Say("similar")],
        mistakes=[
            Mistake(name, each)
            for name, each in zip(("piece_only", "inverted", "inverted"), false, strict=True)
        ],
    )


def are_parallel(draw: Draw) -> Problem:
    (a, b, c, d), unit, off = _proportion(draw), draw.pupils.unit("cm"), draw.choice((0, 1))
    drawn = _rays(a, c, Fraction(a + b, a), unit, SA=a, AC=b, SB=c, BD=d + off)
    return Problem(
        instruction=Say("sketch"),
        prompt=Say("are_parallel"),
        answer=not off,
        check=Truth(statement="@SA/@AC = @SB/@BD"),
        figure=drawn.model_copy(update={"to_scale": False}),
        steps=[
            f"{a} : {b} = {Fraction(a, b)}",
            f"{c} : {d + off} = {Fraction(c, d + off)}",
            f"{Fraction(a, b)} {'!=' if off else '='} {Fraction(c, d + off)}",
        ],
    )


def river(draw: Draw) -> Problem:
    (a, b, c, d), unit = (5 * size for size in _proportion(draw)), draw.pupils.unit("m")
    draw.require(c < a)
    return Problem(
        instruction=Say("river.text"),
        answer=Quantity(a, unit),
        check=Value(expression="@AB * @AC / (@CD - @AB)"),
        figure=_across(a, c, Fraction(a + b, a), unit, SA="x", AC=b, AB=c, CD=c + d),
        steps=[f"(x + {b})/x = {c + d}/{c}", f"{c}*x + {b * c} = {c + d}*x", f"{b * c} = {d}*x", f"x = {a}"],
        conclusion=Say("river.answer"),
    )


_EVERY_FORM = ["BY-GYM-M9-4-2", "HSG-SRT.B.5", "EF09MA14"]
FORMS = [
    figure(along_the_rays, levels=["easy"]),
    figure(crossed, levels=["easy"], codes=_EVERY_FORM),
    figure(on_the_parallels, levels=["medium"], codes=_EVERY_FORM),
    drill(any_figure, parts=(2, 2), levels=["medium"], codes=_EVERY_FORM),
    choice(proportion),
    find_error(along_the_rays),
    figure(three_parallels, levels=["medium"], codes=_EVERY_FORM),
    justify(are_parallel),
    story(river, levels=["medium", "hard"], codes=_EVERY_FORM),
]
