"""One motion after another, and what motions leave unchanged."""

from examloom_contracts.checks import Value
from examloom_designer.kit import Draw, Mistake, Problem, Quantity, Say, Task, choice, figure, justify, task
from examloom_designer.skills.shapes.sketch import degrees, grid_point, pair
from examloom_designer.skills.transformations.moves import Move, described, draw_in_turn, mirror, slide, turn


def _slide(draw: Draw) -> Move:
    return slide(complex(draw.signed(1, 4), draw.signed(1, 4)))


def _two(draw: Draw) -> list[Move]:
    return draw.sample([_slide(draw), mirror(draw.choice("xy")), turn(draw.choice((1, -1, 2)))], 2)


def shape(draw: Draw) -> Problem:
    return draw_in_turn(draw, *_two(draw))


def point(draw: Draw) -> Problem:
    (first, second), start = _two(draw), grid_point(draw)
    between = first.apply(start)
    told = {
        "first": first.done_to(Say("point", start=pair(start, "P"))),
        "second": second.done_to(Say("result")),
    }
    wrong = {
        "order": first.apply(second.apply(start)),
        "first_only": between,
        "second_only": second.apply(start),
    }
    return Problem(
        prompt=Say("both", **told),
        instruction=Say("image"),
        values={"start": pair(start, "P")},
        answer=pair(second.apply(between)),
        check=Value(expression=second.of(first.of("@start")), constants=("90", "180")),
        steps=[
            first.explained(draw),
            Say("gives", end=pair(between)),
            second.explained(draw),
            Say("gives", end=pair(second.apply(between))),
        ],
        mistakes=[Mistake(name, pair(end)) for name, end in wrong.items()],
        statement=Say("lands"),
    )


def identify(draw: Draw) -> Problem:
    move, *rivals = draw.sample([mirror("x"), mirror("y"), turn(1), turn(-1), turn(2)], 4)
    return described(draw, move, rivals)


def unchanged(draw: Draw) -> Task:
    side, size = Quantity(draw.integer(3, 12), "cm"), degrees(draw.integer(25, 125))
    stem = Say("unchanged.given", side=side, size=size, move=_two(draw)[0].done_to(Say("figure")))
    parts = [
        Problem(
            prompt=Say(f"unchanged.{name}"),
            answer=kept,
            check=Value(expression=f"@{name}"),
            steps=[Say("unchanged.why")],
        )
        for name, kept in (("side", side), ("size", size))
    ]
    return Task(stem=stem, parts=parts)


_COMBINED = ["8.G.A.2", "8.G.A.3", "HSG-CO.A.5", "HSG-CO.B.6", "EF08MA18", "EM13MAT105", "ENG-KS3-G-8"]
FORMS = [
    task(unchanged, levels=["easy"], codes=["8.G.A.1a", "8.G.A.1b", "HSG-CO.B.7", "EF08MA18"]),
    choice(identify, codes=_COMBINED),
    choice(point, levels=["medium"], codes=_COMBINED),
    figure(shape, levels=["medium", "hard"], codes=_COMBINED),
    justify(point, levels=["hard"], codes=_COMBINED),
]
