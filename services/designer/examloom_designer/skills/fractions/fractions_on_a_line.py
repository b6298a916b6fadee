"""Fractions as numbers: their places on the number line, and whole numbers among them."""

from fractions import Fraction

from examloom_contracts.checks import Solutions, Value
from examloom_contracts.figures import Marker, NumberLine
from examloom_designer.kit import Draw, Mistake, Problem, Say, choice, drill, figure, justify, story
from examloom_designer.skills.fractions.arithmetic import denominators, has_begun, stage
from examloom_designer.skills.fractions.comparing import mark_on, read_off
from examloom_designer.skills.fractions.working import for_classes


def _line(draw: Draw) -> tuple[NumberLine, int, int]:
    """The line, the ticks in one whole, and the ticks in all."""
    below = draw.choice(denominators(draw.pupils)[1:])
    end = (
        1
        if (draw.easy and draw.pupils.grade < 5)
        or below > 8
        or (draw.pupils.country == "br" and draw.pupils.grade < 5)
        else 2
    )
    return (
        NumberLine(end=end, step=Fraction(1, below), numbered=tuple(map(Fraction, range(end + 1)))),
        below,
        end * below,
    )


def _points(draw: Draw) -> tuple[NumberLine, list[str], list[Fraction], str]:
    line, below, ticks = _line(draw)
    chosen = sorted(draw.sample([n for n in range(1, ticks) if n % below], 2 if ticks < 8 else 3))
    places = [Fraction(n, below) for n in chosen]
    reduced = stage(draw.pupils) > 4 and not draw.easy
    return line, [str(at) if reduced else f"{at * below}/{below}" for at in places], places, f"1/{below}"


def read(draw: Draw) -> Problem:
    return read_off(*_points(draw))


def mark(draw: Draw) -> Problem:
    return mark_on(*_points(draw))


def point(draw: Draw) -> Problem:
    line, below, ticks = _line(draw)
    above = draw.integer(1, ticks - 1, without=[below])
    wrong = {
        "ticks_counted": (above + 1, below + 1),
        "from_the_end": (ticks - above, below),
        "line_as_whole": (above, ticks),
        "miscounted": (above + 1, below),
        "swapped": (below, above),
    }
    return Problem(
        prompt=Say("which_point"),
        figure=line.model_copy(update={"markers": (Marker(at=Fraction(above, below), label="A"),)}),
        answer=f"{above}/{below}",
        check=Value(expression="@A"),
        steps=[
            Say("count_parts", below=below),
            Say("one_step", step=f"1/{below}"),
            Say("steps_to", above=above),
        ][draw.easy :],
        mistakes=[Mistake(name, f"{a}/{b}") for name, (a, b) in wrong.items() if b > 1],
        statement=Say("point_is"),
    )


def wholes(draw: Draw) -> Problem:
    whole, below = draw.integer(1, 4), draw.choice(denominators(draw.pupils))
    prompt, answer = draw.in_turn(
        ((f"{whole} = ?/{below}", whole * below), (f"{whole * below}/{below} = ?", whole))
    )
    return Problem(
        instruction=Say("missing"),
        prompt=prompt,
        answer=answer,
        check=Solutions(statements=("@prompt",), unknowns=("?",)),
        steps=[f"{whole * below}/{below} = {whole * below} : {below} = {whole}"],
    )


def hops(draw: Draw) -> Problem:
    below = draw.choice(denominators(draw.pupils)[1:])
    done, goal = draw.integer(1, below - 2), draw.integer(2, 3) if draw.hard else 1
    told = Say("frog", step=f"1/{below}", start=f"{done}/{below}", goal=goal)
    return Problem(
        prompt=told / "text",
        answer=goal * below - done,
        check=Value(expression="(@goal - @start) : @step"),
        steps=[
            *[f"{goal} * {below} = {goal * below}"] * draw.hard,
            f"{goal} = {goal * below}/{below}",
            f"{goal * below} - {done} = {goal * below - done}",
        ],
        conclusion=told / "answer",
    )


LINE = ["3.NF.A.2a", "3.NF.A.2b", "EF04MA09", "EF05MA03", "ENG-Y3-FR-3", "BY-GYM-M6-1.1-4"]
FORMS = for_classes(
    has_begun,
    [
        figure(read, levels=["easy"], codes=LINE),
        figure(mark, levels=["medium"], codes=LINE),
        choice(point, levels=["easy"], codes=LINE),
        justify(point, levels=["hard"], codes=LINE),
        story(hops, levels=["medium", "hard"], codes=LINE),
        drill(wholes, levels=["easy"], codes=["3.NF.A.3c", "EF05MA03"]),
    ],
)
