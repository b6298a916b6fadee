"""The words that describe a finished drawing, where the drawing fixes their two numbers."""

from fractions import Fraction

from examloom_contracts.base import Locale
from examloom_contracts.figures import Figure, FractionModel, Plane, Polygon, Row
from examloom_notation.tree import Number
from examloom_validator.proof.reading import mentions


def _sizes(figure: Figure) -> list[Fraction] | None:
    """The shaded and all parts of a whole, or the sides of a rectangle on squared paper; rising."""
    match figure:
        case Row(figures=members) if len(added := [each for each in members if each != each.blank()]) == 1:
            return _sizes(added[0])
        case FractionModel(wholes=1):
            return [Fraction(figure.shaded), Fraction(figure.parts)]
        case Plane(shapes=(Polygon() as outline,), grid=True, axes=None):
            xs, ys = map(set, zip(*map(figure.position, outline.of), strict=True))
            if len(outline.of) == 4 and len(xs) == len(ys) == 2:
                return sorted((max(xs) - min(xs), max(ys) - min(ys)))
    return None


def misdescribes(answer: str, drawing: Figure, locale: Locale) -> bool:
    """As "any 6 of the 6 parts" does where 6 of 9 are shaded."""
    stated = mentions(answer, locale)
    numbers = sorted(node.value for node in stated if isinstance(node, Number))
    return len(stated) == len(numbers) == 2 and _sizes(drawing) not in (None, numbers)
