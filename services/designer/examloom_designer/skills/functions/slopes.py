"""The slope of a line as a rate of change, from a graph, two points or a table."""

from fractions import Fraction

from examloom_contracts.checks import Solutions, Truth, Value
from examloom_contracts.figures import Graph, Segment
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Quantity,
    Say,
    Steps,
    Task,
    Verbatim,
    bracket,
    choice,
    drill,
    figure,
    find_error,
    justify,
    match,
    story,
    substituted,
    task,
)
from examloom_designer.skills.functions.graphs import (
    counted_slope,
    line_letters,
    plane,
    point,
    polynomial,
    slope_of,
    table,
    wrong,
)


def _misread(slope: Fraction, rise: Fraction | int) -> list[Mistake]:
    return wrong(run_over_rise=1 / slope, slope_sign=-slope, rise_only=rise, upside_down=-1 / slope)


def counted(draw: Draw) -> Problem:
    slope, start = slope_of(draw), draw.signed(1, 3)
    run, rise = slope.denominator, slope.numerator
    return Problem(
        instruction=Say("read"),
        answer=slope,
        check=Value(expression="slope(@graph)"),
        figure=plane(Graph(term=polynomial(slope, start))),
        steps=[Say("triangle", run=run, rise=abs(rise), up=rise > 0), counted_slope(draw, slope)],
        mistakes=[*_misread(slope, rise), Mistake("intercept", start)],
    )


def two_points(draw: Draw) -> Problem:
    slope, letter = slope_of(draw), line_letters(draw)[0]
    run = slope.denominator * draw.integer(2, 3)
    x, y = (draw.integer(1, 5), draw.integer(1, 9)) if draw.easy else (draw.signed(1, 5), -draw.integer(1, 6))
    rise = int(slope * run)
    setting = Verbatim(f"{letter} = ({y + rise} - {bracket(y)})/({x + run} - {bracket(x)})")
    slipped = Fraction(rise + 2 * y, run)
    faulty: Steps = [setting, Verbatim(f"{letter} = ({rise + 2 * y})/{run}"), f"{letter} = {slipped}"]
    return Problem(
        instruction=Say("through"),
        prompt=Say("pair", one=point(x, y, "A"), other=point(x + run, y + rise, "B")),
        answer=slope,
        check=Value(expression="slope(@one, @other)"),
        steps=[setting, *([] if draw.easy else [f"{letter} = ({rise})/{run}"]), f"{letter} = {slope}"],
        mistakes=[*([Mistake("double_minus", slipped, faulty)] if y < 0 else []), *_misread(slope, rise)],
    )


def from_equation(draw: Draw) -> Problem:
    slope, start = slope_of(draw), draw.signed(1, 7)
    rule = f"y = {draw.in_turn((polynomial(slope, start), f'{start} + {slope}*x'))}"
    return Problem(
        prompt=rule,
        answer=slope,
        check=Value(expression="slope(@prompt)"),
        steps=[Say("factor")],
        mistakes=wrong(intercept=start, slope_sign=-slope),
    )


def tabled(draw: Draw) -> Problem:
    slope, start, run = draw.signed(2, 5), draw.signed(1, 9), draw.integer(2, 4)
    xs = [run * n + draw.by_level(0, -1, -1) for n in range(4)]
    ys = [slope * x + start for x in xs]
    return Problem(
        instruction=Say("table"),
        answer=slope,
        check=Value(expression="slope(line_of(@row0, @row1))"),
        figure=table(draw, xs, ys),
        steps=[f"({ys[2]} - {bracket(ys[1])})/({xs[2]} - {xs[1]}) = {slope}"],
        mistakes=_misread(Fraction(slope), slope * run),
    )


def missing_coordinate(draw: Draw) -> Problem:
    slope, x, y = slope_of(draw), draw.integer(1, 4), draw.signed(1, 6)
    run = slope.denominator * draw.integer(2, 3)
    rise = int(slope * run)
    return Problem(
        prompt=Say("missing", one=point(x, y, "A"), other=f"B({x + run}, k)", slope=slope),
        answer=f"k = {y + rise}",
        check=Solutions(statements=("slope(@one, @other) = @slope",), unknowns=("k",)),
        steps=[
            f"(k - {bracket(y)})/({x + run} - {x}) = {slope}",
            f"k - {bracket(y)} = {slope} * {run}",
            f"k - {bracket(y)} = {rise}",
            f"k = {y + rise}",
        ],
        mistakes=wrong(sign_kept=f"k = {rise - y}"),
    )


def in_line(draw: Draw) -> Problem:
    slope, x, y = draw.signed(2, 4), draw.integer(-4, -1), draw.signed(1, 5)
    first, second, off = *draw.sample(range(2, 6), 2), draw.choice((0, 0, 1, -1, 2))
    xs, ys = (x, x + first, x + first + second), (y, y + slope * first, y + slope * (first + second) + off)
    one, other, third = map(point, xs, ys, "ABC")
    slopes = [
        Verbatim(f"({ys[n + 1]} - {bracket(ys[n])})/({xs[n + 1]} - {bracket(xs[n])}) = {result}")
        for n, result in enumerate((slope, slope + Fraction(off, second)))
    ]
    return Problem(
        prompt=Say("in_line", one=one, other=other, third=third),
        answer=not off,
        check=Truth(statement="slope(@one, @other) = slope(@other, @third)"),
        steps=[
            *slopes,
            f"{slope} {'!=' if off else '='} {slope + Fraction(off, second)}",
            Say("same", equal=not off),
        ],
    )


def slope_triangles(draw: Draw) -> Task:
    run, rise = draw.choice(((2, 1), (3, 1), (3, 2), (1, 2), (2, 3), (1, 1)))
    slope, start = Fraction(rise, run), draw.integer(1, 2)
    corners = {n: (run * k, start + rise * k) for n, k in (("A", 0), ("B", 1), ("C", 3))}
    points = corners | {"p": (run, start), "q": (3 * run, start + rise)}
    legs = [Segment(of=pair, dashed=True) for pair in ("Ap", "pB", "Bq", "qC")]
    term = polynomial(slope, start)
    ratios = Problem(
        prompt=Say("triangles.ratios"),
        answer=(slope, slope),
        check=Value(expression="distance(@p, @B)/distance(@A, @p), distance(@q, @C)/distance(@B, @q)"),
        steps=[f"{rise} : {run} = {slope}", f"{2 * rise} : {2 * run} = {slope}"],
    )
    reason = Problem(
        prompt=Say("triangles.why"), answer=Say("triangles.because"), check=None, response="text"
    )
    equation = Problem(
        prompt=Say("triangles.equation"),
        answer=f"y = {term}",
        check=Value(expression="@graph"),
        steps=[Say("triangles.any", start=start), f"y - {start} = {slope}*x", f"y = {term}"],
    )
    drawn = plane(Graph(term=term), *legs, points=points, window=(-1, 11, -1, 12))
    return Task(stem=Say("triangles.text"), figure=drawn, parts=[ratios, reason, equation])


def average_rate(draw: Draw) -> Problem:
    a, b, c, low = draw.by_level(1, 2, 3), draw.signed(1, 4), draw.signed(1, 6), draw.integer(-2, 2)
    high, term = low + draw.integer(2, 4), polynomial(a, b, c)
    first, last = (a * x * x + b * x + c for x in (low, high))
    return Problem(
        prompt=Say("average", rule=f"f(x) = {term}", low=low, high=high),
        answer=(last - first) // (high - low),
        check=Value(expression="(f(@high) - f(@low))/(@high - @low)", given=("@rule",)),
        steps=[
            Verbatim(f"f({low}) = {substituted(term, x=low).maths} = {first}"),
            Verbatim(f"f({high}) = {substituted(term, x=high).maths} = {last}"),
            Verbatim(
                f"({last} - {bracket(first)})/({high} - {bracket(low)}) = {(last - first) // (high - low)}"
            ),
        ],
        mistakes=wrong(rise_only=last - first),
    )


def steady_change(draw: Draw) -> Problem:
    name = draw.choice(("candle", "bamboo", "tank"))
    unit, rate = (
        draw.pupils.unit("l" if name == "tank" else "cm"),
        draw.integer(2, 3 if name == "candle" else 8),
    )
    early, span = draw.integer(2, 4), draw.integer(3, 5)
    low = draw.integer(3, 9) + (0 if name == "candle" else rate * early)
    rate *= 1 if name == "bamboo" else -1
    first, last = sorted((low, low + abs(rate) * span), reverse=rate < 0)
    told = Say(
        f"changes.{name}",
        early=early,
        late=early + span,
        first=Quantity(first, unit),
        last=Quantity(last, unit),
        size=Quantity(abs(rate), unit),
    )
    return Problem(
        prompt=told / "text",
        instruction=Say("interpret"),
        answer=rate,
        check=Value(expression="(@last - @first)/(@late - @early)"),
        steps=[
            Verbatim(f"{line_letters(draw)[0]} = ({last} - {first})/({early + span} - {early})"),
            Line(f"{line_letters(draw)[0]} = {rate}", credit=Say("rubric.follow_through", result=rate)),
            Line(say=told / "meaning", credit=Say("interpreted")),
        ],
        mistakes=wrong(slope_sign=-rate, rise_only=last - first),
    )


def intercept_and_slope(draw: Draw) -> Problem:
    slope, start = Fraction(draw.in_turn(("2", "-1", "1/2", "-3", "5", "1", "-2/3"))), draw.signed(1, 9)
    draw.require(abs(slope) != abs(start))
    return Problem(
        instruction=Say("both"),
        prompt=f"y = {draw.in_turn((polynomial(slope, start), f'{start} + {slope}*x'))}",
        answer=(slope, start),
        check=Value(expression="slope(@prompt), intercept(@prompt)"),
        steps=[Say("both_read", slope=slope, start=start)],
        mistakes=wrong(intercept=(start, slope), slope_sign=(-slope, start)),
    )


READING = ["BY-GYM-M8-2-1", "8.F.B.4", "ENG-KS3-A-11", "EM13MAT401"]
WORKING = ["BY-GYM-M8-2-2", "8.F.B.4", "ENG-KS3-A-11", "EM13MAT401"]
FORMS = [
    figure(counted, levels=["easy", "medium"], codes=READING),
    choice(counted, codes=READING),
    match(from_equation, say="match_slopes", levels=["easy"], codes=READING[1:]),
    drill(two_points, levels=["easy", "medium"], codes=WORKING),
    find_error(two_points, codes=WORKING),
    choice(tabled, codes=["8.F.B.4", "ENG-KS3-A-11", "HSF-IF.B.6", "EM13MAT501"]),
    task(missing_coordinate, levels=["medium", "hard"], codes=WORKING),
    justify(in_line, levels=["hard"], codes=WORKING),
    drill(intercept_and_slope, levels=["easy"], codes=READING),
    story(steady_change, levels=["medium"], codes=WORKING),
    figure(
        slope_triangles,
        levels=["medium"],
        bloom="Analyze",
        codes=["8.EE.B.6"],
        when=lambda pupils: pupils.country == "us",
    ),
    task(
        average_rate,
        levels=["medium"],
        codes=["HSF-IF.B.6", "EM13MAT101"],
        grades=(9, 12),
        when=lambda pupils: pupils.country in ("us", "br"),
    ),
]
