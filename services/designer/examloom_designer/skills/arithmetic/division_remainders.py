"""Dividing with a remainder, and what the remainder means."""

from examloom_contracts.checks import Condition, Value
from examloom_contracts.figures import Counters
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Steps,
    choice,
    drill,
    figure,
    gap,
    justify,
    select,
    story,
    task,
)
from examloom_designer.skills.arithmetic.facts import fact
from examloom_designer.skills.tagging import tagged


def _numbers(draw: Draw) -> tuple[int, int, int]:
    """The quotient, the divisor and the remainder."""
    n, size = fact(draw)
    draw.require(2 < size < 10)
    if draw.pupils.grade >= 5:
        size = draw.choice((12, 14, 15, 16, 18, 24, 25))
    return (
        n + (10 * draw.integer(0, 2) if draw.pupils.grade > 3 and not draw.easy else 0),
        size,
        draw.integer(1, size - 1),
    )


def _working(n: int, size: int, rest: int) -> list[str]:
    total = n * size + rest
    return [
        f"{n}*{size} = {n * size}",
        f"{total} - {n * size} = {rest}",
        f"{total} : {size} = remainder({n}, {rest})",
    ]


def divide(draw: Draw) -> Problem:
    n, size, rest = _numbers(draw)
    mistakes = [
        Mistake("rest_too_large", f"remainder({n - 1}, {rest + size})"),
        Mistake("overshot", f"remainder({n + 1}, {size - rest})"),
        Mistake("rest_missing", f"remainder({n}, {size - rest})"),
    ]
    *working, result = _working(n, size, rest)
    steps: Steps = [result] if draw.easy else [*working, Line(f"{rest} < {size}", scores=False), result]
    return Problem(
        instruction=Say("with_rest"),
        prompt=f"{n * size + rest} : {size}",
        answer=f"remainder({n}, {rest})",
        statement=Say("claimed"),
        check=Value(expression="@prompt", form="remainder"),
        steps=steps,
        mistakes=mistakes,
    )


def ring_groups(draw: Draw) -> Problem:
    n, size, rest = _numbers(draw)
    draw.require(n * size < 30)
    return Problem(
        instruction=Say("ring_groups", size=size),
        prompt=Say("groups_and_rest"),
        figure=Counters(count=n * size + rest, columns=10),
        answer=(n, rest),
        check=Value(expression="floor(@total/@size), mod(@total, @size)"),
        steps=_working(n, size, rest)[2:],
        bloom="Understand",
    )


def same_rest(draw: Draw) -> Problem:
    _, size, rest = _numbers(draw)
    a, b, c, *others = (size * n for n in draw.sample(range(2, 10), 6))
    return Problem(
        prompt=Say("same_rest", size=size, rest=rest),
        answer=a + rest,
        also_right=[b + rest, c + rest],
        check=Condition(statements=("mod(@answer, @size) = @rest",)),
        steps=[", ".join(str(size * n + rest) for n in range(2, 10))],
        mistakes=[Mistake("other_rest", n + draw.integer(0, size - 1, without=[rest])) for n in others],
    )


def undo(draw: Draw) -> Problem:
    n, size, rest = _numbers(draw)
    total = n * size + rest
    return Problem(
        prompt=Say("undo", size=size, n=n, rest=rest),
        answer=total,
        check=Value(expression="@n*@size + @rest"),
        steps=[
            f"{n}*{size} = {n * size}",
            f"{n * size} + {rest} = {total}",
            Line(f"{total} - {n * size} = {rest}", say=Say("proof"), scores=False),
            Line(_working(n, size, rest)[2], credit=Say("columns.proof_made")),
        ],
    )


def meaning(draw: Draw) -> Problem:
    n, size, rest = _numbers(draw)
    use = draw.choice(("boats", "tents") if draw.hard else ("teams", "left"))
    answer, model = {"teams": (n, "floor(@total/@size)"), "left": (rest, "mod(@total, @size)")}.get(
        use, (n + 1, "ceil(@total/@size)")
    )
    told = Say(f"stories.{use}", who=draw.person(), total=n * size + rest, size=size)
    division = _working(n, size, rest)
    steps: Steps = [Line(division[0], scores=False), Line(division[1], scores=False), division[2]]
    if draw.hard:
        steps = [*steps, Line(f"{n} + 1 = {n + 1}", say=Say("one_more"))]
    return Problem(
        prompt=told / "text",
        answer=answer,
        check=Value(expression=model),
        steps=steps,
        conclusion=told / "answer",
        mistakes=[Mistake("rest_misread", n if draw.hard or use == "left" else n + 1)],
    )


FORMS = tagged(
    __name__,
    [
        gap(divide, (3, 4), levels=["easy"]),
        choice(divide, levels=["easy"]),
        drill(divide, (2, 2), levels=["medium"]),
        justify(divide, levels=["hard"], grades=(3, 6)),
        task(undo, levels=["hard"]),
        figure(ring_groups, levels=["easy"], grades=(2, 3)),
        select(same_rest, levels=["medium"], grades=(3, 6)),
        story(meaning, levels=["medium", "hard"]),
    ],
    {
        "divide undo ring_groups same_rest": "4.NBT.B.6",
        "meaning": "4.OA.A.3",
        "divide undo ring_groups meaning": "BY-GS-M12-1.2-1 EF03MA08 EF04MA07 ENG-Y6-ASMD-2",
        "same_rest": "EF04MA12",
    },
)
