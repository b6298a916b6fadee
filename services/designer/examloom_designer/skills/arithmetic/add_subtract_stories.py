"""Stories of adding to, taking from, putting together and comparing, with any amount unknown."""

from dataclasses import replace

from examloom_contracts.checks import Value
from examloom_designer.kit import Draw, Problem, Say, choice, story
from examloom_designer.skills.arithmetic import stories
from examloom_designer.skills.arithmetic.in_the_head import amounts
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import sums_to
from examloom_designer.skills.whole_numbers.sums import step_from


def _numbers(draw: Draw) -> tuple[int, int]:
    pupils = draw.pupils
    top = 100 if pupils.country == "us" and pupils.grade == 2 else min(sums_to(pupils), 10**4)
    a, b = amounts(draw, top, not draw.easy)
    draw.require(top <= 20 or 4 * b > a)
    return a, b


def _change(draw: Draw, asked: str) -> Problem:
    a, b = _numbers(draw)
    return stories.changed(draw, a, b, asked) if draw.chance() else stories.changed(draw, a + b, -b, asked)


def result_unknown(draw: Draw) -> Problem:
    return _change(draw, "end")


def total_unknown(draw: Draw) -> Problem:
    return stories.together(draw, *_numbers(draw))


def which_sum(draw: Draw) -> Problem:
    a, b = sorted(_numbers(draw), reverse=True)
    draw.require(a > b + 1)
    step = draw.choice((b, -b))
    right, wrong = (step_from(a, each).partition(" = ")[0] for each in (step, -step))
    return stories.as_choice_of_sum(stories.changed(draw, a, step), right, wrong, f"{a} + {a}")


def change_unknown(draw: Draw) -> Problem:
    return _change(draw, "change")


def start_unknown(draw: Draw) -> Problem:
    return _change(draw, "start")


def part_unknown(draw: Draw) -> Problem:
    return stories.together(draw, *_numbers(draw), "second")


def comparing(draw: Draw) -> Problem:
    a, b = _numbers(draw)
    if draw.chance(0.35):
        return stories.difference(draw, a + b, a)
    turned = draw.pupils.grade > 1 and draw.chance()
    return (
        stories.compared(draw, a, b, turned) if draw.chance() else stories.compared(draw, a + b, -b, turned)
    )


def three_amounts(draw: Draw) -> Problem:
    a, b, c = draw.sample(range(2, 8) if sums_to(draw.pupils) <= 20 else range(11, 33), 3)
    told = Say("three_amounts", **stories.cast(draw), a=a, b=b, c=c)
    return Problem(
        prompt=told,
        answer=a + b + c,
        check=Value(expression="@a + @b + @c"),
        steps=[step_from(a, b), step_from(a + b, c)],
        conclusion=Say("groups.bags.say_total"),
    )


def two_changes(draw: Draw) -> Problem:
    a, b = _numbers(draw)
    draw.require(a > 3)
    return stories.changed_twice(draw, a, b, draw.integer(2, a, without=[b]), backwards=draw.hard)


def there_and_back(draw: Draw) -> Problem:
    """Two changes in the order told: working backwards is too much for kindergarten."""
    a, b = _numbers(draw)
    draw.require(a > 3)
    return stories.changed_twice(draw, a, b, draw.integer(2, a, without=[b]), backwards=False)


def compare_then_add(draw: Draw) -> Problem:
    a, b = _numbers(draw)
    known, step = max(4, a // 2), max(2, b // 2) * draw.choice((1, -1))
    draw.require(known + step > 1 and 2 * known + step <= sums_to(draw.pupils))
    return replace(stories.compared_total(draw, known, step), bloom="Analyze")


FORMS = tagged(
    __name__,
    [
        story(result_unknown, levels=["easy"]),
        story(total_unknown, levels=["easy"]),
        choice(which_sum, levels=["easy"]),
        story(part_unknown, levels=["medium"], bloom="Analyze"),
        story(change_unknown, levels=["medium"], bloom="Analyze"),
        story(start_unknown, levels=["medium"], bloom="Analyze", grades=(1, 4)),
        story(comparing, levels=["medium"], bloom="Analyze", grades=(1, 4)),
        story(three_amounts, levels=["medium"], grades=(1, 2)),
        story(two_changes, levels=["medium", "hard"]),
        story(there_and_back, levels=["hard"], grades=(0, 0)),
        story(compare_then_add, levels=["hard"], grades=(1, 4)),
    ],
    {
        (
            "result_unknown total_unknown which_sum part_unknown change_unknown start_unknown comparing "
            "two_changes compare_then_add"
        ): "1.OA.A.1 EF03MA06 EF04MA03 ENG-Y1-AS-4 ENG-Y3-AS-4",
        "three_amounts": "1.OA.A.2",
        "two_changes compare_then_add": "3.OA.D.8 4.OA.A.3 BY-GS-M34-1.3-2",
        "result_unknown total_unknown which_sum part_unknown change_unknown": "BY-GS-M12-1.3-1",
        "result_unknown total_unknown which_sum part_unknown change_unknown there_and_back": "K.OA.A.2",
        "which_sum": "BY-GS-M12-1.3-2",
        "result_unknown total_unknown which_sum part_unknown change_unknown start_unknown comparing": (
            "BY-GS-M34-1.3-1"
        ),
        "two_changes": "BY-GS-M34-1.3-5",
        (
            "result_unknown total_unknown which_sum part_unknown change_unknown three_amounts two_changes "
            "compare_then_add"
        ): "EF01MA08",
        "which_sum two_changes compare_then_add": "ENG-Y4-AS-3 ENG-Y5-AS-4",
    },
)
