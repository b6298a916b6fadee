"""Walls in which each brick is the sum of the two beneath it."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import NumberWall
from examloom_designer.kit import Draw, Problem, Pupils, Say, Steps, figure
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import sums_to
from examloom_designer.skills.whole_numbers.sums import step_from

Brick = tuple[int, int]
_UPWARDS = {(0, 0): "@r3c1 + 2*@r3c2 + @r3c3", (1, 0): "@r3c1 + @r3c2", (1, 1): "@r3c2 + @r3c3"}
_MIXED = {(0, 0): "@r2c1 + @r2c1 - @r3c1 + @r3c3", (1, 1): "@r2c1 - @r3c1 + @r3c3", (2, 1): "@r2c1 - @r3c1"}
_DOWNWARDS = {(1, 1): "@top - @r2c1", (2, 1): "@r2c1 - @r3c1", (2, 2): "@top - 2*@r2c1 + @r3c1"}
_MIDDLE = {
    (1, 0): "(@top + @r3c1 - @r3c3)/2",
    (1, 1): "(@top - @r3c1 + @r3c3)/2",
    (2, 1): "(@top - @r3c1 - @r3c3)/2",
}


def _base(draw: Draw) -> list[int]:
    top = min(sums_to(draw.pupils), 10**4)
    unit = 1 if top <= 100 else top // 100
    return [unit * n for n in draw.sample(range(1, 6) if top <= 20 else range(4, 26), 3)]


def _wall(base: list[int], model: dict[Brick, str], steps: Steps, instruction: str = "fill_wall") -> Problem:
    a, b, c = base
    rows = [[a + 2 * b + c], [a + b, b + c], base]
    key = NumberWall(rows=rows, added=list(model))
    return Problem(
        instruction=Say(instruction),
        figure=key.blank(),
        answer_figure=key,
        response="gap",
        steps=steps,
        answer=tuple(rows[row][at] for row, at in model),
        check=Value(expression=", ".join(model.values()), constants=("2",)),
    )


def upwards(draw: Draw) -> Problem:
    a, b, c = base = _base(draw)
    return _wall(base, _UPWARDS, [f"({a} + {b}) + ({b} + {c}) = {a + b} + {b + c} = {a + 2 * b + c}"])


def with_holes(draw: Draw) -> Problem:
    a, b, c = base = _base(draw)
    if draw.chance():
        return _wall(base, _MIXED, [step_from(a + b, -a), step_from(b, c), step_from(a + b, b + c)])
    return _wall(
        base, _DOWNWARDS, [step_from(a + b, -a), step_from(a + 2 * b + c, -a - b), step_from(b + c, -b)]
    )


def by_trying(draw: Draw) -> Problem:
    a, b, c = base = _base(draw)
    steps = [f"{a + 2 * b + c} - {a} - {c} = {2 * b}", step_from(b, b), step_from(a, b), step_from(b, c)]
    return _wall(base, _MIDDLE, steps, "by_trying")


def _known(pupils: Pupils) -> bool:
    return sums_to(pupils) >= 20


FORMS = tagged(
    __name__,
    [
        figure(upwards, levels=["easy"], when=_known),
        figure(with_holes, levels=["medium"], when=_known),
        figure(by_trying, levels=["hard"], when=_known),
    ],
    {
        "with_holes by_trying": (
            "1.OA.D.8 BY-GS-M12-1.2-5 BY-GS-M34-1.3-5 BY-GYM-M5-1.2-3 EF04MA04 "
            "EF04MA13 ENG-Y2-AS-5 ENG-Y4-AS-2"
        ),
        "by_trying": "BY-GS-M12-1.3-4",
    },
)
