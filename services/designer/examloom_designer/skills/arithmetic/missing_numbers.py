"""Boxes in equations, inverse operations, and what the equals sign means."""

from examloom_contracts.checks import Solutions, Truth, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Steps,
    choice,
    gap,
    justify,
    story,
    task,
    true_false,
)
from examloom_designer.skills.arithmetic.facts import fact
from examloom_designer.skills.arithmetic.in_the_head import addends
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import divides, sums_to
from examloom_designer.skills.whole_numbers.sums import boxed, step_from


def _addends(draw: Draw) -> tuple[int, int]:
    top = 100 if draw.pupils.country == "us" and draw.pupils.grade == 2 else min(sums_to(draw.pupils), 1000)
    return addends(draw, not draw.easy, top)


def plus_minus(draw: Draw) -> Problem:
    a, b = _addends(draw)
    total = a + b
    kinds = [(f"{a} + ? = {total}", total, -a), (f"{total} - ? = {a}", total, -a)]
    if not draw.easy:
        kinds = [
            (f"? + {b} = {total}", total, -b),
            (f"? - {b} = {a}", a, b),
            (f"{a} = {total} - ?", total, -a),
        ]
    equation, start, step = draw.in_turn(kinds)
    mistakes = [
        Mistake("other_operation", start - step),
        Mistake("count_short", start + step + 1),
        Mistake("result_copied", start),
    ]
    return boxed(equation, start + step, [step_from(start, step)], mistakes)


def times_divided(draw: Draw) -> Problem:
    n, size = fact(draw)
    size *= 10 if draw.pupils.grade > 4 else 1
    total = n * size
    kinds = [(f"?*{size} = {total}", n), (f"{total} : ? = {size}", n)]
    equation, missing = draw.in_turn(
        kinds if draw.easy else [(f"? : {n} = {size}", total), kinds[1], (f"{total} = {size}*?", n)]
    )
    return boxed(
        equation, missing, [f"{size}*{n} = {total}" if missing == total else f"{total} : {size} = {n}"]
    )


def which_factor(draw: Draw) -> Problem:
    n, size = fact(draw)
    total = n * size
    equation = draw.in_turn((f"?*{size} = {total}", f"{total} : ? = {size}"))
    mistakes = [
        Mistake("other_operation", total - size),
        Mistake("one_group_short", n - 1),
        Mistake("one_group_over", n + 1),
        Mistake("divisor_copied", size),
    ]
    return boxed(equation, n, [f"{total} : {size} = {n}", f"{n}*{size} = {total}"], mistakes)


def inverse(draw: Draw) -> Problem:
    a, b = _addends(draw)
    adding = draw.in_turn((True, False))
    start, step = (a, b) if adding else (a + b, -b)
    signs = ("+", "-") if adding else ("-", "+")
    told = Say("inverse", term=f"{start} {signs[0]} {b}", b=b, adding=adding)
    return Problem(
        instruction=Say("with_inverse"),
        prompt=told,
        answer=(start + step, start + step, start),
        check=Value(expression=f"@term, @term, @term {signs[1]} @b"),
        steps=[step_from(start, step)],
    )


def _sides(draw: Draw) -> tuple[int, int, int]:
    a, b = _addends(draw)
    unit = 10 if a + b > 100 else 1
    return (
        a,
        b,
        unit * draw.integer(max(1, a // unit // 2), (a + b - 1) // unit, without=[a // unit, b // unit]),
    )


def balance(draw: Draw) -> Problem:
    a, b, c = _sides(draw)
    total = a + b
    mistakes = [Mistake("result_next", total), Mistake("all_added", total + c)]
    steps: Steps = [
        step_from(a, b),
        step_from(total, -c),
        Line(f"{a} + {b} = {total - c} + {c}", say=Say("proof"), scores=False),
    ]
    return boxed(f"{a} + {b} = ? + {c}", total - c, steps, mistakes)


def equal_sides(draw: Draw) -> Problem:
    a, b, c = _sides(draw)
    other = draw.choice((a + b - c, a + b - c, a + b, a + b - c + 1))
    holds = other + c == a + b
    return Problem(
        prompt=f"{a} + {b} = {other} + {c}",
        answer=holds,
        check=Truth(statement="@prompt"),
        steps=[step_from(a, b), step_from(other, c)],
    )


def same_change(draw: Draw) -> Problem:
    a, b, c = _sides(draw)
    more = draw.integer(11, 49)
    left, right = f"{a} + {b}", f"{c} + {a + b - c}"
    equation = (
        f"({left})*{more // 6 + 1} = ({right})*?"
        if draw.part % 2 and draw.pupils.grade > 4
        else f"{left} + {more} = {right} + ?"
    )
    return boxed(
        equation, more // 6 + 1 if "*" in equation else more, [f"{left} = {right}", Say("same_change")]
    )


def riddle(draw: Draw) -> Problem:
    if divides(draw.pupils):
        n, factor = fact(draw)
        n, more = n * (draw.integer(3, 9) if draw.pupils.grade > 3 else 1), draw.integer(4, 19)
        end = n * factor + more
        told, model = Say("riddle_times", factor=factor, more=more, end=end), "x*@factor + @more = @end"
        steps = [step_from(end, -more), f"{n * factor} : {factor} = {n}", f"{n}*{factor} + {more} = {end}"]
    else:
        n, more = _addends(draw)
        less = draw.integer(1, n, without=[more])
        end = n + more - less
        told, model = Say("riddle_plus", more=more, less=less, end=end), "x + @more - @less = @end"
        steps = [step_from(end, less), step_from(n + more, -more), f"{n} + {more} - {less} = {end}"]
    if draw.hard and draw.pupils.grade >= 4:
        less = draw.integer(21, 99)
        told = Say("riddle_long", factor=factor, more=more + less, less=less, end=end)
        model = "x*@factor + @more - @less = @end"
        steps = [
            step_from(end, less),
            step_from(end + less, -more - less),
            steps[1],
            f"{n}*{factor} + {more + less} - {less} = {end}",
        ]
    return Problem(
        prompt=told,
        answer=n,
        check=Solutions(statements=(model,)),
        steps=[*steps[:-1], Line(steps[-1], say=Say("proof"), scores=False)],
        conclusion=Say("number_is"),
    )


def two_numbers(draw: Draw) -> Problem:
    small, more = draw.integer(8, 45), draw.integer(3, 19)
    total = 2 * small + more
    return Problem(
        prompt=Say("two_numbers", total=total, more=more),
        answer=(small + more, small),
        check=Solutions(statements=("x + y = @total", "x - y = @more"), unknowns=("x", "y")),
        steps=[step_from(total, -more), f"{2 * small} : 2 = {small}", step_from(small, more)],
    )


FORMS = tagged(
    __name__,
    [
        gap(plus_minus, (3, 4), levels=["easy"]),
        choice(plus_minus, levels=["easy"]),
        gap(plus_minus, (2, 4), levels=["medium"], bloom="Analyze", name="any_place.gap"),
        gap(times_divided, (3, 4), levels=["easy"], when=divides),
        gap(times_divided, (2, 4), levels=["medium"], bloom="Analyze", when=divides, name="any_factor.gap"),
        choice(which_factor, levels=["easy"], when=divides, grades=(2, 4)),
        justify(which_factor, levels=["medium"], when=divides, grades=(2, 4)),
        gap(inverse, (1, 2), levels=["easy"], grades=(1, 4)),
        gap(balance, (2, 3), levels=["medium"], grades=(1, 8)),
        true_false(equal_sides, levels=["easy"], grades=(1, 8)),
        justify(balance, levels=["hard"], grades=(2, 8)),
        gap(same_change, (2, 3), levels=["medium"], bloom="Analyze", grades=(4, 8)),
        story(riddle, levels=["medium", "hard"]),
        task(two_numbers, levels=["hard"], grades=(4, 8)),
    ],
    {
        "plus_minus any_place inverse": "1.OA.B.4",
        "balance equal_sides": "1.OA.D.7 EF03MA11",
        "plus_minus any_place balance equal_sides riddle": "1.OA.D.8 ENG-Y3-AS-4",
        "plus_minus.gap any_place riddle": "2.OA.A.1",
        "times_divided any_factor which_factor riddle": "3.OA.A.4",
        "times_divided any_factor which_factor": "3.OA.B.6 BY-GYM-M5-3.1-7 ENG-Y3-MD-3",
        "plus_minus any_place inverse balance equal_sides": "BY-GS-M12-1.2-5",
        "riddle": "BY-GS-M12-1.3-4",
        "plus_minus any_place times_divided any_factor which_factor balance equal_sides": (
            "BY-GS-M34-1.2-3 EF04MA15"
        ),
        "riddle two_numbers": "BY-GS-M34-1.3-5 BY-GYM-M5-3.2-4",
        "plus_minus any_place": "BY-GYM-M5-1.2-3",
        "plus_minus any_place times_divided any_factor which_factor inverse riddle": "EF04MA04 EF04MA13",
        "same_change": "EF04MA14 EF05MA10",
        "plus_minus any_place times_divided any_factor balance equal_sides riddle": "EF05MA11",
        "same_change riddle": "EF06MA14",
        "plus_minus any_place times_divided any_factor riddle": "ENG-KS3-N-6",
        "plus_minus any_place riddle": "ENG-Y1-AS-4",
        "plus_minus any_place inverse balance equal_sides riddle": "ENG-Y2-AS-5",
        "inverse": "ENG-Y3-AS-3",
        "plus_minus any_place inverse riddle": "ENG-Y4-AS-2",
        "plus_minus any_place times_divided any_factor balance equal_sides same_change riddle": (
            "ENG-Y5-MD-10"
        ),
        "two_numbers": "ENG-Y6-AL-4",
    },
)
