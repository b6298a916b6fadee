"""Hours, minutes and seconds."""

from examloom_designer.skills.measures.conversions import Conversions

FORMS = Conversions([("h", "min", 60), ("min", "s", 60)]).forms()
