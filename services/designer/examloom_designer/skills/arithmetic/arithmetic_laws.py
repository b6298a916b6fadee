"""Swapping, regrouping and splitting to make a calculation easier."""

from dataclasses import replace

from examloom_contracts.checks import Solutions, Truth
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    by_case,
    categorize,
    drill,
    find_error,
    gap,
    justify,
    task,
    true_false,
)
from examloom_designer.skills.arithmetic.facts import fact
from examloom_designer.skills.arithmetic.in_the_head import addends
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import multiplies, reach, sums_to
from examloom_designer.skills.whole_numbers.sums import boxed, calculation


def _cleverly(term: str, *chain: str) -> Problem:
    return replace(
        calculation(
            term,
            int(chain[-1]),
            [term, Line(f"= {chain[0]}", scores=False), *(f"= {line}" for line in chain[1:])],
        ),
        instruction=Say("cleverly"),
    )


def swap_addends(draw: Draw) -> Problem:
    a, b = addends(draw, False, min(sums_to(draw.pupils), 1000))
    draw.require(a != b)
    return boxed(draw.in_turn((f"{a} + {b} = {b} + ?", f"? + {b} = {b} + {a}")), a)


def swap_factors(draw: Draw) -> Problem:
    n, size = fact(draw)
    draw.require(n != size)
    if draw.pupils.grade > 2 and draw.part % 2:
        return boxed(f"{n}*{size + 10} = {n}*10 + {n}*?", size)
    return boxed(f"{n}*{size} = {size}*?", n)


def may_swap(draw: Draw) -> Problem:
    a, b = addends(draw, True, min(sums_to(draw.pupils), 100))
    draw.require(a != b)
    n, size = fact(draw)
    claims = [(f"{a} + {b}", f"{b} + {a}", a + b, a + b), (f"{a + b} - {b}", f"{a + b} + {b}", a, a + 2 * b)]
    if draw.pupils.grade > 2:
        claims[1] = (f"{a + b} - ({a} - 1)", f"{a + b} - {a} - 1", b + 1, b - 1)
        claims.append((f"{n}*({size} + 2)", f"{n}*{size} + 2", n * (size + 2), n * size + 2))
    claims += [(f"{n}*{size}", f"{size}*{n}", n * size, n * size)] * multiplies(draw.pupils)
    left, right, first, second = draw.choice(claims)
    draw.require(second <= reach(draw.pupils))
    return Problem(
        prompt=f"{left} = {right}",
        answer=first == second,
        check=Truth(statement="@prompt"),
        steps=[f"{left} = {first}", f"{right} = {second}"],
    )


def friendly_sum(draw: Draw) -> Problem:
    top = sums_to(draw.pupils)
    whole = (
        10
        if top <= 20
        else 10 * draw.integer(3, 6)
        if top == 100
        else 100 * draw.integer(1, 1 if draw.pupils.grade == 2 else 6)
    )
    a, b = (
        draw.integer(whole // 5, whole * 4 // 5),
        draw.integer(3, 9) if top <= 20 else draw.integer(13, 39 if top == 100 else 98),
    )
    draw.require(a % 10 and b % 10 and (a + b) % 10 and (b - a) % 10)
    return _cleverly(f"{a} + {b} + {whole - a}", f"{a} + {whole - a} + {b}", f"{whole} + {b}", f"{whole + b}")


def friendly_product(draw: Draw) -> Problem:
    a, c = draw.in_turn(((2, 5), (5, 2)) if draw.pupils.grade <= 3 else ((4, 25), (50, 2), (5, 20), (8, 125)))
    b = (
        draw.integer(3, 9, without=[5])
        if draw.pupils.grade <= 3
        else draw.integer(7, 39, without=[10, 20, 30])
    )
    return _cleverly(f"{a}*{b}*{c}", f"{a}*{c}*{b}", f"{a * c}*{b}", f"{a * b * c}")


def distribute(draw: Draw) -> Problem:
    n, whole, off = draw.integer(3, 9), 10 if draw.pupils.grade <= 3 else 100, draw.integer(2, 4)
    if draw.part % 2 and draw.pupils.grade > 3:
        a, n = draw.integer(12, 88), n + 10
        return _cleverly(f"{n}*{a} + {n}*{100 - a}", f"{n}*({a} + {100 - a})", f"{n}*100", f"{100 * n}")
    split = f"{n}*({whole} + {off})"
    problem = _cleverly(
        f"{n}*{whole + off}",
        split,
        f"{n}*{whole} + {n}*{off}",
        f"{n * whole} + {n * off}",
        f"{n * (whole + off)}",
    )
    faulty = [*problem.steps[:2], f"= {n}*{whole} + {off}", f"= {n * whole + off}"]
    return replace(problem, mistakes=[Mistake("not_distributed", n * whole + off, faulty)])


def compensate(draw: Draw) -> Problem:
    top = min(sums_to(draw.pupils), 1000)
    a, b = addends(draw, True, top)
    shift = -a % (10 if top <= 100 else 100)
    draw.require(0 < shift < b and (top <= 100 or shift <= 30))
    return Problem(
        prompt=Say("compensate", who=draw.person(), equation=f"{a} + {b} = {a + shift} + ?"),
        answer=b - shift,
        response="work",
        check=Solutions(statements=("@equation",), unknowns=("?",)),
        steps=[
            f"{a} + {shift} = {a + shift}",
            f"{b} - {shift} = {b - shift}",
            Line(f"{a + shift} + {b - shift} = {a + b}", say=Say("proof")),
        ],
    )


def name_law(draw: Draw) -> Problem:
    a, b, c = draw.sample(range(3, 20), 3)
    sign = draw.choice("+*")
    shapes = {
        "commutative": (f"{a} {sign} {b}", f"{b} {sign} {a}"),
        "associative": (f"({a} {sign} {b}) {sign} {c}", f"{a} {sign} ({b} {sign} {c})"),
        "distributive": (f"{a}*({b} + {c})", f"{a}*{b} + {a}*{c}"),
    }
    law = draw.in_turn(list(shapes))
    return Problem(
        prompt=" = ".join(shapes[law]),
        answer=Say(law),
        check=by_case(constants=(), **{name: f'law_shown(@prompt) = "{name}"' for name in shapes}),
    )


_LAWS = [Say("commutative"), Say("associative"), Say("distributive")]
FORMS = tagged(
    __name__,
    [
        gap(swap_addends, (2, 4), levels=["easy"], grades=(1, 4)),
        drill(friendly_sum, (2, 2), levels=["medium"]),
        task(compensate, levels=["hard"]),
        true_false(may_swap, levels=["easy"]),
        justify(may_swap, levels=["medium"], grades=(2, 8)),
        gap(swap_factors, (2, 4), levels=["easy"], when=multiplies),
        drill(friendly_product, (2, 3), levels=["medium"], grades=(3, 8)),
        drill(distribute, (2, 2), levels=["medium"], grades=(3, 8)),
        find_error(distribute, levels=["hard"], grades=(3, 8)),
        categorize(name_law, _LAWS, say="which_law", levels=["easy"], grades=(5, 8)),
    ],
    {
        "swap_addends friendly_sum compensate may_swap": "1.OA.B.3 ENG-Y2-AS-4",
        "friendly_sum compensate may_swap": "2.NBT.B.9",
        "may_swap swap_factors friendly_product distribute": "3.OA.B.5",
        "swap_addends friendly_sum compensate may_swap swap_factors friendly_product distribute": (
            "BY-GS-M34-1.2-4 EF04MA05"
        ),
        "swap_addends friendly_sum compensate": "BY-GYM-M5-1.2-4",
        "swap_factors friendly_product": "BY-GYM-M5-3.1-5",
        "may_swap distribute name_law": "BY-GYM-M5-3.2-3",
        "may_swap swap_factors": "ENG-Y2-MD-3",
        "may_swap swap_factors friendly_product": "ENG-Y4-MD-3",
        "distribute": "ENG-Y4-MD-5",
    },
)
