"""Dividing a decimal, and dividing by one."""

from dataclasses import replace
from decimal import Decimal

from examloom_contracts.checks import Drawing
from examloom_contracts.figures import Written
from examloom_designer.kit import Draw, Line, Price, Problem, Quantity, Say, drill, find_error, plain, story
from examloom_designer.skills.decimals.products import by_whole_numbers_only, over
from examloom_designer.skills.fractions.working import Working, practice


def _division(draw: Draw) -> tuple[Decimal, Decimal]:
    """The quotient and the divisor."""
    if draw.easy or by_whole_numbers_only(draw.pupils):
        return draw.decimal(0.3, 2.4) if draw.easy else draw.decimal(1.1, 9.9, 2), Decimal(draw.integer(3, 9))
    quotient = draw.in_turn((Decimal(draw.integer(12, 45)), draw.decimal(1.2, 9.9)))
    return quotient, draw.choice((draw.decimal(0.2, 0.9), Decimal("1.2"), Decimal("1.5"), Decimal("2.5")))


def quotient(draw: Draw) -> Problem:
    result, divisor = _division(draw)
    working = over(result * divisor, divisor)
    if draw.easy or not working.aside:
        return working.problem()
    problem = working.problem("and_check")
    *lines, last = problem.lines()
    solved = replace(last, credit=Say("rubric.follow_through", result=problem.answer))
    probe = Line(f"{result} * {divisor} = {plain(result * divisor)}", say=Say("probe"), credit=Say("probed"))
    return replace(problem, steps=[*lines, solved, probe])


def written(draw: Draw) -> Problem:
    result, divisor = draw.decimal(2.1, 19.9, 2), draw.integer(3, 9)
    key = Written.worked("/", result * divisor, divisor)
    return Problem(
        instruction=Say("in_columns"),
        figure=key.blank(),
        answer_figure=key,
        answer=result,
        check=Drawing(statements=("@result = @operand1 : @operand2",)),
        steps=[
            Line(say=Say("point_passed"), credit=Say("point_placed")),
            f"{result * divisor} : {divisor} = {result}",
        ],
    )


def in_parts(draw: Draw) -> Problem:
    whole, small, divisor = draw.integer(2, 9), draw.decimal(0.02, 0.09, 2), draw.integer(3, 9)
    split = f"{whole * divisor} : {divisor} + {plain(small * divisor)} : {divisor}"
    wrong = {"zero_lost": [split, f"{whole} + {plain(small * 10)}", plain(whole + small * 10)]}
    return Working(
        f"{plain((whole + small) * divisor)} : {divisor}",
        [split, f"{whole} + {small}", plain(whole + small)],
        wrong,
    ).problem()


def missing(draw: Draw) -> Problem:
    result, divisor = _division(draw)
    return over(result * divisor, divisor).filling(f"{divisor} * ? = {plain(result * divisor)}")


def bill(draw: Draw) -> Problem:
    each, count = draw.decimal(3.1, 9.9, 2), draw.integer(3, 8)
    voucher = draw.choice((5, 10)) * draw.hard
    told = Say(
        "bill", count=count, total=Price(each * count + voucher), voucher=Price(voucher), reduced=draw.hard
    )
    before = [f"{each * count + voucher} - {voucher} = {each * count}"] * draw.hard
    return over(each * count, Decimal(count)).told(
        told, "(@total - @voucher) : @count" if draw.hard else "@total : @count", "money", before
    )


def lengths(draw: Draw) -> Problem:
    piece, count, unit = (
        draw.integer(3, 19, step=2) * Decimal("0.05"),
        draw.integer(4, 9),
        draw.pupils.unit("m"),
    )
    if by_whole_numbers_only(draw.pupils):
        told = Say("cut", who=draw.person(), total=Quantity(piece * count, unit), count=count)
        return over(piece * count, Decimal(count)).told(told, "@total : @count", unit)
    told = Say(
        "pieces", who=draw.person(), total=Quantity(piece * count * 2, unit), piece=Quantity(piece, unit)
    )
    return over(piece * count * 2, piece).told(told, "@total : @piece")


FORMS = [
    *practice(quotient),
    drill(written, parts=(1, 2), levels=["easy"]),
    drill(missing, parts=(2, 2), levels=["medium"]),
    find_error(in_parts, levels=["hard"]),
    story(bill, levels=["medium", "hard"]),
    story(lengths, levels=["medium"]),
]
