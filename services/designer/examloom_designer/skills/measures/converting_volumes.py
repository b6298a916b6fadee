"""Units of volume, and litres."""

from examloom_designer.skills.measures.conversions import Conversions

FORMS = Conversions(
    [("m^3", "l", 1000), ("l", "cm^3", 1000), ("cm^3", "mm^3", 1000), ("dm^3", "ml", 1000)],
    german=[("m^3", "dm^3", 1000), ("dm^3", "cm^3", 1000)],
).forms()
