"""Halves, thirds and quarters of a shape, named in words."""

from fractions import Fraction

from examloom_contracts.checks import Case, Cases, Truth, Value
from examloom_contracts.figures import FractionModel, Row
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Pupils,
    Say,
    choice,
    drill,
    figure,
    justify,
    story,
    true_false,
)
from examloom_designer.skills.fractions.pictures import counted, shape, to_pick, to_shade


def _known(pupils: Pupils) -> tuple[int, ...]:
    thirds = pupils.grade >= (1 if pupils.country == "uk" else 2) and pupils.country != "de"
    return (2, 3, 4) if thirds else (2, 4)


def _name(below: int) -> Say:
    return Say(f"names.{below}")


def named(draw: Draw) -> Problem:
    known = _known(draw.pupils)
    below = draw.choice(known)
    above = draw.choice((1, 1, 1, below))
    cases = [Case(text=f"names.{n}", when=f"@fraction = 1/{n}") for n in known]
    names = {Fraction(1, n): _name(n) for n in known} | {Fraction(1): Say("whole")}
    answer = names.pop(Fraction(above, below))
    return Problem(
        prompt=Say("how_much"),
        figure=shape(draw, above, below, scattered=True),
        answer=answer,
        check=Cases(cases=(*cases, Case(text="whole", when="@fraction = 1")), constants=("2", "3", "4")),
        steps=counted(above, below),
        mistakes=[Mistake("miscounted", name) for name in names.values()],
        statement=Say("is_shaded"),
    )


def pick(draw: Draw) -> Problem:
    below = draw.choice(_known(draw.pupils))
    other = draw.choice([n for n in (2, 3, 4, 6) if n != below])
    wrong = {"miscounted": (1, other), "whole_given": (below, below)}
    return to_pick(draw, _name(below), f"1/{below}", (1, below), wrong)


def shade(draw: Draw) -> Problem:
    below, size = draw.in_turn(_known(draw.pupils)), 1 + draw.part
    steps = (
        [] if size == 1 else [Say("count_parts", below=below * size), Say("groups", below=below, size=size)]
    )
    return to_shade(draw, _name(below), f"1/{below}", size, below * size, steps)


def pieces(draw: Draw) -> Problem:
    below, count = draw.choice(_known(draw.pupils)), draw.integer(2, 4)
    told = Say(draw.variant("cut"), who=draw.person(), count=count, pieces=Say(f"plural.{below}"))
    eaten = 0 if draw.easy else draw.integer(1, below * count - 2)
    steps: list[str | Say] = [
        Say("one_whole", below=below),
        f"{' + '.join([str(below)] * count)} = {below * count}",
    ]
    return Problem(
        prompt=Say("then_left" if eaten else "then_count", start=told, eaten=eaten, **told.values),
        answer=below * count - eaten,
        check=Value(expression=f"@count * {below}" + " - @eaten" * bool(eaten)),
        steps=[*steps, f"{below * count} - {eaten} = {below * count - eaten}"] if eaten else steps,
        mistakes=[Mistake("miscounted", count + below - eaten)],
        response="work",
    )


def still_to_shade(draw: Draw) -> Problem:
    below, size = draw.choice(_known(draw.pupils)), draw.integer(2, 4)
    above = draw.integer(1, size - 1)
    draw.require(below * size <= 12)
    return Problem(
        prompt=Say("still_to_shade", name=_name(below)),
        figure=shape(draw, above, below * size),
        answer=size - above,
        check=Value(expression=f"@parts : {below} - @shaded"),
        steps=[f"{below * size} = {' + '.join([str(size)] * below)}", f"{size} - {above} = {size - above}"],
        bloom="Analyze",
        mistakes=[Mistake("rest", below * size - above)],
    )


def larger(draw: Draw) -> Problem:
    first, second = draw.sample(_known(draw.pupils), 2)
    kind = draw.choice(("bar", "circle"))
    return Problem(
        prompt=Say("larger", a=_name(first), b=_name(second), food=Say(draw.variant("foods"))),
        figure=Row(
            figures=tuple(FractionModel.model_validate({"shape": kind, "parts": n}) for n in (first, second)),
            lettered=False,
        ),
        answer=first < second,
        check=Truth(statement=f"1/{first} > 1/{second}"),
        steps=[
            Say("more_pieces"),
            Say("so_larger", name=_name(min(first, second))),
        ],
        mistakes=[Mistake("more_is_larger", first > second)],
    )


def shaded_claim(draw: Draw) -> Problem:
    below, size = draw.choice(_known(draw.pupils)), draw.integer(2, 3)
    above = draw.choice((size, size, size + 1, size - 1))
    return Problem(
        prompt=Say("is_shaded", claimed=_name(below)),
        figure=shape(draw, above, below * size, scattered=True),
        answer=above == size,
        check=Truth(statement=f"@fraction = 1/{below}"),
        steps=[*counted(above, below * size), Say("groups", below=below, size=size)],
    )


FORMS = [
    choice(named, levels=["easy"]),
    figure(pick, levels=["easy"]),
    true_false(named, levels=["easy"]),
    drill(shade, parts=(2, 2), levels=["easy"], type="figure"),
    story(pieces, levels=["easy", "medium"]),
    figure(still_to_shade, levels=["medium"]),
    justify(larger, levels=["hard"]),
    justify(shaded_claim, levels=["hard"]),
]
