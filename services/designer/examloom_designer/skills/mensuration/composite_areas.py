"""Areas that are added up from parts, or left over after a cut."""

from examloom_designer.kit import Draw, Problem, Say, choice, drill, figure
from examloom_designer.skills.measures.amounts import everyday
from examloom_designer.skills.measures.posing import asked, derived, situation, word_problem
from examloom_designer.skills.mensuration import sketches
from examloom_designer.skills.mensuration.calculating import applications, length_unit


def two_parts(draw: Draw) -> Problem:
    u, a, b, low, high = (
        length_unit(draw),
        draw.integer(3, 6),
        draw.integer(3, 6),
        draw.integer(2, 4),
        draw.integer(6, 8),
    )
    corners = [(0, 0), (a + b, 0), (a + b, low), (a, low), (a, high), (0, high)]
    picture = sketches.polygon(
        u,
        corners,
        {1: low, 2: b, 4: a, 5: high},
        sketches.line((a, 0), (a, low), None, dashed=True),
        area=a * high + b * low,
    )
    term, area = f"{u(a)} * {u(high)} + {u(b)} * {u(low)}", (u**2)(a * high + b * low)
    mistakes = (u**2).mistakes(one_part=a * high, gap_included=(a + b) * high, added=a + b + low + high)
    return asked(Say("find.area"), area, derived(term), [f"{term} = {area}"], mistakes, picture)


def notched(draw: Draw) -> Problem:
    u, a, b = length_unit(draw), draw.integer(7, 10 if draw.pupils.grade < 5 else 14), draw.integer(6, 9)
    top, low, square = draw.integer(3, a - 3), draw.integer(2, b - 3), u**2
    lower, upper = a * low, top * (b - low)
    steps = [
        f"{u(a)} * {u(low)} = {square(lower)}",
        f"{u(top)} * {u(b - low)} = {square(upper)}",
        f"{square(lower)} + {square(upper)} = {square(lower + upper)}",
    ]
    mistakes = square.mistakes(
        gap_included=a * b, overlap=lower + top * b, one_part=lower, added=a + b + top + low
    )
    check = derived(f"{u(a)} * {u(low)} + {u(top)} * ({u(b)} - {u(low)})")
    return asked(
        Say("notched"), square(lower + upper), check, steps, mistakes, sketches.ell(u, a, b, top, low)
    )


def house(draw: Draw) -> Problem:
    u, a, b, roof = length_unit(draw), draw.integer(3, 6) * 2, draw.integer(3, 6), draw.integer(3, 5)
    corners, square, gable = [(0, 0), (a, 0), (a, b), (a // 2, b + roof), (0, b)], u**2, a * roof // 2
    picture = sketches.polygon(
        u, corners, {0: a, 1: b}, *sketches.height(a // 2, b + roof), area=a * b + gable
    )
    steps = [
        f"{u(a)} * {u(b)} = {square(a * b)}",
        f"1/2 * {u(a)} * {u(roof)} = {square(gable)}",
        f"{square(a * b)} + {square(gable)} = {square(a * b + gable)}",
    ]
    check = derived(f"{u(a)} * {u(b)} + 1/2 * {u(a)} * ({u(b + roof)} - {u(b)})", 2)
    return asked(
        Say("house"),
        square(a * b + gable),
        check,
        steps,
        square.mistakes(not_halved=a * (b + roof), one_part=a * b),
        picture,
    )


def with_hole(draw: Draw) -> Problem:
    u, a, b, c, d = (
        everyday(draw, "m"),
        draw.integer(8, 10),
        draw.integer(5, 7),
        draw.integer(4, 6),
        draw.integer(2, 3),
    )
    square = u**2
    return word_problem(
        situation(draw, "holes", a=u(a), b=u(b), c=u(c), d=u(d)),
        square(a * b - c * d),
        derived(f"{u(a)} * {u(b)} - {u(c)} * {u(d)}"),
        [
            f"{u(a)} * {u(b)} = {square(a * b)}",
            f"{u(c)} * {u(d)} = {square(c * d)}",
            f"{square(a * b)} - {square(c * d)} = {square(a * b - c * d)}",
        ],
        square.mistakes(gap_included=a * b, sides_subtracted=(a - c) * (b - d)),
    )


def path(draw: Draw) -> Problem:
    u, a, b, width = (
        everyday(draw, "m"),
        draw.integer(6, 8 if draw.pupils.grade < 5 else 12),
        draw.integer(3, 5),
        draw.integer(1, 2),
    )
    square, outer = u**2, (a + 2 * width) * (b + 2 * width)
    return word_problem(
        Say("path", a=u(a), b=u(b), width=u(width)),
        square(outer - a * b),
        derived(f"({u(a)} + 2 * {u(width)}) * ({u(b)} + 2 * {u(width)}) - {u(a)} * {u(b)}", 2),
        [
            f"{u(a)} + 2 * {u(width)} = {u(a + 2 * width)}",
            f"{u(b)} + 2 * {u(width)} = {u(b + 2 * width)}",
            f"{u(a + 2 * width)} * {u(b + 2 * width)} = {square(outer)}",
            f"{u(a)} * {u(b)} = {square(a * b)}",
            f"{square(outer)} - {square(a * b)} = {square(outer - a * b)}",
        ],
        square.mistakes(gap_included=outer, corners=2 * (a + b) * width),
    )


FORMS = [
    drill(two_parts, parts=(2, 2), levels=["easy"], type="figure"),
    choice(two_parts, levels=["easy"]),
    figure(two_parts, levels=["easy"], type="calculation"),
    figure(notched, levels=["medium"]),
    choice(notched, levels=["medium"]),
    *applications(with_hole, path),
    figure(house, levels=["medium", "hard"], grades=(6, 10)),
]
