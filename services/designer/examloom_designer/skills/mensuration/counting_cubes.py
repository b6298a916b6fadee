"""Volume as a number of unit cubes."""

from dataclasses import replace

from examloom_contracts.figures import CubeStack
from examloom_designer.kit import Draw, Problem, Say, choice, drill, figure, justify, story
from examloom_designer.skills.measures.amounts import COUNT
from examloom_designer.skills.measures.posing import asked, derived, word_problem


def _plan(draw: Draw) -> tuple[tuple[int, ...], ...]:
    """Columns fall towards the front and the right, so that none is hidden."""
    back = sorted((draw.integer(1, 3) for _ in range(draw.integer(2, 4))), reverse=True)
    front = sorted((draw.integer(1, height) for height in back), reverse=True)
    draw.require(back[0] > 1 and sum(back + front) < 2 * len(back) * back[0])
    return tuple(back), tuple(front)


def building(draw: Draw) -> Problem:
    back, front = _plan(draw)
    cubes = sum(back + front)
    mistakes = COUNT.mistakes(
        hidden=cubes - sum(front[:-1]),
        gap_included=2 * len(back) * back[0],
        base_only=2 * len(back),
        miscounted=cubes + 2,
    )
    steps = [f"{sum(back)} + {sum(front)} = {cubes}"]
    return asked(Say("count"), cubes, derived("@cubes"), steps, mistakes, CubeStack(heights=(back, front)))


def block(draw: Draw) -> Problem:
    length, width, height = draw.integer(3, 5), draw.integer(2, 4), draw.integer(2, 4)
    layer = length * width
    steps = [f"{length} * {width} = {layer}", f"{height} * {layer} = {height * layer}"]
    mistakes = COUNT.mistakes(
        base_only=layer,
        hidden=layer * height - (length - 1) * (width - 1) * (height - 1),
        faces=layer + (length + width) * height,
        layer=layer * (height + 1),
    )
    return asked(
        Say("count"),
        layer * height,
        derived("@cubes"),
        steps,
        mistakes,
        CubeStack(heights=((height,) * length,) * width),
    )


def missing(draw: Draw) -> Problem:
    back, front = _plan(draw)
    cubes, full = sum(back + front), 2 * len(back) * back[0]
    draw.require(full - cubes > 1)
    steps = [
        f"{len(back)} * 2 * {back[0]} = {full}",
        f"{sum(back)} + {sum(front)} = {cubes}",
        f"{full} - {cubes} = {full - cubes}",
    ]
    check, mistakes = (
        derived("@length * @width * @height - @cubes"),
        COUNT.mistakes(last_step=full, miscounted=full - cubes + 1),
    )
    problem = asked(
        Say("missing.ask"), full - cubes, check, steps, mistakes, CubeStack(heights=(back, front))
    )
    return replace(problem, statement=Say("missing.claim"))


def packing(draw: Draw) -> Problem:
    length, width, height = draw.integer(4, 6), draw.integer(2, 3), draw.integer(2, 5)
    layer = length * width
    return word_problem(
        Say("packing", who=draw.person(), length=length, width=width, layers=height),
        layer * height,
        derived("@length * @width * @layers"),
        [f"{width} * {length} = {layer}", f"{height} * {layer} = {layer * height}"],
        COUNT.mistakes(base_only=layer, added=length + width + height),
    )


FORMS = [
    drill(building, parts=(2, 2), levels=["easy"], type="figure"),
    choice(building, levels=["easy"]),
    drill(block, parts=(2, 2), levels=["easy", "medium"]),
    choice(block),
    figure(missing, levels=["medium", "hard"]),
    justify(missing, levels=["hard"]),
    story(packing, levels=["medium"]),
    justify(packing),
]
