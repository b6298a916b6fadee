"""Units of capacity."""

from examloom_designer.skills.measures.conversions import Conversions

FORMS = Conversions(
    [("l", "ml", 1000)], german=[("hl", "l", 100)], customary=[("gal", "qt", 4), ("gal", "pt", 8)]
).forms()
