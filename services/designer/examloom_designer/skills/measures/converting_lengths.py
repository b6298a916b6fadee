"""Units of length."""

from examloom_designer.skills.measures.conversions import Conversions
from examloom_designer.skills.tagging import tagged

FORMS = tagged(
    __name__,
    Conversions(
        [("m", "cm", 100), ("cm", "mm", 10), ("km", "m", 1000)],
        german=[("m", "dm", 10), ("dm", "mm", 100), ("m", "mm", 1000)],
        customary=[("ft", "in", 12), ("yd", "ft", 3)],
    ).forms(),
    {
        "portions left_over": "4.MD.A.2 BY-GS-M34-3.3-2 ENG-Y6-ME-1 ENG-Y5-ME-7",
        "compared ranked": "BY-GS-M34-3.2-2",
        "fill_up two_units portions left_over": "ENG-KS3-N-12 EF07MA29 BY-GYM-M5-4.1-2 ENG-Y4-ME-4",
    },
)
