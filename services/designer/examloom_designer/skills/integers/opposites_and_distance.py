"""Opposites, and absolute value as the distance from zero."""

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    by_case,
    drill,
    find_error,
    gap,
    justify,
    plain,
    story,
    task,
)
from examloom_designer.skills.fractions.comparing import Pair, sign_between
from examloom_designer.skills.fractions.working import Working, for_classes
from examloom_designer.skills.integers.signs import knows_negatives, rational, signed


def single(draw: Draw) -> Problem:
    size = draw.decimal(0.5, 9.5) if rational(draw) and draw.chance(0.3) else draw.integer(2, 60)
    term, right = draw.in_turn(
        ((f"abs(-{size})", size), (f"-(-{size})", size), (f"abs({size})", size), (f"-abs(-{size})", -size))
    )
    return Working(term, [plain(right)], {"sign": [plain(-right)]}).problem("value")


def opposite(draw: Draw) -> Problem:
    number, wanted = signed(draw, 2, 99), draw.in_turn(("opposite", "absolute"))
    answer = -number if wanted == "opposite" else abs(number)
    return Problem(
        instruction=Say("complete"),
        prompt=Say(wanted, number=number),
        answer=answer,
        check=Value(expression="-@number" if wanted == "opposite" else "abs(@number)"),
        steps=[Say(f"{wanted}_means")],
        mistakes=[Mistake("sign", -answer)],
    )


def combined(draw: Draw) -> Problem:
    large, small, sign = draw.integer(11, 40), draw.integer(2, 10), draw.in_turn("+-")
    way = 1 if sign == "+" else -1
    working = Working(
        f"abs(-{large}) {sign} abs(-{small})",
        [f"{large} {sign} abs(-{small})", f"{large} {sign} {small}", str(large + way * small)],
        {
            "bars_as_brackets": [
                f"{large} {sign} abs(-{small})",
                f"{large} {sign} (-{small})",
                str(large - way * small),
            ]
        },
    )
    return working.problem()


def claim(draw: Draw) -> Problem:
    first, second = draw.sample(range(2, 30), 2)
    reasons = [f"abs(-{n}) = {n}" for n in (first, second)]
    return Pair(
        f"abs(-{first})", sign_between(first, second), f"abs(-{second})", reasons, "bars_as_brackets"
    ).claimed(draw)


def riddle(draw: Draw) -> Problem:
    size = draw.integer(4, 45)
    return Problem(
        prompt=Say("riddle", distance=2 * size),
        answer=(-size, size),
        check=Value(expression="-@distance : 2, @distance : 2", constants=("2",)),
        steps=[
            Line(f"{2 * size} : 2 = {size}", say=Say("opposite_means")),
            f"abs(-{size}) = {size}",
            f"abs({size}) = {size}",
        ],
        mistakes=[Mistake("not_halved", (-2 * size, 2 * size))],
    )


def farther(draw: Draw) -> Problem:
    depth, height = (5 * n for n in draw.sample(range(2, 9), 2))
    unit, deeper = draw.pupils.unit("m"), depth > height
    return Problem(
        instruction=Say("give_reason"),
        prompt=Say(
            "farther", first=draw.person(), second=draw.person(), a=f"-{depth} {unit}", b=f"{height} {unit}"
        ),
        answer=Say("first" if deeper else "second"),
        check=by_case(first="abs(@a) > abs(@b)", second="abs(@b) > abs(@a)"),
        steps=[
            f"abs(-{depth}) = {depth}",
            f"abs({height}) = {height}",
            f"{max(depth, height)} > {min(depth, height)}",
        ],
        response="work",
    )


OTHERS = ["EF07MA03", "BY-GYM-M5-1.1-6"]
FORMS = for_classes(
    knows_negatives,
    [
        drill(single, parts=(3, 4), levels=["easy"], codes=["6.NS.C.6a", "6.NS.C.7c", *OTHERS]),
        gap(opposite, levels=["easy"], codes=["6.NS.C.6a", "6.NS.C.7c", *OTHERS]),
        drill(combined, levels=["medium"], codes=["6.NS.C.7c", *OTHERS]),
        find_error(combined, levels=["hard"], codes=["6.NS.C.7c", *OTHERS]),
        task(riddle, levels=["medium"], codes=["6.NS.C.6a", *OTHERS]),
        story(farther, levels=["medium"], codes=["6.NS.C.7c", "6.NS.C.7d", *OTHERS]),
        justify(claim, levels=["hard"], codes=["6.NS.C.7d", "BY-GYM-M5-1.1-7", *OTHERS]),
    ],
)
