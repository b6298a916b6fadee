"""Units of length."""

from examloom_designer.skills.measures.conversions import Conversions

FORMS = Conversions(
    [("m", "cm", 100), ("cm", "mm", 10), ("km", "m", 1000)],
    german=[("m", "dm", 10), ("dm", "mm", 100), ("m", "mm", 1000)],
    customary=[("ft", "in", 12), ("yd", "ft", 3)],
).forms()
