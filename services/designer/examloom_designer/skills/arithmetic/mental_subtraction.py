"""Subtracting in the head."""

from examloom_designer.kit import choice, drill, find_error, gap, match, story, true_false
from examloom_designer.skills.arithmetic.in_the_head import InTheHead
from examloom_designer.skills.whole_numbers.ranges import assessing, sums_to

_TAKING = InTheHead(-1)

FORMS = [
    *assessing(
        "K.OA.A.5 1.OA.B.4 1.OA.C.5 1.OA.C.6 2.OA.B.2 2.NBT.B.5 2.NBT.B.7 3.NBT.A.2 BY-GS-M12-1.2-2 "
        "BY-GS-M12-1.2-5 BY-GS-M34-1.2-2 BY-GS-M34-1.2-3 ENG-Y1-AS-3 ENG-Y2-AS-3 ENG-Y3-AS-1 ENG-Y5-AS-2 "
        "ENG-Y6-ASMD-4 EF01MA08 EF02MA05 EF03MA05 EF04MA03",
        gap(_TAKING.simple, (3, 4), levels=["easy"]),
        match(_TAKING.simple, levels=["easy"]),
        choice(_TAKING.bridging, levels=["easy"]),
        gap(_TAKING.missing, (2, 4), levels=["medium"], bloom="Analyze"),
    ),
    *assessing(
        "1.OA.C.6 2.NBT.B.5 2.NBT.B.7 2.NBT.B.9 3.NBT.A.2 BY-GS-M12-1.2-2 BY-GS-M34-1.2-3 BY-GS-M34-1.2-5 "
        "ENG-Y1-AS-3 ENG-Y2-AS-3 ENG-Y3-AS-1 ENG-Y5-AS-2 ENG-Y6-ASMD-4 EF01MA08 EF02MA05 EF03MA05 "
        "EF04MA03",
        drill(_TAKING.in_steps, (2, 3), levels=["medium"]),
        gap(_TAKING.past_the_ten, (2, 4), levels=["medium"]),
        when=lambda pupils: sums_to(pupils) > 10,
    ),
    *assessing(
        "2.NBT.B.5 3.NBT.A.2 BY-GS-M12-1.2-6 BY-GS-M34-1.2-3 ENG-Y3-AS-1 ENG-Y5-AS-2 EF02MA05",
        true_false(_TAKING.bridging, levels=["easy"], grades=(2, 5)),
    ),
    *assessing(
        "2.NBT.B.9 3.NBT.A.2 BY-GS-M12-1.2-6 BY-GS-M34-1.2-5 ENG-Y3-AS-1 ENG-Y5-AS-2 ENG-Y6-ASMD-4 "
        "EF03MA05 EF04MA03",
        find_error(_TAKING.in_steps, levels=["hard"], grades=(2, 5)),
    ),
    *assessing(
        "K.OA.A.1 1.OA.C.6 BY-GS-M12-1.2-1 ENG-Y1-AS-1 EF01MA08",
        gap(_TAKING.picture, (1, 2), levels=["easy"], grades=(0, 1), type="figure"),
    ),
    *assessing(
        "1.NBT.C.6",
        gap(_TAKING.tens, (3, 4), levels=["easy"], grades=(1, 1), when=lambda pupils: pupils.country == "us"),
    ),
    *assessing(
        "K.OA.A.2 1.OA.A.1 2.OA.A.1 3.NBT.A.2 BY-GS-M12-1.2-1 BY-GS-M34-1.2-3 ENG-Y1-AS-4 ENG-Y2-AS-1 "
        "ENG-Y3-AS-4 ENG-Y4-AS-3 ENG-Y5-AS-4 ENG-Y6-ASMD-4 EF01MA08 EF02MA06 EF03MA06 EF04MA03",
        story(_TAKING.everyday, levels=["medium"], bloom="Analyze"),
        story(_TAKING.two_steps, levels=["hard"]),
    ),
]
