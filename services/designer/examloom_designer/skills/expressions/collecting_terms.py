"""Collecting like terms, and multiplying single terms."""

from fractions import Fraction

from examloom_contracts.checks import Value
from examloom_contracts.figures import Plane, Polygon, Segment
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Printable,
    Problem,
    Say,
    Verbatim,
    choice,
    drill,
    figure,
    find_error,
    justify,
    match,
    select,
    task,
)
from examloom_designer.skills.expressions.rewriting import Stage, rewritten
from examloom_designer.skills.expressions.sums import Sum, either_sign, letter_pair, poly, term
from examloom_designer.skills.tagging import tagged


def one_letter(draw: Draw) -> Problem:
    x, _ = letter_pair(draw)
    a, b, c = draw.integer(3, 9), draw.integer(1, 9), either_sign(draw, 1, 7)
    draw.require(a + c > 0)
    whole = term(a, x) + term(b) + term(c, x)
    wrong: dict[str, Stage] = {"unlike": term(a + b + c, x), "sign": poly(a - c, b, letter=x)}
    wrong["squares"] = term(a + c, x + x) + term(b)
    return rewritten("simplify", whole, whole.collected(), form="expanded", wrong=wrong)


def two_kinds(draw: Draw) -> Problem:
    x, y = letter_pair(draw)
    first, second = draw.in_turn(
        ((x, y), (x, ""), (x + x, x), (x + y, x))[: 2 if draw.pupils.grade < 7 else 4]
    )
    a, b, c, d = draw.integer(2, 9), draw.signed(2, 9), -draw.integer(1, 8), either_sign(draw, 1, 8)
    draw.require(min(a + c, b + d) > 0 or (draw.pupils.grade > 6 and a + c and b + d))
    whole = term(a, first) + term(b, second) + term(c, first) + term(d, second)
    lost = term(a, first) + term(-c, first) + term(b, second) + term(d, second)
    factored = f"({term(a) + term(c)})*{term(1, first)}"
    factored += f" + ({term(b) + term(d)})*{term(1, second)}" if second else f" + ({term(b) + term(d)})"
    return rewritten(
        "simplify",
        whole,
        whole.grouped(),
        factored,
        whole.collected(),
        form="expanded",
        wrong={
            "sign_left_behind": (lost, lost.collected()),
            "unlike": (whole.grouped(), term(a + c, first) + term(b + d, first), term(a + b + c + d, first)),
            "sign": term(a + c, first) + term(b - d, second),
        },
    )


def with_decimals(draw: Draw) -> Problem:
    x, y = letter_pair(draw)
    a, c = draw.decimal(1, 6), -draw.decimal(0.2, 4)
    b, d = (
        Fraction(draw.choice((1, -1, 3, -3) if below > 2 else (1, -1)), below)
        for below in draw.sample((2, 4, 8), 2)
    )
    draw.require(a + c and b + d)
    whole = term(a, x) + term(b, y) + term(c, x) + term(d, y)
    lost = (term(a, x) + term(b, y) + term(-c, x) + term(d, y)).grouped()
    return rewritten(
        "simplify",
        whole,
        whole.grouped(),
        whole.collected(),
        form="expanded",
        wrong={"sign_left_behind": (lost, lost.collected())},
    )


def products(draw: Draw) -> Problem:
    """Products come before sums."""
    x, y = letter_pair(draw)
    a, b, c, d = draw.integer(2, 6), draw.integer(2, 6), draw.integer(2, 4), draw.integer(2, 5)
    other = draw.in_turn((x, y))
    draw.require(a * b != c * d and a + b != c * d)
    start = f"{a}{x} * {b}{other} - {c}{other} * {d}{x}"
    whole, added = (term(n, x + other) - term(c * d, x + other) for n in (a * b, a + b))
    sorted_out = f"{a} * {b} * {x} * {other} - {c} * {d} * {x} * {other}"
    return rewritten(
        "simplify",
        start,
        sorted_out,
        whole,
        whole.collected(),
        form="expanded",
        wrong={"adds": (sorted_out, added, added.collected()), "sign": term(a * b + c * d, x + other)},
    )


def equivalents(draw: Draw) -> Problem:
    a, b = draw.integer(2, 6), draw.integer(2, 7)
    whole, some = poly(a, a * b), draw.integer(1, a - 1)
    split = term(some, "x") + term(a * b) + term(a - some, "x")
    return Problem(
        prompt=Say("equivalent", whole=str(whole)),
        answer=f"{a}*(x + {b})",
        also_right=[str(split)],
        check=Value(expression="@whole", form="term"),
        steps=[f"{a}*(x + {b}) = {whole}", f"{split} = {whole}"],
        mistakes=[
            Mistake("first_term_only", f"{a}*(x + {a * b})"),
            Mistake("unlike", f"{a + a * b}*x"),
            Mistake("numbers_swapped", str(poly(a * b, a))),
        ],
    )


def _outline(draw: Draw) -> tuple[Plane, Sum]:
    sides = [
        poly(draw.integer(3, 4), draw.integer(1, 5)),
        poly(2, draw.integer(1, 4)),
        poly(draw.integer(2, 3), draw.integer(0, 3)),
    ]
    edges = [Segment(of=ends, label=str(side)) for ends, side in zip(("ab", "bc", "ca"), sides, strict=True)]
    shape = Plane(
        points={"a": (0, 0), "b": (6, 0), "c": (4, 3)},
        shapes=[Polygon(of="abc"), *edges],
        to_scale=False,
        size="small",
    )
    return shape, sum(sides, Sum(()))


def perimeter(draw: Draw) -> Problem:
    shape, whole = _outline(draw)
    return Problem(
        prompt=Say("perimeter", note=Say("not_to_scale")),
        figure=shape,
        answer=str(whole.collected()),
        check=Value(expression="@segment1 + @segment2 + @segment3", form="expanded"),
        steps=[str(whole), f"= {whole.grouped()}", f"= {whole.collected()}"],
    )


def missing_term(draw: Draw) -> Problem:
    x, y = letter_pair(draw)
    have, need = (term(draw.integer(2, 7), x) + term(draw.signed(2, 8), y) for _ in "12")
    goal = (have + need).collected()
    draw.require(len(goal.terms) == 2)
    return Problem(
        prompt=Say("missing_term", have=str(have), goal=str(goal)),
        answer=str(need),
        check=Value(expression="@goal - @have", form="expanded"),
        steps=[f"{goal} - ({have})", f"= {goal - have}", f"= {(goal - have).grouped()}", f"= {need}"],
        mistakes=[Mistake("sign", str((goal + have).collected()))],
    )


def then_value(draw: Draw) -> Problem:
    """Collecting first saves work: terms cancel, and the coefficients add up to a round number."""
    x, y = letter_pair(draw)
    value, total = draw.integer(12, 48), draw.choice((2, 10))
    taken, constant, spare = draw.integer(3, 9), draw.integer(2, 9), draw.integer(2, 7)
    first, last = term(total + taken, x), term(constant) - term(taken, x)
    given: dict[str, Printable] = {"at": f"{x} = {value}"}
    if draw.easy:
        shown, working = str(first + last), []
    elif draw.hard:
        shown = f"{total + taken}({x} + {constant}) - {taken}({x} + {constant})"
        working = [first + term((total + taken) * constant) - term(taken, x) - term(taken * constant)]
        constant *= total
        working.append(working[0].grouped())
    else:
        cancelled = term(spare, other := draw.in_turn((y, x + x)))
        whole = first + cancelled + last - cancelled
        shown, working = str(whole), [whole.grouped()]
        if other == y:
            given["also"] = f"{y} = {draw.integer(11, 29)}"
    values = Say("two_values" if len(given) > 1 else "one_value")
    return Problem(
        instruction=Say("then_value"),
        prompt=Say("valued", whole=Verbatim(shown), where=values, **given),
        statement=Say("has_value"),
        answer=total * value + constant,
        check=Value(expression="@whole", given=tuple(f"@{name}" for name in given)),
        steps=[
            Line(Verbatim(shown), scores=False),
            *(Verbatim(f"= {line}") for line in (*working, poly(total, constant, letter=x))),
            f"{total}*{value} + {constant} = {total * value + constant}",
        ],
        mistakes=[
            Mistake("sign", (total + 2 * taken) * value + constant),
            Mistake("unlike", (total + constant) * value),
            Mistake("value_added", total + value + constant),
        ],
    )


FORMS = tagged(
    __name__,
    [
        drill(one_letter, levels=["easy"]),
        choice(one_letter, levels=["easy"]),
        match(one_letter, levels=["easy"]),
        drill(two_kinds, levels=["medium"]),
        drill(with_decimals, levels=["medium"], grades=(7, 12)),
        drill(products, levels=["medium"], grades=(7, 12)),
        select(equivalents, levels=["medium"]),
        figure(perimeter, levels=["medium"]),
        find_error(two_kinds, levels=["hard"]),
        justify(two_kinds, levels=["hard"]),
        task(missing_term, levels=["hard"]),
        drill(then_value, parts=(2, 2), levels=["easy", "medium"], grades=(7, 12)),
        choice(then_value, levels=["easy"], grades=(7, 12)),
        justify(then_value, grades=(7, 12)),
    ],
    {
        "one_letter two_kinds equivalents perimeter missing_term": "6.EE.A.3",
        "one_letter.match equivalents two_kinds.justify": "6.EE.A.4",
        "one_letter two_kinds with_decimals equivalents perimeter missing_term": "7.EE.A.1",
        "then_value": "EF08MA06",
    },
)
