"""What a figure states, and where it contradicts itself. Shares no code with the drawing."""

from examloom_validator.figures.inspection import completion_faults, facts, faults, numbers

__all__ = ["completion_faults", "facts", "faults", "numbers"]
