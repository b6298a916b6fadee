"""What multiplying means: arrays, equal groups and repeated addition."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Counters
from examloom_designer.kit import Draw, Mistake, Problem, Pupils, Say, choice, figure, gap, story
from examloom_designer.skills.arithmetic import stories
from examloom_designer.skills.arithmetic.facts import fact
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import multiplies, sums_to


def _drawn(draw: Draw) -> tuple[int, int]:
    n, size = fact(draw)
    draw.require(n <= 5 and size <= 8 and n != size)
    return n, size


def _repeated(n: int, size: int) -> str:
    return " + ".join([str(size)] * n)


def groups(draw: Draw) -> Problem:
    n, size = _drawn(draw)
    return Problem(
        instruction=Say("describe"),
        prompt=Say("groups_of"),
        figure=Counters(layout="groups", count=n * size, columns=size),
        answer=(n, size, n * size),
        check=Value(expression="@groups, @size, @total"),
        steps=[f"{_repeated(n, size)} = {n * size}"],
    )


def array(draw: Draw) -> Problem:
    n, size = _drawn(draw)
    shown = Counters(layout="array", count=n * size, columns=size)
    if multiplies(draw.pupils):
        answer, turned, instruction = f"{n}*{size}", f"{size}*{n}", Say("array_times")
    else:
        answer, turned, instruction = _repeated(n, size), _repeated(size, n), Say("array_plus")
    return Problem(
        instruction=instruction,
        figure=shown,
        answer=f"{answer} = {n * size}",
        also_right=[f"{turned} = {n * size}"],
        check=Value(expression="@rows*@columns"),
        steps=[f"{_repeated(n, size)} = {n * size}"],
    )


def which_fits(draw: Draw) -> Problem:
    n, size = _drawn(draw)
    written = (lambda a, b: f"{a}*{b}") if multiplies(draw.pupils) else _repeated
    return Problem(
        prompt=Say("which_fits"),
        figure=Counters(layout="array", count=n * size, columns=size),
        answer=written(n, size),
        check=Value(expression="@rows*@columns", form="term"),
        steps=[f"{_repeated(n, size)} = {n * size}"],
        mistakes=[
            Mistake("other_operation", f"{n} + {size}"),
            Mistake("one_group_over", written(n + 1, size)),
            Mistake("one_group_short", written(n, size - 1)),
        ],
    )


def shorten(draw: Draw) -> Problem:
    n, size = _drawn(draw)
    draw.require(n > 2)
    return Problem(
        instruction=Say("shorten"),
        prompt=Say("shortened", added=_repeated(n, size), size=size, sign=Say("times")),
        answer=(n, n * size),
        check=Value(expression="@added/@size, @added"),
        steps=[f"{n}*{size} = {n * size}"],
    )


def packs(draw: Draw) -> Problem:
    return stories.grouped(draw, *fact(draw))


def two_lots(draw: Draw) -> Problem:
    first, second = draw.attempt(_drawn), draw.attempt(_drawn)
    draw.require(
        first[1] != second[1] and first[0] * first[1] + second[0] * second[1] <= sums_to(draw.pupils)
    )
    return stories.two_lots(draw, *first, *second)


def _has_begun(pupils: Pupils) -> bool:
    return pupils.grade >= 2 or pupils.country == "uk"


FORMS = tagged(
    __name__,
    [
        gap(groups, (1, 2), levels=["easy"], type="figure", when=_has_begun),
        figure(array, levels=["medium"], bloom="Analyze", when=_has_begun),
        choice(which_fits, levels=["easy"], when=_has_begun),
        gap(shorten, (2, 3), levels=["medium"], bloom="Analyze", when=multiplies),
        story(packs, levels=["medium"], bloom="Analyze", when=_has_begun),
        story(two_lots, levels=["hard"], when=_has_begun),
    ],
    {
        "groups array which_fits shorten packs": "3.OA.A.1",
        "packs two_lots": "3.OA.A.3 ENG-Y2-MD-4 ENG-Y3-MD-3",
        "groups array which_fits shorten": "ENG-Y2-MD-2",
    },
)
