"""Short and long multiplication."""

from examloom_designer.kit import Draw, Mistake, Problem, choice, drill, figure, story, task
from examloom_designer.skills.arithmetic import stories
from examloom_designer.skills.arithmetic.in_columns import InColumns
from examloom_designer.skills.measures.posing import only
from examloom_designer.skills.whole_numbers.ranges import places_of, reach


def _lengths(draw: Draw) -> tuple[int, int]:
    """How many digits each factor has."""
    grade = draw.pupils.grade
    if grade <= 3:
        return (2 if grade == 2 else 3), 1
    if grade == 4:
        return draw.in_turn(((3, 1), (4, 1), (2 if draw.pupils.country == "us" else 3, 2)))
    return draw.in_turn(((3, 2), (4, 2), (3, 2) if draw.easy or draw.pupils.country == "uk" else (3, 3)))


def _operands(draw: Draw) -> tuple[int, int]:
    a, b = (int("".join(map(str, draw.sample(range(2, 10), length)))) for length in _lengths(draw))
    draw.require(b > 2 and a * b <= reach(draw.pupils))
    return a, b


def _working(a: int, b: int) -> list[str]:
    if b < 10:
        return [
            f"{digit * place}*{b} = {digit * place * b}" for digit, place in reversed(places_of(a)) if digit
        ]
    return [f"{a}*{digit * place} = {a * digit * place}" for digit, place in places_of(b) if digit]


def _mistakes(a: int, b: int) -> list[Mistake]:
    if b < 10:
        (first, top), *rest = places_of(a)
        uncarried = first * b * top + sum(digit * b % 10 * place for digit, place in rest)
        return [
            Mistake("carry_lost", uncarried),
            Mistake("one_group_over", a * (b + 1)),
            Mistake("one_group_short", a * (b - 1)),
        ]
    return [
        Mistake("not_shifted", a * sum(digit for digit, _ in places_of(b))),
        Mistake("part_forgotten", a * (b - b % 10)),
        Mistake("one_group_over", a * (b + 10)),
    ]


_METHOD = InColumns("*", _operands, _working, _mistakes)


def everyday(draw: Draw) -> Problem:
    a, b = _operands(draw)
    b = b if b < 100 else b // 10
    return _METHOD.written_out(stories.grouped(draw, a, b), a, b)


def two_lots(draw: Draw) -> Problem:
    if draw.pupils.grade <= 3:
        return stories.two_lots(
            draw,
            draw.integer(3, 5),
            draw.choice((48, 64, 72, 96)),
            draw.integer(3, 8),
            draw.choice((24, 32, 36)),
        )
    return stories.two_lots(
        draw,
        draw.integer(13, 59),
        draw.choice((48, 64, 72, 96)),
        draw.integer(13, 59),
        draw.choice((18, 24, 36)),
    )


FORMS = only(
    drill(_METHOD.on_squares, (2, 3), levels=["easy"]),
    choice(_METHOD.result, levels=["easy"]),
    task(_METHOD.estimated, levels=["medium"], type="calculation"),
    story(everyday, levels=["medium"]),
    figure(_METHOD.missing_digits, levels=["hard"]),
    task(_METHOD.flawed, levels=["hard"], type="error_analysis"),
    story(two_lots, levels=["hard"]),
    when=lambda pupils: pupils.grade >= 4 or pupils.country == "uk",
)
