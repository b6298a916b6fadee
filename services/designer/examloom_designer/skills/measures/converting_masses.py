"""Units of mass."""

from examloom_designer.skills.measures.conversions import Conversions
from examloom_designer.skills.tagging import tagged

FORMS = tagged(
    __name__,
    Conversions(
        [("kg", "g", 1000)], german=[("t", "kg", 1000), ("g", "mg", 1000)], customary=[("lb", "oz", 16)]
    ).forms(),
    {
        "portions left_over": "4.MD.A.2 BY-GS-M34-3.3-2 ENG-Y6-ME-1 ENG-Y5-ME-7",
        "compared ranked": "BY-GS-M34-3.2-2",
        "fill_up two_units portions left_over": "ENG-KS3-N-12 EF07MA29 BY-GYM-M5-4.1-2 ENG-Y4-ME-4",
    },
)
