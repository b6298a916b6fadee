"""Units of area."""

from examloom_designer.skills.measures.conversions import Conversions

FORMS = Conversions(
    [("ha", "m^2", 10_000), ("cm^2", "mm^2", 100), ("m^2", "cm^2", 10_000), ("km^2", "ha", 100)],
    german=[("m^2", "dm^2", 100), ("dm^2", "cm^2", 100)],
    customary=[("yd^2", "ft^2", 9)],
).forms()
