"""What the form of an expression says about the situation that it describes."""

from decimal import Decimal

from examloom_contracts.checks import Value
from examloom_designer.kit import Draw, Line, Mistake, Price, Problem, Quantity, Say, plain


def growth(draw: Draw) -> Problem:
    rate, up = draw.integer(2, 9), draw.chance()
    factor = 1 + Decimal(rate if up else -rate) / 100
    start = draw.integer(12, 48) * 500
    whole = f"{start} * {factor}^t"
    return Problem(
        prompt=Say(draw.variant("growth"), whole=whole, up=up),
        answer=Quantity(rate, "%"),
        check=Value(expression=f"100 * abs(@whole/{start} - 1)", given=("t = 1",), constants=("100",)),
        steps=[
            f"{factor} = 1 {'+' if up else '-'} {Decimal(rate) / 100}",
            f"{Decimal(rate) / 100} = {rate} %",
        ],
        mistakes=[
            Mistake("factor_as_rate", Quantity(int(100 * factor), "%")),
            Mistake("not_hundredths", Quantity(Decimal(rate) / 100, "%")),
            Mistake("as_tenths", Quantity(10 * rate, "%")),
        ],
    )


def takings(draw: Draw) -> Problem:
    """Each factor must be read as one quantity: the price, and the number sold."""
    usual, rise = draw.integer(6, 12), draw.integer(2, 5)
    seats, lost = draw.integer(15, 30) * 10, draw.choice((5, 10, 20))
    price, sold = usual + rise, seats - lost * rise
    return Problem(
        prompt=Say("takings", whole=f"({usual} + x)*({seats} - {lost}*x)", usual=Price(usual), sold=sold),
        answer=Price(price * sold),
        check=Value(expression="@whole", given=(f"x = ({seats} - @sold)/{lost}",)),
        steps=[
            Line(f"{seats} - {lost}*x = {sold}", say=Say("tickets_sold")),
            f"{lost}*x = {lost * rise}",
            f"x = {rise}",
            Line(f"{usual} + {rise} = {price}", say=Say("ticket_price")),
            f"{price} * {sold} = {price * sold}",
        ],
        conclusion=Say("takes"),
        mistakes=[Mistake("old_price", Price(usual * sold))],
        bloom="Evaluate",
    )


def trick(draw: Draw) -> Problem:
    times, result = draw.integer(3, 8), draw.integer(2, 9)
    added = times * result
    return Problem(
        prompt=Say("trick", who=draw.person(), times=times, added=added),
        answer=result,
        check=Value(expression="(@times*x + @added)/@times - x"),
        steps=[
            Line(f"({times}*x + {added})/{times} - x", say=Say("any_number")),
            f"= ({times}*(x + {result}))/{times} - x",
            f"= x + {result} - x",
            f"= {result}",
        ],
        conclusion=Say("always"),
        bloom="Create",
    )


def up_and_down(draw: Draw) -> Problem:
    rate = draw.choice((10, 20, 30, 40, 50))
    share = Decimal(rate) / 100
    left, fall = plain(1 - share**2), rate**2 // 100
    return Problem(
        prompt=Say("up_and_down", rate=Quantity(rate, "%")),
        answer=Quantity(fall, "%"),
        check=Value(expression="100 * (1 - (1 + @rate/100)*(1 - @rate/100))", constants=("100",)),
        steps=[
            f"(1 + {share})*p = {1 + share}*p",
            f"(1 - {share}) * {1 + share}*p = {left}*p",
            f"1 - {left} = {plain(share**2)}",
            f"{plain(share**2)} = {fall} %",
        ],
        conclusion=Say("lower"),
        bloom="Create",
    )
