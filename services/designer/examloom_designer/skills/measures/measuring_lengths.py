"""Measuring with a ruler, and first calculations with lengths."""

from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Drawing
from examloom_contracts.figures import Row, Ruler
from examloom_designer.kit import Draw, Problem, Say, choice, drill, figure, justify, story
from examloom_designer.skills.measures.amounts import COUNT, Unit
from examloom_designer.skills.measures.first_measures import FirstMeasures
from examloom_designer.skills.measures.posing import asked, derived, only, word_problem
from examloom_designer.skills.tagging import tagged


def _ruler(draw: Draw, shifted: bool = False) -> Ruler:
    inches = draw.pupils.customary and draw.part % 2 == 0
    length = 6 if inches else 12
    start = draw.integer(1, length // 3) if shifted else 0
    end = draw.integer(start + 2, length - (not inches))
    return Ruler(
        length=length, unit="in" if inches else "cm", divisions=2, start=Fraction(start), end=Fraction(end)
    )


def _length(ruler: Ruler) -> Fraction:
    return (ruler.end or ruler.start) - ruler.start


def pencil(draw: Draw) -> Problem:
    ruler = _ruler(draw, shifted=not draw.easy)
    u, length = Unit(ruler.unit), _length(ruler)
    steps: list[str | Say] = [Say("ends", start=int(ruler.start), end=int(ruler.start + length))]
    steps += [f"{u(ruler.start + length)} - {u(ruler.start)} = {u(length)}"] if ruler.start else []
    mistakes = u.mistakes(
        end_read=ruler.start + length, marks=length + 1, ruler=ruler.length, scale=length - 1
    )
    problem = asked(Say("pencil"), u(length), derived("@length"), steps, mistakes, ruler)
    return replace(problem, statement=Say("pencil_claim"))


def millimetres(draw: Draw) -> Problem:
    size, mm = draw.integer(25, 115), Unit("mm")
    draw.require(size % 10)
    steps = [f"{size // 10} cm + {size % 10} mm = {mm(size)}"]
    return asked(
        Say("millimetres"),
        mm(size),
        derived("@length"),
        steps,
        figure=Ruler(end=Fraction(size, 10), thing="strip"),
    )


def line(draw: Draw) -> Problem:
    key = _ruler(draw).model_copy(update={"added": True, "thing": "line"})
    length = Unit(key.unit)(_length(key))
    return Problem(
        instruction=Say("line", size=length),
        answer=length,
        check=Drawing(statements=(f"@length = {length}",)),
        steps=[Say("ends", start=0, end=int(_length(key)))],
        figure=key.blank(),
        answer_figure=key,
    )


def longer(draw: Draw) -> Problem:
    first, second = _ruler(draw), _ruler(draw)
    u, a, b = Unit(first.unit), _length(first), _length(second)
    draw.require(a > b)
    steps: list[str | Say] = [Say("read_both", a=u(a), b=u(b)), f"{u(a)} - {u(b)} = {u(a - b)}"]
    return asked(
        Say("longer"),
        u(a - b),
        derived("@A_length - @B_length"),
        steps,
        u.mistakes(opposite=a + b),
        Row(figures=(first, second)),
    )


def end_to_end(draw: Draw) -> Problem:
    """Neither pencil starts at zero."""
    first, second = _ruler(draw, shifted=True), _ruler(draw, shifted=True)
    u, a, b = Unit(first.unit), _length(first), _length(second)
    draw.require(a != b)
    steps = [f"{u(r.start + _length(r))} - {u(r.start)} = {u(_length(r))}" for r in (first, second)]
    return asked(
        Say("end_to_end"),
        u(a + b),
        derived("@A_length + @B_length"),
        [*steps, f"{u(a)} + {u(b)} = {u(a + b)}"],
        u.mistakes(end_read=a + b + first.start + second.start, marks=a + b + 2),
        Row(figures=(first, second)),
    )


def two_units(draw: Draw) -> Problem:
    each, sticks = draw.integer(2, 4), draw.integer(3, 5)
    return word_problem(
        Say("sticks", who=draw.person(), each=each, sticks=sticks),
        each * sticks,
        derived("@each * @sticks"),
        [Say("shorter"), f"{' + '.join([str(each)] * sticks)} = {each * sticks}"],
        COUNT.mistakes(same_count=sticks, once=sticks + each),
    )


FORMS = tagged(
    __name__,
    [
        drill(pencil, parts=(2, 2), levels=["easy", "medium"], type="figure"),
        choice(pencil),
        justify(pencil, levels=["hard"]),
        figure(line, levels=["easy"]),
        figure(
            millimetres,
            levels=["easy", "medium"],
            grades=(2, 4),
            when=lambda pupils: pupils.grade > 2 or pupils.country in ("uk", "br"),
        ),
        figure(longer, levels=["medium"], bloom="Analyze"),
        figure(end_to_end, levels=["hard"], grades=(1, 4)),
        *only(story(two_units, levels=["medium"]), justify(two_units), grades=(1, 3)),
        *only(*FirstMeasures(Unit("m")).forms(), grades=(0, 3)),
    ],
    {
        "longer ranked difference both": "1.MD.A.1 BY-GS-M12-3.2-2 ENG-Y2-ME-2 EF01MA15",
        "pencil line end_to_end two_units estimate": "1.MD.A.2",
        "pencil line millimetres end_to_end": (
            "2.MD.A.1 BY-GS-M12-3.1-4 BY-GS-M34-3.1-1 ENG-Y1-ME-2 ENG-Y2-ME-1 EF04MA20"
        ),
        "two_units": "2.MD.A.2 EF03MA17",
        "longer": "2.MD.A.4",
        "total three difference fair estimate both": "2.MD.B.5 BY-GS-M12-3.3-2",
        "pencil line millimetres longer end_to_end": "BY-GS-M12-3.1-2",
        "longer calculation ranked total three difference fair estimate both": "ENG-Y1-ME-1",
        (
            "pencil line millimetres longer end_to_end calculation ranked total three difference fair "
            "estimate both"
        ): "ENG-Y3-ME-1",
        "pencil line millimetres longer end_to_end two_units ranked difference estimate both fair": (
            "EF02MA16 EF03MA19"
        ),
    },
)
