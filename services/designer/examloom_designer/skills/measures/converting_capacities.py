"""Units of capacity."""

from examloom_designer.skills.measures.conversions import Conversions
from examloom_designer.skills.tagging import tagged

FORMS = tagged(
    __name__,
    Conversions(
        [("l", "ml", 1000)], german=[("hl", "l", 100)], customary=[("gal", "qt", 4), ("gal", "pt", 8)]
    ).forms(),
    {
        "portions left_over": "4.MD.A.2 BY-GS-M34-3.3-2 ENG-Y6-ME-1",
        "compared ranked": "BY-GS-M34-3.2-2",
        "fill_up two_units portions left_over": "ENG-KS3-N-12 EF07MA29 ENG-Y4-ME-4",
    },
)
