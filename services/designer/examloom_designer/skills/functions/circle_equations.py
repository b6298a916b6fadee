"""From the centre and radius of a circle to its equation, and back."""

from examloom_contracts.checks import Condition, Truth, Value
from examloom_contracts.figures import Circle
from examloom_designer.kit import Draw, Problem, Say, Verbatim, bracket, choice, drill, figure, justify, task
from examloom_designer.skills.functions.graphs import plane, point, polynomial, shifted, wrong


def _equation(h: int, k: int, square: int) -> str:
    return f"{shifted(h)}^2 + {shifted(k).replace('x', 'y')}^2 = {square}"


def _is_circle(centre: str, square: str, *constants: str) -> Condition:
    return Condition(
        statements=(f"circle_centre(@answer) = {centre}", f"radius_squared(@answer) = {square}"),
        constants=constants,
    )


def written(draw: Draw) -> Problem:
    h, k, r = draw.signed(1, 7), draw.signed(1, 7), draw.integer(3, 9)
    return Problem(
        prompt=Say("written", spot=point(h, k), size=r),
        answer=_equation(h, k, r * r),
        check=_is_circle("@spot", "@size^2"),
        steps=[f"{r}^2 = {r * r}", _equation(h, k, r * r)],
        mistakes=wrong(
            centre_signs=_equation(-h, -k, r * r),
            unsquared=_equation(h, k, r),
            both_wrong=_equation(-h, -k, r),
        ),
    )


def _described(equation: str, h: int, k: int, r: int, *steps: str) -> Problem:
    return Problem(
        instruction=Say("centre_and_radius"),
        prompt=equation,
        answer=(point(h, k), f"r = {r}"),
        check=Value(expression="circle_centre(@prompt), sqrt(radius_squared(@prompt))"),
        steps=[*steps, point(h, k), f"r = sqrt({r * r}) = {r}"],
        mistakes=wrong(centre_signs=(point(-h, -k), f"r = {r}"), unsquared=(point(h, k), f"r = {r * r}")),
    )


def read(draw: Draw) -> Problem:
    h, k, r = draw.signed(1, 7), draw.signed(1, 7), draw.integer(2, 9)
    return _described(_equation(h, k, r * r), h, k, r)


def completed(draw: Draw) -> Problem:
    h, k, r = draw.signed(1, 5), draw.signed(1, 5), draw.integer(2, 7)
    rest = r * r - h * h - k * k
    in_x, in_y = polynomial(1, -2 * h, h * h), polynomial(1, -2 * k, k * k).replace("x", "y")
    squares = f"{in_x} + {in_y} = {rest} + {h * h} + {k * k}"
    return _described(
        f"x^2 + y^2 + {-2 * h}*x + {-2 * k}*y + {-rest} = 0", h, k, r, squares, _equation(h, k, r * r)
    )


def from_the_graph(draw: Draw) -> Problem:
    h, k, r = draw.signed(1, 2), draw.signed(1, 2), draw.integer(3, 4)
    return Problem(
        instruction=Say("from_the_graph"),
        answer=_equation(h, k, r * r),
        check=_is_circle("@centre", "@radius^2"),
        figure=plane(Circle(centre=(h, k), radius=r), window=(-7, 7, -7, 7)),
        steps=[point(h, k), f"{r}^2 = {r * r}", _equation(h, k, r * r)],
    )


def on_a_diameter(draw: Draw) -> Problem:
    h, k, (across, up) = draw.signed(1, 4), draw.signed(1, 4), draw.sample(range(1, 5), 2)
    square = across**2 + up**2
    return Problem(
        prompt=Say("diameter", one=point(h - across, k - up, "A"), other=point(h + across, k + up, "B")),
        answer=_equation(h, k, square),
        check=_is_circle("midpoint(@one, @other)", "(distance(@one, @other)/2)^2", "2"),
        steps=[
            Verbatim(f"({h - across} + {bracket(h + across)})/2 = {h}"),
            Verbatim(f"({k - up} + {bracket(k + up)})/2 = {k}"),
            f"r^2 = {across}^2 + {up}^2 = {square}",
            _equation(h, k, square),
        ],
    )


def inside(draw: Draw) -> Problem:
    h, k, r, (across, up) = (
        draw.signed(1, 4),
        draw.signed(1, 4),
        draw.integer(4, 6),
        draw.sample(range(2, 6), 2),
    )
    square = across**2 + up**2
    draw.require(square != r * r)
    return Problem(
        prompt=Say("inside", spot=point(h + across, k + up, "P"), circle=_equation(h, k, r * r)),
        answer=square < r * r,
        check=Truth(statement="distance(@spot, circle_centre(@circle))^2 < radius_squared(@circle)"),
        steps=[
            Verbatim(f"({h + across} - {bracket(h)})^2 + ({k + up} - {bracket(k)})^2"),
            f"= {square}",
            f"{square} {'<' if square < r * r else '>'} {r * r}",
        ],
    )


FORMS = [
    choice(written),
    drill(read, levels=["easy"]),
    figure(from_the_graph, levels=["medium"]),
    drill(completed, parts=(1, 2), levels=["medium"]),
    task(on_a_diameter, levels=["medium", "hard"]),
    justify(inside),
]
