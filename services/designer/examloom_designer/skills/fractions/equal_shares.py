"""A half, third, quarter, fifth or tenth of a number, named in words."""

from examloom_contracts.checks import Truth, Value
from examloom_contracts.figures import Counters
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Say,
    choice,
    figure,
    gap,
    justify,
    story,
    task,
    true_false,
)


def _share(draw: Draw, least: int = 2) -> tuple[int, int, Say]:
    """The number of shares, the size of one, and its name."""
    grade = draw.pupils.grade
    known = (2, 4) if grade < 1 else (2, 3, 4) if grade < 3 else (2, 3, 4, 5, 10)
    below = draw.in_turn([n for n in known if n >= least])
    size = draw.integer(2, 20 // below if grade < 1 else 10)
    return below, size, Say(f"names.{below}")


def _split(draw: Draw, below: int, size: int) -> str:
    if draw.pupils.grade < 1:
        return f"{below * size} = {' + '.join([str(size)] * below)}"
    return f"{below * size} : {below} = {size}"


def _sharing(draw: Draw, below: int, size: int) -> list[Say | str]:
    return [Say("share_out", below=below), _split(draw, below, size)]


def of_number(draw: Draw) -> Problem:
    below, size, _ = _share(draw)
    total = below * size
    return Problem(
        instruction=Say("complete"),
        prompt=Say("of", name=Say(f"opening.{below}"), total=total),
        answer=size,
        check=Value(expression=f"@total : {below}"),
        steps=[_split(draw, below, size)],
        mistakes=[
            Mistake("subtracted", total - below),
            Mistake("rest", total - size),
            Mistake("share_count", below),
        ],
    )


def of_counters(draw: Draw) -> Problem:
    below, size, name = _share(draw)
    draw.require(below * size <= 30)
    return Problem(
        prompt=Say("dots", name=name),
        figure=Counters(layout="array", count=below * size, columns=max(below, size)),
        answer=size,
        check=Value(expression=f"@total : {below}"),
        steps=[_split(draw, below, size)],
        mistakes=[
            Mistake("whole_given", below * size),
            Mistake("share_count", below),
            Mistake("rest", below * size - size),
        ],
    )


def everyday(draw: Draw) -> Problem:
    below, size, name = _share(draw, least=2 if draw.easy else 3)
    total, who = below * size, draw.person()
    gift = Say(draw.variant("gifts"), who=who, total=total, name=name)
    model, answer, steps = f"@total : {below}", size, _sharing(draw, below, size)
    if not draw.easy:
        model, answer = f"@total - {model}", total - size
        steps.append(f"{total} - {size} = {answer}")
    lost = draw.integer(2, 3) if draw.hard else 0
    if lost:
        steps.append(f"{answer} - {lost} = {answer - lost}")
    return Problem(
        prompt=Say(draw.by_level("given", "kept", "lost"), start=gift, lost=lost, **gift.values),
        figure=Counters(count=total, columns=min(total, 10))
        if draw.pupils.grade < 2 and total <= 20
        else None,
        answer=answer - lost,
        check=Value(expression=model + " - @lost" * draw.hard),
        steps=steps,
        mistakes=[Mistake("subtracted", total - below)] * draw.easy,
        response="work",
    )


def whole(draw: Draw) -> Problem:
    below, size, name = _share(draw)
    total = f"{' + '.join([str(size)] * below)}" if draw.pupils.grade < 2 else f"{below} * {size}"
    return Problem(
        prompt=Say("riddle", name=name, size=size),
        answer=below * size,
        check=Value(expression=f"{below} * @size"),
        steps=[Say("count_parts", below=below), f"{total} = {below * size}"],
        mistakes=[Mistake("share_count", size + below)],
        bloom="Analyze",
    )


def which_more(draw: Draw) -> Problem:
    below, size, name = _share(draw)
    draw.part += 1
    other_below, other, other_name = _share(draw)
    draw.require(0 < abs(size - other) <= 2)
    return Problem(
        prompt=Say("more", name=name, total=below * size, other_name=other_name, other=other_below * other),
        answer=size > other,
        check=Truth(statement=f"@total : {below} > @other : {other_below}"),
        steps=[
            _split(draw, below, size),
            _split(draw, other_below, other),
            f"{max(size, other)} > {min(size, other)}",
        ],
    )


FORMS = [
    gap(of_number, levels=["easy"]),
    true_false(of_number, levels=["easy"]),
    choice(of_counters, levels=["easy"]),
    figure(of_counters, levels=["easy"]),
    story(everyday),
    task(whole, levels=["medium"]),
    justify(which_more, levels=["hard"]),
]
