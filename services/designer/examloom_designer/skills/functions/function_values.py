"""What a function is, and how its rule, its table and its points belong together."""

from examloom_contracts.checks import Solutions, Truth, Value
from examloom_contracts.figures import Dots
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Pupils,
    Say,
    Task,
    Verbatim,
    bracket,
    by_case,
    categorize,
    choice,
    drill,
    figure,
    justify,
    substituted,
    task,
    true_false,
)
from examloom_designer.skills.functions.graphs import plane, point, polynomial, table, wrong


def uses_notation(pupils: Pupils) -> bool:
    """Whether the class writes f(x)."""
    return pupils.grade >= (8 if pupils.country == "de" else 9)


def _rule(draw: Draw, term: str) -> str:
    return f"{'f(x)' if uses_notation(draw.pupils) else 'y'} = {term}"


def evaluated(draw: Draw) -> Problem:
    a, b, squared = draw.integer(2, 5), draw.signed(1, 9), not draw.easy and draw.pupils.grade >= 7
    x = -draw.integer(2, 5) if squared else draw.signed(2, 6)
    term, y = (polynomial(a, 0, b), a * x * x + b) if squared else (polynomial(a, b), a * x + b)
    setting, tail = substituted(term, x=x), f"{'+' if b > 0 else '-'} {abs(b)}"
    return Problem(
        instruction=Say("value_of", named=uses_notation(draw.pupils)),
        prompt=Say("at", rule=_rule(draw, term), place=f"x = {x}"),
        answer=y,
        check=Value(expression="value_at(@rule, @place)"),
        steps=[setting, *([f"= {a} * {x * x} {tail}"] if squared else []), f"= {y}"],
        mistakes=wrong(square_negative=b - a * x * x, power_as_product=2 * a * x + b)
        if squared
        else wrong(added=a + x + b, constant_sign=a * x - b),
    )


def completed(draw: Draw) -> Problem:
    a, b, xs = (
        draw.integer(2, 5),
        draw.signed(1, 8),
        sorted(draw.sample(range(-3 * draw.pupils.negatives, 8), 4)),
    )
    term, ys = polynomial(a, b), [a * x + b for x in xs]
    filled = table(
        draw, xs, ys, "f(x)" if uses_notation(draw.pupils) else "y", added=[(0, n) for n in (2, 3, 4)]
    )
    return Problem(
        instruction=Say("fill_table", rule=_rule(draw, term)),
        answer=tuple(ys[1:]),
        check=Value(expression=", ".join(f"value_at(@rule, @r0c{n})" for n in (3, 4, 5))),
        figure=filled.blank(),
        answer_figure=filled,
        response="gap",
        steps=[substituted(f"{term} = {ys[1]}", x=xs[1])],
    )


def rule_of_table(draw: Draw) -> Problem:
    a, b = draw.sample(range(2, 7), 2)
    xs = range(1, 5)
    return Problem(
        instruction=Say("which_rule"),
        answer=f"y = {polynomial(a, b)}",
        check=Value(expression="line_of(@row0, @row1)"),
        figure=table(draw, xs, [a * x + b for x in xs]),
        steps=[f"{a} * {x} + {b} = {a * x + b}" for x in (2, 4)],
        mistakes=[
            Mistake("first_pair", f"y = {a + b}*x"),
            Mistake("first_pair", f"y = x + {a + b - 1}"),
            Mistake("roles_swapped", f"y = {polynomial(b, a)}"),
        ],
    )


def _pairs(draw: Draw) -> tuple[list[int], list[int], bool]:
    """Outputs may repeat in a function, so they do here."""
    xs, ys, unique = sorted(draw.sample(range(1, 7), 4)), draw.sample(range(1, 7), 4), draw.chance()
    place = draw.integer(1, 3)
    repeated = ys if unique else xs
    repeated[place] = repeated[place - 1]
    return xs, ys, unique


def is_function(draw: Draw) -> Problem:
    xs, ys, unique = _pairs(draw)
    inputs = "count(distinct(each(p, @prompt, x_of(p))))"
    return Problem(
        prompt=", ".join(map(point, xs, ys)),
        answer=Say("function" if unique else "no_function"),
        check=by_case(function=f"{inputs} = count(@prompt)", no_function=f"{inputs} < count(@prompt)"),
        steps=[Say("outputs_of", unique=unique, x=max(xs, key=xs.count))],
    )


def plotted(draw: Draw) -> Problem:
    xs, ys, unique = _pairs(draw)
    return Problem(
        prompt=Say("shows_function"),
        answer=unique,
        check=Truth(statement="count(distinct(@xs)) = count(@xs)"),
        figure=plane(Dots(of=list(zip(xs, ys, strict=True))), window=(0, 7, 0, 7), size="small"),
        steps=[Say("definition"), Say("outputs", unique=unique, x=max(xs, key=xs.count))],
    )


def on_the_graph(draw: Draw) -> Problem:
    a, b, x, squared = (
        draw.integer(2, 4),
        draw.signed(1, 7),
        draw.signed(2, 4),
        not draw.easy and draw.pupils.grade >= 7,
    )
    term, y = (polynomial(1, 0, b), x * x + b) if squared else (polynomial(a, b), a * x + b)
    claimed = draw.choice((y, y, y - 2 * b, y + a))
    return Problem(
        prompt=Say("lies_on", spot=point(x, claimed, "P"), rule=_rule(draw, term)),
        answer=claimed == y,
        check=Truth(statement="on_graph(@spot, @rule)"),
        steps=[substituted(f"{term} = {y}", x=x)],
    )


def argument(draw: Draw) -> Problem:
    a, b, x = draw.signed(2, 6), draw.signed(1, 9), draw.signed(2, 8)
    term, y = polynomial(a, b), a * x + b
    return Problem(
        prompt=Say("argument", rule=_rule(draw, term), value=y),
        answer=f"x = {x}",
        check=Solutions(statements=("right(@rule) = @value",)),
        steps=[f"{term} = {y}", f"{a}*x = {y - b}", f"x = {x}"],
        mistakes=wrong(input_output=f"x = {a * y + b}"),
    )


def parameter(draw: Draw) -> Problem:
    k, b, x, other = draw.signed(2, 5), draw.signed(1, 9), draw.integer(2, 4), -draw.integer(2, 5)
    y, wanted = k * x + b, k * other + b
    return Problem(
        prompt=Say("parameter", rule=_rule(draw, f"k*x + {b}"), spot=point(x, y, "P"), place=f"x = {other}"),
        answer=wanted,
        check=Value(expression="value_at(line_through((0, intercept(@rule)), @spot), @place)"),
        steps=[
            f"{y} = k * {x} + {b}",
            f"{x}*k = {y - b}",
            f"k = {k}",
            Verbatim(f"{k} * {bracket(other)} + {bracket(b)} = {wanted}"),
        ],
    )


def two_parameters(draw: Draw) -> Problem:
    """From two values to the rule, and from the rule back to an input."""
    k, c, (low, high) = draw.signed(2, 5), draw.signed(1, 9), sorted(draw.sample(range(2, 7), 2))
    x = draw.integer(7, 12)
    first, second, goal = (k * each + c for each in (low, high, x))
    draw.require(high - low > 1)
    spots = {"one": point(low, first, "P"), "other": point(high, second, "Q")}
    return Problem(
        prompt=Say("two_parameters", rule=_rule(draw, "k*x + c"), value=goal, **spots),
        answer=f"x = {x}",
        check=Solutions(statements=("y_of(@one) + slope(@one, @other) * (x - x_of(@one)) = @value",)),
        steps=[
            f"system({low}*k + c = {first}, {high}*k + c = {second})",
            Line(f"{high - low}*k = {second - first}", say=Say("subtract")),
            f"k = {k}",
            f"c = {first} - {bracket(k * low)} = {c}",
            f"{polynomial(k, c)} = {goal}",
            f"x = {x}",
        ],
    )


def same_value(draw: Draw) -> Problem:
    """Backwards through one rule, then forwards through another."""
    (a, c), b, d, x = draw.sample(range(2, 7), 2), draw.signed(1, 9), draw.signed(1, 9), draw.signed(2, 6)
    first, second, y = polynomial(a, b), polynomial(c, d), a * x + b
    return Problem(
        prompt=Say("same_input", first=f"f(x) = {first}", second=f"g(x) = {second}", value=y),
        answer=c * x + d,
        check=Value(expression="value_at(@second, (@value - intercept(@first))/slope(@first))"),
        steps=[f"{first} = {y}", f"{a}*x = {y - b}", f"x = {x}", substituted(f"{second} = {c * x + d}", x=x)],
        mistakes=wrong(input_output=c * y + d),
    )


def domain_and_range(draw: Draw) -> Task:
    xs, ys, _ = _pairs(draw)
    draw.require(len(set(xs)) == len(xs))
    ys = [y - 4 for y in ys]
    parts = [
        Problem(
            prompt=Say(key),
            answer="{" + ", ".join(map(str, sorted(set(values)))) + "}",
            check=Value(expression=f"union({{@{fact}1, @{fact}2}}, {{@{fact}3, @{fact}4}})"),
            steps=[Say("coordinates", across=fact == "x")],
        )
        for key, values, fact in (("domain", xs, "x"), ("range", ys, "y"))
    ]
    drawn = plane(Dots(of=list(zip(xs, ys, strict=True))), window=(-1, 7, -4, 4), size="small")
    return Task(stem=Say("four_points"), figure=drawn, parts=parts)


VALUES = ["BY-GYM-M8-1-1", "8.F.A.1", "HSF-IF.A.2", "ENG-KS3-A-10", "EF09MA06", "EM13MAT404"]
POINTS = ["BY-GYM-M8-1-3", "8.F.A.1", "HSF-IF.A.2", "HSA-REI.D.10", "ENG-KS3-A-10", "EF09MA06"]
IDEA = ["BY-GYM-M8-1-2", "8.F.A.1", "HSF-IF.A.1", "EF09MA06"]
FORMS = [
    drill(evaluated, levels=["easy", "medium"], codes=VALUES),
    figure(completed, levels=["easy"], type="fill_blank", codes=[*VALUES, "6.EE.C.9"]),
    choice(rule_of_table, codes=[*VALUES[:2], "6.EE.C.9", "ENG-KS3-A-10", "EF09MA06", "EM13MAT501"]),
    categorize(
        is_function, into=[Say("function"), Say("no_function")], say="sort", codes=IDEA, grades=(7, 12)
    ),
    justify(plotted, levels=["medium"], codes=IDEA, grades=(7, 12)),
    true_false(on_the_graph, codes=POINTS),
    task(argument, levels=["medium"], type="calculation", codes=POINTS),
    task(same_value, levels=["medium"], type="calculation", codes=POINTS, grades=(9, 12)),
    task(parameter, levels=["hard"], codes=POINTS),
    task(two_parameters, levels=["hard"], codes=POINTS, grades=(9, 12)),
    figure(
        domain_and_range,
        levels=["easy"],
        codes=["BY-GYM-M8-1-2", "HSF-IF.A.1", "HSF-IF.B.5", "EM13MAT404"],
        when=uses_notation,
    ),
]
