"""Situations with two unknowns."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from examloom_contracts.checks import Condition, Solutions
from examloom_designer.kit import Draw, Line, Mistake, Price, Printable, Problem, Say, Task, choice, story
from examloom_designer.skills.advanced_equations.pairs import Equation, by_elimination


@dataclass(frozen=True)
class Situation:
    told: Say
    model: str
    """The system, in terms of the story's values."""
    first: Equation
    second: Equation
    x: int
    y: int
    priced: bool = False


def _mixed(draw: Draw) -> Situation:
    key = draw.choice(("rooms", "tickets", "quiz"))
    high, low = {
        "rooms": draw.choice(((6, 4), (5, 3), (4, 3))),
        "tickets": (draw.integer(7, 9), draw.integer(3, 5)),
        "quiz": (5, draw.integer(2, 3)),
    }[key]
    x, y = draw.sample(range(25, 70) if key == "tickets" else range(5, 16), 2)
    dress: Callable[[int], Printable] = Price if key == "tickets" else int
    total = high * x + low * y
    told = Say(key, count=x + y, high=dress(high), low=dress(low), total=dress(total))
    return Situation(
        told,
        "system(x + y = @count, @high*x + @low*y = @total)",
        Equation(1, 1, x + y),
        Equation(high, low, total),
        x,
        y,
    )


def _bills(draw: Draw) -> Situation:
    key = draw.choice(("zoo", "stationery"))
    x, y = (
        (draw.integer(11, 18), draw.integer(5, 9))
        if key == "zoo"
        else (draw.integer(4, 7), draw.integer(2, 3))
    )
    a, b, c, d = (draw.integer(2, 5) for _ in range(4))
    draw.require(a * d != b * c)
    first, second = Equation(a, b, a * x + b * y), Equation(c, d, c * x + d * y)
    told = Say(
        key,
        a=a,
        b=b,
        c=c,
        d=d,
        one=Price(first.c),
        two=Price(second.c),
        who=draw.person(),
        other=draw.person(),
    )
    return Situation(told, "system(@a*x + @b*y = @one, @c*x + @d*y = @two)", first, second, x, y, priced=True)


def _numbers(draw: Draw) -> Situation:
    y = draw.integer(8, 40)
    x = y + draw.integer(3, 25)
    told = Say("numbers", total=x + y, gap=x - y)
    return Situation(
        told, "system(x + y = @total, x - y = @gap)", Equation(1, 1, x + y), Equation(1, -1, x - y), x, y
    )


def _solved(draw: Draw, situation: Situation, prompt: Say, with_model: bool) -> Problem:
    first, second = situation.first, situation.second
    if first.a * abs(second.b) < second.a * abs(first.b) and second.b > 0:
        first, second = second, first
    way, _ = by_elimination(first, second)
    x, y = (Price(each) if situation.priced else each for each in (situation.x, situation.y))
    currency = draw.pupils.currency if situation.priced else None
    model = Line(
        f"system({first}, {second})", say=Say("let", unknowns=situation.told / "let"), credit=Say("modelled")
    )
    return Problem(
        prompt=prompt,
        values={**situation.told.values, "first_value": x, "second_value": y},
        answer=(x, y),
        check=Solutions(statements=(situation.model,), unknowns=("x", "y"), report=("x", "y"), unit=currency),
        steps=[model, *way.lines] if with_model else way.lines,
        conclusion=situation.told / "answer",
        mistakes=[Mistake("swapped", (y, x))],
    )


def _modelled(situation: Situation, prompt: Say) -> Problem:
    first, second = situation.first, situation.second
    wrong = {
        "totals_swapped": (replace(first, c=second.c), replace(second, c=first.c)),
        "roles_swapped": (first, Equation(second.b, second.a, second.c)),
        "operation": (replace(first, b=-first.b), second),
    }
    return Problem(
        prompt=prompt,
        values=situation.told.values,
        answer=f"system({first}, {second})",
        check=Condition(statements=(f"equivalent(@answer, {situation.model})",)),
        steps=[Line(str(each), credit=Say("set_up")) for each in (first, second)],
        mistakes=[Mistake(name, f"system({one}, {two})") for name, (one, two) in wrong.items()],
    )


def fitting(draw: Draw) -> Problem:
    situation = draw.choice((_mixed, _bills))(draw)
    return _modelled(situation, Say("which", text=situation.told / "text", unknowns=situation.told / "let"))


def riddle(draw: Draw) -> Problem:
    situation = _numbers(draw)
    return _solved(
        draw, situation, Say("on_your_own", text=situation.told / "text", ask=situation.told / "ask"), True
    )


def in_steps(draw: Draw) -> Task:
    situation = draw.choice((_mixed, _bills))(draw)
    told = situation.told
    return Task(
        stem=told / "text",
        parts=[
            _modelled(situation, Say("write", unknowns=told / "let")),
            _solved(draw, situation, told / "ask", False),
        ],
    )


def on_your_own(draw: Draw) -> Problem:
    situation = draw.choice((_mixed, _bills))(draw)
    return _solved(
        draw, situation, Say("on_your_own", text=situation.told / "text", ask=situation.told / "ask"), True
    )


FORMS = [
    choice(fitting, levels=["easy"]),
    story(riddle, levels=["medium"]),
    story(in_steps, levels=["medium"]),
    story(on_your_own, levels=["hard"]),
]
