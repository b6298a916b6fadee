"""Hours, minutes and seconds."""

from examloom_designer.skills.measures.conversions import Conversions
from examloom_designer.skills.tagging import tagged

FORMS = tagged(
    __name__,
    Conversions([("h", "min", 60), ("min", "s", 60)]).forms(),
    {
        "portions left_over": "4.MD.A.2",
        "compared ranked": "BY-GS-M34-3.2-2",
        "fill_up two_units portions left_over": "BY-GYM-M5-4.1-2 ENG-KS3-N-12",
    },
)
