"""Short and long division."""

from dataclasses import replace

from examloom_contracts.checks import Value
from examloom_contracts.figures import Written
from examloom_designer.kit import Draw, Mistake, Problem, Say, choice, drill, story, task
from examloom_designer.skills.arithmetic import stories
from examloom_designer.skills.arithmetic.in_columns import InColumns
from examloom_designer.skills.measures.posing import only
from examloom_designer.skills.whole_numbers.ranges import places_of


def _operands(draw: Draw) -> tuple[int, int]:
    pupils = draw.pupils
    two_digits = pupils.grade > 4 or (pupils.country == "br" and draw.chance(0.3))
    divisor = (
        draw.integer(12, 25 if draw.easy else 48, without=[20, 30, 40]) if two_digits else draw.integer(3, 9)
    )
    result = draw.integer(112, 9999 // divisor)
    draw.require(result % 10)
    return result * divisor, divisor


def _with_a_zero(draw: Draw) -> tuple[int, int]:
    """The skipped zero is the one mistake that can be named from the result alone."""
    dividend, divisor = _operands(draw)
    result = dividend // divisor
    return (result - result // 10 % 10 * 10) * divisor, divisor


def _working(a: int, b: int) -> list[str]:
    lines = []
    for digit, place in places_of(a // b):
        divided = a // place - a // b // place // 10 * 10 * b
        rest = divided - digit * b
        lines.append(f"{divided} : {b} = " + (f"remainder({digit}, {rest})" if rest else str(digit)))
    return lines


def _mistakes(a: int, b: int) -> list[Mistake]:
    result = a // b
    first = (
        Mistake("zero_skipped", int(str(result).replace("0", "")))
        if "0" in str(result)
        else Mistake("zero_lost", result // 10)
    )
    return [first, Mistake("digit_too_small", result - 10), Mistake("zero_added", result * 10)]


_METHOD = InColumns("/", _operands, _working, _mistakes)


def with_remainder(draw: Draw) -> Problem:
    exact, b = _operands(draw)
    rest = draw.integer(1, b - 1)
    a, result = exact + rest, f"remainder({exact // b}, {rest})"
    return Problem(
        instruction=Say("with_rest"),
        prompt=f"{a} : {b}",
        answer=result,
        check=Value(expression="@prompt", form="remainder"),
        steps=[*_working(a, b), f"{a} : {b} = {result}"],
        answer_figure=Written.worked("/", a, b),
        response="work",
    )


def everyday(draw: Draw) -> Problem:
    a, b = _operands(draw)
    told = (
        stories.grouped(draw, a // b, b, "n") if draw.chance() else stories.grouped(draw, b, a // b, "size")
    )
    draw.require(a > 400)
    return _METHOD.written_out(told, a, b)


def pooled(draw: Draw) -> Problem:
    a, b = _operands(draw)
    told = stories.pooled(draw, b, a // b)
    return replace(_METHOD.written_out(told, a, b, before=told.steps[:1]), bloom="Analyze")


FORMS = only(
    drill(_METHOD.on_squares, (2, 3), levels=["easy"]),
    choice(_METHOD.result, levels=["easy"]),
    task(_METHOD.estimated, levels=["medium"], type="calculation"),
    task(_METHOD.checked, levels=["medium"], type="calculation"),
    task(with_remainder, levels=["medium"], type="calculation"),
    story(everyday, levels=["medium"]),
    task(replace(_METHOD, operands=_with_a_zero).flawed, levels=["hard"], type="error_analysis"),
    story(pooled, levels=["hard"]),
    # Bayern's objective spans grades 3 and 4, but division comes last.
    when=lambda pupils: pupils.grade >= 4,
)
