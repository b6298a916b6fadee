"""Subtracting in the head."""

from examloom_designer.kit import choice, drill, find_error, gap, match, story, true_false
from examloom_designer.skills.arithmetic.in_the_head import InTheHead
from examloom_designer.skills.measures.posing import only
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import sums_to

_TAKING = InTheHead(-1)

FORMS = tagged(
    __name__,
    [
        gap(_TAKING.simple, (3, 4), levels=["easy"]),
        match(_TAKING.simple, levels=["easy"]),
        choice(_TAKING.bridging, levels=["easy"]),
        gap(_TAKING.missing, (2, 4), levels=["medium"], bloom="Analyze"),
        *only(
            drill(_TAKING.in_steps, (2, 3), levels=["medium"]),
            gap(_TAKING.past_the_ten, (2, 4), levels=["medium"]),
            when=lambda pupils: sums_to(pupils) > 10,
        ),
        true_false(_TAKING.bridging, levels=["easy"], grades=(2, 5)),
        find_error(_TAKING.in_steps, levels=["hard"], grades=(2, 5)),
        gap(_TAKING.picture, (1, 2), levels=["easy"], grades=(0, 1), type="figure"),
        gap(_TAKING.tens, (3, 4), levels=["easy"], grades=(1, 1), when=lambda pupils: pupils.country == "us"),
        story(_TAKING.everyday, levels=["medium"], bloom="Analyze"),
        story(_TAKING.two_steps, levels=["hard"]),
    ],
    {
        "simple bridging missing in_steps past_the_ten": (
            "2.NBT.B.5 2.NBT.B.7 2.OA.B.2 BY-GS-M34-1.2-2 EF03MA05 ENG-Y1-AS-3 ENG-Y3-AS-1 ENG-Y5-AS-2"
        ),
        "simple bridging missing in_steps past_the_ten picture": (
            "1.OA.C.6 BY-GS-M12-1.2-2 EF02MA05 ENG-Y2-AS-3"
        ),
        "simple bridging missing in_steps past_the_ten everyday two_steps": (
            "3.NBT.A.2 BY-GS-M34-1.2-3 EF04MA03 ENG-Y6-ASMD-4 K.OA.A.2"
        ),
        "missing": "1.OA.D.8 BY-GS-M12-1.2-5 1.OA.B.4",
        "in_steps": "2.NBT.B.9",
        "bridging.true_false in_steps.find_error": "BY-GS-M12-1.2-6",
        "picture": "ENG-Y1-AS-1 K.OA.A.1",
        "tens": "1.NBT.C.6",
        "picture everyday two_steps": "BY-GS-M12-1.2-1",
        "simple missing picture everyday two_steps": "EF01MA08",
        "everyday two_steps": "1.OA.A.1 2.OA.A.1 EF02MA06 EF03MA06 ENG-Y1-AS-4 ENG-Y2-AS-1 ENG-Y3-AS-4",
        "two_steps": "ENG-Y4-AS-3 ENG-Y5-AS-4",
    },
)
