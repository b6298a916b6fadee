"""The solutions of a simple inequality, in symbols and on a number line."""

from examloom_contracts.figures import Interval, NumberLine
from examloom_designer.kit import Draw, Line, Mistake, Say

SIGNS = ("<", ">=", ">", "<=")
REVERSED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
OTHER_BOUNDARY = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}


def ray(draw: Draw, sign: str, bound: int, added: bool = False) -> NumberLine:
    start, is_open = bound - draw.integer(2, 7), "=" not in sign
    part = (
        Interval(start=bound, start_open=is_open, added=added)
        if ">" in sign
        else Interval(end=bound, end_open=is_open, added=added)
    )
    return NumberLine(start=start, end=start + 10, intervals=[part])


def ray_in_words(sign: str, bound: int) -> Line:
    said = Say("ray", closed="=" in sign, upward=">" in sign, bound=bound)
    return Line(say=said, credit=said)


def misread(sign: str, bound: int) -> list[Mistake]:
    signs = {
        "direction": REVERSED[sign],
        "boundary": OTHER_BOUNDARY[sign],
        "both_wrong": OTHER_BOUNDARY[REVERSED[sign]],
    }
    return [Mistake(name, f"x {other} {bound}") for name, other in signs.items()]
