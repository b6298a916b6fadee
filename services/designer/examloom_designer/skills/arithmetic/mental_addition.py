"""Adding in the head."""

from examloom_designer.kit import Draw, Problem, choice, drill, find_error, gap, match, story, true_false
from examloom_designer.skills.arithmetic.in_the_head import InTheHead
from examloom_designer.skills.measures.posing import only
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import sums_to
from examloom_designer.skills.whole_numbers.sums import calculation, step_from

_ADDING = InTheHead(1)


def several_addends(draw: Draw) -> Problem:
    """Within 20, two of the three addends make ten."""
    if sums_to(draw.pupils) <= 20:
        first, middle = draw.integer(2, 8), draw.integer(3, 9)
        steps = [step_from(first, 10 - first), step_from(10, middle)]
        return calculation(f"{first} + {middle} + {10 - first}", 10 + middle, steps)
    numbers = [draw.integer(11, 29) for _ in range(4)]
    draw.require(sum(numbers) <= sums_to(draw.pupils))
    steps = [step_from(sum(numbers[:at]), numbers[at]) for at in range(1, len(numbers))]
    return calculation(" + ".join(map(str, numbers)), sum(numbers), steps)


FORMS = tagged(
    __name__,
    [
        gap(_ADDING.simple, (3, 4), levels=["easy"]),
        match(_ADDING.simple, levels=["easy"]),
        choice(_ADDING.bridging, levels=["easy"]),
        gap(_ADDING.missing, (2, 4), levels=["medium"], bloom="Analyze"),
        *only(
            drill(_ADDING.in_steps, (2, 3), levels=["medium"]),
            gap(_ADDING.past_the_ten, (2, 4), levels=["medium"]),
            when=lambda pupils: sums_to(pupils) > 10,
        ),
        true_false(_ADDING.bridging, levels=["easy"], grades=(2, 5)),
        find_error(_ADDING.in_steps, levels=["hard"], grades=(2, 5)),
        gap(_ADDING.picture, (1, 2), levels=["easy"], grades=(0, 1), type="figure"),
        gap(_ADDING.tens, (3, 4), levels=["easy"], grades=(1, 1), when=lambda pupils: pupils.country == "us"),
        drill(
            _ADDING.tens,
            (2, 3),
            levels=["medium"],
            bloom="Analyze",
            grades=(1, 1),
            when=lambda pupils: pupils.country == "us",
        ),
        drill(several_addends, (2, 2), levels=["medium"], grades=(1, 2)),
        story(_ADDING.everyday, levels=["medium"], bloom="Analyze"),
        story(_ADDING.two_steps, levels=["hard"]),
    ],
    {
        "simple bridging missing in_steps past_the_ten": (
            "2.NBT.B.5 2.NBT.B.7 2.OA.B.2 BY-GS-M34-1.2-2 EF03MA05 ENG-Y1-AS-3 ENG-Y3-AS-1 ENG-Y5-AS-2"
        ),
        "simple bridging missing in_steps past_the_ten picture several_addends": (
            "1.OA.C.6 BY-GS-M12-1.2-2 EF02MA05 ENG-Y2-AS-3 EF01MA06"
        ),
        "simple bridging missing in_steps past_the_ten everyday two_steps": (
            "3.NBT.A.2 BY-GS-M34-1.2-3 EF04MA03 ENG-Y6-ASMD-4 K.OA.A.2"
        ),
        "missing": "1.OA.D.8 BY-GS-M12-1.2-5",
        "in_steps": "2.NBT.B.9",
        "bridging.true_false in_steps.find_error": "BY-GS-M12-1.2-6",
        "picture": "ENG-Y1-AS-1 K.OA.A.1",
        "tens": "1.NBT.C.4",
        "several_addends": "1.OA.B.3 2.NBT.B.6",
        "picture everyday two_steps": "BY-GS-M12-1.2-1 EF01MA08",
        "everyday two_steps": "1.OA.A.1 2.OA.A.1 EF02MA06 EF03MA06 ENG-Y1-AS-4 ENG-Y2-AS-1 ENG-Y3-AS-4",
        "two_steps": "ENG-Y4-AS-3 ENG-Y5-AS-4",
    },
)
