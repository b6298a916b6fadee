"""Units of mass."""

from examloom_designer.skills.measures.conversions import Conversions

FORMS = Conversions(
    [("kg", "g", 1000)], german=[("t", "kg", 1000), ("g", "mg", 1000)], customary=[("lb", "oz", 16)]
).forms()
