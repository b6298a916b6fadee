"""Products and quotients of positive and negative whole numbers."""

from math import prod

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Say,
    Steps,
    bracket,
    by_case,
    categorize,
    drill,
    find_error,
    justify,
    story,
)
from examloom_designer.skills.fractions.working import Working, for_classes, practice
from examloom_designer.skills.integers.signs import knows_negatives, plus, signed


def _factors(draw: Draw) -> tuple[int, int]:
    first, second = draw.in_turn(((-1, 1), (-1, -1), (1, -1)))
    return first * draw.integer(2, 12), second * draw.integer(3, 9)


def _working(first: int, sign: str, second: int) -> Working:
    result = first * second if sign == "*" else first // second
    wrong = {
        "product_sign": [str(-result)],
        "added": [str(first + second)],
        "subtracted": [str(first - second)],
    }
    aside: Steps = [
        f"{abs(first)} {sign} {abs(second)} = {abs(result)}",
        Say("equal_signs" if result > 0 else "unequal_signs"),
    ]
    return Working(f"{bracket(first)} {sign} {bracket(second)}", [str(result)], wrong, aside=aside)


def terms(draw: Draw) -> Problem:
    a, b = _factors(draw)
    if draw.easy:
        return draw.in_turn((_working(a, "*", b), _working(a * b, ":", b))).problem()
    c, start = -draw.integer(2, 5), signed(draw, 2, 30)
    draw.require(start + a and start + a * b)
    if draw.in_turn((True, False)):
        term, first = (
            f"{bracket(a * c)} : ({c}) * {bracket(b)} {plus(start)}",
            f"{bracket(a)} * {bracket(b)} {plus(start)}",
        )
        wrong = {
            "product_sign": [first, f"{-a * b} {plus(start)}", str(start - a * b)],
            "left_to_right": [first, f"{bracket(a)} * {bracket(b + start)}", str(a * (b + start))],
        }
        return Working(term, [first, f"{a * b} {plus(start)}", str(a * b + start)], wrong).problem()
    wrong = {
        "product_sign": [f"{start} - {bracket(-a * b)}", f"{start} {plus(a * b)}", str(start + a * b)],
        "left_to_right": [f"{bracket(start - a)} * {bracket(b)}", str((start - a) * b)],
    }
    lines = [f"{start} - {bracket(a * b)}", f"{start} {plus(-a * b)}", str(start - a * b)]
    return Working(f"{start} - {bracket(a)} * {bracket(b)}", lines, wrong).problem()


def sign_of(draw: Draw) -> Problem:
    factors = [
        -draw.integer(11, 49),
        *(signed(draw, 2, 29) for _ in range(draw.integer(1, 2) if draw.easy else 3)),
    ]
    count, positive = sum(n < 0 for n in factors), prod(factors) > 0
    return Problem(
        prompt=" * ".join(map(bracket, draw.shuffled(factors))),
        answer=Say("positive" if positive else "negative"),
        check=by_case(positive="@prompt > 0", negative="@prompt < 0"),
        steps=[Say("count_minus", count=count), *[Say("pairs"), Say("so", even=positive)] * (not draw.easy)],
        mistakes=[Mistake("product_sign", Say("negative" if positive else "positive"))],
        statement=Say("sign_is"),
    )


def missing(draw: Draw) -> Problem:
    a, b = _factors(draw)
    if draw.in_turn((True, False)):
        return _working(a * b, ":", a).filling(f"{bracket(a)} * ? = {a * b}")
    return _working(a, "*", b).filling(f"? : {bracket(b)} = {a}")


def quiz(draw: Draw) -> Problem:
    gain, loss, right, wrong = draw.integer(2, 5), -draw.integer(2, 6), draw.integer(3, 8), draw.integer(4, 9)
    score = right * gain + wrong * loss
    draw.require(score < 0)
    told = Say(
        "mistaken" if draw.hard else "score",
        who=draw.person(),
        gain=gain,
        loss=loss,
        right=right,
        wrong=wrong,
        score=score,
    )
    steps = [f"{wrong} * ({loss}) = {wrong * loss}", f"{right * gain} + ({wrong * loss}) = {score}"]
    if draw.hard:
        steps = [f"{score} - {right * gain} = {wrong * loss}", f"({wrong * loss}) : ({loss}) = {wrong}"]
    return Problem(
        prompt=Say("quiz", ask=told / "ask", **told.values),
        answer=wrong if draw.hard else score,
        check=Value(
            expression="(@score - @right * @gain) : @loss" if draw.hard else "@right * @gain + @wrong * @loss"
        ),
        steps=[f"{right} * {gain} = {right * gain}", *steps],
        conclusion=told / "answer",
    )


OTHERS = ["EF07MA04", "ENG-KS3-N-4", "BY-GYM-M5-3.1-4"]
PRODUCTS = ["7.NS.A.2a", "7.NS.A.2b", *OTHERS]
FORMS = for_classes(
    knows_negatives,
    [
        *practice(terms, codes=[*PRODUCTS, "BY-GYM-M5-3.2-2"]),
        find_error(terms, levels=["hard"], codes=[*PRODUCTS, "BY-GYM-M5-3.2-2"]),
        categorize(
            sign_of,
            into=[Say("positive"), Say("negative")],
            say="signs",
            levels=["easy"],
            codes=["7.NS.A.2a", *OTHERS],
        ),
        justify(sign_of, levels=["hard"], codes=["7.NS.A.2a", *OTHERS]),
        drill(missing, parts=(2, 2), levels=["medium"], codes=PRODUCTS),
        story(quiz, levels=["medium", "hard"], codes=["7.NS.A.3", "BY-GYM-M5-3.2-5", *OTHERS]),
    ],
)
